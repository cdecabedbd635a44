"""A sealed match as a file that anyone can check: writing, reading, verifying, narrating and importing it."""
