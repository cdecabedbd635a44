"""Two servers on one PostgreSQL, and all that is done to them."""
