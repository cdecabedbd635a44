"""Chance that anyone can recompute once the seed is known. docs/record.md gives the formulas."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

from domain.shared.canonical import canonical

T = TypeVar("T")

_RANGE = 2**64
_BLOCK = 64
_INNER, _OUTER = (bytes(byte ^ pad for byte in range(256)) for pad in (0x36, 0x5C))


def hmac_sha256(key: bytes, message: bytes) -> bytes:
    """RFC 2104, spelled out: for a short message, `hmac` spends twice as long setting up as this takes in all."""
    block = (key if len(key) <= _BLOCK else sha256(key).digest()).ljust(_BLOCK, b"\0")
    return sha256(block.translate(_OUTER) + sha256(block.translate(_INNER) + message).digest()).digest()


def chance_key(seed: bytes, entropies: Sequence[str]) -> bytes:
    """Mix the server's seed with each seat's entropy, so that neither alone chooses the deal."""
    return hmac_sha256(seed, b"chance:" + canonical(list(entropies)))


def key_for(seed: int) -> bytes:
    """For a seeded game with no match around it."""
    return chance_key(b"%d" % seed, ())


class Chance:
    """A cursor in a match's stream of chance, which notes every draw that it makes."""

    __slots__ = ("_key", "draws", "epoch", "index")

    def __init__(self, key: bytes, cursor: tuple[int, int] = (0, 0)) -> None:
        self._key = key
        self.epoch, self.index = cursor
        self.draws: list[tuple[int, int]] = []

    def below(self, bound: int) -> int:
        """A uniform integer from 0 to `bound - 1`."""
        fair_limit = _RANGE - _RANGE % bound
        while (number := self._block()) >= fair_limit:
            pass
        self.draws.append((bound, number % bound))
        return number % bound

    def secretly_below(self, bound: int) -> int:
        """The same draw as `below`, for a result that is not announced.

        The conformance suite changes these results, to show that no onlooker can tell.
        """
        return self.below(bound)

    def shuffled(self, items: Sequence[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.secretly_below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order

    def _block(self) -> int:
        block = hmac_sha256(self._key, b"%d:%d" % (self.epoch, self.index))
        self.index += 1
        return int.from_bytes(block[:8], "big")
