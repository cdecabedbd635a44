"""Projections of other packages, sound and faulty, and a way to install them."""

import os
import re
import sys
from datetime import datetime
from pathlib import Path

from ludolog.projections import EventProjection, MatchProjection, Table
from tests.support.server import REPOSITORY

SEEN = Table("seen", key={"match_id": str}, columns={"times": int, "last_at": datetime})


def installed(folder, **sources):
    """The environment in which these entry points are installed. A bare class's name is one of this module's."""
    (metadata := Path(folder, "analysis-1.dist-info")).mkdir(exist_ok=True)
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: analysis\nVersion: 1\n")
    lines = (
        f"{name} = {each if ':' in each else f'tests.projections.plugins:{each}'}"
        for name, each in sources.items()
    )
    (metadata / "entry_points.txt").write_text("\n".join(["[ludolog.projections]", *lines]))
    return {"PYTHONPATH": os.pathsep.join(map(str, (REPOSITORY, folder, REPOSITORY / "examples/openings")))}


class Counting(EventProjection):
    tables = (SEEN,)

    def take(self, event, tables):
        tables.add(SEEN, match_id=event.match_id, times=1)


class Sealed(MatchProjection):
    tables = (SEEN,)

    def take(self, match, tables):
        tables.put(SEEN, match_id=match.match_id, times=match.moves, last_at=match.sealed_at)


class PrivateDuelsToo(Sealed):
    include_private, game = True, "duel"


class Revised(EventProjection):
    revision, tables = 2, (Table("games", key={"game": str}),)

    def take(self, event, tables):
        tables.put(self.tables[0], game=event.game)


class Raising(Counting):
    def take(self, event, tables):
        super().take(event, tables)
        if event.entry.kind == "STARTED":
            sys.exit(0)


class HangingInC(Counting):
    seconds_per_batch = 1

    def take(self, event, tables):
        super().take(event, tables)
        re.fullmatch("(a+)+b", "a" * 100)


class Dying(Counting):
    def take(self, event, tables):
        os._exit(0)
