"""A game whose code fails wherever a test says, and which the test can install, break, mend and remove.

Every seat passes, all at the same time, round after round. A seat's score is 7 and its passes.
"""

import builtins
import json
import os
from asyncio import CancelledError
from pathlib import Path

from domain.table import Action, Counter, Decision, Facade, Fact, Game, Public, Side
from domain.table.facts import StoredFact
from domain.table.game import Dimension, PieceKind

FAULTS_FILE = "BRITTLE_FAULTS"
"""The variable that names a JSON file of faults by place: an exception's name, `loop`, or a value to give."""


def fault_at(place, sound=None):
    faults = json.loads(Path(os.environ[FAULTS_FILE]).read_text()) if FAULTS_FILE in os.environ else {}
    fault = faults.get(place, sound)
    while fault == "loop":
        pass
    if isinstance(fault, str) and (error := {**vars(builtins), "CancelledError": CancelledError}.get(fault)):
        raise error(f"brittle in {place}")
    return fault


fault_at("import")


class Player(Side):
    passes = Counter()


class Circle(Facade[Player]):
    side = Player


class Passed(Fact):
    seat: Public[int]
    mood: Public[str]

    def text(self):
        return fault_at("text", "Someone passes.")


class Pass(Action[Circle]):
    def candidates(self, game):
        return fault_at("candidates", [()])

    def label(self, game):
        return fault_at("label", "Pass")

    def perform(self, game):
        game.mover.passes += fault_at("perform", 1)
        game.tell(Passed(fault_at("fact's seat", game.mover.seat), fault_at("mood", "calm")))
        if audience := fault_at("audience"):
            game.table.facts.append(StoredFact("passed", {}, {"mood": audience}))
        if scores := fault_at("finish"):
            game.table.finish(scores, "exhaustion")


class Passing(Decision[Circle]):
    phase = "passing"
    actions = (Pass(),)
    repeats = True

    def seats(self, game):
        fewest = min(player.passes for player in game.sides)
        return fault_at("seats", [player.seat for player in game.sides if player.passes == fewest])


class Brittle(Game[Circle]):
    id = "brittle"
    name = "Brittle"
    min_seats, max_seats = 2, 3
    latest_version = fault_at("latest_version", 2)
    facade = Circle

    @property
    def dimensions(self):
        return {"mood": Dimension(fault_at("dimensions", "mood"), [Passed])}

    def check_seat_count(self, seats):
        fault_at("check_seat_count")

    def deal(self, game, seat_options):
        game.table.begin_turn(fault_at("deal", 0))
        game.then(Passing())

    def scores(self, game):
        return fault_at("scores", [7 + player.passes for player in game.sides])

    def bot(self, game, moves, random):
        return fault_at("bot", moves[0])

    def catalogue(self):
        return [PieceKind("shard", fault_at("catalogue", "Shard"), "", {})]

    def decks(self):
        return fault_at("decks", [])

    def board(self):
        return fault_at("board", [])
