"""The table as the rules see it: two armies, and the troops on their lines."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from domain.games.battle.abilities import Ability
from domain.games.battle.cards import Aura, Bonus, Card, Fixture, General, Item, Unit
from domain.games.battle.facts import AbilityWorked
from domain.games.battle.nouns import LINE_NAMES, gold
from domain.games.battle.pool import CARDS, POOL
from domain.table import (
    Counter,
    Facade,
    Mark,
    Piece,
    PieceName,
    Pieces,
    Refusal,
    SeatName,
    Seen,
    Side,
    Words,
    Zone,
    derived,
    say,
)

LINES = ("front", "back", "plain")
SQUARES_ON_A_LINE = 7
MOST_GOLD = 10
WAR_CHEST = 5
"""What the seat that goes second starts with."""
WAR_CHESTS_SINCE = 2
"""The version of the rules that brought them."""
GENERAL = "general"
"""In a move, this stands for the enemy general's tag."""

FOR_ONE_TURN: Mapping[str, type] = {
    "moved": bool,
    "attacked": bool,
    "was_attacked": bool,
    "used": tuple,
    "turn_strength": int,
    "turn_life": int,
    "turn_abilities": tuple,
}
"""The marks that come off at the end of every turn."""
_MARKS = {
    "damage": int,
    "waiting": bool,
    "poisoned": bool,
    "paralysed": int,  # How many more ends of a turn it lasts.
    "strength": int,
    "life": int,
    "abilities": tuple,
    **FOR_ONE_TURN,
}
_NO_FIGURES = Bonus()
_MOST_UNITS_KEPT = 4096

UNITS = {kind: card for kind, card in CARDS.items() if isinstance(card, Unit)}
ITEMS = {kind: card for kind, card in CARDS.items() if isinstance(card, Item)}
_AURAS = {kind: card.aura for kind, card in CARDS.items() if isinstance(card, Fixture) and card.aura}
_ON_A_LINE = [kind for kind, card in CARDS.items() if isinstance(card, Unit | Fixture | General)]


class Army(Side):
    reserve = Zone(Seen.NOBODY, POOL)
    hand = Zone(Seen.OWNER, POOL)
    front = Zone(Seen.EVERYONE, _ON_A_LINE, marks=_MARKS)
    back = Zone(Seen.EVERYONE, _ON_A_LINE, marks=_MARKS)
    plain = Zone(Seen.EVERYONE, _ON_A_LINE, marks=_MARKS)
    items = Zone(Seen.EVERYONE, ITEMS, marks={"bearer": str})
    graveyard = Zone(Seen.EVERYONE, POOL)
    life = Counter(least=1, most=General.LIFE)
    gold = Counter(most=99)
    gold_max = Counter(most=MOST_GOLD)
    failed_draws = Counter(most=20)
    war_chest = Counter(most=20, since=WAR_CHESTS_SINCE)
    """Gold that is paid out one a turn. It makes up for going second."""

    @property
    def named(self) -> SeatName:
        return SeatName(self.seat)

    def line(self, name: str) -> Pieces:
        """The zone of one of the `LINES`."""
        line: Pieces = getattr(self, name)
        return line

    def item(self, tag: str) -> Piece | None:
        return next((item for item in self.items if item.tag == tag), None)

    @property
    def dropped_items(self) -> list[Piece]:
        """The items whose bearer has just died."""
        return [item for item in self.items if not item.has("bearer")]

    def no_room(self, line: str) -> Refusal | None:
        if len(self.line(line)) >= SQUARES_ON_A_LINE:
            return Refusal(
                say(
                    "{line} is full: it has {squares} squares",
                    line=LINE_NAMES[line],
                    squares=SQUARES_ON_A_LINE,
                )
            )
        return None

    def cannot_pay(self, cost: int, what: Words) -> Refusal | None:
        if cost > self.gold:
            return Refusal(
                say("{what} costs {price}; you have {held}", what=what, price=gold(cost), held=self.gold)
            )
        return None


