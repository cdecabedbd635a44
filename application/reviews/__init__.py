"""Where a sealed match was won and lost, by the strong bot's estimate."""
