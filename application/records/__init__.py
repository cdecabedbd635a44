"""A sealed match as a file that anyone can check: writing, reading, verifying, retelling and importing it."""
