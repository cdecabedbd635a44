"""The ten trials that open the door."""

from typing import Literal, NamedTuple

from domain.games.dede.content.names import coins
from domain.games.dede.content.rights import Right
from domain.table import KindName, Words, say


class Trial(NamedTuple):
    name: str
    title: Words
    test: Literal["make", "beat", "pay", "hold"]
    figure: int = 0
    """The total to make with some of the dice, the strength to beat with all of them, or the gold to pay."""
    right: Right | None = None
    """What must be held."""

    @property
    def demand(self) -> Words:
        if self.right:
            return say("hold a {kind} square", kind=KindName(self.right.value))
        if self.test == "pay":
            return say("pay {gold}", gold=coins(self.figure))
        if self.test == "beat":
            return say(
                "beat {strength} with all the dice held, or go back to the Crossroads", strength=self.figure
            )
        return say(
            "roll all the dice held, so that some of them add up to exactly {total}", total=self.figure
        )


CERBERUS_TRIAL = Trial("cerberus", say("Cerberus"), "beat", 25)
_LARGE_TOLL = Trial("pay_4", say("Large toll"), "pay", 4)
TRIALS = (
    Trial("pick_lock", say("Pick the lock"), "make", 13),
    CERBERUS_TRIAL,
    Trial("pay_2", say("Small toll"), "pay", 2),
    Trial("sneak", say("Sneak through"), "make", 1),
    Trial("be_cool", say("Be cool"), "hold", right=Right.HAPPINESS),
    _LARGE_TOLL,
    Trial("password", say("Password"), "make", 7),
    Trial("combination", say("Combination"), "make", 20),
    _LARGE_TOLL,
    Trial("be_lucky", say("Be lucky"), "hold", right=Right.CHANCE),
)
"""By the face of the D10."""
TRIALS_BY_NAME = {trial.name: trial for trial in TRIALS}
