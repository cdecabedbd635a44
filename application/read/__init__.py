"""Matches as a caller may read them: views, logs and live feeds."""
