"""Playing a game forward with no match around it, and the bots that do so."""
