"""One feed of every public match's entries, in the order of their commits, as a spectator saw them."""
