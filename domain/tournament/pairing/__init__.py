"""Who sits where in the next round. The same tournament always gives the same pairing."""
