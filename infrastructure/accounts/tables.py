"""The accounts' tables, as queries see them. `infrastructure/migrations/` creates them."""

from sqlalchemy import BigInteger, Boolean, TableClause, Text, column, table


def _table(name: str, texts: str, numbers: str = "", flags: str = "") -> TableClause:
    kinds = ((texts, Text), (numbers, BigInteger), (flags, Boolean))
    return table(name, *(column(each, kind) for names, kind in kinds for each in names.split()))


players = _table("players", "id name name_key identity", flags="banned")
revision = _table("players_revision", "", "revision")
looks = _table("name_looks", "look player_id")
devices = _table("devices", "id player_id name token_hash next_token_hash", "created_at last_used_at")
codes = _table("account_codes", "code_hash player_id", "expires_at")
"""A recovery code never expires."""
guesses = _table("wrong_codes", "guesser", "expires_at")
answers = _table("account_answers", "command_key answer player_id token_hash", "expires_at")
imported_signatures = _table("imported_signatures", "names")
"""Each holds the names of its match's players."""
