"""A turn: draw, act in any order, refill an empty hand, explore. Then the game may end."""

from domain.games.dragons import supply
from domain.games.dragons.actions.raise_dragon import RAISE, RaiseDragon
from domain.games.dragons.actions.recruit_hero import RECRUIT
from domain.games.dragons.actions.renew_heroes import RENEW
from domain.games.dragons.actions.steal_dragon import STEAL, StealDragon
from domain.games.dragons.actions.take_from_hand import LOOK, LookIntoHand
from domain.games.dragons.calling import CallOnHero, CallOnSource
from domain.games.dragons.drawing import Drawing
from domain.games.dragons.facts import GuardianScored, TerrainUsed
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.powers.deck_and_draft import Draw, TakeDraft
from domain.games.dragons.powers.exchange import Exchange
from domain.games.dragons.powers.rival_heroes import Assassinate, SwapWizard
from domain.games.dragons.powers.storm import Storm
from domain.games.dragons.scoring import score_of
from domain.games.dragons.terrain_effects import LARGER_REFILL, SPELLED_OUT, WIDER_EXPLORATION
from domain.games.dragons.terrains import EXPLORE, REFILL, terrain_named
from domain.table import Action, Decision, SeatName, Step, Words, joined, plural, say

EMPTY_PILES_TO_END = 5
LAST_TURN = 300
"""Counting all seats' turns. It divides evenly among 2 to 5 seats."""


def begin_turn(kingdom: Kingdom, seat: int) -> None:
    kingdom.table.begin_turn(seat)
    kingdom.then(Drawing(), AfterTheDraw())


class AfterTheDraw(Step[Kingdom]):
    def run(self, kingdom: Kingdom) -> None:
        kingdom.just_drew = 1
        kingdom.then(Acting())


class EndTurn(Action[Kingdom]):
    def perform(self, kingdom: Kingdom) -> None:
        kingdom.table.cancel(Acting)
        kingdom.then(Refill(), Explore(), PassTheTurn())

    def label(self, kingdom: Kingdom) -> Words:
        return say("End your turn, and the game") if _ending(kingdom) else say("End your turn")

    def narrate(self, kingdom: Kingdom) -> Words:
        ruler = kingdom.active
        return say("{seat} ends their turn with {score}.", seat=SeatName(ruler.seat), score=score_of(ruler))


class Acting(Decision[Kingdom]):
    """The ruler acts in any order, for as long as they can pay, and then ends the turn."""

    phase = "actions"
    actions = (
        LOOK,
        RAISE,
        STEAL,
        RECRUIT,
        RENEW,
        CallOnSource("raise_with", RaiseDragon),
        CallOnSource("steal_with", StealDragon),
        CallOnSource("look_with", LookIntoHand),
        CallOnSource("exchange", Exchange),
        CallOnHero("assassinate", Assassinate, "assassin"),
        CallOnHero("swap_wizard", SwapWizard, "wizard"),
        CallOnHero("ride_storm", Storm, "storm_rider"),
        CallOnHero("draw_three", Draw, "explorer"),
        CallOnHero("take_draft", TakeDraft, "sellsword"),
        EndTurn(),
    )
    repeats = True

    def prompt(self, kingdom: Kingdom) -> Words:
        choice = say("Spend cards on dragons and heroes, use your powers, or end your turn.")
        if _ending(kingdom):
            return joined([choice, say("As things stand, the game ends with this turn.")])
        piles_left = EMPTY_PILES_TO_END - kingdom.empty_piles
        return joined(
            [
                choice,
                plural(
                    "{count} more empty pile in the lair will end the game.",
                    "{count} more empty piles in the lair will end the game.",
                    piles_left,
                ),
            ]
        )


class Refill(Step[Kingdom]):
    def run(self, kingdom: Kingdom) -> None:
        if not kingdom.active.hand:
            count = terrain_named(kingdom.terrain_name).refill
            if count > REFILL:
                _tell_terrain_effect(kingdom, LARGER_REFILL)
            supply.draw(kingdom, kingdom.active, count)


class Explore(Step[Kingdom]):
    def run(self, kingdom: Kingdom) -> None:
        count = terrain_named(kingdom.terrain_name).explore
        if count > EXPLORE:
            _tell_terrain_effect(kingdom, WIDER_EXPLORATION)
        supply.feed_draft(kingdom, count)


class PassTheTurn(Step[Kingdom]):
    def run(self, kingdom: Kingdom) -> None:
        kingdom.recruited = kingdom.just_drew = 0
        for zone in (kingdom.terrain, *(ruler.heroes for ruler in kingdom.sides)):
            for card in zone.all:
                if card.has("used"):
                    zone.mark(card, used=False)
        if reason := _ending(kingdom):
            _end_game(kingdom, reason)
        else:
            begin_turn(kingdom, kingdom.after(kingdom.active).seat)


def _tell_terrain_effect(kingdom: Kingdom, effect: str) -> None:
    """An effect that gives more cards is not told when there is no card to give."""
    if kingdom.can_draw and (terrain := kingdom.terrain_name):
        stored = SPELLED_OUT[effect] if kingdom.rules_version == 1 else effect
        kingdom.tell(TerrainUsed(kingdom.active.seat, terrain, stored))


def _ending(kingdom: Kingdom) -> str | None:
    """Why the game would be over if the turn ended now."""
    if kingdom.empty_piles >= EMPTY_PILES_TO_END:
        return "five_empty_piles"
    return "turn_cap" if kingdom.table.turn >= LAST_TURN else None


def _end_game(kingdom: Kingdom, reason: str) -> None:
    for ruler in kingdom.sides:
        if ruler.guardian_bonus:
            kingdom.tell(GuardianScored(ruler.seat, ruler.guardian_bonus))
    kingdom.table.finish([ruler.score for ruler in kingdom.sides], reason)
