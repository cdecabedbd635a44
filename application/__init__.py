"""What the server does with aggregates: load, decide, commit, tell, and keep time. docs/architecture.md maps it."""
