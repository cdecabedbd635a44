"""Registering players, authenticating them, and following the changes that any process makes to an account."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from uuid import uuid4

from application import threads
from application.accounts.names import ERASED_NAME, UNKNOWN_NAME, checked_name, name_key
from application.accounts.ports import Accounts, Player
from application.accounts.tokens import new_token, token_hash
from application.store.errors import Unavailable
from domain.match.dispute import OPERATOR
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal
from domain.shared.text import LONGEST_ID, check_text
from domain.shared.words import quoted

_MOST_NAMES_KEPT = 10_000
_POLL_SECONDS = 0.2


class Players:
    def __init__(
        self,
        accounts: Accounts,
        operator_token: str | None = None,
        on_outage: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_outage` is called whenever the store cannot say whose a token is."""
        self._on_outage = on_outage
        self._operator_hash = token_hash(operator_token) if operator_token else None
        self._accounts = accounts
        self._names: OrderedDict[str, str] = OrderedDict()
        self._watched: dict[Callable[[], None], str] = {}
        self.revision = -1
        self._must_recheck = False

    async def register(self, typed: str) -> tuple[Player, str]:
        """The new player and their token, which is not kept."""
        name = checked_name(typed)
        player, token = Player(uuid4().hex, name), new_token()
        key = name_key(name)
        if key in (OPERATOR, UNKNOWN_NAME, ERASED_NAME) or not await threads.ACCOUNTS.run(
            self._accounts.add, player, key, token_hash(token)
        ):
            raise Refusal(say("the name {name} is taken", name=quoted(name)), Code.NAME_TAKEN)
        return player, token

    async def authenticate(self, token: str) -> Player:
        if token_hash(token) == self._operator_hash:
            return Player(OPERATOR, OPERATOR)
        digest = token_hash(token)
        try:
            owner = (await threads.PLAY.run(self._accounts.owners, [digest])).get(digest)
        except Unavailable:
            self._on_outage()
            raise
        if owner is None:
            raise Refusal("this token is not valid", Code.UNAUTHENTICATED)
        if owner.banned:
            raise Refusal("this player is banned", Code.FORBIDDEN)
        if owner.is_next:
            await threads.ACCOUNTS.run(self._accounts.adopt_token, digest)
            await self._follow_changes()
        return owner.player

    async def rotate_token(self, player_id: str) -> str:
        """The old token works until the new one is used, so an answer that gets lost locks nobody out."""
        token = new_token()
        if not await threads.ACCOUNTS.run(self._accounts.offer_token, player_id, token_hash(token)):
            raise Refusal("only a registered player's token can be rotated", Code.FORBIDDEN)
        return token

    @contextmanager
    def watching(self, token: str, revoked: Callable[[], None]) -> Iterator[None]:
        """Call `revoked` if the token stops working. Begin this before authenticating, so as to miss nothing."""
        self._watched[revoked] = token_hash(token)
        try:
            yield
        finally:
            del self._watched[revoked]

    def recheck(self) -> None:
        """For when the store may have gone back: check every open connection's token again."""
        self._must_recheck = True

    async def run(self) -> None:
        """Follow the changes that any process makes to accounts."""
        while True:
            with suppress(Unavailable):
                await self._follow_changes()
            await asyncio.sleep(_POLL_SECONDS)

    async def _follow_changes(self) -> None:
        revision = await threads.PLAY.run(self._accounts.revision)
        if revision == self.revision and not self._must_recheck:
            return
        hashes = {digest for digest in self._watched.values() if digest != self._operator_hash}
        owners = await threads.PLAY.run(self._accounts.owners, hashes)
        for revoked, digest in list(self._watched.items()):
            if digest in hashes and (digest not in owners or owners[digest].banned):
                revoked()
        self._names.clear()
        self.revision, self._must_recheck = revision, False

    async def named(self, name: str) -> Player | None:
        return await threads.READING.run(self._accounts.with_name, name_key(checked_name(name)))

    async def names(self, ids: Collection[str]) -> dict[str, str]:
        known = await threads.PLAY.run(self._accounts.names, ids) | {OPERATOR: OPERATOR}
        return {player_id: known.get(player_id, UNKNOWN_NAME) for player_id in ids}

    async def name_of(self, player_id: str) -> str:
        if (name := self._names.get(player_id)) is None:
            revision, name = self.revision, (await self.names([player_id]))[player_id]
            if name != UNKNOWN_NAME and revision == self.revision:
                self._names[player_id] = name
            if len(self._names) > _MOST_NAMES_KEPT:
                self._names.popitem(last=False)
        return name

    async def require(self, ids: Collection[str]) -> None:
        for player_id in ids:
            check_text(player_id, say("a player's id"), LONGEST_ID)
        known = await threads.PLAY.run(self._accounts.names, ids) if ids else {}
        for player_id in ids:
            if player_id not in known:
                raise Refusal(say("no player has the id {id}", id=quoted(player_id)), Code.NOT_FOUND)
