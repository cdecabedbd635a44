"""Storing tournaments, deciding their commands, and running their rounds."""
