"""A player or a spectator, over HTTP."""

from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace
from typing import Any

import httpx

from tests.support import documents
from tests.support.websocket import Socket, connect

Json = dict[str, Any]

ARGUMENT_TYPES = {
    "input": "CreateMatchInput!",
    "matchId": "ID!",
    "commandId": "ID",
    "entropy": "String",
    "options": "JSON",
    "invite": "String",
    "move": "String!",
    "expectedVersion": "Int",
    "rewindTo": "Int!",
    "reason": "String!",
    "chance": "ChanceAfterRewind",
    "level": "BotLevel",
    "disputeId": "ID!",
    "agree": "Boolean!",
    "ruling": "RulingInput!",
    "note": "String!",
    "forfeitSeat": "Int",
    "name": "String!",
    "deviceName": "String",
    "code": "String!",
    "id": "ID!",
    "publicKey": "JSON",
    "signature": "String",
    "seat": "Int",
    "version": "Int!",
    "dropMisfits": "Boolean",
    "tournamentId": "ID!",
    "playerId": "ID!",
    "game": "ID!",
    "seats": "Int",
    "secondsPerMove": "Int",
}


class QueryFailed(Exception):
    """The reply had `errors`."""

    def __init__(self, errors: list[Json]) -> None:
        super().__init__(errors)
        self.code = errors[0].get("extensions", {}).get("code")


