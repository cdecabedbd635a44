"""Combat, which starts when a unit stops on an enemy."""
