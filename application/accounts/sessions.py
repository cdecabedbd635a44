"""Finding whose a token is, and noticing when any process ends it.

Owners are cached, so a request seldom waits for the store. Each process polls one number that every revocation
raises, and trusts its cache only while its last poll is fresh.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic
from typing import NamedTuple

from application import clock, threads
from application.accounts.identities import Identity, IdentityProvider
from application.accounts.ports import Accounts, Device, Owner, Player
from application.accounts.tokens import token_hash
from application.store.errors import Unavailable
from domain.match.dispute import OPERATOR
from domain.shared.refusal import Code, Refusal

TRUST_SECONDS = 0.7
"""No process accepts a token for longer than this after it was revoked."""
MOST_SESSIONS_KEPT = 10_000

_POLL_SECONDS = 0.2
_SECONDS_BETWEEN_NOTED_USES = 300
_SECONDS_BETWEEN_WRITES = 1


class Session(NamedTuple):
    player: Player
    token: str
    credential: str
    device: Device | None = None
    identity: Identity | None = None
    generation: int = 0
    """How often the cache had been emptied when its owner was read."""


def banned() -> Refusal:
    return Refusal("this player is banned", Code.FORBIDDEN)


def admitted(owner: Owner | None) -> Owner:
    if owner is None:
        raise Refusal("this token is not valid", Code.UNAUTHENTICATED)
    if owner.banned:
        raise banned()
    return owner


class Sessions:
    def __init__(
        self,
        accounts: Accounts,
        operator_token: str | None,
        provider: IdentityProvider | None,
        admit: Callable[[Identity], Owner],
        on_outage: Callable[[], None],
    ) -> None:
        """`admit` makes an identity's account. `on_outage` is called whenever a token cannot be checked."""
        self._accounts, self._provider, self._admit, self._on_outage = accounts, provider, admit, on_outage
        self._operator_hash = token_hash(operator_token) if operator_token else None
        self.on_change: list[Callable[[], None]] = []
        """Called when any account may have changed."""
        self._kept: OrderedDict[str, Session] = OrderedDict()
        self._watched: dict[Callable[[], None], Session] = {}
        self._used_devices: set[str] = set()
        self._revision, self._generation, self._trusted_until = -1, 0, 0.0
        self._must_check_watched = False

    async def authenticate(self, token: str) -> Session:
        digest = token_hash(token)
        if digest == self._operator_hash:
            return Session(Player(OPERATOR, OPERATOR), token, digest)
        session = self._kept.get(digest)
        if session is None or monotonic() > self._trusted_until or not self._is_vouched_for(session):
            try:
                session = await self._read(token, digest)
            except Unavailable:
                self._on_outage()
                raise
        if session.generation == self._generation:
            self._kept[digest] = self._with_use_noted(session)
            self._kept.move_to_end(digest)
            if len(self._kept) > MOST_SESSIONS_KEPT:
                self._kept.popitem(last=False)
        return session

    @contextmanager
    def watching(self, session: Session, ended: Callable[[], None]) -> Iterator[None]:
        """Call `ended` if the token expires or is revoked, even if that was before this began."""
        if session.credential == self._operator_hash:
            yield
            return
        self._watched[ended] = session
        self._must_check_watched |= session.generation != self._generation
        expiry = session.identity and asyncio.get_running_loop().call_later(
            (session.identity.expires_at - clock.now()) / 1000, ended
        )
        try:
            yield
        finally:
            del self._watched[ended]
            if expiry:
                expiry.cancel()

    def connected_players(self) -> set[str]:
        """Those with a websocket or an event stream open to this process."""
        return {session.player.id for session in self._watched.values()}

    def recheck(self) -> None:
        """Forget every owner, and check each open connection's token again."""
        self._kept.clear()
        self._generation += 1
        self._must_check_watched = True
        for notify in self.on_change:
            notify()

    async def follow_changes(self) -> None:
        """Runs until cancelled."""
        while True:
            with suppress(Unavailable):
                await self._poll()
            await asyncio.sleep(_POLL_SECONDS)

    async def write_uses(self) -> None:
        """Runs until cancelled. It is apart from the poll, which must go on while the store refuses writes."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_WRITES)
            used, self._used_devices = self._used_devices, set()
            if used:
                with suppress(Unavailable):
                    await threads.ACCOUNTS.run(self._write_uses, used)

    async def _read(self, token: str, digest: str) -> Session:
        generation = self._generation
        is_foreign = "." in token  # Ours have no dot, and a JWT has two.
        identity = await self._provider.identify(token) if self._provider and is_foreign else None
        credential = identity.key if identity else digest
        owner = (await threads.PLAY.run(self._accounts.owners, [credential])).get(credential)
        if owner is None and identity:
            owner = await threads.ACCOUNTS.run(self._admit, identity)
        owner = admitted(owner)
        if owner.is_new and await threads.ACCOUNTS.run(self._adopt, digest):
            self.recheck()
        return Session(owner.player, token, credential, owner.device, identity, generation)

    def _adopt(self, digest: str) -> bool:
        """Whether it replaced another token."""
        with self._accounts.changing() as changes:
            return changes.adopt_token(digest)

    def _is_vouched_for(self, session: Session) -> bool:
        if session.identity is None or self._provider is None:
            return True
        return clock.now() < session.identity.expires_at and self._provider.publishes(
            session.identity.signed_by
        )

    def _with_use_noted(self, session: Session) -> Session:
        device, now = session.device, clock.now()
        if device is None or now - (device.last_used_at or 0) < 1000 * _SECONDS_BETWEEN_NOTED_USES:
            return session
        self._used_devices.add(device.id)
        return session._replace(device=device._replace(last_used_at=now))

    def _write_uses(self, device_ids: set[str]) -> None:
        with self._accounts.changing() as changes:
            changes.note_use(device_ids, clock.now())

    async def _poll(self) -> None:
        began = monotonic()
        revision = await threads.PLAY.run(self._accounts.revision)
        if revision != self._revision:
            self._revision = revision
            self.recheck()
        self._trusted_until = began + TRUST_SECONDS
        if self._must_check_watched:
            await self._check_watched()

    async def _check_watched(self) -> None:
        watched, self._must_check_watched = dict(self._watched), False
        try:
            owners = await threads.PLAY.run(
                self._accounts.owners, {each.credential for each in watched.values()}
            )
        except BaseException:
            self._must_check_watched = True
            raise
        for ended, session in watched.items():
            owner = owners.get(session.credential)
            is_good = owner and owner.player.id == session.player.id and not owner.banned
            if ended in self._watched and not (is_good and self._is_vouched_for(session)):
                ended()