class Troop:
    """A card on a line as it now stands, with its items and the auras on it. Look it up again after any change."""

    __slots__ = ("_auras", "_known_figures", "army", "card", "is_general", "line", "piece", "tag", "unit")

    def __init__(self, auras: list[tuple[Army, Aura]], army: Army, line: str, piece: Piece) -> None:
        self._auras = auras
        self._known_figures: Bonus | None = None
        self.army = army
        self.line = line
        self.piece = piece
        self.tag = piece.tag
        self.card: Card = CARDS[piece.kind]
        self.unit = UNITS.get(piece.kind)
        """Its card, if it fights: a unit, a weapon or a token."""
        self.is_general = isinstance(self.card, General)

    @property
    def named(self) -> PieceName:
        return PieceName(self.tag, self.piece.kind, self.army.seat)

    @property
    def named_alone(self) -> PieceName:
        """For a sentence that has said whose it is."""
        return PieceName(self.tag, self.piece.kind, self.army.seat, with_owner=False)

    @property
    def identity(self) -> tuple[int, str, str]:
        """Its seat, kind and tag: the first three fields of a fact about a card in play."""
        return self.army.seat, self.piece.kind, self.tag

    def has(self, ability: Ability) -> bool:
        return ability in (self._known_figures or self._figures).abilities

    @property
    def abilities(self) -> list[Ability]:
        """Each once, with those printed on its card first."""
        return list(dict.fromkeys(self._figures.abilities))

    @property
    def strength(self) -> int:
        """It may be below 0 here; a blow never is."""
        return self._figures.strength

    @property
    def life(self) -> int:
        """A unit's life before its wounds."""
        return self._figures.life

    @property
    def life_left(self) -> int:
        return self.army.life if self.is_general else self._figures.life - self.piece.number("damage")

    @property
    def is_paralysed(self) -> bool:
        return self.piece.has("paralysed")

    def mark(self, **marks: Mark) -> None:
        self.army.line(self.line).mark(self.piece, **marks)

    @property
    def _figures(self) -> Bonus:
        if self._known_figures is None:
            self._known_figures = _NO_FIGURES if self.unit is None else self._with_every_bonus(self.unit)
        return self._known_figures

    def _with_every_bonus(self, unit: Unit) -> Bonus:
        own = _own_figures(self.piece)
        if not (self._auras or self.army.items):
            return own
        strength, life, abilities = own.strength, own.life, own.abilities
        for bonus in self._bonuses(unit):
            strength, life, abilities = (
                strength + bonus.strength,
                life + bonus.life,
                abilities + bonus.abilities,
            )
        return Bonus(strength, life, abilities)

    def _bonuses(self, unit: Unit) -> Iterator[Bonus]:
        for item in self.army.items:
            if item.word("bearer") == self.tag:
                yield ITEMS[item.kind].bonus
        for owner, aura in self._auras:
            on_this_side = (owner is self.army) == (aura.side == "allied")
            if on_this_side and aura.line in (None, self.line) and aura.clan in (None, unit.clan):
                yield aura.bonus


@lru_cache(_MOST_UNITS_KEPT)
def _own_figures(piece: Piece) -> Bonus:
    """A unit's, from its card and its marks. Most units are the same from one move to the next."""
    unit, granted = UNITS[piece.kind], piece.words("abilities") + piece.words("turn_abilities")
    return Bonus(
        unit.strength + piece.number("strength") + piece.number("turn_strength"),
        unit.life + piece.number("life") + piece.number("turn_life"),
        unit.abilities + tuple(map(Ability, granted)),
    )


class Field:
    """Every card on the six lines. It is built anew whenever a zone changes."""

    def __init__(self, armies: list[Army]) -> None:
        self.troops: dict[str, Troop] = {}
        self.units: list[list[Troop]] = [[] for _ in armies]
        self.auras: list[tuple[Army, Aura]] = []
        for army, units in zip(armies, self.units, strict=True):
            for line in LINES:
                for piece in army.line(line).all:
                    troop = self.troops[piece.tag] = Troop(self.auras, army, line, piece)
                    if troop.unit:
                        units.append(troop)
                    elif aura := _AURAS.get(piece.kind):
                        self.auras.append((army, aura))


class Battle(Facade[Army]):
    side = Army
    unused = Zone(Seen.NOBODY, POOL)

    @property
    def opponent(self) -> Army:
        """The army whose turn it is not."""
        return self.after(self.active)

    @property
    def has_war_chests(self) -> bool:
        return self.rules_version >= WAR_CHESTS_SINCE

    @derived
    def field(self) -> Field:
        return Field(self.sides)

    def units(self, army: Army) -> list[Troop]:
        return self.field.units[army.seat]

    def troops(self, army: Army) -> list[Troop]:
        return [troop for troop in self.field.troops.values() if troop.army is army]

    def find(self, tag: str) -> Troop | None:
        return self.field.troops.get(tag)

    def __getitem__(self, tag: str) -> Troop:
        return self.field.troops[tag]

    def general(self, army: Army) -> Troop:
        return next(troop for troop in self.troops(army) if troop.is_general)

    def tag_named(self, word: str) -> str:
        return self.general(self.after(self.mover)).tag if word == GENERAL else word

    def tell_ability(self, unit: Troop, ability: Ability) -> None:
        """Tell that one of the unit's abilities takes effect."""
        self.tell(AbilityWorked(*unit.identity, str(ability)))

    def not_a_unit_of(self, army: Army, tag: str) -> Refusal | None:
        troop = self.find(tag)
        if troop is None:
            return Refusal(say("no card on the lines has that tag"))
        if troop.army is army:
            return None if troop.unit else Refusal(say("{card} is not a unit", card=troop.named))
        if army is self.mover:
            return Refusal(say("{card} is not yours", card=troop.named_alone))
        return Refusal(say("{card} is your own", card=troop.named_alone))
