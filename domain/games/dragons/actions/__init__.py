"""What the plain rules offer after the draw. Each file has one action: its price, its limits and its effect."""
