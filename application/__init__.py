"""What the server does with matches: commands, the write path, live feeds, bot turns and replay."""
