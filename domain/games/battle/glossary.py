"""Every kind of card, ability, zone, counter, phase and ending.

A key has one entry, so the phases `discard` and `ravage` are told with the abilities of those names.
"""

from domain.games.battle.abilities import Ability
from domain.games.battle.armies import WAR_CHEST
from domain.games.battle.nouns import gold
from domain.table import Term, say

_ABILITIES = {
    Ability.ARMOR: "It takes 2 less damage from each blow, spell or ravage. Poison ignores this.",
    Ability.ARTILLERY: "Its range is 3. This alone does not let it wound a flying unit.",
    Ability.DEATHBLOW: (
        "After the blows, it kills every opposing unit of its combat that is within its range and that it "
        "can wound, even if it dies itself. It never kills a general."
    ),
    Ability.DISCARD: (
        "As an ability: once in your deploy phase, you may pay 2 gold to make your opponent discard a "
        "random card. As a phase: if you end your turn with more than 7 cards in hand, you choose which to "
        "discard."
    ),
    Ability.DOUBLE_ATTACK: "Its strength is doubled when it attacks.",
    Ability.ENCOURAGEMENT: "Your other units attack with 1 more strength. Several holders add up.",
    Ability.FANATIC: (
        "It deals 2 more damage to a unit of another clan, whether it attacks or strikes back."
    ),
    Ability.FLYING: ("Only units with Flying or Ranged can attack or wound it. Spells cannot damage it."),
    Ability.FREE_DEPLOY: "It may arrive on any of your lines.",
    Ability.HASTE: "It may move and attack in the turn in which it arrives.",
    Ability.HEAL: (
        "Once in your end phase, you may pay 1 gold: it regains up to 2 life, and is cured of poison and "
        "paralysis."
    ),
    Ability.INITIATIVE: (
        "It strikes first, in defence too, and a unit that it kills deals no blow. If both sides of a "
        "combat have this, neither does."
    ),
    Ability.LOYALTY: ("On its line, only units with Loyalty can be attacked. This shields a general too."),
    Ability.PARALYSIS: (
        "A unit that it attacks cannot move, fight or use a chosen ability other than Heal, until the "
        "attacker's next turn ends."
    ),
    Ability.POISON: (
        "A unit that it attacks loses 1 life in each of its owner's draw phases, until it is cured. This "
        "does not stack."
    ),
    Ability.PRODUCER: "It gives 1 more gold in each of your draw phases, even beyond 10.",
    Ability.RANGED: "Its range is 2, and it can wound flying units.",
    Ability.RAVAGE: (
        "Once in your turn, it may deal 1 damage to an enemy unit at any distance: on arrival, in each of "
        "your deploy phases, or both, as its card says. On arrival, you choose at once, in a phase of this "
        "name."
    ),
    Ability.STEALTH: "Each unit that attacks it has 1 less strength.",
    Ability.SUMMONER: (
        "Once in your deploy phase, you may pay for the token named on its card, which arrives like any unit."
    ),
    Ability.TELEKINESIS: (
        "Once in your movement phase, it may shift a unit or a place, of either player, to another line on "
        "that card's side. This is not that unit's own move."
    ),
    Ability.TETHER: (
        "When it dies, it returns to your hand instead of the graveyard, without its wounds or what it had "
        "gained. You pay again to deploy it."
    ),
    Ability.WARRIORS_HONOR: "It is not struck back when it is the only attacker declared.",
}

