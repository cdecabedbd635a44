"""Rates, counts and caches, in process and on a clock that the test moves."""

from contextlib import ExitStack, asynccontextmanager
from types import SimpleNamespace
from uuid import UUID

import pytest

from api import admission as admitting
from api import limits
from api.admission import Admission, Buckets, address_key
from api.execution.operations import MOST_DOCUMENTS_KEPT, Operations
from application.accounts import players
from application.read import live_lists
from application.store import cache
from domain.shared.refusal import Code, Refusal
from projections.matches import open_matches
from tests.support.schema import executable_schema

RATES = {
    "player": (limits.OPERATIONS_OF_A_PLAYER, lambda gate, key, n: gate.charge("here", key, n, 0)),
    "requests": (limits.OPERATIONS_OF_AN_ADDRESS, lambda gate, key, n: gate.charge(key, None, n, 0)),
    "costly": (limits.COST_OF_AN_ADDRESS, lambda gate, key, n: gate.charge(key, None, 0, n)),
    "registrations": (
        limits.ACCOUNT_CHANGES_OF_AN_ADDRESS,
        lambda gate, key, n: [gate.charge_account_change(key) for _ in range(n)],
    ),
}


def limited(naming):
    return pytest.raises(Refusal, match=naming, check=lambda refusal: refusal.code is Code.RATE_LIMITED)


@pytest.mark.parametrize("what", RATES)
def test_a_rate_allows_its_burst_and_then_so_much_a_second(what):
    (per_second, burst), spend = RATES[what]
    now = 0
    gate = Admission(clock=lambda: now)

    for wait, allowed in [(0, burst), (1, per_second), (1_000_000, burst)]:
        now += wait
        spend(gate, "one", allowed)
        with limited(what):
            spend(gate, "one", 1)
    spend(gate, "another", burst)


@pytest.mark.parametrize(
    ("hold", "limit"),
    [
        (lambda gate, key: gate.subscription("here", key), limits.MOST_SUBSCRIPTIONS_OF_A_PLAYER),
        (lambda gate, key: gate.subscription(key, None), limits.MOST_SUBSCRIPTIONS_OF_AN_ADDRESS),
        (lambda gate, key: gate.socket(key), limits.MOST_SOCKETS_OF_AN_ADDRESS),
    ],
    ids=["subscriptions of a player", "subscriptions of an address", "sockets"],
)
def test_a_place_is_refused_at_the_limit_until_one_is_given_back(hold, limit):
    gate = Admission()
    with ExitStack() as held:
        for _ in range(limit - 1):
            held.enter_context(hold(gate, "one"))
        for _ in range(2):
            with hold(gate, "one"), hold(gate, "another"), limited(str(limit)):
                held.enter_context(hold(gate, "one"))
    assert gate.subscribers == 0


def test_an_ipv6_network_is_one_address():
    assert address_key("2001:db8::1") == address_key("2001:db8::2") != address_key("2001:db8:0:1::1")
    assert address_key("::ffff:192.0.2.1") == address_key("192.0.2.1")


async def test_open_matches_are_counted_exactly_near_the_limit(monkeypatch):
    monkeypatch.setattr(open_matches, "MOST_OPEN_MATCHES", 4)

    class LaggingList:
        async def read(self, query, on):
            return query() - 1

        async def read_current(self, query):
            return query()

    queries = SimpleNamespace(open_count={"under": 3, "full": 4}.get)

    await open_matches.check_open_match_limit(LaggingList(), queries, "under")
    with limited("4 unsealed matches"):
        await open_matches.check_open_match_limit(LaggingList(), queries, "full")


async def test_the_lobby_queues_so_many_changes_and_no_more(monkeypatch):
    monkeypatch.setattr(live_lists, "summary_of", lambda match: match)
    listeners = []

    @asynccontextmanager
    async def subscribed(cache, hear, went_back):
        listeners.append(hear)
        yield

    async def current():
        return [SimpleNamespace(id="match", version=0)]

    def change(versions):
        for version in versions:
            listeners[0](SimpleNamespace(after=SimpleNamespace(id="match", version=version)))

    feed = live_lists.watch(SimpleNamespace(subscribed=subscribed), None, current, lambda _: True)
    await anext(feed)
    versions = range(1, live_lists.MOST_CHANGES_QUEUED + 1)

    change(versions)
    assert [(await anext(feed)).version for _ in versions] == list(versions)
    change([*versions, 0])
    with limited("subscribe again"):
        await anext(feed)


def test_the_least_recently_used_document_is_forgotten():
    operations = Operations(executable_schema)
    queries = [f"{{ a{number}: now }}" for number in range(MOST_DOCUMENTS_KEPT + 1)]

    for query in [*queries[:-1], queries[0], queries[-1]]:
        operations.prepare(query, None, {})

    assert [query for query in queries if not operations.knows(query)] == [queries[1]]


def test_the_oldest_bucket_is_forgotten(monkeypatch):
    monkeypatch.setattr(admitting, "_MOST_BUCKETS", 2)
    buckets = Buckets(limits.Rate(1, 1), "tries", lambda: 0)
    for key in "abc":
        buckets.take(key)

    with limited("tries"):
        buckets.take("b")
    buckets.take("a")


def test_the_oldest_idle_match_is_forgotten():
    kept, ids = (
        cache.AggregateCache(repository=None),
        [UUID(int=n) for n in range(cache.MOST_IDLE_AGGREGATES + 1)],
    )
    for match_id in ids:
        kept.add(SimpleNamespace(id=match_id))

    assert [match_id for match_id in ids if kept.peek(match_id) is None] == ids[:1]


async def test_the_oldest_name_is_forgotten(monkeypatch):
    monkeypatch.setattr(players, "_MOST_NAMES_KEPT", 2)
    asked = []

    def names(ids):
        asked.extend(ids)
        return {each: each.upper() for each in ids}

    directory = players.Players(SimpleNamespace(names=names))

    assert [await directory.name_of(each) for each in "abacba"] == list("ABACBA")
    assert asked == list("abca")
