"""What the log says of an ability as it takes effect. The glossary has each one's whole rule."""

from collections.abc import Mapping

from domain.games.battle.abilities import ARMOR, FANATIC, Ability
from domain.table import Words, say

EFFECTS: Mapping[Ability, Words] = {
    Ability.ARMOR: say("the damage is {amount} less", amount=ARMOR),
    Ability.ARTILLERY: say("it fires from afar"),
    Ability.DEATHBLOW: say("it kills each opposing fighter that it can reach"),
    Ability.DISCARD: say("the opponent loses a random card"),
    Ability.DOUBLE_ATTACK: say("its strength is doubled"),
    Ability.ENCOURAGEMENT: say("the attacker has 1 more strength"),
    Ability.FANATIC: say("it deals {amount} more damage to another clan", amount=FANATIC),
    Ability.FLYING: say("only flying or ranged units can wound it"),
    Ability.FREE_DEPLOY: say("it arrives ahead of the plain"),
    Ability.HASTE: say("it need not wait"),
    Ability.HEAL: say("it is healed"),
    Ability.INITIATIVE: say("it strikes first"),
    Ability.LOYALTY: say("it shields the rest of its line"),
    Ability.PARALYSIS: say("its target can no longer move or fight"),
    Ability.POISON: say("its target will lose 1 life each turn"),
    Ability.PRODUCER: say("it gives 1 more gold"),
    Ability.RANGED: say("it shoots from a distance"),
    Ability.RAVAGE: say("it hits an enemy unit at any distance"),
    Ability.STEALTH: say("the attacker has 1 less strength"),
    Ability.SUMMONER: say("a token joins the army"),
    Ability.TELEKINESIS: say("a card changes lines"),
    Ability.TETHER: say("it returns to its owner's hand"),
    Ability.WARRIORS_HONOR: say("it attacks alone, and is not struck back"),
}
