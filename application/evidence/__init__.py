"""What the server signs, the keys that it signs with, and what a signed record shows."""
