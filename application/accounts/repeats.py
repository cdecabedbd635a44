"""Giving a repeated command its first answer, although that answer holds secrets which the server must not keep.

The answer is stored encrypted, under a key that is made from the command itself. So only its sender can read it.
"""

import hashlib
import json
from base64 import urlsafe_b64encode
from typing import Generic, TypeVar

import msgspec
from cryptography.fernet import Fernet

from application import clock
from application.accounts.ports import AccountChanges
from application.accounts.tokens import token_hash
from application.write.request import check_command_id
from domain.shared.messages import say
from domain.shared.refusal import invalid

SHORTEST_SECRET_COMMAND_ID = 16
ANSWER_KEPT_SECONDS = 7 * 24 * 3600

T = TypeVar("T")


class Repeatable(Generic[T]):
    """One command. Without a `command_id` it has no earlier answer, and keeps none."""

    def __init__(
        self, answer_type: type[T], command_id: str | None, token: str | None, *command: str
    ) -> None:
        """`token` is the sender's. Without one, the command's id is all that tells the sender from anyone else."""
        self._answer_type, self._has_id = answer_type, command_id is not None
        if command_id is not None:
            check_command_id(command_id)
            if token is None and len(command_id) < SHORTEST_SECRET_COMMAND_ID:
                raise invalid(
                    say(
                        "this commandId is as good as a token: send at least {count} random characters, such as a UUID",
                        count=SHORTEST_SECRET_COMMAND_ID,
                    )
                )
        digest = hashlib.sha512(json.dumps([command_id, token, *command]).encode()).digest()
        self._key, self._cipher = digest[:32].hex(), Fernet(urlsafe_b64encode(digest[32:]))

    def earlier_answer(self, changes: AccountChanges) -> T | None:
        text = changes.answer(self._key, clock.now()) if self._has_id else None
        return (
            None if text is None else msgspec.json.decode(self._cipher.decrypt(text), type=self._answer_type)
        )

    def keep(self, changes: AccountChanges, answer: T, player_id: str, new_token: str | None = None) -> T:
        """An answer that holds a `new_token` is kept only until that is used."""
        now = clock.now()
        changes.forget_expired(now)
        if self._has_id:
            text = self._cipher.encrypt(msgspec.json.encode(answer)).decode()
            until = now + 1000 * ANSWER_KEPT_SECONDS
            changes.keep_answer(self._key, text, player_id, new_token and token_hash(new_token), until)
        return answer
