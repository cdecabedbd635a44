"""Moves: what a seat can decide, and how that is written."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from inspect import get_annotations
from typing import Any, ClassVar, Generic, TypeVar

from domain.shared.messages import Words, say, translated
from domain.shared.phrasing import ENGLISH, Phrase, Phraser
from domain.shared.refusal import Refusal, invalid
from domain.shared.words import not_among, quoted, snake_case
from domain.table.containment import contained

G = TypeVar("G")

Audience = tuple[int, ...] | None
"""The seats that see something, or `None` for everyone."""


@dataclass(frozen=True)
class Argument:
    """One word of a move's notation. `read` turns it into a value whose `str` is that word again."""

    name: str
    read: Callable[[str], object]
    optional: bool = False
    repeats: bool = False
    words: tuple[str, ...] = ()
    """All that it can be, where that is a fixed set."""


def word(name: str) -> Argument:
    """Any word, such as a tag. The action's `check` says whether it means anything."""
    return Argument(name, str)


def number(name: str) -> Argument:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 10):
            raise invalid(say("{name} must be a number, not {text}", name=name, text=quoted(text)))
        return int(text)

    return Argument(name, read)


def one_of(name: str, choices: Mapping[str, object] | Iterable[object]) -> Argument:
    """One of a fixed set of values, each written as its `str`."""
    by_word = choices if isinstance(choices, Mapping) else {str(choice): choice for choice in choices}

    def read(text: str) -> object:
        if text not in by_word:
            raise invalid(not_among(translated(name.lower()), text, by_word))
        return by_word[text]

    return Argument(name, read, words=tuple(by_word))


def optional(argument: Argument) -> Argument:
    """A trailing argument that may be left out."""
    return replace(argument, optional=True)


def many(argument: Argument) -> Argument:
    """The last argument, any number of times and in any order."""
    return replace(argument, optional=True, repeats=True)


class Action(ABC, Generic[G]):
    """One kind of move. `PlayCreature` is written `play_creature`, followed by its arguments.

    The legal moves are the candidates that pass `check`, so the list and the refusal cannot disagree.

    An action that needs the decision which it answers declares it, and then reads `self.decision`:

        class Pick(Action[Duel]):
            decision: "Picking"
    """

    name: str
    takes: tuple[Argument, ...] = ()
    public: ClassVar[bool] = False
    """Whether everyone sees the arguments. Otherwise only the mover does."""
    _declares_decision: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        if "name" not in vars(cls):
            cls.name = snake_case(cls.__name__)
        cls._declares_decision = any("decision" in get_annotations(base) for base in cls.__mro__)

    def candidates(self, game: G, /) -> Iterable[tuple[Any, ...]]:
        """The argument tuples worth checking. Every legal move must be among them."""
        return ((),)

    def spelled(self, game: G, arguments: tuple[Any, ...], /) -> tuple[Any, ...]:
        """Where one move can be written in two ways, the way in which `candidates` gives it."""
        return arguments

    def check(self, game: G, /, *args: Any, **kwargs: Any) -> Refusal | None:
        """The rule that forbids this move, if any. It is called for every move that parses, not only candidates."""
        return None

    @abstractmethod
    def perform(self, game: G, /, *args: Any, **kwargs: Any) -> None:
        """Make a move that passed `check`."""

    def label(self, game: G, /, *args: Any, **kwargs: Any) -> Words:
        """The move for a button, spoken to the mover."""
        return self.notation(args).replace("_", " ").capitalize()

    def narrate(self, game: G, /, *args: Any, **kwargs: Any) -> Words | None:
        """The move for the log: "Seat 0 ends the turn." By default it is the seat, then the label.

        `game` is the table before the move, as the reader knew it. Arguments that the reader may not know are left out.
        """
        return None

    def audiences(self, game: G, mover: int, arguments: Sequence[Any], /) -> Sequence[Audience]:
        """Who sees each argument. Override this where `public` is too coarse."""
        return [None if self.public else (mover,)] * len(arguments)

    @property
    def usage(self) -> str:
        words = [a.name + "..." * a.repeats for a in self.takes]
        shapes = (f"[{word}]" if a.optional else word for a, word in zip(self.takes, words, strict=True))
        return " ".join([self.name, *shapes])

    def read(self, words: Sequence[str]) -> tuple[Any, ...]:
        """The arguments that these words stand for. Raises a refusal if they are malformed."""
        takes, spare = self.takes, len(words) - len(self.takes)
        if not spare and len(words) < 2:
            return (takes[0].read(words[0]),) if words else ()
        if spare and (
            len(words) < sum(not each.optional for each in takes) or (spare > 0 and not self._repeats)
        ):
            raise invalid(say("this move is written '{usage}'", usage=self.usage))
        readers = takes + takes[-1:] * spare
        return self.ordered(tuple([each.read(text) for each, text in zip(readers, words, strict=False)]))

    def ordered(self, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        """Sort the repeated arguments, so that a move has one spelling."""
        if len(arguments) < 2 or not self._repeats:
            return arguments
        fixed = len(self.takes) - 1
        return (*arguments[:fixed], *sorted(arguments[fixed:], key=str))

    def notation(self, arguments: Sequence[Any]) -> str:
        if len(arguments) == 1:
            return f"{self.name} {arguments[0]!s}"
        return " ".join([self.name, *map(str, arguments)]) if arguments else self.name

    @property
    def _repeats(self) -> bool:
        return bool(self.takes) and self.takes[-1].repeats


def with_decision(action: Action[Any], decision: object) -> Action[Any]:
    """The action with its `decision` filled in, if it declares one. It is a copy: all tables share an action."""
    if not action._declares_decision or hasattr(action, "decision"):
        return action
    answering = object.__new__(type(action))
    vars(answering).update(vars(action), decision=decision, _without_decision=action)
    return answering


def without_decision(action: Action[Any]) -> Action[Any]:
    """The action as it was before `with_decision`. A bot gets this one, because a step's fields are secret."""
    declared: Action[Any] = vars(action).get("_without_decision", action)
    return declared


class Move:
    """A legal move on a certain table."""

    __slots__ = ("_game", "_phraser", "kind", "notation", "values")

    def __init__(
        self, game: object, kind: Action[Any], values: tuple[Any, ...], phraser: Phraser = ENGLISH
    ) -> None:
        self._game = game
        self._phraser = phraser
        self.kind = kind
        self.values = values
        self.notation = kind.notation(values)

    @property
    def action(self) -> str:
        return self.kind.name

    @property
    def args(self) -> list[str]:
        return [str(value) for value in self.values]

    @property
    def words(self) -> Words:
        return contained(self.kind.label, self._game, *self.values)

    @property
    def label(self) -> str:
        return contained(self._phraser.sentence, self.words)

    @property
    def phrases(self) -> list[Phrase]:
        return contained(self._phraser.sentence_phrases, self.words)

    def __repr__(self) -> str:
        return f"<Move {self.notation}>"
