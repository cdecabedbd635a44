"""What the chance cards do."""
