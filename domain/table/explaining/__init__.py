"""How a game explains itself: its guide, the names of its things, and what a seat may be told of a table."""
