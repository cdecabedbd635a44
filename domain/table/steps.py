"""The flow of a game: a stack of steps, run until one needs a decision."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar, dataclass_transform

from msgspec import Struct
from msgspec.structs import replace

from domain.shared.canonical import Json, plain
from domain.shared.messages import SeatName, Words, say
from domain.shared.words import snake_case
from domain.table.actions import Action

G = TypeVar("G")

_PASS = say("Pass").template
"""A bare text, since a game's own label may be built from it."""


@dataclass_transform(frozen_default=True)
class Step(Struct, Generic[G], frozen=True, omit_defaults=True):
    """Something that the rules still have to do. Its fields are JSON values, and stay secret.

    A step waiting on the stack is stored by name (`DealDamage` as `deal_damage`) with its fields,
    so both are fixed once a rules version is released. To rename the class, state the stored name
    in its body: `step_name = "deal_damage"`.
    """

    step_name: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "step_name" not in vars(cls):
            cls.step_name = snake_case(cls.__name__)

    def run(self, game: G, /) -> None:
        """Do it. The step has already left the stack."""

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed."""
        return replace(self, **changes)

    def stored(self) -> Json:
        return {"step": self.step_name, **plain(self)} if self.__struct_fields__ else {"step": self.step_name}


class Decision(Step[G]):
    """A step that waits for a move. When `seats` is empty it is skipped, and `run` is called instead."""

    phase: ClassVar[str]
    actions: ClassVar[tuple[Action[Any], ...]]
    repeats: ClassVar[bool] = False
    """Whether it is asked again after each move, until it is cancelled or `seats` is empty."""

    def seats(self, game: G, /) -> Sequence[int]:
        """Who decides: by default the active seat. Everyone sees the answer, so use only what is public."""
        facade: Any = game
        return (facade.table.active,)

    def pending(self, game: G, /) -> Json | None:
        """What everyone knows of this decision. It is stored, so it holds keys and figures, never wording."""
        return None

    def prompt(self, game: G, /) -> Words | None:
        """What `game.mover` is being asked. Pieces that it cannot see are `UNSEEN` on this table."""
        return None


class Pass(Action[Any]):
    """Declines the decision at hand, which then runs as if it had been skipped."""

    def __init__(self, label: Words = _PASS) -> None:
        self._label = label

    def perform(self, game: Any) -> None:
        decision = game.table.decision(Decision)
        if decision.repeats:
            game.table.cancel(type(decision))
        decision.run(game)

    def label(self, game: Any) -> Words:
        return self._label

    def narrate(self, game: Any) -> Words:
        return say("{seat} passes.", seat=SeatName(game.table.mover))
