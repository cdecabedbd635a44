"""The list of tournaments, and which of them have something to do."""
