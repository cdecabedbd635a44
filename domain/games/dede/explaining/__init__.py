"""What the game says to teach itself: its guide, its glossary, its squares' names and its units' figures."""
