"""The costliest query for each field, and each subscription, on the match that makes it costliest."""

from collections.abc import Iterator
from functools import partial

from api.limits import MOST_ALIASES
from application.read.match_reader import LONGEST_PAGE
from bench.neighbours import documents
from bench.neighbours.documents import Arguments, Path
from bench.neighbours.largest import COLLECTOR, HOST, Largest
from bench.neighbours.requests import Download, Query, Request, Review, Streamed, Subscription, Unread
from projections.matches.queries import LONGEST_PAGE as LONGEST_LIST
from projections.ratings.queries import LONGEST_LEADERBOARD
from tests.support.schema import every_detail
from tests.support.schema import executable_schema as schema

_LARGEST_ELSEWHERE = {
    "Match.record": "long",
    "Match.rewindPreview": "dede",
    "Match.game": "dede",
    "RewindPreview.steps": "dragons at a table",
}
"""Every other field of a match is largest on the crowded one."""


def reads(largest: Largest) -> Iterator[Request]:
    host, collector = largest.tokens[HOST], largest.tokens[COLLECTOR]
    paths: dict[str, list[Path]] = {}
    for path in documents.paths_from(schema.query_type):
        paths.setdefault(path[-1], []).append(path)
    for field, ways in paths.items():
        yield Query(field, partial(_costliest_of, ways, largest), host)
    for name in largest.sealed:
        given = _arguments(largest, name)
        for field in ("Match.log", "Match.view"):
            whole = documents.costliest(("Query.match", field), given)[1]
            yield Query(f"{field}, {name}", whole, host)
        yield Subscription(
            f"matchLog, {name}", documents.costliest(["Subscription.matchLog"], given)[1], host
        )
        game = "Duel" if name in ("crowded", "long") else name.split()[0].title()
        typed = f"facts {{ details {every_detail(game)} }}"
        page = f"match({given['Query.match']}) {{ log({given['Match.log']}) {{ {typed} }} }}"
        yield Query(f"typed facts, {name}", f"{{ {page} }}", host)
        yield Query(f"events, {name}", documents.costliest(["Query.events"], given)[1], host)
        yield Subscription(
            f"eventFeed, {name}", documents.costliest(["Subscription.eventFeed"], given)[1], host
        )
    nothing = {"Query.events": 'first: 1, filter: {label: "no such label"}'}
    searching = " ".join(
        f"a{n}: events({nothing['Query.events']}) {{ hasMore }}" for n in range(MOST_ALIASES)
    )
    yield Query("events, searching under aliases", f"{{ {searching} }}", host)
    for name in ("crowded", "dede"):
        yield Review(f"Match.review, {name}", largest.sealed[name])
    given = _arguments(largest, "duel")
    for field in ("Player.rating", "Player.ratings"):
        path = ("Query.tournament", "Tournament.players", field)
        yield Query(field, documents.costliest(path, given)[1], host)
    yield Subscription(
        "tournamentUpdates", documents.costliest(["Subscription.tournamentUpdates"], given)[1], host
    )
    for field in ("Subscription.lobby", "Subscription.myMatches"):
        yield Subscription(field, documents.costliest([field], {})[1], collector)

    crowded = _arguments(largest, "crowded")
    aliased = documents.costliest(["Subscription.matchLog", "Entry.view"], crowded)[1]
    yield Subscription("matchLog, under aliases", aliased, host)
    longest = _costliest_of([("Query.match", "Match.record")], largest)
    fullest = documents.costliest(("Query.match", "Match.log"), crowded)[1]
    pieces = f"zones {{ pieces {{ {'a' * 200_000}: kind }} }}"
    yield Query("the longest alias", f"{{ match({crowded['Query.match']}) {{ view {{ {pieces} }} }} }}", host)
    yield Query("validation", documents.costliest_to_validate(), host)
    yield Query("compiling", documents.costliest_to_compile(), host)
    yield Query("introspection", documents.costliest_introspection(), host)
    yield Download("the longest record's download", largest.sealed["long"])
    largest_answer = _largest_answer(largest)
    for kind in (Query, Subscription, Streamed, Unread):
        yield kind(f"the largest answer, {kind.way}", largest_answer, host)
    yield Subscription("too large an answer, on a socket", fullest, host)
    yield Unread("too many records, never read", longest, host)


def _costliest_of(ways: list[Path], largest: Largest) -> str:
    way = max(ways, key=lambda way: documents.costliest(way, _for_its_match(way, largest), aliases=1))
    return documents.costliest(way, _for_its_match(way, largest))[1]


def _for_its_match(path: Path, largest: Largest) -> Arguments:
    name = next(
        (_LARGEST_ELSEWHERE[field] for field in reversed(path) if field in _LARGEST_ELSEWHERE), "crowded"
    )
    return _arguments(largest, name)


def _largest_answer(largest: Largest) -> str:
    """Nearly as large as the limit allows, and of values that take far more room in memory than as text."""
    view = "view { zones { pieces { kind tag marks } } }"
    return f'{{ match(id: "{largest.sealed["crowded"]}") {{ log(first: 92, open: true) {{ {view} }} }} }}'


def _arguments(largest: Largest, name: str) -> Arguments:
    """At a physical table the deal takes some entries, and a rewind into it has only one step."""
    match, seeing_all = largest.sealed[name], "seat: 0, open: true"
    started = largest.started[name]
    rewind = {"Match.rewindPreview": f"to: {20 if 'table' in name else started}"} if started else {}
    return {
        "Query.match": f'id: "{match}"',
        "Query.matches": f"first: {LONGEST_LIST}",
        "Query.leaderboard": f'game: "duel", first: {LONGEST_LEADERBOARD}',
        "Query.playerById": f'id: "{HOST.id}"',
        "Query.tournament": f'id: "{largest.tournament}"',
        "Query.tournaments": "first: 1",  # The store has no other.
        "Subscription.tournamentUpdates": f'id: "{largest.tournament}"',
        "Player.rating": 'game: "duel"',
        "Query.stats": 'game: "duel"',
        "Query.game": 'id: "dede"',
        "Query.player": f'name: "{HOST.name}"',
        "Match.view": f"version: {started if name == 'duel' else 99}, {seeing_all}",
        "Match.log": f"first: {LONGEST_PAGE}, {seeing_all}",
        "Query.events": f'after: "{largest.positions[name]}", first: {LONGEST_PAGE}',
        "Subscription.eventFeed": f'after: "{largest.positions[name]}"',
        "GameStats.winRates": 'by: "turn_order"',
        "Subscription.matchLog": f'matchId: "{match}"',
        **rewind,
    }
