"""Laying the table out: by the deal, or by completing a set-up position."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from domain.games.dragons import supply
from domain.games.dragons.cards import DRAGONS, ELEMENTS
from domain.games.dragons.drawing import Drawing
from domain.games.dragons.facts import TerrainPlaced
from domain.games.dragons.kingdom import HEROES_REVEALED, Kingdom
from domain.games.dragons.names import HEROES_OF_TIER
from domain.games.dragons.roster import TERRAIN_NAMES, TIERS
from domain.games.dragons.terrains import TERRAINS
from domain.games.dragons.turn import LAST_TURN, Acting, AfterTheDraw, begin_turn
from domain.table import Among, KindName, Options, Position, SeatName, impossible, not_among, say

OPENING_HAND = 4
"""Besides one gold."""

_ALL_DRAGONS = {kind: dragon.copies for kind, dragon in DRAGONS.items()}


class TerrainChoice(Options):
    terrain: Annotated[str | None, Among(TERRAIN_NAMES)] = Field(
        None, description="The terrain card. By default, a random one."
    )


def deal(kingdom: Kingdom) -> None:
    kingdom.lair.stock(_ALL_DRAGONS)
    for tier, heroes in TIERS.items():
        pile = kingdom.tier(tier).pile
        pile.add(*heroes)
        pile.shuffle()
        supply.reveal_heroes(kingdom, tier)
    kingdom.deck.stock(Counter(ELEMENTS) - Counter(gold=len(kingdom.sides)))
    kingdom.deck.shuffle()
    for ruler in kingdom.sides:
        ruler.hand.add("gold")
        supply.draw(kingdom, ruler, OPENING_HAND)
    kingdom.deck.draw(1, kingdom.draft)
    question = say("Which terrain is in play?")
    _place_terrain(kingdom, kingdom.options.terrain or kingdom.table.any_of(TERRAIN_NAMES, question=question))
    begin_turn(kingdom, kingdom.table.first_of(kingdom.sides).seat)


def resume(kingdom: Kingdom, position: Position) -> None:
    """Cards left out go to the deck, their hero pile or the lair. A terrain left out is the option's, if any."""
    if kingdom.storm:
        raise impossible(say("the storm zone is empty between moves"))
    if kingdom.table.turn > LAST_TURN:
        raise impossible(say("the game ends after turn {turn}", turn=LAST_TURN))
    kingdom.deck.complete(ELEMENTS)
    kingdom.lair.complete(_ALL_DRAGONS)
    for tier, heroes in TIERS.items():
        revealed, pile, _ = kingdom.tier(tier)
        pile.complete(Counter(heroes))
        if len(revealed) > HEROES_REVEALED:
            raise impossible(
                say(
                    "{most} {heroes} are revealed, not {given}",
                    most=HEROES_REVEALED,
                    heroes=HEROES_OF_TIER[tier],
                    given=len(revealed),
                )
            )
        if position.omits(revealed.zone.name):
            supply.reveal_heroes(kingdom, tier)
    _complete_terrain(kingdom)
    for ruler in kingdom.sides:
        if not position.omits("score", ruler.seat) and ruler.score != ruler.points:
            raise impossible(
                say(
                    "{seat}'s cards score {points}, not {given}",
                    seat=SeatName(ruler.seat),
                    points=ruler.points,
                    given=ruler.score,
                )
            )
    kingdom.rescore()
    kingdom.then(*([Drawing(), AfterTheDraw()] if position.phase == Drawing.phase else [Acting()]))


def _complete_terrain(kingdom: Kingdom) -> None:
    chosen = kingdom.options.terrain
    if len(kingdom.terrain) > 1:
        raise impossible(say("one terrain is placed in a game"))
    if not kingdom.terrain:
        if chosen:
            _place_terrain(kingdom, chosen)
        return
    (card,) = kingdom.terrain
    if chosen is not None and chosen != card.kind:
        raise impossible(
            say(
                "the terrain is {terrain}, but the options ask for {chosen}",
                terrain=KindName(card.kind),
                chosen=KindName(chosen),
            )
        )
    for effect in card.words("used"):
        if effect not in TERRAINS[card.kind].effects:
            raise impossible(not_among(say("terrain effect"), effect, TERRAINS[card.kind].effects))


def _place_terrain(kingdom: Kingdom, terrain: str) -> None:
    kingdom.terrain.create(terrain)
    kingdom.tell(TerrainPlaced(terrain))
