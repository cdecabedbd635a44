"""Private: the wiring that builds the server's parts, and the processes that run them."""
