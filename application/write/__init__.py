"""The write path, for aggregates of any type: a request is decided, committed, and only then answered."""
