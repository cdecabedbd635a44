"""The one way to pay for anything, whether the plain rules, a hero or the terrain offers it."""
