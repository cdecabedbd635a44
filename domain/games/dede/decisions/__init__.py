"""Kinds of decision that many rules share."""
