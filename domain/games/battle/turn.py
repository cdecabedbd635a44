"""A turn's five phases, and the two of them that are mostly upkeep: draw and end."""

from collections.abc import Iterable, Sequence

from domain.games.battle import facts
from domain.games.battle.abilities import Ability
from domain.games.battle.activated import Heal, discard
from domain.games.battle.armies import FOR_ONE_TURN, MOST_GOLD, Battle
from domain.games.battle.cards import Enchantment, Fixture, Playable
from domain.games.battle.combat import Attacking, may_respond
from domain.games.battle.deploying import Deploying, Moving
from domain.games.battle.hand import CARD, not_held
from domain.games.battle.losses import clear_the_dead, draw, lose_life, to_the_graveyard, worked
from domain.games.battle.pool import POOL
from domain.games.battle.rituals import Cast
from domain.table import Action, Decision, Json, Pass, Refusal, Step, word

HAND_LIMIT = 7
PHASES = ("draw", "deploy", "move", "attack", "end")


def play_from(battle: Battle, phase: str) -> None:
    steps = (DrawPhase(), Deploying(), Moving(), Attacking(), EndWindow())[PHASES.index(phase) :]
    battle.then(*steps, Tending(), Discarding(), ClearTheField(), PassTheTurn())


class DrawPhase(Step[Battle]):
    """The card, the gold, and then poison."""

    def run(self, battle: Battle) -> None:
        army = battle.active
        for unit in battle.units(army):
            if unit.piece.has("waiting"):
                unit.mark(waiting=False)
        draw(battle, army, 1)
        if army.life:
            army.gold_max = min(army.gold_max + 1, MOST_GOLD)
            income = sum(
                troop.card.income for troop in battle.troops(army) if isinstance(troop.card, Fixture)
            )
            army.gold = (
                army.gold_max + income + sum(worked(battle, u, Ability.PRODUCER) for u in battle.units(army))
            )
            battle.tell(facts.GoldGained(army.seat, army.gold))
            for unit in battle.units(army):
                if unit.piece.has("poisoned"):
                    lose_life(battle, unit.tag, 1, "poison")
        clear_the_dead(battle)


class EndWindow(Decision[Battle]):
    phase = "end_window"
    actions = (Cast(), Pass("Let the turn end"))
    repeats = True

    def seats(self, battle: Battle) -> Sequence[int]:
        return may_respond(battle)


class Dismiss(Action[Battle]):
    takes = (word("TAG"),)
    public = True

    def candidates(self, battle: Battle) -> Iterable[tuple[str]]:
        return ((piece.tag,) for piece in battle.active.plain)

    def check(self, battle: Battle, tag: str) -> Refusal | None:
        troop = battle.find(tag)
        is_own_enchantment = troop and troop.army is battle.active and isinstance(troop.card, Enchantment)
        return None if is_own_enchantment else Refusal("you may dismiss only an enchantment of your own")

    def perform(self, battle: Battle, tag: str) -> None:
        to_the_graveyard(battle, battle.active, battle.active.plain, battle[tag].piece)
        clear_the_dead(battle)

    def label(self, battle: Battle, tag: str) -> str:
        return f"Dismiss {battle[tag]}"


class Tending(Decision[Battle]):
    phase = "end"
    actions = (Heal(), Dismiss(), Pass("End the turn"))
    repeats = True


class Discard(Action[Battle]):
    takes = (CARD,)
    public = True

    def candidates(self, battle: Battle) -> Iterable[tuple[Playable]]:
        return ((POOL[kind],) for kind in battle.active.hand.kinds())

    def check(self, battle: Battle, card: Playable) -> Refusal | None:
        return not_held(battle, card)

    def perform(self, battle: Battle, card: Playable) -> None:
        discard(battle, battle.active, card.kind)

    def label(self, battle: Battle, card: Playable) -> str:
        return f"Discard {card.name}"


class Discarding(Decision[Battle]):
    phase = "discard"
    actions = (Discard(),)
    repeats = True

    def seats(self, battle: Battle) -> Sequence[int]:
        return (battle.active.seat,) if len(battle.active.hand) > HAND_LIMIT else ()

    def pending(self, battle: Battle) -> Json:
        return {"to_discard": len(battle.active.hand) - HAND_LIMIT}


class ClearTheField(Step[Battle]):
    """What lasted for this turn ends. A unit that loses a bonus to its life may die of it."""

    def run(self, battle: Battle) -> None:
        for troop in battle.field.troops.values():
            if troop.is_paralysed or any(map(troop.piece.has, FOR_ONE_TURN)):
                troop.mark(
                    **dict.fromkeys(FOR_ONE_TURN, 0), paralysed=max(troop.piece.number("paralysed") - 1, 0)
                )
        clear_the_dead(battle)


class PassTheTurn(Step[Battle]):
    def run(self, battle: Battle) -> None:
        battle.table.begin_turn(battle.opponent.seat)
        play_from(battle, "draw")
