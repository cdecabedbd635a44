"""Facts, with a type for each that an installed game declares."""
