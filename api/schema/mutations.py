"""The commands. A resolver only translates: every rule is in the domain."""

from typing import Annotated, Any

import strawberry
from strawberry import ID

from api.context import Context, Info
from api.schema.accounts import AccountMutations
from api.schema.disputes import RulingInput
from api.schema.enums import BotLevel, ChanceAfterRewind
from api.schema.fields import JSON
from api.schema.results import Accepted, mutation
from api.schema.seeks import SeekMutations
from api.schema.terms import CreateMatchInput, as_object
from api.schema.tournaments.mutations import TournamentMutations
from application.matches import arranging
from application.read.match_reader import MatchReader, match_id_from
from application.write import dispatcher
from application.write.request import Request, check_command_id
from domain.match import commands
from domain.match.events import MatchEvent
from domain.match.match import Match
from domain.shared.jws import PublicKey

ExpectedVersion = Annotated[
    int | None,
    strawberry.argument(description="If the match is at any other version, the command is refused."),
]
ScribesSeat = Annotated[int | None, strawberry.argument(description="For a scribe: the seat that does this.")]
Signature = Annotated[
    str | None,
    strawberry.argument(
        description="A compact JWS of type `ludolog-act` by the seat's key, over `match`, `command`, "
        "and the `version` and `receipt` of the last entry that the sender saw."
    ),
]


def _accepted(context: Context, answer: dispatcher.Accepted[Match, MatchEvent]) -> Accepted:
    reader: Any = MatchReader(
        context.services.match_cache, answer.cached, answer.aggregate, context.player_id, context.language
    )
    return Accepted(
        match_id=ID(str(answer.aggregate.id)),
        version=answer.event.originator_version,
        receipt=answer.event.receipt.hex(),
        position=str(answer.position),
        match=reader,
    )


async def _submit(
    info: Info,
    match_id: ID,
    command: commands.Command,
    command_id: ID | None,
    expected_version: int | None = None,
    invite: str | None = None,
    signature: str | None = None,
) -> Accepted:
    context = info.context
    request = Request(context.sender(), command, command_id, expected_version, invite, signature)
    return _accepted(context, await context.services.match_commands.submit(match_id_from(match_id), request))


