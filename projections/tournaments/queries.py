"""Questions to the list of tournaments. They block."""

from uuid import UUID

from sqlalchemy import exists, select

from domain.shared.refusal import invalid
from domain.shared.words import out_of_range
from domain.tournament.tournament import Status
from projections.engine.projection import Transaction
from projections.tournaments.projection import awaited_tables, tournament_list

LONGEST_PAGE = 50

_listed = tournament_list.c
_its_tables = exists().where(awaited_tables.c.tournament_id == _listed.tournament_id)
_DUE = select(_listed.tournament_id).where(
    _listed.status == Status.RUNNING.value, ~_its_tables | _its_tables.where(awaited_tables.c.is_due)
)


def due_tournaments(transaction: Transaction) -> list[UUID]:
    """Those that are between two rounds, or have a table to attend to."""
    with transaction() as connection:
        return [UUID(each) for each in connection.scalars(_DUE)]


def newest_tournaments(
    transaction: Transaction, status: Status | None, game: str | None, first: int, after: UUID | None
) -> list[UUID]:
    if not 0 <= first <= LONGEST_PAGE:
        raise invalid(out_of_range("first", 0, LONGEST_PAGE, first))
    query = select(_listed.tournament_id).order_by(_listed.created_position.desc()).limit(first)
    if status is not None:
        query = query.where(_listed.status == status.value)
    if game is not None:
        query = query.where(_listed.game == game)
    if after is not None:
        last = tournament_list.alias().c
        query = query.where(
            _listed.created_position
            < select(last.created_position).where(last.tournament_id == str(after)).scalar_subquery()
        )
    with transaction() as connection:
        return [UUID(each) for each in connection.scalars(query)]
