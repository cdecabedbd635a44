"""What runs every projection: following the log exactly once, and waiting for a position."""
