"""Signing on demand. Nothing signed is stored, and the server signs nothing of a match that was played elsewhere."""

from collections.abc import Collection

from application import threads
from application.accounts.names import ERASED_NAME
from application.accounts.players import Players
from application.evidence.keyring import Keyring
from application.evidence.ports import ImportedSignatures
from application.evidence.statements import RECEIPT, RECORD, receipt_claims, record_claims
from domain.match.match import Match


class Notary:
    def __init__(self, keyring: Keyring, players: Players, imported: ImportedSignatures) -> None:
        self.keyring = keyring
        self._players = players
        self._imported = imported

    def signed_receipt(self, match: Match, version: int, receipt: str) -> str | None:
        if match.setup.imported:
            return None
        return self.keyring.signing.sign(RECEIPT, receipt_claims(match.id, version, receipt))

    async def names_and_signature(
        self, match: Match, named: Collection[str]
    ) -> tuple[dict[str, str], str | None]:
        """For a record's header. An imported signature holds the names, so erasing one of them drops it."""
        names = await self._players.names(sorted(named))
        if not match.setup.imported:
            return names, self.keyring.signing.sign(RECORD, record_claims(match, names))
        kept = await threads.READING.run(self._imported.of, match.id)
        if kept is None or any(name == ERASED_NAME != kept.names[each] for each, name in names.items()):
            return names, None
        return kept.names, kept.signature
