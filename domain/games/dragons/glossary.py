"""Every word that a player may wonder about. The entries for heroes and terrains are made from their powers."""

from domain.games.dragons.actions.raise_dragon import RECIPES
from domain.games.dragons.actions.recruit_hero import PRICES
from domain.games.dragons.cards import SMALL
from domain.games.dragons.heroes import hero_text
from domain.games.dragons.names import title_of
from domain.games.dragons.roster import HERO_COPIES, tier_of
from domain.games.dragons.terrain_effects import EFFECT_NAMES, LARGER_REFILL, SPELLED_OUT, WIDER_EXPLORATION
from domain.games.dragons.terrains import TERRAINS
from domain.games.dragons.turn import EMPTY_PILES_TO_END, LAST_TURN
from domain.table import Term, Words, say

_TERMS = (
    Term(
        "element",
        "Element",
        "A card that you hold and spend: sand, forest, ice, fire, silver, gold, gem or magic. Once spent, it "
        "goes to the discard. Elements never score.",
    ),
    Term(
        "dragon",
        "Dragon",
        "A card that scores points. There are ten types, each small or large. Once spent, it goes back to "
        "the lair.",
    ),
    Term(
        "elemental",
        "Elemental dragon",
        say("The small one is raised with {recipe}.", recipe=RECIPES[SMALL["elemental"]].text),
    ),
    Term(
        "fusion",
        "Fusion dragon",
        say("The small one is raised with {recipe}.", recipe=RECIPES[SMALL["fusion"]].text),
    ),
    Term(
        "hero",
        "Hero",
        "A card of the gold or the silver tier that gives you a power as soon as you recruit it. All its "
        "powers share one use a turn. The Knight and the Guardian always work.",
    ),
    Term("raise", "Raise", "Pay a dragon's recipe, and take it from the lair."),
    Term(
        "steal",
        "Steal",
        "Pay to take an opponent's dragon. Only heroes can steal a large, an elemental or a fusion dragon.",
    ),
    Term("recruit", "Recruit", "Pay for a revealed hero, once a turn. Another is revealed in its place."),
    Term("renew", "Renew", "Pay 1 gem to set aside the revealed heroes of one tier, and reveal two others."),
    Term("refill", "Refill", "The cards that you draw when you end your turn with an empty hand."),
    Term("explore", "Explore", "As your turn ends, the top card of the deck joins the draft."),
)

_EFFECTS = {
    "discount": (
        "A terrain's lower price for the small dragon of its element. "
        "Once a turn, it raises one or steals one."
    ),
    "exchange": (
        "A hero or a terrain trades your cards for elements from the discard, "
        "which must hold them before you pay."
    ),
    "pickpocket": "The effect of Dark Alley that takes a card from a large hand, once a turn.",
    "merger": "The effect of End of Time that trades two dragons for one, once a turn.",
    SPELLED_OUT[LARGER_REFILL]: "The effect of Ice Barrier that adds a card to every refill.",
    SPELLED_OUT[WIDER_EXPLORATION]: "The effect of Forgotten Temple that adds a card whenever you explore.",
}

_ZONES = (
    ("hand", "Hand", "Your elements. Opponents see only how many you hold, and there is no limit."),
    ("dragons", "Dragons", "The dragons that you own, face up."),
    ("heroes", "Heroes", "The heroes that you own, face up."),
    (
        "deck",
        "Deck",
        "The face-down elements. When a card is needed and none is left, the discard is shuffled into a new deck.",
    ),
    ("discard", "Discard", "The spent elements, face up."),
    ("draft", "Draft", "Face-up elements, one pile for each. You may take a whole pile as your draw."),
    ("lair", "Lair", "The dragons that nobody owns: a small pile and a large pile for each type."),
    (
        "terrain",
        "Terrain",
        "One card that applies to everyone, all game. A line that names a hero gives its owner another way to use it.",
    ),
    ("gold_heroes", "Gold heroes", "The revealed heroes of this tier, which can be recruited."),
    ("gold_pile", "Gold pile", "The face-down heroes of this tier."),
    (
        "gold_renewed",
        "Renewed gold heroes",
        "Heroes set aside by renewing. They are shuffled into a new pile when theirs runs out.",
    ),
    ("silver_heroes", "Silver heroes", "The revealed heroes of this tier, which can be recruited."),
    ("silver_pile", "Silver pile", "The face-down heroes of this tier."),
    (
        "silver_renewed",
        "Renewed silver heroes",
        "Heroes set aside by renewing. They are shuffled into a new pile when theirs runs out.",
    ),
    ("removed_heroes", "Removed heroes", "The Assassin's victims, who never return."),
    ("storm", "Storm", "Where the Storm Rider shuffles the hands together. It is empty between moves."),
)

_FLOW = (
    Term(
        "score",
        "Score",
        "Your points if the game ended now: those of your dragons, plus the Guardian's bonus.",
        "counter",
    ),
    Term("recruited", "Recruited", "1 once a hero has been recruited in this turn.", "counter"),
    Term(
        "just_drew",
        "Just drew",
        "1 while the player has done nothing since the draw, and so may still take from an oversized hand.",
        "counter",
    ),
    Term(
        "draw",
        "Draw",
        "You draw from the deck or the draft. Only the Seer, the Dragon Queen, the Hunter and the Dragon King "
        "act before that.",
        "phase",
    ),
    Term(
        "actions", "Actions", "You spend cards and use powers in any order, until you end your turn.", "phase"
    ),
    Term(
        "picking",
        "Picking",
        "You see an opponent's hand, and must take a card. Only the two of you learn which.",
        "phase",
    ),
    Term(
        "five_empty_piles",
        "Five empty piles",
        say(
            "A turn ended with at least {piles} of the lair's piles empty. "
            "The highest score wins, and a tie is shared.",
            piles=EMPTY_PILES_TO_END,
        ),
        "ending",
    ),
    Term(
        "turn_cap",
        "Turn limit",
        say(
            "Turn {turn} ended, counting everyone's turns. The highest score wins, and a tie is shared.",
            turn=LAST_TURN,
        ),
        "ending",
    ),
)


def _hero_entry(hero: str) -> Words:
    price, text = PRICES[hero].text, hero_text(hero)
    if tier_of(hero) == "gold":
        return say("A gold hero, recruited for {price}. {text}", price=price, text=text)
    return say("A silver hero, recruited for {price}. {text}", price=price, text=text)


GLOSSARY = (
    *_TERMS,
    *(Term(hero, title_of(hero), _hero_entry(hero), "ability") for hero in HERO_COPIES),
    *(
        Term(kind, title_of(kind), say("A terrain. {text}", text=terrain.text), "ability")
        for kind, terrain in TERRAINS.items()
    ),
    *(Term(effect, name, _EFFECTS[effect], "ability") for effect, name in EFFECT_NAMES.items()),
    *(Term(*zone, "zone") for zone in _ZONES),
    *_FLOW,
)