@strawberry.type(
    description="Commands. Sending one again with the same `commandId` gets the first answer, and has no effect."
)
class Mutation(AccountMutations, SeekMutations, TournamentMutations):
    @mutation(
        "Opens a match and publishes its commitment. It seats nobody; play starts when the last seat is taken."
    )
    async def create_match(
        self, info: Info, input: CreateMatchInput, command_id: ID | None = None
    ) -> Accepted:
        context = info.context
        request = Request(context.sender(), input.terms(), command_id, invite=input.invite())
        return _accepted(context, await context.services.match_commands.create(request))

    @mutation(
        "Takes a seat. `entropy` is mixed into the seed. `options` are the seat's own, such as a deck list. "
        "`publicKey` is an Ed25519 JWK, with which the seat may then sign what it gives away."
    )
    async def join_match(
        self,
        info: Info,
        match_id: ID,
        entropy: str | None = None,
        options: JSON | None = None,
        invite: str | None = None,
        public_key: JSON | None = None,
        command_id: ID | None = None,
    ) -> Accepted:
        key = None if public_key is None else PublicKey.from_jwk(public_key).x
        command = commands.Join(entropy or "", as_object(options), key)
        return await _submit(info, match_id, command, command_id, invite=invite)

    @mutation("Fills a seat with a bot. For the match's creator or a seated player.")
    async def add_bot(
        self,
        info: Info,
        match_id: ID,
        options: JSON | None = None,
        command_id: ID | None = None,
        level: BotLevel | None = BotLevel.BASIC,
    ) -> Accepted:
        return await _submit(
            info, match_id, commands.AddBot(as_object(options), level or BotLevel.BASIC), command_id
        )

    @mutation("Gives up a seat before the match starts.")
    async def leave_match(self, info: Info, match_id: ID, command_id: ID | None = None) -> Accepted:
        return await _submit(info, match_id, commands.Leave(), command_id)

    @mutation(
        "Turns an invitation or a reserved seat down. In a tournament that forfeits the seat. Any other match is "
        "voided if its seats are reserved, or nobody else is invited."
    )
    async def decline_invitation(self, info: Info, match_id: ID, command_id: ID | None = None) -> Accepted:
        return await _submit(info, match_id, commands.Decline(), command_id)

    @mutation(
        "For a seat of a match that has a result: opens one on the same terms, with the first turn passed on. Every "
        "caller gets the same new match, and takes their reserved seat with `joinMatch`."
    )
    async def rematch(self, info: Info, match_id: ID, command_id: ID | None = None) -> Accepted:
        context, player = info.context, info.context.sender()
        if command_id is not None:
            check_command_id(command_id)
        played = (await context.read(match_id, None)).match
        return _accepted(context, await arranging.rematch(context.services.match_commands, played, player))

    @mutation(
        "Makes a move. `move` is a Move.notation. With `expectedVersion`, it is refused if the match has moved on."
    )
    async def play(
        self,
        info: Info,
        match_id: ID,
        move: str,
        expected_version: int | None = None,
        seat: ScribesSeat = None,
        command_id: ID | None = None,
    ) -> Accepted:
        return await _submit(info, match_id, commands.Play(move, seat), command_id, expected_version)

    @mutation(
        "Concedes. If one seat remains it wins; otherwise a bot plays this one out, and it is ranked last."
    )
    async def resign(
        self,
        info: Info,
        match_id: ID,
        expected_version: ExpectedVersion = None,
        signature: Signature = None,
        seat: ScribesSeat = None,
        command_id: ID | None = None,
    ) -> Accepted:
        return await _submit(
            info, match_id, commands.Resign(seat), command_id, expected_version, signature=signature
        )

    @mutation("Offers to end the match in a draw. The offer stands until another seat declines it or moves.")
    async def offer_draw(
        self,
        info: Info,
        match_id: ID,
        expected_version: ExpectedVersion = None,
        signature: Signature = None,
        command_id: ID | None = None,
    ) -> Accepted:
        return await _submit(
            info, match_id, commands.OfferDraw(), command_id, expected_version, signature=signature
        )

    @mutation("Once every seat that has not conceded agrees, they share the win. Any of them may decline.")
    async def answer_draw(
        self,
        info: Info,
        match_id: ID,
        agree: bool,
        expected_version: ExpectedVersion = None,
        signature: Signature = None,
        command_id: ID | None = None,
    ) -> Accepted:
        return await _submit(
            info, match_id, commands.AnswerDraw(agree), command_id, expected_version, signature=signature
        )

    @mutation(
        "For the arbiter or the operator: the turn order is completed, and the match then ends on its scores."
    )
    async def call_time(
        self, info: Info, match_id: ID, expected_version: ExpectedVersion = None, command_id: ID | None = None
    ) -> Accepted:
        return await _submit(info, match_id, commands.CallTime(), command_id, expected_version)

    @mutation("When every human seat has accepted a finished match, it is sealed.")
    async def accept_result(
        self,
        info: Info,
        match_id: ID,
        expected_version: ExpectedVersion = None,
        signature: Signature = None,
        command_id: ID | None = None,
    ) -> Accepted:
        return await _submit(
            info, match_id, commands.AcceptResult(), command_id, expected_version, signature=signature
        )

    @mutation(
        "Voids a match, or makes one seat forfeit. For the arbiter, the operator, or the creator while it is open."
    )
    async def close_match(
        self,
        info: Info,
        match_id: ID,
        note: str,
        forfeit_seat: int | None = None,
        expected_version: ExpectedVersion = None,
        command_id: ID | None = None,
    ) -> Accepted:
        return await _submit(
            info, match_id, commands.CloseMatch(note, forfeit_seat), command_id, expected_version
        )

    @mutation(
        "For a scribe: makes `move` in the place of the entry at `version`, and enters the later ones again. If one no "
        "longer fits, it is named and nothing is stored; with `dropMisfits`, it and all after it stay undone."
    )
    async def correct_entry(
        self,
        info: Info,
        match_id: ID,
        version: int,
        move: str,
        drop_misfits: bool | None = False,
        expected_version: ExpectedVersion = None,
        command_id: ID | None = None,
    ) -> Accepted:
        command = commands.Correct(version, move, bool(drop_misfits))
        return await _submit(info, match_id, command, command_id, expected_version)

    @mutation("Takes back the caller's last move, where that harms nobody.")
    async def undo(
        self, info: Info, match_id: ID, expected_version: int | None = None, command_id: ID | None = None
    ) -> Accepted:
        return await _submit(info, match_id, commands.Undo(), command_id, expected_version)

    @mutation(
        "Freezes the match and asks to restore the table as it stood at version `rewindTo`. "
        "For a seat, the arbiter or the operator."
    )
    async def raise_dispute(
        self,
        info: Info,
        match_id: ID,
        rewind_to: int,
        reason: str,
        chance: ChanceAfterRewind | None = ChanceAfterRewind.FRESH,
        expected_version: ExpectedVersion = None,
        signature: Signature = None,
        command_id: ID | None = None,
    ) -> Accepted:
        command = commands.RaiseDispute(rewind_to, reason, chance or ChanceAfterRewind.FRESH)
        return await _submit(info, match_id, command, command_id, expected_version, signature=signature)

    @mutation(
        "Agrees or objects. If all agree it is upheld; an objection dismisses it, or refers it to the arbiter."
    )
    async def answer_dispute(
        self,
        info: Info,
        match_id: ID,
        dispute_id: ID,
        agree: bool,
        expected_version: ExpectedVersion = None,
        signature: Signature = None,
        command_id: ID | None = None,
    ) -> Accepted:
        return await _submit(
            info,
            match_id,
            commands.AnswerDispute(dispute_id, agree),
            command_id,
            expected_version,
            signature=signature,
        )

    @mutation("Ends the caller's own dispute, and play goes on.")
    async def withdraw_dispute(
        self,
        info: Info,
        match_id: ID,
        dispute_id: ID,
        expected_version: ExpectedVersion = None,
        signature: Signature = None,
        command_id: ID | None = None,
    ) -> Accepted:
        return await _submit(
            info,
            match_id,
            commands.WithdrawDispute(dispute_id),
            command_id,
            expected_version,
            signature=signature,
        )

    @mutation("For the match's arbiter once a dispute is referred, and for the operator at any time.")
    async def rule_on_dispute(
        self,
        info: Info,
        match_id: ID,
        dispute_id: ID,
        ruling: RulingInput,
        expected_version: ExpectedVersion = None,
        command_id: ID | None = None,
    ) -> Accepted:
        command = commands.RuleOnDispute(
            dispute_id, ruling.verdict, ruling.note, ruling.rewind_to, ruling.chance, ruling.seat
        )
        return await _submit(info, match_id, command, command_id, expected_version)
