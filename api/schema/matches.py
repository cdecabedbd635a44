"""A match and its log."""

from functools import partial
from typing import Annotated

import strawberry
from msgspec import Raw
from msgspec.json import encode
from strawberry import ID, Parent

from api.context import Info
from api.qr_codes import qr_picture
from api.schema.disputes import Dispute, DisputeState, RewindPreview
from api.schema.enums import BotLevel, Kind, Origin, Status
from api.schema.facts.declared import Fact
from api.schema.fields import JSON, DateTime, field, from_game, resolved
from api.schema.games import Game
from api.schema.outcomes import Outcome
from api.schema.players import Player
from api.schema.reviews import Review
from api.schema.tables import Change, Move, Phrase, View
from api.schema.terms import Fixture, Fork
from application import threads
from application.computing import compute
from application.matches.game_description import game_of
from application.read.match_reader import MatchReader
from domain.match import chain
from domain.match.views import access
from domain.match.views.perspective import SeenEntry
from domain.shared.jws import PublicKey
from domain.shared.phrasing import Phraser

_SIGNED = "receipt as a compact JWS by the server, over `match`, `version` and `receipt`. Null in an imported match."


@strawberry.type(
    description="A place at the table. A player who joins takes the one reserved for them, or the lowest empty one."
)
class Seat:
    number: int = field("From 0.")
    player: Player | None = field("Null for a bot or an empty seat.")
    name: str | None = field(
        "At a physical table, where there is no `player`: what its scribe called the seat."
    )
    is_bot: bool = field("Whether it was filled with a bot.")
    bot_level: BotLevel | None = field("Null unless it was filled with one of the server's own bots.")
    conceded: bool = field(
        "Whether its player has resigned, timed out or forfeited. A bot then plays it out."
    )
    reserved_for: Player | None = field("The only player who may take it.")
    absent: bool = field("Whether that player forfeited it without coming.")
    accepted: bool = field("Whether its player has accepted the result.")
    public_key: JSON | None = field(
        "The JWK that its player bound when they joined.", lambda seat: seat.key and PublicKey(seat.key).jwk
    )


@strawberry.type(description="One event of a match, as one viewer may know it.")
class Entry:
    version: int = field("Its place in the log, from 1.")
    kind: Kind = field("What it records.")
    at: DateTime = field("When the server decided it.")
    seat: int | None = field("The seat that it concerns.")
    actor: Player | None = field("Who sent the command; null for a bot or the server.")
    dispute: Dispute | None = strawberry.field(
        description="As it stood after this entry.",
        deprecation_reason="Use `disputeState`. By its id, a cache takes this for the dispute as it is now.",
    )
    dispute_state: DisputeState | None = field(
        "The dispute that it concerns, as it stood afterwards.", "dispute"
    )
    note: str | None = field("Why a match was closed, or a dispute decided.")
    move: str | None = field("The notation, less the arguments that the viewer may not know.")
    phrases: list[Phrase] = from_game(
        "The move in words, as far as the viewer may know it; for any other entry, what it records.",
        "phrases",
    )
    facts: list[Fact] = field("What happened, in order.")
    changes: list[Change] = field("What turns the viewer's last table into this one.")
    status: Status = field("The match's status after this entry.")
    phase: str = field("The game's phase after this entry.")
    to_act: list[int] = field("The seats that may move after this entry.")
    pending: JSON | None = field("What everyone knows of the next decision.")
    deadline: DateTime | None = field("When the time that runs after this entry is up.")
    outcome: Outcome | None = field("Set once the match has finished.")
    is_answer: bool = field("Whether the move answers a question that the referee put to a scribe.")
    instead_of: int | None = field("The version of the entry that a correction replaced with this one.")
    rewound_to: int | None = field("The version whose table a REWOUND entry restores.")
    undone: bool = field("Whether a later rewind left this entry off the current line.")
    legal_moves: list[Move] = from_game("The viewer's own, after this entry.", "legal_moves")
    receipt: str = field(
        "This entry's link of the hash chain, in hex. Keep the latest to check the record by."
    )
    signature: str | None = field("The compact JWS with which the seat signed this command, if it did.")
    view: View = field("The viewer's table after this entry.")

    @resolved(str | None, f"This entry's {_SIGNED}")
    @staticmethod
    def signed_receipt(entry: Parent[SeenEntry], info: Info) -> object:
        return info.context.services.notary.signed_receipt(entry.match, entry.version, entry.receipt)

    @resolved(
        Annotated["Match", strawberry.lazy(__name__)],
        "The match as it is now, which may be later than this entry. In `matchLog`, it keeps a cache up to date.",
    )
    @staticmethod
    async def match(entry: Parent[SeenEntry], info: Info) -> object:
        context = info.context
        return await MatchReader.again(
            context.services.match_cache, entry.match.id, context.player_id, context.language
        )


