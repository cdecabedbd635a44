"""Plays one match on a Ludolog server with `gql`, then checks the record against the receipts it kept."""

import argparse
import asyncio
import json
import random
import secrets
import sys
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gql import Client, GraphQLRequest
from gql.transport.exceptions import TransportError, TransportQueryError
from gql.transport.httpx import HTTPXAsyncTransport
from gql.transport.websockets import WebsocketsTransport

RESULT = "... on Accepted { matchId version } ... on Refused { code message }"
REGISTER = """mutation ($name: String!, $command: ID!) {
  register(name: $name, commandId: $command) { ... on Registered { token } ... on Refused { code message } } }"""
GAME = "query ($game: ID!) { game(id: $game) { minSeats } }"
CREATE = f"""mutation ($game: ID!, $seats: Int!, $command: ID!) {{
  createMatch(input: {{game: $game, seats: $seats}}, commandId: $command) {{ {RESULT} }} }}"""
JOIN = f"""mutation ($match: ID!, $entropy: String!, $command: ID!) {{
  joinMatch(matchId: $match, entropy: $entropy, commandId: $command) {{ {RESULT} }} }}"""
ADD_BOT = f"""mutation ($match: ID!, $command: ID!) {{
  addBot(matchId: $match, commandId: $command) {{ {RESULT} }} }}"""
PLAY = f"""mutation ($match: ID!, $move: String!, $version: Int!, $command: ID!) {{
  play(matchId: $match, move: $move, expectedVersion: $version, commandId: $command) {{ {RESULT} }} }}"""
ACCEPT = f"""mutation ($match: ID!, $command: ID!) {{
  acceptResult(matchId: $match, commandId: $command) {{ {RESULT} }} }}"""
FEED = """subscription ($match: ID!, $after: Int!) { matchLog(matchId: $match, after: $after) {
  version kind status receipt facts { text } legalMoves { notation } } }"""
RECORD = "query ($match: ID!) { match(id: $match) { record } }"

PASSING = {"RATE_LIMITED", "UNAVAILABLE"}
"""Codes after which the same request may succeed."""
OVERTAKEN = {"STALE_VERSION", "WRONG_STATUS", "NOT_YOUR_TURN"}
"""Codes that mean that the match has moved on. The feed is about to say how."""
WENT_BACK = {"STALE_VERSION", "INVALID_INPUT"}
"""Codes with which a feed says that the server has lost entries that it sent, as in a fail-over."""
MOST_RETRIES = 60  # in a row, a second apart


class Failure(Exception):
    """What went wrong, with the server's code if it gave one."""

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code


def failure_from(error: Exception) -> Failure:
    if isinstance(error, TransportQueryError) and error.errors:
        return Failure(error.errors[0]["message"], error.errors[0].get("extensions", {}).get("code"))
    return Failure("The server cannot be reached.", "UNAVAILABLE")


async def wait_to_retry(failure: Failure, retries: int) -> None:
    """Raises `failure` if another try is pointless."""
    if failure.code not in PASSING or retries == MOST_RETRIES:
        raise failure
    print(f"Retrying: {failure}", file=sys.stderr)
    await asyncio.sleep(1)


