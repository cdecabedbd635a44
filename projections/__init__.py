"""Read models, built from the event log. `engine` runs them, and each has a folder of its own."""
