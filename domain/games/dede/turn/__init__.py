"""The order of a turn, and what a seat may do in it."""
