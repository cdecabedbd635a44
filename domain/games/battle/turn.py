"""The order of a turn's phases, and the steps of it that ask for no decision."""

from domain.games.battle import facts
from domain.games.battle.abilities import Ability
from domain.games.battle.armies import FOR_ONE_TURN, MOST_GOLD, Army, Battle
from domain.games.battle.cards import Fixture
from domain.games.battle.combat import Attacking
from domain.games.battle.deaths import clear_the_dead
from domain.games.battle.deploying import Deploying
from domain.games.battle.ending import Discarding, Ending, EndWindow
from domain.games.battle.hand import draw
from domain.games.battle.moving import Moving
from domain.games.battle.wounds import lose_life
from domain.table import Step

PHASES = ("draw", "deploy", "move", "attack", "end")


def play_from(battle: Battle, phase: str) -> None:
    steps = (DrawPhase(), Deploying(), Moving(), Attacking(), EndWindow())[PHASES.index(phase) :]
    battle.then(*steps, Ending(), Discarding(), ClearTheField(), PassTheTurn())


class DrawPhase(Step[Battle]):
    """The card, the gold, and then poison."""

    def run(self, battle: Battle) -> None:
        army = battle.active
        for unit in battle.units(army):
            if unit.piece.has("waiting"):
                unit.mark(waiting=False)
        draw(battle, army, 1)
        if army.life:
            _collect_gold(battle, army)
            _suffer_poison(battle, army)
        clear_the_dead(battle)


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


def _collect_gold(battle: Battle, army: Army) -> None:
    """Places, enchantments, producers and the war chest add to the maximum, and may exceed its cap."""
    income = sum(troop.card.income for troop in battle.troops(army) if isinstance(troop.card, Fixture))
    producers = [unit for unit in battle.units(army) if unit.has(Ability.PRODUCER)]
    for producer in producers:
        battle.tell_ability(producer, Ability.PRODUCER)
    army.gold_max = min(army.gold_max + 1, MOST_GOLD)
    army.gold = army.gold_max + income + len(producers)
    if battle.has_war_chests and army.war_chest:
        army.war_chest -= 1
        army.gold += 1
    battle.tell(facts.GoldGained(army.seat, army.gold))


def _suffer_poison(battle: Battle, army: Army) -> None:
    for unit in battle.units(army):
        if unit.piece.has("poisoned"):
            lose_life(battle, unit.tag, 1, "poison")
