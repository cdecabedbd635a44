"""Judging what was observed. Each check yields the problems that it finds."""
