"""A Dédé player that takes a creature and hunts, and looks no further. In the arena it is `bench.hunter:hunter`."""

from random import Random

from domain.games.dede.bot.hunting import hunt
from domain.table.referee import moves_on
from ludolog.bots import Knowledge


def hunter(known: Knowledge, random: Random) -> str:
    realm = known._memory.referee.facade(known._any_table, mover=known.seat)
    return hunt(realm, moves_on(realm), random).notation
