"""Refereeing a table at which people deal and roll for themselves. docs/architecture.md has the design."""
