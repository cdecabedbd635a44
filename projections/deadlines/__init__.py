"""When each match next needs the server. It is apart from the match list, so that no fault there stops a clock."""
