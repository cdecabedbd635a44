"""Unfair neighbours: the costliest legal request for every field, while other matches play on the same process."""
