"""Making accounts: for whoever asks, or for someone whom an identity provider vouches for. Both block."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from uuid import uuid4

from application.accounts.grants import FIRST_DEVICE, Grant, grant_device, grant_recovery_code
from application.accounts.identities import Identity
from application.accounts.names import NewName, shown_name
from application.accounts.ports import AccountChanges, Accounts, Owner
from application.accounts.repeats import Repeatable
from application.accounts.reserved_names import is_reserved
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal
from domain.shared.text import LONGEST_NAME
from domain.shared.words import quoted

_NUMBERS = range(1000, 1_000_000)
_ROOM_FOR_A_NUMBER = len(f" {_NUMBERS[-1]}")


class Registration:
    def __init__(self, accounts: Accounts, *, is_open: bool = True) -> None:
        self._accounts = accounts
        self.is_open = is_open

    def register(self, typed: str, device_name: str | None = None, command_id: str | None = None) -> Grant:
        if not self.is_open:
            raise Refusal("registration is closed on this server", Code.FORBIDDEN)
        name = NewName.of(typed)
        device = FIRST_DEVICE if device_name is None else shown_name(device_name, say("a device's name"))
        command = Repeatable(Grant, command_id, None, "register", name.text)
        with self._accounts.changing() as changes:
            if earlier := command.earlier_answer(changes):
                return earlier
            player = _add_player(changes, name)
            grant = Grant(player, grant_device(changes, player, device), grant_recovery_code(changes, player))
            return command.keep(changes, grant, player, grant.token)

    def add(self, typed: str) -> Grant:
        """For the operator. There is no recovery code: one that nobody saw would let the last device be removed."""
        name = NewName.of(typed)
        with self._accounts.changing() as changes:
            player = _add_player(changes, name)
            return Grant(player, grant_device(changes, player, FIRST_DEVICE))

    def admit(self, identity: Identity) -> Owner:
        """The identity's account, which is made if it has none. This works while registration is closed too."""
        with self._accounts.changing() as changes:
            if not changes.owners([identity.key]):
                name = next(each for each in _names_from(identity.names) if _is_free(changes, each))
                changes.add(uuid4().hex, name, identity.key)
            return changes.owners([identity.key])[identity.key]


def _add_player(changes: AccountChanges, name: NewName) -> str:
    if not _is_free(changes, name):
        problem = say("the name {name} is taken, or looks like one that is", name=quoted(name.text))
        raise Refusal(problem, Code.NAME_TAKEN)
    changes.add(player := uuid4().hex, name)
    return player


def _is_free(changes: AccountChanges, name: NewName) -> bool:
    return not (is_reserved(name) or changes.is_taken(name))


def _names_from(suggestions: Sequence[str]) -> Iterator[NewName]:
    """Without end: the first usable suggestion, and then that with one number after another."""
    stem = "Player"
    for suggestion in suggestions:
        with suppress(Refusal):
            name = NewName.of(suggestion[:LONGEST_NAME])
            stem = NewName.of(name.text[: LONGEST_NAME - _ROOM_FOR_A_NUMBER]).text
            yield name
            break
    while True:
        yield NewName.of(f"{stem} {secrets.choice(_NUMBERS)}")
