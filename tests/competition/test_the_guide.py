"""docs/tournaments.md and docs/ratings.md, followed as they are written."""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.server import REPOSITORY, environment
from tests.support.tournaments import Event


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (REPOSITORY / "docs" / page).read_text(), re.DOTALL)


async def test_a_club_night_from_its_creation_to_checking_the_standings(any_server, tmp_path):
    create, enter, start, wall = blocks("tournaments.md", "graphql")
    organiser, *players = any_server.players(4)
    event = Event(
        organiser.query(create, arbiter=organiser.id)["tournament"]["id"],
        organiser,
        {p.id: p for p in players},
    )
    assert [player.query(enter, id=event.id) for player in players] == [{}] * 3

    async with organiser.socket() as socket:
        feed = await socket.subscribe(wall, id=event.id)
        assert len(organiser.query(start, id=event.id)["tournament"]["rounds"]) == 1
        for number in (1, 2, 3, 4):
            (table,) = event.round(number)["tables"]
            event.win(table, players[number % 3])
            (tmp_path / f"{number}.jsonl").write_text(organiser.match(table["matchId"], "record")["record"])
        assert [row["points"] for row in (await feed.rest())[-1]["standings"]] == [2, 1, 1]

    (script,) = blocks("tournaments.md", "sh")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = ["bash", "-euo", "pipefail", "-c", script.replace("http://127.0.0.1:8000", any_server.url)]
    variables = environment({"PATH": path, "TOURNAMENT": event.id, "no_proxy": "*"})
    done = await asyncio.to_thread(
        subprocess.run, command, cwd=tmp_path, env=variables, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_the_query_for_ratings_is_answered(any_server):
    (query,) = blocks("ratings.md", "graphql")

    assert set(any_server.client().post(query).json()) == {"data"}
