"""What only a hero or a terrain can do."""
