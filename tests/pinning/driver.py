"""A match with no server and a made-up clock, spoken to in JSON. The tool's only use of the internals."""

import json
from hashlib import sha256
from uuid import uuid5

import msgspec

from application.accounts.names import name_key
from application.accounts.tokens import token_hash
from application.evidence.statements import RECORD, record_claims
from application.matches.decider import MatchDecider
from application.matches.match_type import MatchType
from application.records.writing import named_in, record_text
from application.write.request import Request
from domain.match.commands import Command, Create
from domain.match.commands.context import CommandContext
from domain.match.commands.deciding import decide
from domain.match.commands.forking import terms_of_a_fork
from domain.match.commands.terms import checked_terms
from domain.match.history import InMemoryHistory
from domain.match.match import Match
from domain.match.registry import GameRegistry
from domain.match.state import MatchSetup
from domain.match.views.access import viewer_for
from domain.match.views.perspective import View
from domain.shared.canonical import plain
from domain.shared.jws import PrivateKey
from infrastructure.migrations import SCHEMA_VERSION
from ludolog._runtime.games import installed_games
from tests.games.odd_one_out import OddOneOut

OPERATOR = "operator"
_NAMES = ("Ada", "Béla", "Cleo", "Dov", "Eve", "Finn", "Gus", "Hana", "Judge")
_NAME_OF = {sha256(name.encode()).hexdigest()[:32]: name for name in _NAMES} | {OPERATOR: OPERATOR}
*PLAYERS, ARBITER, _ = _NAME_OF

_SERVERS_KEY = PrivateKey.from_secret("A" * 43)
_GAMES = GameRegistry([*map(type, installed_games()), OddOneOut])
_SERVERS_TERMS = ("dispute_window", "abandon_after", "procedure")
"""Terms that the server adds. They are not part of the command that a player sends."""


def command(name, **fields):
    return {"name": name, **fields}


class Driver:
    """`title` decides the match's id, and the seed too unless one is given. The first player creates it,
    or the server if its seats are reserved.
    """

    def __init__(self, title, terms, seed=None, rules_version=None):
        self.now, self.entries, self.sent = 1_750_000_000_000, [], []
        self.title, self._history = title, InMemoryHistory()
        seed = seed or sha256(title.encode()).digest()
        create = msgspec.convert(command(**{"name": "create", **terms}), Command)
        checked = checked_terms(create, _GAMES, rules_version)
        creator = None if checked.reserved else PLAYERS[0]
        setup = MatchSetup(
            id=uuid5(MatchDecider.id_namespace, f"{PLAYERS[0]}:{title}"),
            terms=checked,
            rules_version=_GAMES.game(checked.game, rules_version).rules_version,
            creator=creator,
            seed=seed,
            invite=sha256(seed + b"invite").hexdigest()[:24] if checked.private else None,
        )
        self._match = Match.new(setup, _GAMES)
        self.id, self.game, self.invite = str(setup.id), self._match.game, setup.invite
        sent = {name: value for name, value in terms.items() if name not in _SERVERS_TERMS}
        if "fork" in sent:
            sent["fork"] = {name: terms["fork"][name] for name in ("match", "version")}
        self._decide(creator, command(**{"name": "create", **sent}), checked, title)

    def send(self, actor, sent, signature=None):
        """A second passes first. The actor is None for what the server does by itself."""
        self.now += 1000
        self._decide(actor, sent, msgspec.convert(sent, Command), f"command-{self.version + 1}", signature)

    def _decide(self, actor, sent, decided, command_id, signature=None):
        digest = actor and Request(actor, msgspec.convert(sent, Command), command_id).digest
        context = CommandContext(
            self._match,
            self._history,
            actor,
            self.now,
            command_id=command_id,
            request_digest=digest,
            signature=signature,
        )
        applied = decide(context, decided)
        self._history.applied += applied
        self._match = applied[-1].after
        self.entries += [json.loads(each.event.text) for each in applied]
        answer = {"version": self.version, "receipt": self._match.state.receipt.hex()}
        self.sent.append({"actor": actor, "command": sent, "command_id": command_id, "answer": answer})

    @property
    def version(self):
        return len(self.entries)

    @property
    def status(self):
        return self.entries[-1]["status"]

    @property
    def flow(self):
        return self._match.table.flow

    @property
    def bot_to_act(self):
        return self._match.bot_to_act

    def fork(self, version):
        """The terms of a match that plays on from this sealed one."""
        asked = Create(self._match.terms.game, self._match.terms.seats)
        terms = terms_of_a_fork(asked, version, self._match, self._history)
        return {"options": terms.options, "rules_version": terms.rules_version, "fork": plain(terms.fork)}

    def pieces(self, zone, seat):
        return self._match.table.zones[zone, seat]

    def counter(self, name, seat):
        return self._match.table.counters[name, seat]

    def legal_moves(self, seat):
        return [move.notation for move in self._match.referee.legal_moves(self._match.table, seat)]

    def bot_move(self, seat, random):
        return self._match.referee.bot_move(self._match.table, seat, random)

    def view(self, player):
        """What the API shows this player, under the API's names."""
        view = View(self._match, viewer_for(self._match, player))
        zones = [
            {
                "name": zone.name,
                "seat": zone.seat,
                "size": zone.size,
                "pieces": [
                    {"kind": p.kind, "tag": p.tag or None, "marks": dict(p.marks) or None}
                    for p in zone.pieces
                ],
            }
            for zone in view.zones
        ]
        return {
            "phase": view.phase,
            "toAct": view.to_act,
            "pending": view.pending,
            "zones": zones,
            "counters": [{"name": c.name, "seat": c.seat, "value": c.value} for c in view.counters],
            "legalMoves": [{"notation": move.notation} for move in view.legal_moves],
        }

    def record(self):
        events = [each.event for each in self._history.applied]
        names = {player: _NAME_OF[player] for player in named_in(events)}
        is_signed = self._match.terms.procedure > 1
        signature = _SERVERS_KEY.sign(RECORD, record_claims(self._match, names)) if is_signed else None
        return record_text(self._match, events, names, signature)

    def rows(self):
        """What a store holds of the match so far, and the accounts of all who may play in it."""
        applied, stored = self._history.applied, MatchType(_GAMES)
        events = [each.event for each in applied]
        return {
            "schema": SCHEMA_VERSION,
            "events": [
                {"version": e.originator_version, "topic": e.topic, "state": stored.encode(e).decode()}
                for e in events
            ],
            "snapshots": [
                {"version": s.originator_version, "state": s.state.decode()}
                for s in stored.snapshots_among(applied)
            ],
            "players": [_account(player) for player in (*PLAYERS, ARBITER)],
        }


def _account(player):
    name, token = _NAME_OF[player], f"test-token-{player}"
    return {
        "id": player,
        "name": name,
        "name_key": name_key(name),
        "token_hash": token_hash(token),
        "token": token,
    }
