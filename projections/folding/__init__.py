"""Matches rebuilt from their events, for projections that need more than one event at a time."""
