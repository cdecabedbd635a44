"""Losing life, dying, and what a dead unit leaves behind."""

from collections.abc import Collection, Iterable, Sequence

from domain.games.battle import facts
from domain.games.battle.abilities import ARMOR, Ability
from domain.games.battle.armies import ITEMS, Army, Battle, Troop
from domain.games.battle.cards import Token
from domain.table import Action, Decision, Json, Pass, Piece, Pieces, Refusal, word


def worked(battle: Battle, unit: Troop, ability: Ability) -> bool:
    """Whether the unit has the ability, which is about to matter. If so, tell it."""
    if unit.has(ability):
        battle.tell(facts.AbilityWorked(*about(unit), str(ability)))
    return unit.has(ability)


def about(troop: Troop) -> tuple[int, str, str]:
    return troop.army.seat, troop.piece.kind, troop.tag


def damage(battle: Battle, tag: str, amount: int, source: str) -> None:
    """One blow, spell or ravage. Armor comes last, and applies to each separately."""
    if amount and worked(battle, battle[tag], Ability.ARMOR):
        amount = max(amount - ARMOR, 0)
    lose_life(battle, tag, amount, source)


def lose_life(battle: Battle, tag: str, amount: int, source: str) -> None:
    troop = battle[tag]
    battle.tell(facts.LifeLost(*about(troop), amount, source))
    if troop.is_general:
        troop.army.life = max(troop.army.life - amount, 0)
    else:
        troop.mark(damage=troop.piece.number("damage") + amount)


def restore(battle: Battle, tag: str, most: int) -> None:
    unit = battle[tag]
    if amount := min(most, unit.piece.number("damage")):
        unit.mark(damage=unit.piece.number("damage") - amount)
        battle.tell(facts.LifeRestored(*about(unit), amount))


def draw(battle: Battle, army: Army, count: int) -> None:
    """Each draw that fails costs the general one life more than the last."""
    if cards := army.reserve.draw(count, army.hand):
        battle.tell(facts.CardsDrawn(army.seat, len(cards), cards))
    for _ in range(count - len(cards)):
        army.failed_draws += 1
        army.life = max(army.life - army.failed_draws, 0)
        battle.tell(facts.DrawFailed(army.seat, army.failed_draws))
        if not army.life:
            break


def clear_the_dead(battle: Battle, doomed: Collection[str] = ()) -> None:
    """After each combat or effect: a fallen general ends the game, and dead units leave together."""
    if fallen := [army for army in battle.sides if not army.life]:
        for army in fallen:
            battle.tell(facts.GeneralFell(army.seat))
        battle.table.finish(
            [army.life for army in battle.sides], "general_fell" if len(fallen) == 1 else "both_fell"
        )
    armies = battle.active, battle.opponent
    dead = [
        unit for army in armies for unit in battle.units(army) if unit.life_left <= 0 or unit.tag in doomed
    ]
    tethered = [unit for unit in dead if unit.has(Ability.TETHER) and not isinstance(unit.card, Token)]
    for unit in dead:
        battle.tell(facts.UnitDied(*about(unit)))
        line = unit.army.line(unit.line)
        if isinstance(unit.card, Token):
            line.remove(unit.piece)
        elif unit in tethered and worked(battle, unit, Ability.TETHER):
            line.move(unit.piece, unit.army.hand)
        else:
            line.move(unit.piece, unit.army.graveyard)
    for army in armies:
        dropped = [item for item in army.items if any(item.word("bearer") == unit.tag for unit in dead)]
        for item in dropped:
            army.items.mark(item, bearer="")
        if dropped:
            battle.then(Recovering(army.seat))


def to_the_graveyard(battle: Battle, army: Army, zone: Pieces, piece: Piece) -> None:
    """For a card that does not die: an item, a place or an enchantment."""
    zone.move(piece, army.graveyard)
    battle.tell(facts.CardDestroyed(army.seat, piece.kind, piece.tag))


def _dropped(army: Army) -> list[Piece]:
    return [item for item in army.items if not item.has("bearer")]


class Recover(Action[Battle]):
    takes = (word("ITEM"),)
    public = True

    def candidates(self, battle: Battle) -> Iterable[tuple[str]]:
        return ((item.tag,) for item in _dropped(battle.mover))

    def check(self, battle: Battle, tag: str) -> Refusal | None:
        item = battle.mover.item(tag)
        if item is None or item.has("bearer"):
            return Refusal("only an item whose bearer has just died can be recovered")
        return battle.mover.cannot_pay(ITEMS[item.kind].cost, f"recovering {ITEMS[item.kind].name}")

    def perform(self, battle: Battle, tag: str) -> None:
        army = battle.mover
        item = self._item(army, tag)
        army.gold -= ITEMS[item.kind].cost
        army.items.move(item, army.hand)
        battle.tell(facts.ItemRecovered(army.seat, item.kind, tag))

    def label(self, battle: Battle, tag: str) -> str:
        item = ITEMS[self._item(battle.mover, tag).kind]
        return f"Recover {item.name} for {item.cost} gold"

    def _item(self, army: Army, tag: str) -> Piece:
        return next(item for item in army.items if item.tag == tag)


class Recovering(Decision[Battle]):
    """At once, on either seat's turn. What is not paid for goes to the graveyard."""

    phase = "recover"
    actions = (Recover(), Pass("Leave the items"))
    repeats = True
    seat: int

    def seats(self, battle: Battle) -> Sequence[int]:
        army = battle.sides[self.seat]
        return (self.seat,) if any(ITEMS[item.kind].cost <= army.gold for item in _dropped(army)) else ()

    def pending(self, battle: Battle) -> Json:
        return {"items": [item.tag for item in _dropped(battle.sides[self.seat])]}

    def run(self, battle: Battle) -> None:
        army = battle.sides[self.seat]
        for item in _dropped(army):
            to_the_graveyard(battle, army, army.items, item)
