"""Ludolog referees tabletop games and keeps a provable record of every match.

This package is the only public Python. Importing it loads no web or database library.
"""

from importlib.metadata import version

__all__ = ["__version__"]

__version__ = version("ludolog")
