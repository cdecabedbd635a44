"""What a match shows, and to whom."""
