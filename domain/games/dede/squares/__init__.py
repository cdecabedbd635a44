"""What each kind of square does. `by_kind` lists them all."""
