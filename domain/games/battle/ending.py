"""The end phase: the other seat's window, then healing and dismissing, then discarding down to the limit."""

from collections.abc import Iterable, Sequence

from domain.games.battle import facts
from domain.games.battle.activated import Heal
from domain.games.battle.armies import Battle
from domain.games.battle.cards import Enchantment, Playable
from domain.games.battle.combat import may_respond
from domain.games.battle.deaths import clear_the_dead
from domain.games.battle.graveyard import discard, to_the_graveyard
from domain.games.battle.hand import CARD, not_held
from domain.games.battle.passing import NarratedPass
from domain.games.battle.pool import POOL
from domain.games.battle.rituals import Cast
from domain.table import (
    Action,
    Decision,
    Json,
    Refusal,
    Words,
    plural,
    say,
    word,
)

HAND_LIMIT = 7


class EndWindow(Decision[Battle]):
    phase = "end_window"
    actions = (
        Cast(),
        NarratedPass(say("Let the turn end"), lambda seat: say("{seat} lets the turn end.", seat=seat)),
    )
    repeats = True

    def seats(self, battle: Battle) -> Sequence[int]:
        return may_respond(battle)

    def prompt(self, battle: Battle) -> Words:
        return say("Your opponent's turn is ending. Cast an instant, or let it end.")


class Dismiss(Action[Battle]):
    takes = (word("TAG"),)
    public = True

    def candidates(self, battle: Battle) -> Iterable[tuple[str]]:
        return (
            (piece.tag,) for piece in battle.active.plain if isinstance(POOL.get(piece.kind), Enchantment)
        )

    def check(self, battle: Battle, tag: str) -> Refusal | None:
        troop = battle.find(tag)
        is_own_enchantment = troop and troop.army is battle.active and isinstance(troop.card, Enchantment)
        return None if is_own_enchantment else Refusal(say("you may dismiss only an enchantment of your own"))

    def perform(self, battle: Battle, tag: str) -> None:
        to_the_graveyard(battle, battle.active, battle.active.plain, battle[tag].piece)
        clear_the_dead(battle)

    def label(self, battle: Battle, tag: str) -> Words:
        return say("Dismiss {card}", card=battle[tag].named)

    def narrate(self, battle: Battle, tag: str) -> Words:
        return say("{seat} dismisses {card}.", seat=battle.mover.named, card=battle[tag].named_alone)


class Ending(Decision[Battle]):
    step_name = "tending"
    phase = "end"
    actions = (
        Heal(),
        Dismiss(),
        NarratedPass(say("End the turn"), lambda seat: say("{seat} ends their turn.", seat=seat)),
    )
    repeats = True

    def prompt(self, battle: Battle) -> Words:
        return say("End your turn. First, you may use Heal or dismiss an enchantment, if you have either.")


class Discard(Action[Battle]):
    takes = (CARD,)
    public = True

    def candidates(self, battle: Battle) -> Iterable[tuple[Playable]]:
        return ((POOL[kind],) for kind in battle.active.hand.kinds())

    def check(self, battle: Battle, card: Playable) -> Refusal | None:
        return not_held(battle, card)

    def perform(self, battle: Battle, card: Playable) -> None:
        discard(battle, battle.active, card.kind)

    def label(self, battle: Battle, card: Playable) -> Words:
        return say("Discard {card}", card=card.named)

    def narrate(self, battle: Battle, card: Playable) -> Words:
        return facts.CardDiscarded(battle.mover.seat, card.kind).text()


class Discarding(Decision[Battle]):
    phase = "discard"
    actions = (Discard(),)
    repeats = True

    def seats(self, battle: Battle) -> Sequence[int]:
        return (battle.active.seat,) if len(battle.active.hand) > HAND_LIMIT else ()

    def pending(self, battle: Battle) -> Json:
        return {"to_discard": len(battle.active.hand) - HAND_LIMIT}

    def prompt(self, battle: Battle) -> Words:
        return plural(
            "Discard {count} card: you may keep only {limit}.",
            "Discard {count} cards: you may keep only {limit}.",
            len(battle.active.hand) - HAND_LIMIT,
            limit=HAND_LIMIT,
        )
