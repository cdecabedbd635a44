"""Tournaments: their types, queries and commands."""
