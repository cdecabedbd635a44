"""Laying the table out: by the deal, or by completing a set-up position."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from domain.games.battle.abilities import Ability
from domain.games.battle.armies import LINES, SQUARES_ON_A_LINE, WAR_CHEST, Army, Battle, Troop
from domain.games.battle.cards import Enchantment, General, Weapon
from domain.games.battle.facts import GeneralChosen
from domain.games.battle.hand import draw
from domain.games.battle.pool import GENERALS, POOL
from domain.games.battle.turn import play_from
from domain.table import Among, KindName, Options, Position, impossible, not_among, say

RESERVE = 60
OPENING_HAND = 7
STARTING_GOLD = 2
RESERVE_IN_A_POSITION = 20

_COPIES = {kind: card.copies for kind, card in POOL.items()}
_NEVER_GAINED = (Ability.FLYING, Ability.LOYALTY, Ability.SUMMONER, Ability.RAVAGE)


class GeneralChoice(Options):
    general: Annotated[str | None, Among(GENERALS)] = Field(
        None, description="Your general. By default, a random one."
    )


def deal(battle: Battle, choices: Sequence[GeneralChoice]) -> None:
    for army, choice in zip(battle.sides, choices, strict=True):
        question = say("Who is {seat}'s general?", seat=army.named)
        _appoint(battle, army, choice.general or battle.table.any_of(GENERALS, question=question))
        army.life, army.gold, army.gold_max = General.LIFE, STARTING_GOLD, STARTING_GOLD
    battle.unused.stock(_COPIES)
    battle.unused.shuffle()
    for army in battle.sides:
        battle.unused.draw(RESERVE, army.reserve)
        draw(battle, army, OPENING_HAND)
    battle.table.begin_turn(battle.table.first_of(battle.sides).seat)
    if battle.has_war_chests:
        battle.opponent.war_chest = WAR_CHEST
    play_from(battle, "draw")


def resume(battle: Battle, position: Position, choices: Sequence[GeneralChoice]) -> None:
    """The rest of the pool is unused, and a reserve left out is dealt from it."""
    battle.unused.complete(_COPIES)
    for army, choice in zip(battle.sides, choices, strict=True):
        if position.omits("reserve", army.seat):
            battle.unused.draw(RESERVE_IN_A_POSITION, army.reserve)
        if not any(troop.is_general for troop in battle.troops(army)):
            _appoint(battle, army, choice.general or next(iter(GENERALS)))
        if position.omits("life", army.seat):
            army.life = General.LIFE
        if position.omits("gold_max", army.seat):
            army.gold_max = STARTING_GOLD + (army is battle.active and position.phase != "draw")
        if position.omits("gold", army.seat):
            army.gold = army.gold_max
    for army in battle.sides:
        _check(battle, army)
    play_from(battle, position.phase or "deploy")


def _appoint(battle: Battle, army: Army, general: str) -> None:
    army.back.create(general)
    battle.tell(GeneralChosen(army.seat, general))


def _check(battle: Battle, army: Army) -> None:
    if [troop.line for troop in battle.troops(army) if troop.is_general] != ["back"]:
        raise impossible(say("{seat} must have one general, on their back line", seat=army.named))
    for line in LINES:
        if len(army.line(line)) > SQUARES_ON_A_LINE:
            raise impossible(
                say(
                    "a line has {squares} squares, and the general takes one on the back line",
                    squares=SQUARES_ON_A_LINE,
                )
            )
    for item in army.items:
        bearer = battle.find(item.word("bearer"))
        if (
            bearer is None
            or bearer.army is not army
            or bearer.unit is None
            or isinstance(bearer.card, Weapon)
        ):
            raise impossible(
                say(
                    "the bearer of {item} must be the tag of a unit on its side, and not a weapon",
                    item=KindName(item.kind),
                )
            )
    for troop in battle.troops(army):
        _check_troop(troop)


def _check_troop(troop: Troop) -> None:
    piece = troop.piece
    if isinstance(troop.card, Enchantment) and troop.line != "plain":
        raise impossible(say("{card} is an enchantment, and stays on the plain", card=troop.named))
    if troop.unit is None:
        if any(name != "was_attacked" for name, _ in piece.marks):
            raise impossible(say("{card} is not a unit, and carries no marks", card=troop.named))
        return
    gainable = [str(ability) for ability in Ability if ability not in _NEVER_GAINED]
    for ability in piece.words("abilities") + piece.words("turn_abilities"):
        if ability not in gainable:
            raise impossible(
                say(
                    "{problem} (flying, loyalty, summoner and ravage are never gained)",
                    problem=not_among(say("ability"), ability, gainable),
                )
            )
    if piece.number("damage") < 0 or piece.number("paralysed") < 0:
        raise impossible(say("{card} cannot have a negative damage or paralysed mark", card=troop.named))
    if troop.life_left <= 0:
        raise impossible(say("{card} has no life left", card=troop.named))
