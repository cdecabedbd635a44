"""Bots beyond a game's own: finding them by name, comparing them, and having them think about a match."""
