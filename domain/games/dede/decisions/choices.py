"""The many small decisions that a square or a card asks for, all answered with `choose` or `pass`."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, ClassVar

from domain.games.dede.content.questions import QUESTIONS
from domain.games.dede.realm import Realm
from domain.table import Action, Decision, Json, Pass, Refusal, SeatName, Words, optional, say, word


class Choose(Action[Realm]):
    takes = (word("OPTION"), optional(word("DETAIL")))
    public = True
    decision: "Choice"

    def candidates(self, realm: Realm) -> Iterable[tuple[str, ...]]:
        return (tuple(words.split()) for words in self._options(realm))

    def check(self, realm: Realm, *words: str) -> Refusal | None:
        if " ".join(words) in self._options(realm):
            return None
        return Refusal(say("that is not on offer. {question}", question=self.decision.prompt(realm)))

    def perform(self, realm: Realm, *words: str) -> None:
        self.decision.choose(realm, *words)

    def label(self, realm: Realm, *words: str) -> Words:
        return self.decision.label(realm, *words)

    def narrate(self, realm: Realm, *words: str) -> Words:
        return self.decision.narrate(realm, *words)

    def _options(self, realm: Realm) -> Collection[str]:
        return realm.cached(self.decision.indexed_options)


class Choice(Decision[Realm]):
    """Skipped when there is no option. Everyone sees that, so options may depend only on what is public."""

    actions: ClassVar[tuple[Action[Any], ...]] = (Choose(),)
    question: ClassVar[str]
    """A key of `QUESTIONS`."""
    seat: int

    @property
    def chooser(self) -> SeatName:
        return SeatName(self.seat)

    def options(self, realm: Realm) -> Sequence[str]:
        """Each is the words that follow `choose`. `choose`, `label` and `narrate` are given them one by one."""
        raise NotImplementedError

    def choose(self, realm: Realm, /, *args: Any, **kwargs: Any) -> None:
        raise NotImplementedError

    def prompt(self, realm: Realm) -> Words:
        raise NotImplementedError

    def label(self, realm: Realm, /, *args: Any, **kwargs: Any) -> Words:
        raise NotImplementedError

    def narrate(self, realm: Realm, /, *args: Any, **kwargs: Any) -> Words:
        raise NotImplementedError

    def indexed_options(self, realm: Realm) -> Collection[str]:
        """In order, and quick to look one up in: a storm has some two hundred."""
        return dict.fromkeys(self.options(realm))

    def seats(self, realm: Realm) -> Sequence[int]:
        return (self.seat,) if not realm.sides[self.seat].out and self.options(realm) else ()

    def pending(self, realm: Realm) -> Json:
        return {"question": self.question if realm.edition.stores_keys else QUESTIONS[self.question]}


class Offer(Choice):
    """A choice that may be declined."""

    actions = (Choose(), Pass())
