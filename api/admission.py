"""Deciding whether a caller may do more just now: rates, and how much each has open. Counts are per process."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from ipaddress import ip_address, ip_network

from api import limits
from api.limits import Rate
from domain.shared.messages import Words, say
from domain.shared.refusal import Code, Refusal

_MOST_BUCKETS = 50_000
_MOST_ADDRESSES_KEPT = 1000


@lru_cache(_MOST_ADDRESSES_KEPT)
def address_key(host: str) -> str:
    """One IPv6 customer has a whole /64, so it counts as one address."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if address.version == 4:
        return host
    return str(getattr(address, "ipv4_mapped", None) or ip_network((int(address), 64), strict=False))


class Buckets:
    """A token bucket for each key."""

    def __init__(self, rate: Rate, what: Words, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._what, self._clock = rate, what, clock
        self._levels: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, key: str, amount: float = 1) -> None:
        self._take(key, amount, may_refuse=True)

    def take_afterwards(self, key: str, amount: float) -> None:
        """For what has been used already. It may leave a debt, which is paid off before the next `take`."""
        self._take(key, amount, may_refuse=False)

    def _take(self, key: str, amount: float, *, may_refuse: bool) -> None:
        now, (per_second, burst) = self._clock(), self._rate
        level, then = self._levels.get(key, (burst, now))
        level = min(burst, level + (now - then) * per_second)
        if may_refuse and level < amount:
            wait = (amount - level) / per_second
            raise Refusal(
                say(
                    "too many {what}; try again in {wait} seconds",
                    what=self._what,
                    wait=f"{max(wait, 0.1):.1f}",
                ),
                Code.RATE_LIMITED,
            )
        self._levels[key] = level - amount, now
        self._levels.move_to_end(key)
        if len(self._levels) > _MOST_BUCKETS:
            self._levels.popitem(last=False)


class Admission:
    def __init__(self, *, rate_limited: bool = True, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate_limited = rate_limited
        self._by_player = Buckets(limits.OPERATIONS_OF_A_PLAYER, say("operations by one player"), clock)
        self._by_address = Buckets(limits.OPERATIONS_OF_AN_ADDRESS, say("requests from one address"), clock)
        self._cost = Buckets(limits.COST_OF_AN_ADDRESS, say("costly queries from one address"), clock)
        self._account_changes = Buckets(
            limits.ACCOUNT_CHANGES_OF_AN_ADDRESS,
            say("registrations and changes of devices from one address"),
            clock,
        )
        self._reviews = Buckets(limits.REVIEWS_OF_AN_ADDRESS, say("new reviews from one address"), clock)
        self._subscriptions: Counter[str] = Counter()
        self._sockets: Counter[str] = Counter()

    @property
    def subscribers(self) -> int:
        return self._subscriptions.total()

    def charge_address(self, address: str) -> None:
        """For what takes work but is no operation: a new socket, a ping, a bad request, a wrong token."""
        if self._rate_limited:
            self._by_address.take(address)

    def charge(self, address: str, player: str | None, operations: int, cost: int) -> None:
        if self._rate_limited:
            self._by_address.take(address, operations)
            if player is not None:
                self._by_player.take(player, operations)
            self._cost.take(address, cost)

    def charge_afterwards(self, address: str, cost: float) -> None:
        if self._rate_limited:
            self._cost.take_afterwards(address, cost)

    def charge_account_change(self, address: str) -> None:
        if self._rate_limited:
            self._account_changes.take(address)

    def charge_review(self, address: str) -> None:
        if self._rate_limited:
            self._reviews.take(address)

    def subscription(self, address: str, player: str | None) -> AbstractContextManager[None]:
        if player is None:
            most = limits.MOST_SUBSCRIPTIONS_OF_AN_ADDRESS
            return _counted(
                self._subscriptions, address, most, say("subscriptions with no token from one address")
            )
        return _counted(
            self._subscriptions,
            player,
            limits.MOST_SUBSCRIPTIONS_OF_A_PLAYER,
            say("subscriptions for one player"),
        )

    def socket(self, address: str) -> AbstractContextManager[None]:
        return _counted(
            self._sockets, address, limits.MOST_SOCKETS_OF_AN_ADDRESS, say("sockets from one address")
        )


@contextmanager
def _counted(counts: Counter[str], key: str, most: int, what: Words) -> Iterator[None]:
    if counts[key] >= most:
        raise Refusal(say("the limit is {most} open {what}", most=most, what=what), Code.RATE_LIMITED)
    counts[key] += 1
    try:
        yield
    finally:
        counts[key] -= 1
        if not counts[key]:
            del counts[key]