class Refused(Exception):
    """A mutation answered `Refused`. Raised, so that no test passes over one by accident."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code
        self.message = message


@dataclass(frozen=True)
class Client:
    """Keyword arguments go to the API as they are, so they have the API's names."""

    http: httpx.Client
    token: str | None = None
    id: str | None = None
    name: str | None = None
    language: str | None = None
    recovery_code: str | None = None

    def speaking(self, language: str) -> "Client":
        return replace(self, language=language)

    @property
    def _settings(self) -> dict[str, str]:
        return {} if self.language is None else {"language": self.language}

    def post(self, document: str, /, **variables: Any) -> httpx.Response:
        headers = {} if self.token is None else {"Authorization": f"Bearer {self.token}"}
        return self.http.post(
            "/graphql",
            json={"query": document, "variables": variables},
            headers=headers,
            params=self._settings,
        )

    def query(self, document: str, /, **variables: Any) -> Any:
        """The value of the document's one top-level field."""
        reply = self.post(document, **variables).json()
        if "errors" in reply:
            raise QueryFailed(reply["errors"])
        (value,) = reply["data"].values()
        return value

    def socket(self) -> AbstractAsyncContextManager[Socket]:
        return connect(str(self.http.base_url), self.token, **self._settings)

    def register(self, name: str, **arguments: Any) -> "Client":
        return self._signed_in("register", name=name, **arguments)

    def redeem(self, code: str, name: str = "Phone", **arguments: Any) -> "Client":
        """The device that a device code or a recovery code links."""
        return self._signed_in("linkDevice", code=code, name=name, **arguments)

    def device_code(self, **arguments: Any) -> Json:
        return self.mutate("createDeviceCode", "... on DeviceCode { code expiresAt link }", **arguments)

    def link(self, name: str = "Phone") -> "Client":
        """Another device of this player."""
        return Client(self.http).redeem(self.device_code()["code"], name)

    def devices(self) -> Any:
        return self.query("{ myDevices { id name lastUsedAt current } }")

    def remove_device(self, device: str, **arguments: Any) -> Json:
        return self.mutate("removeDevice", "... on Done { ok }", id=device, **arguments)

    def mutate(self, mutation: str, selection: str, /, **arguments: Any) -> Json:
        declared = ", ".join(f"${name}: {ARGUMENT_TYPES[name]}" for name in arguments)
        passed = ", ".join(f"{name}: ${name}" for name in arguments)
        head = f"mutation ({declared}) {{ {mutation}({passed})" if arguments else f"mutation {{ {mutation}"
        document = f"{head} {{ {selection} ... on Refused {{ refusal: code message }} }} }}"
        return _unless_refused(self.query(document, **arguments))

    def command(self, mutation: str, /, **arguments: Any) -> Json:
        return self.mutate(mutation, "... on Accepted { matchId version receipt position }", **arguments)

    def _signed_in(self, mutation: str, /, **arguments: Any) -> "Client":
        found = self.mutate(
            mutation, "... on Registered { token recoveryCode player { id name } }", **arguments
        )
        return Client(self.http, found["token"], **found["player"], recovery_code=found["recoveryCode"])

    def create(self, game: str = "duel", seats: int = 2, **settings: Any) -> str:
        """The new match's id."""
        return str(self.command("createMatch", input={"game": game, "seats": seats, **settings})["matchId"])

    def join(self, match: str, **arguments: Any) -> Json:
        return self.command("joinMatch", matchId=match, **arguments)

    def add_bot(self, match: str, **arguments: Any) -> Json:
        return self.command("addBot", matchId=match, **arguments)

    def leave(self, match: str, **arguments: Any) -> Json:
        return self.command("leaveMatch", matchId=match, **arguments)

    def play(self, match: str, move: str, **arguments: Any) -> Json:
        return self.command("play", matchId=match, move=move, **arguments)

    def resign(self, match: str, **arguments: Any) -> Json:
        return self.command("resign", matchId=match, **arguments)

    def accept(self, match: str, **arguments: Any) -> Json:
        return self.command("acceptResult", matchId=match, **arguments)

    def undo(self, match: str, **arguments: Any) -> Json:
        return self.command("undo", matchId=match, **arguments)

    def correct(self, match: str, version: int, move: str, **arguments: Any) -> Json:
        return self.command("correctEntry", matchId=match, version=version, move=move, **arguments)

    def dispute(self, match: str, to: int, reason: str = "A slip.", **arguments: Any) -> str:
        """The new dispute's id."""
        self.command("raiseDispute", matchId=match, rewindTo=to, reason=reason, **arguments)
        return str(self.disputes(match)[-1]["id"])

    def answer(self, match: str, dispute: str, agree: bool, **arguments: Any) -> Json:
        return self.command("answerDispute", matchId=match, disputeId=dispute, agree=agree, **arguments)

    def withdraw(self, match: str, dispute: str, **arguments: Any) -> Json:
        return self.command("withdrawDispute", matchId=match, disputeId=dispute, **arguments)

    def rule(self, match: str, dispute: str, verdict: str, note: str = "So ruled.", **ruling: Any) -> Json:
        ruling = {"verdict": verdict, "note": note, **ruling}
        return self.command("ruleOnDispute", matchId=match, disputeId=dispute, ruling=ruling)

    def close(self, match: str, note: str = "Called off.", **arguments: Any) -> Json:
        return self.command("closeMatch", matchId=match, note=note, **arguments)

    def offer_draw(self, match: str, **arguments: Any) -> Json:
        return self.command("offerDraw", matchId=match, **arguments)

    def answer_draw(self, match: str, agree: bool, **arguments: Any) -> Json:
        return self.command("answerDraw", matchId=match, agree=agree, **arguments)

    def call_time(self, match: str, **arguments: Any) -> Json:
        return self.command("callTime", matchId=match, **arguments)

    def decline(self, match: str, **arguments: Any) -> Json:
        return self.command("declineInvitation", matchId=match, **arguments)

    def rematch(self, match: str, **arguments: Any) -> str:
        return str(self.command("rematch", matchId=match, **arguments)["matchId"])

    def seek(self, game: str = "duel", **arguments: Any) -> Json:
        return self.mutate("seekMatch", "... on Done { ok }", game=game, **arguments)

    def cancel_seek(self, **arguments: Any) -> Json:
        return self.mutate("cancelSeek", "... on Done { ok }", **arguments)

    def my_seek(self) -> Any:
        return self.query("{ mySeek { game seats secondsPerMove since matchId } }")

    def disputes(self, match: str) -> Any:
        return self.match(match, f"disputes {{ {documents.DISPUTE} }}")["disputes"]

    def match(self, match: str, selection: str = documents.MATCH, invite: str | None = None) -> Any:
        document = (
            f"query ($id: ID!, $invite: String) {{ match(id: $id, invite: $invite) {{ {selection} }} }}"
        )
        return self.query(document, id=match, invite=invite)

    def status(self, match: str) -> str:
        return str(self.match(match, "status")["status"])

    def version(self, match: str) -> int:
        return int(self.match(match, "version")["version"])

    def view(
        self, match: str, version: int | None = None, seat: int | None = None, open: bool = False
    ) -> Any:
        document = f"""query ($id: ID!, $version: Int, $seat: Int, $open: Boolean!) {{
            match(id: $id) {{ view(version: $version, seat: $seat, open: $open) {{ {documents.VIEW} }} }}
        }}"""
        return self.query(document, id=match, version=version, seat=seat, open=open)["view"]

    def log(self, match: str, seat: int | None = None, open: bool = False) -> Any:
        document = f"""query ($id: ID!, $seat: Int, $open: Boolean!) {{
            match(id: $id) {{ log(first: 1000, seat: $seat, open: $open) {{ {documents.ENTRY} }} }}
        }}"""
        return self.query(document, id=match, seat=seat, open=open)["log"]

    def events(self, selection: str = "version kind", **arguments: Any) -> Any:
        """One page of the feed. `selection` is of each entry."""
        document = f"""query ($after: String, $first: Int = 1000, $filter: EventFilter) {{
            events(after: $after, first: $first, filter: $filter) {{
                position hasMore events {{ position matchId game entry {{ {selection} }} }}
            }}
        }}"""
        return self.query(document, **arguments)

    def matches(self, **arguments: Any) -> Any:
        document = f"""query ($filter: MatchFilter, $first: Int! = 20, $after: String, $asOf: String) {{
            matches(filter: $filter, first: $first, after: $after, asOf: $asOf) {{
                totalCount pageInfo {{ hasNextPage endCursor }} edges {{ node {{ {documents.SUMMARY} }} }}
            }}
        }}"""
        return self.query(document, **arguments)


def _unless_refused(result: Json) -> Json:
    if "message" in result:
        raise Refused(result["refusal"], result["message"])
    return result
