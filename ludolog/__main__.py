"""`python -m ludolog`."""

from ludolog.cli import main

if __name__ == "__main__":
    main()
