"""PostgreSQL as the store, shared by any number of processes."""