@dataclass
class Player:
    """Requests go over HTTP, and the feed comes over a websocket."""

    endpoint: str
    token: str | None = None

    async def ask_once(self, document: str, **variables: Any) -> Any:
        """The value of the document's one field."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        try:
            async with Client(transport=HTTPXAsyncTransport(self.endpoint, headers=headers)) as session:
                (value,) = (
                    await session.execute(GraphQLRequest(document, variable_values=variables))
                ).values()
        except (TransportError, TimeoutError) as error:
            raise failure_from(error) from error
        if value and "code" in value:
            raise Failure(**value)
        return value

    async def ask(self, document: str, **variables: Any) -> Any:
        retries = 0
        while True:
            try:
                return await self.ask_once(document, **variables)
            except Failure as failure:
                await wait_to_retry(failure, retries)
                retries += 1

    async def command(self, document: str, **variables: Any) -> Any:
        """Every try has the same id, so a command whose answer was lost takes effect once."""
        return await self.ask(document, command=secrets.token_hex(16), **variables)

    async def follow(self, match: str) -> AsyncIterator[dict[str, Any]]:
        """Each entry up to the seal, once and in order. If the log goes back, it starts again from the first."""
        version = retries = 0
        while True:
            transport = WebsocketsTransport(
                self.endpoint.replace("http", "ws", 1),
                init_payload={"token": self.token},
                subprotocols=[WebsocketsTransport.GRAPHQLWS_SUBPROTOCOL],
            )
            request = GraphQLRequest(FEED, variable_values={"match": match, "after": version})
            try:
                async with Client(transport=transport) as session:
                    async for result in session.subscribe(request):
                        version, retries = result["matchLog"]["version"], 0
                        yield result["matchLog"]
                return
            except (TransportError, TimeoutError) as error:
                failure = failure_from(error)
                if version and failure.code in WENT_BACK:
                    version = 0
                else:
                    await wait_to_retry(failure, retries)
                    retries += 1


async def open_against_bots(player: Player, game: str) -> str:
    """The id of a new match that has one seat left."""
    found = await player.ask(GAME, game=game)
    if found is None:
        raise Failure(f"The server has no game {game}.")
    seats = max(2, found["minSeats"])
    match: str = (await player.command(CREATE, game=game, seats=seats))["matchId"]
    for _ in range(seats - 1):
        await player.command(ADD_BOT, match=match)
    return match


async def respond(player: Player, match: str, entry: dict[str, Any]) -> None:
    try:
        if entry["legalMoves"]:
            move = random.choice(entry["legalMoves"])["notation"]  # Your strategy goes here.
            await player.command(PLAY, match=match, move=move, version=entry["version"])
        elif entry["status"] == "FINISHED" and entry["kind"] != "RESULT_ACCEPTED":
            await player.command(ACCEPT, match=match)
    except Failure as failure:
        if failure.code not in OVERTAKEN:
            raise


def keep(receipts: Path, entry: dict[str, Any]) -> None:
    if entry["version"] == 1 and receipts.exists():
        # The old receipts are the only proof of what the server has lost.
        earlier = receipts.rename(f"{receipts}.{secrets.token_hex(4)}")
        print(f"The log went back. The receipts from before are in {earlier}.", file=sys.stderr)
    with receipts.open("a") as file:
        print(entry["version"], entry["receipt"], file=file)


def check(record: Path, receipts: Path) -> str:
    """The last kept receipt, if the record has them all. `ludolog verify` goes on to recompute the chain."""
    _header, *entries = map(json.loads, record.read_bytes().splitlines())
    recorded = {f"{entry['version']} {entry['receipt']}" for entry in entries}
    kept = receipts.read_text().splitlines()
    for line in kept:
        if line not in recorded:
            raise Failure(f"The record lacks the receipt of version {line.split()[0]}.")
    return kept[-1].split()[1]


async def play(url: str, name: str, game: str, match: str | None) -> None:
    player = Player(f"{url.rstrip('/')}/graphql")
    player.token = (await player.command(REGISTER, name=name))["token"]
    match = match or await open_against_bots(player, game)
    joined = await player.command(JOIN, match=match, entropy=secrets.token_hex(16))
    print(f"{name} joined match {match}")

    # The version of joining keeps apart the files of two players in one folder.
    record = Path(f"{joined['matchId']}-{joined['version']}.jsonl")
    receipts = record.with_suffix(".receipts")
    async for entry in player.follow(match):
        keep(receipts, entry)
        for fact in entry["facts"]:
            print(f"{entry['version']:4}  {fact['text']}")
        await respond(player, match, entry)

    text = (await player.ask(RECORD, match=match))["record"]
    await asyncio.to_thread(record.write_bytes, text.encode())
    receipt = check(record, receipts)
    print(f"The record has every receipt in {receipts}. To prove the whole match:")
    print(f"ludolog verify {record} --receipt {receipt}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the server, such as http://127.0.0.1:8000")
    parser.add_argument("--name", default=f"python_{secrets.token_hex(4)}", help="the name to register")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--game", default="duel", help="the game to play against a bot (default: duel)")
    where.add_argument("--match", help="the id of an open match to join")
    try:
        asyncio.run(play(**vars(parser.parse_args())))
    except Failure as failure:
        sys.exit(f"Error: {failure}")


if __name__ == "__main__":
    main()
