"""Storage on SQLite and PostgreSQL: events, snapshots, accounts and migrations."""
