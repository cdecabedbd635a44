"""Projections from other packages. Their code only names rows: it never runs inside a transaction."""
