"""The two sorts of move that only a scribe makes: an answer, and a move without its secret arguments."""

from typing import Any

from domain.shared.messages import Words, say
from domain.table.actions import Action, word
from domain.table.physical.questions import Question
from domain.table.visibility import UNSEEN

ENTER = "enter"


class Enter(Action[Any]):
    """It is only listed: the referee takes an answer by running the move that asked for it again."""

    takes = (word("VALUE"),)
    public = True

    def __init__(self, question: Question) -> None:
        self._question = question

    def perform(self, game: Any, value: str) -> None:
        raise NotImplementedError

    def label(self, game: Any, value: str) -> Words:
        return self._question.answers[value]


class Unspoken(Action[Any]):
    """One move that stands for all those which differ only in what the scribe may not know."""

    def __init__(self, action: Action[Any], arguments: tuple[Any, ...]) -> None:
        """Each secret one of the `arguments` is `UNSEEN`."""
        self.name, self._action, self._arguments = action.name, action, arguments

    def perform(self, game: Any, *public: Any) -> None:
        self._action.perform(game, *self._arguments)

    def label(self, game: Any, *public: Any) -> Words:
        return self._action.narrate(game, *public) or say("{move}, in secret", move=self.notation(public))


def may_be_secret(action: Action[Any]) -> bool:
    return bool(action.takes) and not (action.public and type(action).audiences is Action.audiences)


def as_entered(
    action: Action[Any], game: Any, arguments: tuple[Any, ...]
) -> tuple[Action[Any], tuple[Any, ...]]:
    """A legal move as a scribe enters it."""
    audiences = action.audiences(game, game.table.mover, arguments) if may_be_secret(action) else ()
    if all(audience is None for audience in audiences):
        return action, arguments
    told = list(zip(arguments, audiences, strict=True))
    blanked = tuple(value if audience is None else UNSEEN for value, audience in told)
    return Unspoken(action, blanked), tuple(value for value, audience in told if audience is None)
