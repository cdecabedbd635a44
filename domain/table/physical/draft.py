"""A draft that takes its chance from a scribe's answers, and stops to ask when they run out."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from domain.shared.messages import KindName, Message, SeatName, Words, say, translated
from domain.shared.refusal import invalid
from domain.shared.words import as_id, not_among
from domain.table.chance import Chance
from domain.table.draft import Draft
from domain.table.facade import Side
from domain.table.facts import Fact, StoredFact
from domain.table.game import Game
from domain.table.handling import Handling
from domain.table.physical.bags import Bags
from domain.table.physical.pieces import BLANK, PhysicalPieces
from domain.table.physical.questions import MOST_ANSWERS, Asked, Question, Subject, Unplayable
from domain.table.pieces import Piece
from domain.table.state import Place, Seen, Table
from domain.table.tabletop import Tabletop

T = TypeVar("T")


def tabletop_of(game: Game[Any]) -> Tabletop:
    """An older game may use the name for its own ends."""
    return game.tabletop if isinstance(game.tabletop, Tabletop) else Tabletop()


class _NoChance(Chance):
    def below(self, bound: int) -> int:
        raise Unplayable(say("the rules draw chance that nobody sees"))

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return list(items) if all(item == BLANK for item in items) else super().shuffled(items)


class PhysicalDraft(Draft):
    is_physical = True
    pieces_type = PhysicalPieces

    def __init__(self, table: Table, seats: int, game: Game[Any]) -> None:
        super().__init__(table, seats, _NoChance(b""), game.steps)
        self.bags = Bags(table.flow.stock, own_cards=tabletop_of(game).own_cards)
        self.hideable = {
            kind for zone in game.zones.values() if zone.seen is not Seen.EVERYONE for kind in zone.holds
        }
        self.handled: list[Handling] = []
        self.answers: Iterable[str] = ()
        self.could_hold: dict[tuple[Place, int], Counter[str]] = {}
        """By zone and revision."""
        self.trusts_the_scribe = False
        """Whether a blank could be any kind. It serves to find out which card a refused move is short of."""
        self.told_when_asked = 0
        """How many facts had been told by the last question that was answered."""
        self._kinds = {kind for zone in game.zones.values() for kind in zone.holds}

    def ask(self, question: Question) -> str:
        self.answers = iter(self.answers)
        if (answer := next(self.answers, None)) is None:
            if not 0 < len(question.answers) <= MOST_ANSWERS:
                raise Unplayable(say("a question would have {count} answers", count=len(question.answers)))
            raise Asked(question)
        if answer not in question.answers:
            raise question.ruled_out.get(answer) or invalid(
                not_among(say("answer"), answer, question.answers)
            )
        self.told_when_asked = len(self.facts)
        return answer

    def unnamed(self, place: Place) -> dict[str, int]:
        return self.bags.unnamed(place, self.zones)

    def tell(self, fact: Fact) -> None:
        """What only some would know, the scribe does not."""
        told = fact.told()
        self.facts.append(StoredFact(told.name, told.data | dict.fromkeys(told.seen_by), told.seen_by))

    def below(self, bound: int) -> int:
        return self.any_of(range(min(bound, MOST_ANSWERS + 1)))

    def any_of(self, items: Collection[T], *, question: Words | None = None) -> T:
        if len(items) == 1:
            return next(iter(items))
        by_word: dict[str, tuple[T, Words]] = {}
        for number, item in enumerate(items):
            word, name = name_of_a_choice(item, number, self._kinds)
            by_word.setdefault(word, (item, name))
        words = question or say("Which does chance pick?")
        answers = {word: name for word, (_, name) in by_word.items()}
        return by_word[self.ask(Question(Subject.CHOICE, lambda _: words, answers))][0]

    def frozen(self) -> Table:
        table = super().frozen()
        return table._replace(flow=replace(table.flow, stock=self.bags.stock))

    def _face(
        self,
        faces: int,
        seat: int,
        secret: bool,
        purpose: Words | None,
        meaning: Callable[[int], Words] | None,
    ) -> int:
        if secret:
            raise Unplayable(say("a die is rolled in secret"))
        if purpose is None:
            words = say("{seat} rolls a D{faces}. What comes up?", seat=SeatName(seat), faces=faces)
        else:
            words = say(
                "{seat} rolls a D{faces} {purpose}. What comes up?",
                seat=SeatName(seat),
                faces=faces,
                purpose=purpose,
            )
        answers: dict[str, Words] = {
            str(face): say("{face}: {meaning}", face=face, meaning=meaning(face)) if meaning else str(face)
            for face in range(1, min(faces, MOST_ANSWERS + 1) + 1)
        }
        return int(self.ask(Question(Subject.DIE, lambda _: words, answers)))


def name_of_a_choice(item: object, number: int, kinds: Collection[str]) -> tuple[str, Words]:
    """The word that is entered for it, and its name."""
    if isinstance(item, Side):
        return str(item.seat), SeatName(item.seat)
    if isinstance(item, Piece):
        return item.tag or item.kind, KindName(item.kind)
    if isinstance(item, Message):
        return as_id(item.template), item
    word = str(item).lower() if isinstance(item, str | int) else ""
    if not word.replace("_", "").isalnum():
        return str(number), str(item)
    return word, KindName(word) if word in kinds else translated(word.replace("_", " ").title())
