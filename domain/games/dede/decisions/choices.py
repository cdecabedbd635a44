"""The many small decisions that a square or a card asks for, all answered with `choose` or `pass`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from domain.games.dede.realm import Realm, Unit
from domain.table import Action, Decision, Json, Pass, Refusal, optional, word

Labels = Mapping[str, str]
"""The label of each option, by the words that follow `choose`."""


class Choose(Action[Realm]):
    takes = (word("OPTION"), optional(word("DETAIL")))
    public = True
    decision: "Choice"

    def candidates(self, realm: Realm) -> Iterable[tuple[str, ...]]:
        return (tuple(words.split()) for words in self._options(realm))

    def check(self, realm: Realm, *words: str) -> Refusal | None:
        return None if " ".join(words) in self._options(realm) else Refusal(self.decision.rule)

    def perform(self, realm: Realm, *words: str) -> None:
        self.decision.choose(realm, *words)

    def label(self, realm: Realm, *words: str) -> str:
        return self._options(realm)[" ".join(words)]

    def _options(self, realm: Realm) -> Labels:
        return realm.cached(self.decision.options)


class Choice(Decision[Realm]):
    """Skipped when there is no option. Everyone sees that, so options may depend only on what is public."""

    actions: ClassVar[tuple[Action[Any], ...]] = (Choose(),)
    rule: ClassVar[str]
    """What may be chosen: the question, and the refusal of any other answer."""
    seat: int

    def options(self, realm: Realm) -> Labels:
        raise NotImplementedError

    def choose(self, realm: Realm, /, *args: Any, **kwargs: Any) -> None:
        """Carry out an option, given its words."""
        raise NotImplementedError

    def seats(self, realm: Realm) -> Sequence[int]:
        return (self.seat,) if not realm.sides[self.seat].out and self.options(realm) else ()

    def pending(self, realm: Realm) -> Json:
        return {"question": self.rule}


class Offer(Choice):
    """A choice that may be declined."""

    actions = (Choose(), Pass())


def by_tag(verb: str, units: Iterable[Unit]) -> Labels:
    return {unit.tag: f"{verb} {unit.description}" for unit in units}
