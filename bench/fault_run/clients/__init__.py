"""Players and subscribers who behave as the manual asks, and write down all that they are told."""
