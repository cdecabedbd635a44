"""`make bench`: Ludolog beside boardgame.io, and against itself at other sizes. docs/performance.md has the method."""
