"""What the store and the write path need to know of matches, and matches that bots play alone."""
