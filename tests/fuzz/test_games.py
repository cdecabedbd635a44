"""Whatever a game is given, it refuses or plays on."""

from collections import Counter
from functools import cache
from importlib.metadata import entry_points
from itertools import islice

import pytest

from domain.shared.canonical import canonical
from domain.shared.refusal import Refusal
from domain.table.chance import key_for
from domain.table.referee import Referee
from domain.table.testing.playout import playout
from ludolog._runtime.games import GROUP
from tests.fuzz.mutations import NUMBERS, TEXTS, mutated, rounds

GAMES = [point.load()() for point in entry_points(group=GROUP)]
KEY = key_for(0)

pytestmark = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


@cache
def tables_of(game):
    results = playout(Referee(game, 2), 0, random_seats=(0, 1))
    return [result.table for result in islice(results, 150) if result.table.flow.outcome is None]


@cache
def words_of(game):
    kinds = [kind.kind for kind in game.catalogue()]
    squares = [square.key for square in game.board()]
    return [*TEXTS, *kinds, *squares, *game.zones, *game.counters, *(f"t{n}" for n in range(1, 20))]


def attempt(action, *arguments):
    """The result, or None after a refusal that can be sent."""
    try:
        return action(*arguments)
    except Refusal as refusal:
        assert refusal.message.encode()
        return None


def play_a_few(referee, result, random):
    for _ in range(4):
        table = result.table
        assert canonical([table.flow, list(table.zones.values())])
        if table.flow.outcome is not None:
            return
        seat = random.choice(table.flow.to_act)
        move = random.choice(referee.legal_moves(table, seat))
        assert move.label
        notation = move.notation if random.random() < 0.8 else referee.bot_move(table, seat, random)
        result = referee.play(table, KEY, seat, notation)


def position_of(table):
    def given(piece):
        marks = {name: list(mark) if isinstance(mark, tuple) else mark for name, mark in piece.marks}
        return {"kind": piece.kind, "tag": piece.tag, "marks": marks} if piece.tag else piece.kind

    return {
        "toAct": table.flow.active,
        "zones": [
            {"name": name, "seat": seat, "pieces": [given(piece) for piece in pieces]}
            for (name, seat), pieces in table.zones.items()
            if len(pieces) < 15
        ],
        "counters": [
            {"name": name, "seat": seat, "value": value}
            for (name, seat), value in table.counters.items()
            if name != "score"
        ],
    }


def meddle(game, position, random):
    """A change of the right shape, which gets past the parser to the game's own checks."""
    zone = random.choice(position["zones"])
    declared, roll = game.zones[zone["name"]], random.random()
    marked = [(piece, game.zones[z["name"]].marks) for z in position["zones"] for piece in z["pieces"]]
    marked = [(piece, marks) for piece, marks in marked if marks and isinstance(piece, dict)]
    if roll < 0.3 and marked:
        piece, marks = random.choice(marked)
        name, word = random.choice(list(marks)), random.choice(words_of(game))
        values = {int: random.choice(NUMBERS[:9]), bool: True, str: word, tuple: [word]}
        piece["marks"][name] = values[marks[name]]
    elif roll < 0.55:
        zone["pieces"].append(random.choice(sorted(declared.holds)))
    elif roll < 0.7:
        zone["pieces"].clear()
    elif roll < 0.85 and position["counters"]:
        random.choice(position["counters"])["value"] = random.choice(NUMBERS[:9])
    else:
        position["phase"] = random.choice(game.start_phases)
        position["dice"] = [random.choice([1, 2, 3, 6, 6, 7, 1000]) for _ in range(random.randrange(4))]


def test_a_damaged_move_is_refused_unless_it_is_legal(game):
    referee = Referee(game, 2)
    for random in rounds(60):
        table = random.choice(tables_of(game))
        seat = table.flow.to_act[0]
        legal = [move.notation for move in referee.legal_moves(table, seat)]
        vocabulary = [*game.action_names, *" ".join(legal).split()]
        for _ in range(15):
            words = random.choice(legal).split()
            at = random.randrange(len(words) + 1)
            pool = random.choice([vocabulary, words_of(game)])
            words[at : at + random.randrange(2)] = random.choices(pool, k=random.randrange(3))
            if result := attempt(referee.play, table, KEY, seat, " ".join(words)):
                assert result.move in legal


def test_damaged_options_are_refused_or_dealt(game):
    def deal(options, seat_options):
        referee = Referee(game, 2, options)
        referee.read_seat(seat_options, [{}])
        return referee, referee.start(KEY, [seat_options, {}])

    for random in rounds(120):
        given = [game.options().model_dump(mode="json"), game.seat_options().model_dump(mode="json")]
        if "cards" in given[1] and random.random() < 0.5:
            given[1]["cards"] = list(random.choice(game.decks()).cards)
        which = random.randrange(2)
        given[which] = mutated(random, given[which], words_of(game))
        if dealt := attempt(deal, *given):
            play_a_few(*dealt, random)


def test_a_damaged_position_is_refused_or_can_be_played(game):
    referee, accepted = Referee(game, 2), Counter()
    for random in rounds(200):
        position = position_of(random.choice(tables_of(game)))
        for _ in range(random.randrange(4)):
            meddle(game, position, random)
        if random.random() < 0.4:
            position = mutated(random, position, words_of(game))
        result = attempt(referee.start, KEY, (), position)
        accepted[result is not None] += 1
        if result:
            play_a_few(referee, result, random)
    assert min(accepted[True], accepted[False]) >= 10
