"""The glossary. A phase or an ending that is named after its square shares that square's entry."""

from domain.games.dede.board import SQUARE_TEXTS
from domain.games.dede.content.commands import Command
from domain.games.dede.content.editions import Edition
from domain.games.dede.content.figures import (
    CREATURE_FIGURES,
    EXIT_BONUSES,
    FAILURES_AFTER_CERBERUS,
    PASSES_TO_RELEASE,
    ROUNDS_PER_DRAGON,
)
from domain.games.dede.content.storms import STORMS
from domain.games.dede.content.trials import TRIALS_BY_NAME
from domain.table import Term, Words, each_of, say


def _under(topic: str, **entries: tuple[Words, Words]) -> list[Term]:
    return [Term(key, name, text, topic) for key, (name, text) in entries.items()]


_TERMS = _under(
    "",
    dragon=("Dragon", "Your Chief, or one of your pawns."),
    creature=(
        "Creature",
        say(
            "A unit that is yours while your dragon holds its control square. It rolls no dice: a lone unicorn, "
            "pegasus or centaur moves {move} and fights at {strength}, and more of one species are stronger.",
            move=CREATURE_FIGURES[1].move,
            strength=CREATURE_FIGURES[1].strength,
        ),
    ),
    unit=("Unit", "A dragon or a creature."),
    secret_card=("Secret card", "A chance card that you keep until you play it. The others act at once."),
    protected=(
        "Protected",
        "The named threat cannot attack the unit. If the unit attacks it and loses, it goes back unharmed.",
    ),
    invulnerable=(
        "Invulnerable",
        "Protected from everyone, and spared every death and elimination but the Creator's.",
    ),
    frozen=(
        "Frozen",
        "Held by a nap or a web. The unit cannot move, but still defends and holds its square.",
    ),
    bitten=("Bitten", "Held by a snake. The unit cannot move, but still defends and holds its square."),
    captive=("Captive", "Held in a trap. The unit can neither move nor be attacked."),
)
_TRIALS = [
    Term(name, trial.title, say("A trial at the door: {demand}.", demand=trial.demand))
    for name, trial in TRIALS_BY_NAME.items()
]
_STORMS = [Term(use, storm.name, say("A storm. {text}", text=storm.text)) for use, storm in STORMS.items()]
_COMMANDS = [Term(command.kind, command.title, command.text, "command") for command in Command]
_SQUARES = [Term(kind, name, text, "square") for kind, (name, text) in SQUARE_TEXTS.items()]
_ZONES = _under(
    "zone",
    board=("Board", "Your units on the squares."),
    reserve=("Reserve", "Your dragons that wait to be born, or to be born again."),
    exited=("Exited", "Your pawns that have gone out by the door."),
    eliminated=(
        "Eliminated",
        "Your dragons that have left the game. With your Chief here, you have no births.",
    ),
    hand=("Hand", "Your secret cards. Only you see them, and there is no limit."),
    colour=("Colour", "The colour of your dragons, your eggs and your nest."),
    commands=("Commands", "The Creator's commands that bind you for the rest of the game."),
    bonuses=(
        "Exit bonuses",
        say(
            "Exits made while your Chief is on its nest add {sizes} in turn to all your moves and combat, for good.",
            sizes=each_of(EXIT_BONUSES),
        ),
    ),
    traps=("Traps", "The traps that you have armed."),
    deck=("Deck", "The chance cards, face down. A used card goes underneath."),
    revealed=("Revealed", "Where a card is shown on its way back under the deck."),
    lent_dice=("Lent dice", "A die whose square you leave by a move is yours until the turn ends."),
    lost_creatures=(
        "Lost creatures",
        "Control squares whose creature was eliminated, and which give no other.",
    ),
    purchases=("Purchases", "What has been bought in this turn, if the match has the gold shop."),
)
_COUNTERS = _under(
    "counter",
    gold=("Gold", "It adds to your strength when you defend, and pays tolls at the door."),
    exits=("Exits", "Your score. You need one for each pawn that you started with."),
    out=("Out", "1 once you are out of the game."),
    chief_unborn=("Chief unborn", "1 until your Chief is first born. No pawn can be born before it."),
    nest_exits=("Nest exits", "How many of your exits have earned a bonus."),
    eye_bonus=("Eye bonus", "What the Eye adds to your moves and combat, until your next turn."),
    passes=(
        "Passes",
        say(
            "Turns in a row in which you could not move. At {passes}, your prisoner and captives go to the Crossroads.",
            passes=PASSES_TO_RELEASE,
        ),
    ),
    extinctions=("Extinctions", "How many more times you may use the Extinction square."),
    round=("Round", "It goes up once everyone has had a turn."),
    first_seat=("First player", "Who begins each round."),
    moves_left=("Moves left", "How many dragons may still be moved or hatched in this turn."),
    must_move=("Must move", "1 while a dragon move or birth is still compulsory in this turn."),
    has_acted=("Has acted", "1 once this turn has had a move or a trial."),
    wings=("Wings", "The steps that a card adds to the next move."),
    speed=("Speed", "The steps that the shop adds to the next move."),
)
_PHASES = _under(
    "phase",
    creatures=("Creatures", "You move each of your creatures, in any order."),
    dragons=("Dragons", "You move or hatch a dragon. Between moves, you may play secret cards."),
    moving=("Moving", "A unit is on its way, and you choose where it stops."),
    combat=("Combat", "The attacker chooses dice and may play a card, then the defender. Then both roll."),
    hatching=("Hatching", "A card or the shop gives you a birth that needs no egg and costs no move."),
    chance_hop=("Chance hop", "By the Creator's command, you may jump to an empty Chance square."),
    snake=("Snake bite", "You have taken Snake control, and may bite an enemy unit."),
    scapegoat=("Scapegoat", "By the Creator's command, you choose the unit that dies in place of yours."),
    last_chance=("Last chance", "You are about to go out, and may play Resurrection if you hold it."),
)
_ENDINGS = _under(
    "ending",
    all_pawns_out=("All pawns out", "A player made the last exit that they needed, and wins."),
    last_standing=("Last standing", "Every other player is out of the game."),
    round_cap=(
        "Round limit",
        say(
            "After {rounds} rounds for each dragon that a player starts with, most exits wins, then the pawn "
            "nearest the door, then most gold.",
            rounds=ROUNDS_PER_DRAGON,
        ),
    ),
)

_PLAYED = Term(
    "played",
    say("Played dragons"),
    say("A dragon that moves and dies is not born again in the same turn."),
    "zone",
)


def glossary(edition: Edition) -> list[Term]:
    zones = [*_ZONES, _PLAYED] if edition.plays_a_dragon_once else _ZONES
    counters = [*_COUNTERS, Term("door_failures", say("Failures at the door"), _failures(edition), "counter")]
    return [*_TERMS, *_TRIALS, *_STORMS, *_COMMANDS, *_SQUARES, *zones, *counters, *_PHASES, *_ENDINGS]


def _failures(edition: Edition) -> Words:
    if edition.failures_lend_dice:
        return say(
            "Until a pawn exits, each failed trial adds a D6 to your next ones. A defeat by Cerberus brings the count "
            "to at least {least}. At {failures}, your next trial passes by itself.",
            least=FAILURES_AFTER_CERBERUS,
            failures=edition.failures_to_pass,
        )
    return say(
        "After {failures} failed trials, or one defeat by Cerberus, your next trial passes by itself.",
        failures=edition.failures_to_pass,
    )
