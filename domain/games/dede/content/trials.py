"""The ten trials that open the door."""

from typing import Literal, NamedTuple

from domain.games.dede.content.rights import Right


class Trial(NamedTuple):
    name: str
    test: Literal["make", "beat", "pay", "hold"]
    figure: int = 0
    """The total to make with some of the dice, the strength to beat with all of them, or the gold to pay."""
    right: Right | None = None
    """What must be held."""

    @property
    def text(self) -> str:
        return f"hold a {self.right} square" if self.right else f"{self.test} {self.figure}"


CERBERUS_TRIAL = Trial("cerberus", "beat", 25)
TRIALS = (
    Trial("pick_lock", "make", 13),
    CERBERUS_TRIAL,
    Trial("pay_2", "pay", 2),
    Trial("sneak", "make", 1),
    Trial("be_cool", "hold", right=Right.HAPPINESS),
    Trial("pay_4", "pay", 4),
    Trial("password", "make", 7),
    Trial("combination", "make", 20),
    Trial("pay_4", "pay", 4),
    Trial("be_lucky", "hold", right=Right.CHANCE),
)
"""By the face of the D10."""
TRIALS_BY_NAME = {trial.name: trial for trial in TRIALS}
