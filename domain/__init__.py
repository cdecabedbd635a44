"""The rules of play: the table, the games and the match. No storage, no network, no clock."""
