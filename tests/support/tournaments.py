"""A tournament through the API, and short ways to play its tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tests.support.client import Client, Json, Refused
from tests.support.waiting import eventually

TOURNAMENT = """
    id name status version plannedRounds label players { id }
    rounds {
        number endsAt timeCalled byes { id }
        tables { number matchId status receipt replaces players { id } outcome { winners ranks scores reason } }
    }
    standings { place player { id name } points tieBreak played byes participation }
"""
_RESULT = f"... on TournamentAccepted {{ position tournament {{ {TOURNAMENT} }} }}"
_CREATE = f"""mutation ($input: CreateTournamentInput!, $commandId: ID) {{
    createTournament(input: $input, commandId: $commandId) {{ {_RESULT} ... on Refused {{ code message }} }}
}}"""


def create(organiser: Client, command_id: str | None = None, **terms: Any) -> Json:
    terms = {"name": "Club night", "game": "duel", "format": "SWISS", **terms}
    answer: Json = organiser.query(_CREATE, input=terms, commandId=command_id)
    if "message" in answer:
        raise Refused(answer["code"], answer["message"])
    return answer


@dataclass
class Event:
    """A tournament, with a client for each of its people."""

    id: str
    organiser: Client
    players: dict[str | None, Client]

    @classmethod
    def opened(cls, organiser: Client, players: Iterable[Client], **terms: Any) -> "Event":
        event = cls(create(organiser, **terms)["tournament"]["id"], organiser, {})
        for player in players:
            event.enter(player)
        return event

    @classmethod
    def started(cls, organiser: Client, players: Iterable[Client], **terms: Any) -> "Event":
        event = cls.opened(organiser, players, **terms)
        event.send(organiser, "startTournament")
        return event

    def send(self, sender: Client, mutation: str, **arguments: Any) -> Any:
        return sender.mutate(mutation, _RESULT, tournamentId=self.id, **arguments)["tournament"]

    def enter(self, player: Client) -> Any:
        self.players[player.id] = player
        return self.send(player, "joinTournament")

    def read(self, selection: str = TOURNAMENT) -> Any:
        return self.organiser.query(
            f"query ($id: ID!) {{ tournament(id: $id) {{ {selection} }} }}", id=self.id
        )

    def round(self, number: int) -> Any:
        """Once it has been opened."""
        opened = eventually(
            lambda: [r for r in self.read()["rounds"] if r["number"] == number], f"round {number}"
        )
        return opened[0]

    def finished(self) -> Any:
        return eventually(
            lambda: (now := self.read())["status"] == "FINISHED" and now, "the tournament's end"
        )

    def seats(self, table: Json) -> list[Client]:
        return [self.players[player["id"]] for player in table["players"]]

    def sit(self, table: Json) -> list[Client]:
        for player in (seats := self.seats(table)):
            player.join(table["matchId"])
        return seats

    def win(self, table: Json, winner: Client) -> None:
        """All sit, and the others resign."""
        seats = self.sit(table)
        for loser in (player for player in seats if player is not winner):
            loser.resign(table["matchId"])
        accept(seats, table["matchId"])


def accept(seats: Iterable[Client], match: str) -> None:
    for player in seats:
        player.accept(match)


def move(seats: Sequence[Client], match: str, random: Random) -> bool:
    """One move, which ends the turn if it can. False once play has stopped."""
    while (state := seats[0].match(match, "status view { toAct } seats { conceded isBot }"))[
        "status"
    ] == "PLAYING":
        seat = state["view"]["toAct"][0]
        if not (state["seats"][seat]["conceded"] or state["seats"][seat]["isBot"]):
            legal = [
                m["notation"]
                for m in seats[seat].match(match, "view { legalMoves { notation } }")["view"]["legalMoves"]
            ]
            seats[seat].play(match, "end_turn" if "end_turn" in legal else random.choice(legal))
            return True
    return False


def turns_begun(reader: Client, match: str) -> list[int]:
    """The seat of each."""
    log = reader.match(match, "log(first: 1000) { undone facts { name data } }")["log"]
    facts = (fact for entry in log if not entry["undone"] for fact in entry["facts"])
    return [fact["data"]["seat"] for fact in facts if fact["name"] == "turn_started"]


def play_turns(seats: Sequence[Client], match: str, count: int) -> None:
    """Until this many turns are complete."""
    random = Random(match)
    while len(turns_begun(seats[0], match)) <= count and move(seats, match, random):
        pass


def play_out(seats: Sequence[Client], match: str) -> None:
    random = Random(match)
    while move(seats, match, random):
        pass