def _inside_a_json_string(text: bytes) -> bytes:
    return encode(text.decode())[1:-1]


def _link(reader: MatchReader, info: Info) -> str:
    invite = access.invite_for(reader.match, reader.player)
    return f"{info.context.site()}/#/match/{reader.match.id}" + (f"?invite={invite}" if invite else "")


def _why_unrated(reader: MatchReader) -> str | None:
    why = reader.match.why_unrated
    return None if why is None else Phraser(reader.language).text(why)


def _seed(reader: MatchReader) -> str | None:
    return reader.match.setup.seed.hex() if reader.match.status is Status.SEALED else None


@strawberry.type(description="A match, as the caller may know it.")
class Match:
    id: ID = field("A UUID.", lambda reader: str(reader.match.id))
    game: Game = field(
        "With the cards, decks and board of this match's rules version.",
        lambda reader: game_of(reader.match, reader.language),
    )
    status: Status = field("Where it stands.", "match.status")
    version: int = field("The number of entries in the log. It starts at 1 and only grows.", "match.version")
    origin: Origin = field("How it came to be.", "match.origin")
    rated: bool = field(
        "Whether it counts for ratings. Until it has an outcome: whether it will, if each seat plays two turns.",
        "match.rated",
    )
    why_unrated: str | None = field("In a sentence; null if it is `rated`.", _why_unrated)
    private: bool = field(
        "Whether only its people and holders of its invite code see it.", "match.terms.private"
    )
    invited: list[Player] = field("Empty when anyone may join.", "match.terms.players")
    declined: list[Player] = field("Those of `invited` who will not come.", "match.state.declined")
    label: str | None = field("Its creator's label, or its tournament's.", "match.terms.label")
    fixture: Fixture | None = field("Its place in a tournament.", "match.terms.tournament")
    rematch_of: ID | None = field("The match that its players played before.", "match.terms.rematch_of")
    for_a_draw: list[int] = field(
        "While a draw is on offer: the seat that offered it, and then those that have agreed.",
        "match.for_a_draw",
    )
    time_called: bool = field("Whether it ends once the turn order is complete.", "match.state.time_called")
    rules_version: int = field(
        "The version of the game's rules that it began with.", "match.setup.rules_version"
    )
    seats: list[Seat] = field("Empty seats included.", "match.seats")
    my_seat: int | None = field("The caller's seat.", lambda reader: reader.match.seat_of(reader.player))
    creator: Player | None = field(
        "Who opened it; null if the server did, or for a simulated match.", "match.setup.creator"
    )
    arbiter: Player | None = field("Who rules on its disputes.", "match.terms.arbiter")
    scribe: Player | None = field(
        "Who enters everything, if it is played at a physical table.", "match.scribe"
    )
    fork: Fork | None = field("Where it started, if it plays on from another match.", "match.terms.fork")
    options: JSON = field("The game's options, defaults included.", "match.terms.options")
    seconds_per_move: int | None = field(
        "Time for each decision; null for no clock.", "match.terms.seconds_per_move"
    )
    deadline: DateTime | None = field(
        "When the time to sit, the running clock, the open dispute or the dispute window runs out.",
        "match.deadline",
    )
    disputes: list[Dispute] = field("All of them, oldest first.")
    invite: str | None = field(
        "A private match's code, shown to its creator and its seats.",
        lambda reader: access.invite_for(reader.match, reader.player),
    )
    outcome: Outcome | None = field("Set once it has finished.", "match.outcome")
    commitment: str = field(
        "SHA-256 of the seed, in hex.", lambda reader: chain.commitment(reader.match.setup.seed).hex()
    )
    receipt: str = field("The last entry's.", lambda reader: reader.match.state.receipt.hex())
    seed: str | None = field("In hex. Null until sealed.", _seed)

    @resolved(str, "The console's page for it, with the invite code if the caller is shown that.")
    @staticmethod
    def link(reader: Parent[MatchReader], info: Info) -> str:
        return _link(reader, info)

    @resolved(str, "`link` as a QR picture: a `data:` URL of an SVG image.")
    @staticmethod
    async def qr_code(reader: Parent[MatchReader], info: Info) -> str:
        return await compute(threads.READING, qr_picture, _link(reader, info))

    @resolved(str | None, f"The commitment, which counts as version 0, as a {_SIGNED}")
    @staticmethod
    def signed_commitment(reader: Parent[MatchReader], info: Info) -> object:
        commitment = chain.commitment(reader.match.setup.seed).hex()
        return info.context.services.notary.signed_receipt(reader.match, 0, commitment)

    @resolved(str | None, f"The last entry's {_SIGNED}")
    @staticmethod
    def signed_receipt(reader: Parent[MatchReader], info: Info) -> object:
        match = reader.match
        return info.context.services.notary.signed_receipt(match, match.version, match.state.receipt.hex())

    @resolved(
        View,
        "The table at `version` (default: now) as `seat` saw it (default: the caller's seat, else a spectator). "
        "Another's seat, or `open` (all cards face up), is for anyone once sealed. "
        "The arbiter of a referred dispute sees hands, not piles.",
    )
    @staticmethod
    async def view(
        reader: Parent[MatchReader],
        version: int | None = None,
        seat: int | None = None,
        open: bool | None = False,
    ) -> object:
        return await reader.view(version, seat, bool(open))

    @resolved(
        list[Entry],
        "The entries after a version, undone ones included. "
        "`seat` and `open` are as in `view`. `first` goes up to 1000.",
    )
    @staticmethod
    async def log(
        reader: Parent[MatchReader],
        after: int | None = 0,
        first: int | None = 100,
        seat: int | None = None,
        open: bool | None = False,
    ) -> object:
        return await reader.log(after or 0, 100 if first is None else first, seat, bool(open))

    @resolved(RewindPreview, "What a rewind to a version on the current line would undo.")
    @staticmethod
    async def rewind_preview(reader: Parent[MatchReader], to: int) -> object:
        return await reader.rewind_preview(to)

    @resolved(
        Review | None,
        "Null until sealed, and at a physical table. The first request sets it going, "
        "and it is NOT_READY while it is being worked out.",
    )
    @staticmethod
    async def review(reader: Parent[MatchReader], info: Info) -> object:
        services, address = info.context.services, info.context.address
        return await services.reviews.review_of(
            reader.match, partial(services.admission.charge_review, address)
        )

    @resolved(
        str | None,
        "The whole record for `ludolog verify` and `ludolog import`, as JSON Lines. Null until sealed.",
        heavy=True,
    )
    @staticmethod
    async def record(reader: Parent[MatchReader], info: Info) -> object:
        parts = await reader.record(info.context.services.notary, _inside_a_json_string)
        return parts and Raw(b"".join([b'"', *parts, b'"']))
