"""The list of matches, and the questions that it answers."""
