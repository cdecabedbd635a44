"""Refereeing a game at a physical table."""
