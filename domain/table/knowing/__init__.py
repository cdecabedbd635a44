"""What a seat knows of a table, and whole tables that agree with it. docs/bots.md gives the limits."""
