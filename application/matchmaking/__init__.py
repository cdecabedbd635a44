"""Finding opponents for players who seek a match, across processes."""
