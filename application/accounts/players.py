"""Finding players by name or id, and what they are called."""

from collections import OrderedDict
from collections.abc import Collection

from application import threads
from application.accounts.names import UNKNOWN_NAME, checked_name, name_key
from application.accounts.ports import Accounts, Player
from domain.match.dispute import OPERATOR
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal
from domain.shared.text import LONGEST_ID, check_text
from domain.shared.words import quoted

_MOST_NAMES_KEPT = 10_000


class Players:
    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts
        self._names: OrderedDict[str, str] = OrderedDict()
        self.revision = 0
        """Goes up whenever a name may have changed."""

    def forget_names(self) -> None:
        self._names.clear()
        self.revision += 1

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
