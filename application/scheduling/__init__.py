"""What the server does by itself when the time comes: bots' moves and deadlines."""
