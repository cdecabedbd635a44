"""Wizard Duel as the table knows it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random

from domain.games.duel import bot, facts, picking, setup, spells, turn
from domain.games.duel.cards import Card
from domain.games.duel.decks import MOST_IN_A_DECK, DeckChoice
from domain.games.duel.editions import EDITIONS
from domain.games.duel.estimate import ESTIMATOR
from domain.games.duel.explainer import DuelExplainer
from domain.games.duel.shapes import SHAPES
from domain.games.duel.sides import Duel
from domain.table import Deck, Dimension, Game, Move, PieceKind, Position, Tabletop, say


class WizardDuel(Game[Duel]):
    id = "duel"
    name = "Wizard Duel"
    min_seats = max_seats = 2
    latest_version = max(EDITIONS)
    facade = Duel
    seat_options = DeckChoice
    explainer = DuelExplainer
    json_shapes = SHAPES
    estimator = ESTIMATOR
    steps_are_public = True
    tabletop = Tabletop(own_cards=True, markers={"damage": say("the damage")})
    modules = (facts, picking, spells, turn)
    start_phases = (turn.TakeActions.phase,)
    dimensions = {
        "deck": Dimension("deck", [facts.DeckChosen], if_none="own_list", is_deck=True),
        "card": Dimension("card", [facts.LessonPlayed, facts.CreaturePlayed, facts.SpellPlayed]),
    }

    def deal(self, duel: Duel, seat_options: Sequence[DeckChoice]) -> None:
        setup.deal(duel, seat_options)

    def resume(self, duel: Duel, position: Position, seat_options: Sequence[DeckChoice]) -> None:
        setup.resume(duel, position)

    def scores(self, duel: Duel) -> Sequence[int]:
        return duel.scores

    def bot(self, duel: Duel, moves: Sequence[Move], random: Random) -> Move:
        return bot.choose(duel, moves, random)

    def secret_stock(self, choice: DeckChoice) -> Mapping[str, int]:
        """Everyone is told which ready-made deck a seat plays."""
        return {} if choice.cards is None else MOST_IN_A_DECK

    def cards(self) -> Mapping[str, Card]:
        return EDITIONS[self.rules_version].cards

    def catalogue(self) -> Sequence[PieceKind]:
        return [PieceKind(card.kind, card.name, card.text, card.traits) for card in self.cards().values()]

    def decks(self) -> Sequence[Deck]:
        return [Deck(name, cards) for name, cards in EDITIONS[self.rules_version].decks.items()]

    def conserved(self, pieces: Iterable[tuple[int | None, str]]) -> Iterable[Hashable]:
        """No card ever changes sides."""
        return pieces
