"""Whole matches played by bots, with no server."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from application import clock
from domain.match.commands import AddBot, Command, Create
from domain.match.deciding import decide
from domain.match.history import Retold
from domain.match.match import Charter, Match, Moment
from domain.match.playing import bot_command
from domain.match.seating import checked_terms
from domain.match.shelf import Shelf
from domain.match.sitting import Sitting
from domain.match.text import check_json
from domain.table.canonical import Json, canonical
from domain.table.referee import Referee
from domain.table.refusal import invalid


class Experiment(NamedTuple):
    """All that a simulated match derives from, besides its index. A rerun gives the same matches."""

    terms: Create
    seat_options: Sequence[Json]
    rules_version: int
    seed: int

    @classmethod
    def checked(cls, shelf: Shelf, terms: Create, seat_options: object, seed: int) -> "Experiment":
        terms = checked_terms(terms, shelf)
        given = [None] * terms.seats if seat_options is None else seat_options
        if not isinstance(given, list) or len(given) != terms.seats:
            raise invalid(
                f"seat options must be a JSON list with one object for each of the {terms.seats} seats"
            )
        check_json(given, "seat options")
        referee = Referee(shelf.game(terms.game), terms.seats, terms.options)
        read = [referee.read_seat(own, given[:seat]) for seat, own in enumerate(given)]
        spelled = [options.model_dump(mode="json", by_alias=True, exclude_none=True) for options in read]
        return cls(terms, spelled, referee.game.rules_version, seed)

    def charter(self, index: int) -> Charter:
        seed = hashlib.sha256(canonical([*self, index])).digest()
        match_id = UUID(bytes=hashlib.sha256(b"id:" + seed).digest()[:16], version=5)
        return Charter(match_id, self.terms, self.rules_version, creator=None, seed=seed)

    def play(self, shelf: Shelf, index: int) -> list[Moment]:
        match = Match.chartered(self.charter(index), shelf)
        opening: list[Command] = [self.terms, *map(AddBot, self.seat_options)]
        history = Retold()
        while command := opening.pop(0) if opening else bot_command(match):
            history.moments += decide(Sitting(match, history, None, clock.now()), command)
            match = history.moments[-1].match
        return history.moments
