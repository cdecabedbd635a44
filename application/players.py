"""Accounts: names, and the tokens that prove who is calling."""

import asyncio
import hashlib
import secrets
import unicodedata
from collections import OrderedDict
from collections.abc import Collection
from uuid import uuid4

from application import clock
from application.ports import Accounts, Player
from domain.match.dispute import OPERATOR
from domain.match.text import LONGEST_ID, LONGEST_NAME, check_text
from domain.table.refusal import Code, Refusal, invalid
from domain.table.words import quoted

UNKNOWN_NAME = "(unknown player)"

_MOST_NAMES_KEPT = 10_000
_NAME_KEPT_FOR_MS = 1000


def name_key(name: str) -> str:
    """What two names share if people would take them for one: case, spacing and Unicode form aside."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


def token_hash(token: str) -> str:
    """Tokens are 256 random bits, so a fast hash protects them as well as a slow one would."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(32)


class Players:
    def __init__(self, accounts: Accounts, operator_token: str | None = None) -> None:
        self._operator_hash = token_hash(operator_token) if operator_token else None
        self._accounts = accounts
        self._names: OrderedDict[str, tuple[str, int]] = OrderedDict()

    async def register(self, typed: str) -> tuple[Player, str]:
        """The new player and their token, which is not kept."""
        name = _checked_name(typed)
        player, token = Player(uuid4().hex, name), new_token()
        key = name_key(name)
        if key == OPERATOR or not await asyncio.to_thread(self._accounts.add, player, key, token_hash(token)):
            raise Refusal(f"the name {quoted(name)} is taken", Code.NAME_TAKEN)
        return player, token

    async def authenticate(self, token: str) -> Player:
        if token_hash(token) == self._operator_hash:
            return Player(OPERATOR, OPERATOR)
        player = await asyncio.to_thread(self._accounts.with_token, token_hash(token))
        if player is None:
            raise Refusal("this token is not valid", Code.UNAUTHENTICATED)
        return player

    async def named(self, name: str) -> Player | None:
        return await asyncio.to_thread(self._accounts.with_name, name_key(_checked_name(name)))

    async def names(self, ids: Collection[str]) -> dict[str, str]:
        known = await asyncio.to_thread(self._accounts.names, ids) | {OPERATOR: OPERATOR}
        return {player_id: known.get(player_id, UNKNOWN_NAME) for player_id in ids}

    async def name_of(self, player_id: str) -> str:
        name, until = self._names.get(player_id, ("", 0))
        if until < clock.now():
            name = (await self.names([player_id]))[player_id]
            self._names[player_id] = name, clock.now() + _NAME_KEPT_FOR_MS
            if len(self._names) > _MOST_NAMES_KEPT:
                self._names.popitem(last=False)
        return name

    async def require(self, ids: Collection[str]) -> None:
        for player_id in ids:
            check_text(player_id, "a player's id", LONGEST_ID)
        known = await asyncio.to_thread(self._accounts.names, ids) if ids else {}
        for player_id in ids:
            if player_id not in known:
                raise Refusal(f"no player has the id {quoted(player_id)}", Code.NOT_FOUND)


def _checked_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(word for word in typed.strip().split(" ") if word))
    if not name_key(check_text(name, "a name", LONGEST_NAME)):
        raise invalid("a name may not be empty")
    return name