GLOSSARY = (
    Term(
        "general",
        "General",
        "Your leader, with 20 life. It stays on the back line, and is not a unit: it never moves or "
        "strikes, and is never healed.",
    ),
    Term(
        "unit",
        "Unit",
        "A card that stands on a line and fights. On arrival it waits: it cannot move or attack until your "
        "next turn, but it strikes back and its abilities work.",
    ),
    Term(
        "weapon",
        "Weapon",
        "A war machine. It is a unit in every rule, except that it carries no item and can be destroyed as "
        "an artefact.",
    ),
    Term("token", "Token", "A unit made by a Summoner. It vanishes when it leaves play."),
    Term(
        "place",
        "Place",
        "An artefact that arrives on the plain, and gives gold or a bonus. It cannot attack or be attacked.",
    ),
    Term(
        "item",
        "Item",
        "An artefact that gives a bonus to the unit that carries it. A unit may carry any number, and they "
        "take no square.",
    ),
    Term("artefact", "Artefact", "A weapon, a place or an item."),
    Term(
        "enchantment",
        "Enchantment",
        "A spell that stays on the plain, and works until it is destroyed or you dismiss it.",
    ),
    Term(
        "ritual",
        "Ritual",
        "A spell that does what it says, and goes to the graveyard. It ignores range and Loyalty. What it "
        "grants stays while the unit is in play, unless the card says otherwise.",
    ),
    Term(
        "instant",
        "Instant",
        "A ritual that you may also cast in your opponent's turn: when a combat is declared, and as their "
        "end phase begins.",
    ),
    Term("strength", "Strength", "The damage that a unit's blow deals, before abilities change it."),
    Term(
        "range",
        "Range",
        "The greatest distance at which a unit attacks or strikes back: 1, or 2 with Ranged, or 3 with "
        "Artillery.",
    ),
    Term(
        "distance",
        "Distance",
        "It is 1, plus each of the attacker's own lines ahead of it, plus each enemy line ahead of the "
        "target that holds a unit or the general.",
    ),
    Term(
        "clan",
        "Clan",
        "Every unit belongs to one of four. Any clan serves any general: it matters only to Fanatic, and "
        "to some places and enchantments.",
    ),
    Term("ember", "Ember", "The clan of haste and hard first blows."),
    Term("iron", "Iron", "The clan of armor, loyalty and gold."),
    Term("thorn", "Thorn", "The clan of range, poison and healing."),
    Term("gloam", "Gloam", "The clan of paralysis and deathblows, whose dead come back."),
    *(Term(str(ability), ability.named, text, "ability") for ability, text in _ABILITIES.items()),
    Term("reserve", "Reserve", "Your face-down pile of cards to draw. It is never refilled.", "zone"),
    Term("hand", "Hand", "The cards that you may play. Only you see them.", "zone"),
    Term("front", "Front line", "Your line nearest to the enemy. It has 7 squares.", "zone"),
    Term("back", "Back line", "Your middle line. Your general takes one of its 7 squares.", "zone"),
    Term(
        "plain",
        "Plain",
        "Your furthest line, where units, places and enchantments arrive. It has 7 squares.",
        "zone",
    ),
    Term("items", "Items", "The items that your units carry.", "zone"),
    Term("graveyard", "Graveyard", "Your dead, used and discarded cards, face up.", "zone"),
    Term(
        "unused",
        "Unused cards",
        "The 212 cards that were dealt to neither reserve. Nobody sees them.",
        "zone",
    ),
    Term(
        "life",
        "Life",
        "What your general has left, which is also your score. A unit has life of its own, and dies when "
        "its wounds reach it.",
        "counter",
    ),
    Term(
        "gold",
        "Gold",
        "What you can spend now. It lasts through your opponent's turn, and is reset in your draw phase.",
        "counter",
    ),
    Term(
        "war_chest",
        "War chest",
        say(
            "Whoever goes second starts with {gold} here. In each of their draw phases, 1 of it joins their gold.",
            gold=gold(WAR_CHEST),
        ),
        "counter",
    ),
    Term(
        "gold_max",
        "Gold maximum",
        "It starts at 2, and rises by 1 in each of your draw phases, up to 10. Your gold is then set to "
        "it, plus what your cards give.",
        "counter",
    ),
    Term(
        "failed_draws",
        "Failed draws",
        "How often you have had to draw from an empty reserve. The first time costs your general 1 life, "
        "the second 2, and so on.",
        "counter",
    ),
    Term(
        "draw",
        "Draw",
        "You draw a card and collect your gold, and then your poisoned units lose life. There is nothing "
        "to decide.",
        "phase",
    ),
    Term(
        "deploy",
        "Deploy",
        "You play as many cards as you can pay for, and may use Summoner, Ravage and Discard.",
        "phase",
    ),
    Term(
        "move",
        "Movement",
        "Each of your ready units may move once, to any of your lines with room, and may still attack. You "
        "may also use Telekinesis.",
        "phase",
    ),
    Term("attack", "Attack", "You choose the target of your next combat, or stop attacking.", "phase"),
    Term(
        "declare",
        "Declaration",
        "You add attackers against the target, one at a time, and then fight.",
        "phase",
    ),
    Term(
        "combat_window",
        "Combat response",
        "Before the blows, the defender may cast instants. Anyone with gold and a card is asked, so being "
        "asked gives nothing away.",
        "phase",
    ),
    Term(
        "strike_back",
        "Strike back",
        "The target can reach several attackers, and the defender chooses the one that it strikes.",
        "phase",
    ),
    Term(
        "recover",
        "Recovery",
        "A unit has died. Its owner may pay the cost of each of its items to take that item into hand. The "
        "rest go to the graveyard.",
        "phase",
    ),
    Term(
        "end_window",
        "Last response",
        "The attacks are over, and the player whose turn it is not may cast instants.",
        "phase",
    ),
    Term("end", "End", "You may use Heal, and dismiss your enchantments for free.", "phase"),
    Term(
        "general_fell",
        "Fall of a general",
        "A general has no life left, and the other player wins at once.",
        "ending",
    ),
    Term(
        "both_fell",
        "Fall of both generals",
        "One effect took the last life of both generals, and the game is drawn.",
        "ending",
    ),
)
