"""All that differs between the versions of the rules. The defaults are today's."""

from typing import NamedTuple


class Edition(NamedTuple):
    stores_keys: bool = True
    """Whether `pending` holds a question's key, and not its English."""
    plays_a_dragon_once: bool = True
    """Whether a dragon that moved and died must wait for the next turn to be born again."""
    storms_strike_placed_units: bool = True
    chimera_is_steady: bool = True
    """Whether Vertigo leaves the Chimera alone, with no roll."""
    failures_lend_dice: bool = True
    """Whether each failure at the door adds a D6 to the trials that follow, until an exit."""
    failures_to_pass: int = 6
    """After so many failures at the door, the next trial passes by itself."""


EDITIONS = {
    1: Edition(
        stores_keys=False,
        plays_a_dragon_once=False,
        storms_strike_placed_units=False,
        chimera_is_steady=False,
        failures_lend_dice=False,
        failures_to_pass=3,
    ),
    2: Edition(),
}
MOST_FAILURES = max(edition.failures_to_pass for edition in EDITIONS.values())
