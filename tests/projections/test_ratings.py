"""Ratings, against openskill run by hand."""

from collections import Counter

import pytest
from openskill.models import PlackettLuce

from application.accounts.ports import Player
from application.records.importing import store_records
from domain.match.commands import AcceptResult, BotPlay, Play, Resign
from projections.ratings.queries import leaderboard
from tests.projections.histories import PLAYERS, ShortMatch, imported_records, keep
from tests.support.accounts import add_player


def played(game, name, **settings):
    """Three turns each, after which all but the last seat resign."""
    short = ShortMatch(game, name, **settings)
    while (match := short.match).table.flow.turn <= 3 * len(match.seats):
        seat = match.to_act[0]
        move = match.referee.bot_move(match.table, seat, short.random)
        short.send(
            *((None, BotPlay(seat, move)) if match.seats[seat].is_bot else (short.players[seat], Play(move)))
        )
    for player in short.players[: len(match.seats) - 1]:
        short.send(player, Resign())
    for player in short.players:
        short.send(player, AcceptResult())
    return short.history.applied


def by_hand(matches):
    """Each player's rating, matches and wins, best first. All were sealed within a day."""
    model, skills, results, met = PlackettLuce(), {}, {}, Counter()
    for match in (applied[-1].after for applied in matches):
        players = [seat.player for seat in match.seats]
        before = [skills.get(player) or model.rating() for player in players]
        whole = model.rate(
            [[model.rating(old.mu, old.sigma)] for old in before], ranks=list(match.outcome.ranks)
        )
        for seat, (player, old, (new,)) in enumerate(zip(players, before, whole, strict=True)):
            pairs = [(player, other) for other in players if other != player]
            met.update(pairs)
            weight = sum(1 / met[pair] for pair in pairs) / len(pairs)
            new = model.rating(
                old.mu + weight * (new.mu - old.mu), old.sigma + weight * (new.sigma - old.sigma)
            )
            skills[player] = old if seat in match.conceded and new.ordinal() > old.ordinal() else new
            results.setdefault(player, []).append(seat in match.outcome.winners)
    best_first = sorted(skills, key=lambda player: (-skills[player].ordinal(), player))
    return [(p, pytest.approx(skills[p].ordinal()), len(results[p]), sum(results[p])) for p in best_first]


def board(store, game, first=20):
    store.catch_up()
    return [
        (r.player, r.rating, r.matches, r.wins) for r in leaderboard(store.database.transaction, game, first)
    ]


def test_matches_are_rated_in_the_order_of_sealing_not_of_creation(empty):
    matches = [played("duel", f"rated {number}") for number in range(8)]
    keep(empty, *(applied[:-1] for applied in matches))
    assert board(empty, "duel") == []

    for applied in reversed(matches):
        keep(empty, applied[-1:])

    assert board(empty, "duel") == by_hand(reversed(matches)) != by_hand(matches)
    assert board(empty, "duel", first=2) == by_hand(reversed(matches))[:2]


@pytest.mark.parametrize(("game", "seats"), [("duel", 2), ("dragons", 3)])
def test_only_sealed_live_matches_between_people_with_no_arbiter_are_rated(empty, game, seats):
    rated = [
        played(game, n, seats=seats, **terms)
        for n, terms in enumerate([{}, {"label": "cup"}, {"private": True}])
    ]
    decks = [{"name": "deck", "seat": seat, "pieces": ["charms"] * 30} for seat in (0, 1)]
    keep(
        empty,
        played(game, "arbitrated", arbiter="judge"),
        played(game, "with a bot", bots=1),
        played("duel", "set up", position={"toAct": 0, "zones": decks}),
        played(game, "unsealed")[:-2],
        ShortMatch(game, "void").voided(),
        *rated,
    )
    for player in PLAYERS:
        add_player(empty.accounts, Player(player, player))
    store_records(imported_records(), empty.matches, empty.accounts, empty.imported_signatures)

    assert board(empty, game) == by_hand(rated)
