"""One whole dealt match from a number, which decides its seats, options, decks, chance and choosers."""

from collections import deque
from random import Random

from tests.pinning.battle_choosers import ambusher, leveller
from tests.pinning.choosers import at_random, bot, curious, idle
from tests.pinning.dede_choosers import Pilgrim, Wanderer
from tests.pinning.dede_errands import ERRANDS
from tests.pinning.driver import PLAYERS, Driver, command
from tests.support.declared_names import choices_of
from tests.support.pinned import record_lines

_FOR_ANY_GAME = (bot, curious, at_random)
_FOR_ONE_GAME = {"battle": (ambusher, leveller), "dede": (Wanderer, Pilgrim, *ERRANDS)}
_MOST_MOVES = 2500


def choosers_for(game):
    """By name. A chooser may fix `seat_count` and `options`, and give the choices for `own_moves`."""
    return {each.__name__.lower(): each for each in (*_FOR_ANY_GAME, *_FOR_ONE_GAME.get(game.id, ()))}


def whole_match(game, number, choosers, tracer):
    """Sealed, or None if it runs too long. Match 0 idles to the end; in others the bot takes over at last."""
    title = f"{game.id}-{game.rules_version}-{number}"
    random = Random(title)
    chooser = choosers[number % len(choosers)] if number else idle
    seats = min(random.choices(range(game.min_seats, game.max_seats + 1), k=3)) if number else game.min_seats
    seats = getattr(chooser, "seat_count", seats)
    options = _options(game.options, random) | getattr(chooser, "options", {})
    with tracer:
        match = Driver(title, {"game": game.id, "seats": seats, "options": options})
        for player, options in zip(PLAYERS, _seat_options(game, seats, random), strict=False):
            match.send(player, command("join", entropy=f"{random.getrandbits(16):x}", options=options))
    own_moves = random.choice(getattr(chooser, "own_moves", (400, 600))) if number else _MOST_MOVES
    choose, finish = chooser(match, random), bot(match, random)
    return _played_out(match, lambda seat: (choose if match.version < own_moves else finish)(seat), tracer)


def carried_over(game, path, tracer):
    """The deal and the moves of a record of earlier rules, for as long as they are legal. The bot plays on."""
    header, created, *entries = record_lines(path)
    title, commands = f"{game.id}-{game.rules_version}-{path.name}", [e for e in entries if e["command"]]
    with tracer:
        match = Driver(title, created["command"], bytes.fromhex(header["seed"]))
        for entry in commands[: created["command"]["seats"]]:
            match.send(entry["actor"], entry["command"])
    moves = deque(entry["command"]["move"] for entry in commands if entry["kind"] == "MOVED")
    finish = bot(match, Random(title))

    def choose(seat):
        if moves and moves[0] in match.legal_moves(seat):
            return moves.popleft()
        moves.clear()
        return finish(seat)

    return _played_out(match, choose, tracer)


def _played_out(match, choose, tracer):
    while match.status == "PLAYING":
        if match.version > _MOST_MOVES:
            return None
        seat = match.flow.to_act[0]
        move = choose(seat)
        with tracer:
            match.send(PLAYERS[seat], command("play", move=move))
    for player in PLAYERS[: match.entries[0]["command"]["seats"]]:
        match.send(player, command("accept_result"))
    return match


def _options(model, random):
    options = {}
    for name, schema in model.model_json_schema()["properties"].items():
        numbers = range(schema.get("minimum", 0), schema.get("default", 0) + 2) if "minimum" in schema else ()
        if (values := choices_of(schema) or numbers) and random.random() < 0.8:
            options[name] = random.choice(values)
    return options


def _seat_options(game, seats, random):
    """No two seats ask for the same, as a game may forbid that."""
    chosen = []
    for _ in range(seats):
        options = _options(game.seat_options, random)
        if game.id == "duel" and random.random() < 0.5:
            options = {"cards": _own_deck(game, random)}
        chosen.append({} if options in chosen else options)
    return chosen


def _own_deck(game, random):
    lessons, others = (
        [card.kind for card in game.catalogue() if card.traits["type"] in types]
        for types in (["lesson"], ["creature", "spell"])
    )
    return sorted(lessons * 4 + random.sample(others * 2, len(game.decks()[0].cards) - 4 * len(lessons)))
