"""Random mixes of moves, undos, disputes, rulings, resignations and timeouts, straight on the aggregate."""

import io
from collections import Counter
from random import Random
from uuid import UUID

import pytest

from application.records.verifying import verify_record
from application.records.writing import named_in, record_text
from domain.games.duel import WizardDuel
from domain.match import commands as c
from domain.match.commands.context import CommandContext
from domain.match.commands.deciding import decide
from domain.match.commands.playing import bot_command
from domain.match.commands.terms import checked_terms
from domain.match.dispute import OPERATOR, ChanceAfterRewind, Verdict
from domain.match.entries import Kind, Status
from domain.match.history import InMemoryHistory
from domain.match.match import Match
from domain.match.registry import GameRegistry
from domain.match.state import MatchSetup
from domain.match.views.perspective import View
from domain.shared.refusal import Refusal
from domain.table.visibility import OPEN, SPECTATOR, Viewer
from tests.games.odd_one_out import OddOneOut

GAMES = GameRegistry([WizardDuel, OddOneOut])
BEFORE_PLAY = {Kind.LEFT, Kind.DECLINED, Kind.ABSENT}


class Chaos:
    def __init__(self, game, seed):
        self.random = random = Random(seed)
        self.players = [f"player{seat}" for seat in range(game.min_seats)]
        arbiter, clock = random.choice([None, "judge"]), random.choice([None, 60])
        terms = checked_terms(
            c.Create(game.id, len(self.players), arbiter=arbiter, seconds_per_move=clock), GAMES
        )
        self.match = Match.new(MatchSetup(UUID(int=seed), terms, 1, "player0", random.randbytes(32)), GAMES)
        self.history, self.now = InMemoryHistory(), 1_000_000
        self.send("player0", terms)
        for player in self.players[:-1]:
            self.send(player, c.Join(player))
        self.send(*random.choice([("player0", c.AddBot()), *[(self.players[-1], c.Join())] * 3]))

    def send(self, actor, command):
        self.history.applied += decide(CommandContext(self.match, self.history, actor, self.now), command)
        self.match = self.history.applied[-1].after

    def play_out(self):
        while self.match.status is not Status.SEALED:
            self.now += self.random.randrange(2000)
            if bot_move := bot_command(self.match):
                self.send(None, bot_move)
                continue
            (attempt,) = self.random.choices(*zip(*self.attempts(), strict=True))
            if isinstance(attempt[1], c.Expire):
                self.now = max(self.now, self.match.state.due)
            try:
                self.send(*attempt)
            except Refusal as refusal:
                assert refusal.message
        return self.history.applied

    def attempts(self):
        random, match = self.random, self.match
        player, official = random.choice(self.players), random.choice(["judge", OPERATOR])
        version, chance = (
            random.randint(match.version // 2, match.version),
            random.choice(list(ChanceAfterRewind)),
        )
        for seat in match.humans_to_act:
            move = random.choice(match.referee.legal_moves(match.table, seat)).notation
            yield (self.players[seat], c.Play(move)), 100
        yield (player, c.Undo()), 30
        yield (random.choice([player, official]), c.RaiseDispute(version, "a slip", chance)), 8
        yield (player, c.Resign()), 1
        yield (player, c.AcceptResult()), 10
        yield (player, c.OfferDraw()), 1
        yield (player, c.AnswerDraw(random.random() < 0.3)), 10 * bool(match.for_a_draw)
        yield (official, c.CallTime()), 0.3
        yield (None, c.Expire()), 1
        yield (official, c.CloseMatch("closed", random.choice([None, 0, 1]))), 0.2
        if dispute := match.open_dispute:
            verdict = random.choice([*Verdict, *[Verdict.REWIND, Verdict.DISMISS] * 4])
            seat = 0 if verdict is Verdict.FORFEIT else None
            yield (player, c.AnswerDispute(dispute.id, random.random() < 0.8)), 30
            yield (player, c.WithdrawDispute(dispute.id)), 3
            yield (official, c.RuleOnDispute(dispute.id, verdict, "so ruled", seat=seat)), 3


def seen(match, viewer, *, pile_order):
    view = View(match, viewer)
    zones = [(z.name, z.seat, z.size, list(z.pieces) if pile_order else sorted(z.pieces)) for z in view.zones]
    return (
        zones,
        view.counters,
        view.phase,
        view.pending,
        match.table.flow.to_act,
        match.outcome,
        match.conceded,
    )


def check_rewind(rewound, target):
    match, same = rewound.after, rewound.event.entry.chance is ChanceAfterRewind.SAME
    for viewer in (SPECTATOR, *map(Viewer, range(len(match.seats)))):
        assert seen(match, viewer, pile_order=True) == seen(target, viewer, pile_order=True)
    assert seen(match, OPEN, pile_order=same) == seen(target, OPEN, pile_order=same)
    assert match.table == target.table if same else match.table.flow.chance[0] == match.version


@pytest.mark.parametrize("game", [WizardDuel, OddOneOut])
def test_every_rewind_restores_every_view_and_the_sealed_record_verifies(game):
    happened = Counter()
    for seed in range(60):
        applied = Chaos(game, seed).play_out()
        events, sealed = [each.event for each in applied], applied[-1].after
        for each in applied:
            entry = each.event.entry
            happened.update([entry.kind, type(entry.command), entry.chance])
            if entry.kind is Kind.REWOUND:
                check_rewind(each, applied[entry.to - 1].after)

        record = record_text(sealed, events, {player: player for player in named_in(events)})
        rerun = verify_record(io.BytesIO(record.encode()), GAMES).applied[-1].after
        standing = [e for e in events if e.entry.kind is Kind.MOVED and not sealed.is_undone(e.entry.version)]
        assert (rerun.state, rerun.table) == (sealed.state, sealed.table)
        assert len(standing) == sealed.state.moves
        assert not set(sealed.outcome.winners) & set(sealed.conceded)

    expected = {*Kind, *ChanceAfterRewind, c.Undo, c.RuleOnDispute, c.WithdrawDispute} - BEFORE_PLAY
    assert expected <= set(happened)
