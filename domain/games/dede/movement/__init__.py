"""A move, from the roll to the arrival."""
