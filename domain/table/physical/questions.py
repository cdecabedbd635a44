"""What the referee asks a scribe, and why it may be unable to."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import NamedTuple

from domain.shared.messages import SeatName, Words, say
from domain.shared.refusal import Code, Refusal
from domain.table.explaining.scene import Scene
from domain.table.faults import Interrupted
from domain.table.state import Place

MOST_ANSWERS = 500


class Subject(StrEnum):
    DIE = "DIE"
    CARD = "CARD"
    CHOICE = "CHOICE"


class Question(NamedTuple):
    subject: Subject
    words: Callable[[Scene], Words]
    answers: Mapping[str, Words]
    """By the word that is entered for each. Of cards, the likeliest come first."""
    ruled_out: Mapping[str, Refusal] = {}
    """Answers that someone might give, but that earlier entries contradict."""


class Asked(Interrupted):
    """Abandons a move that needs an answer. The move is pure, so it is run again once there is one."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Unplayable(Refusal):
    def __init__(self, cause: Words) -> None:
        super().__init__(
            say("this cannot be refereed at a physical table: {cause}", cause=cause), Code.INVALID_INPUT
        )
        self.cause = cause


def zone_name(scene: Scene, place: Place) -> Words:
    name = scene.text(scene.name_of(place[0])).lower()
    if place[1] is None:
        return say("the {zone}", zone=name)
    return say("{seat}'s {zone}", seat=SeatName(place[1]), zone=name)
