"""The Match aggregate: seats, moves, sealing and the hash chain."""
