"""What holds for a unit whatever moved it: where it may stand, what protects it, and how it is lost."""
