"""Which line a card may arrive on, and changing lines."""

from domain.games.battle import facts
from domain.games.battle.abilities import Ability
from domain.games.battle.armies import LINES, Battle, Troop
from domain.games.battle.cards import Unit
from domain.games.battle.nouns import LINE_NAMES
from domain.table import Refusal, one_of, say

LINE = one_of("LINE", LINES)

_ARRIVES_ON_THE_PLAIN = say("after your first turn, a unit without Free deploy arrives on the plain")


def cannot_arrive(battle: Battle, unit: Unit, line: str) -> Refusal | None:
    if line != "plain" and not (battle.is_first_round or Ability.FREE_DEPLOY in unit.abilities):
        return Refusal(_ARRIVES_ON_THE_PLAIN)
    return battle.active.no_room(line)


def cannot_change_line(troop: Troop, line: str) -> Refusal | None:
    if troop.line == line:
        return Refusal(say("{card} is on {line} already", card=troop.named, line=LINE_NAMES[line]))
    return troop.army.no_room(line)


def change_line(battle: Battle, troop: Troop, line: str) -> None:
    troop.army.line(troop.line).move(troop.piece, troop.army.line(line))
    battle.tell(facts.CardMoved(*troop.identity, line))
