"""`ludolog projections`."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from domain.shared.refusal import invalid
from domain.shared.words import as_id, unknown
from ludolog.cli.options import database_option, print_table, progress_bar

if TYPE_CHECKING:
    from projections.engine.follower import Follower, Progress


@click.group()
def projections() -> None:
    """Look after the read models: the match list, ratings, statistics and deadlines."""


@projections.command()
@database_option
def status(database: str) -> None:
    """Show how far each read model has followed the log, and each damaged match that was set aside.

    Exits with 1 if a read model has stopped.
    """
    from ludolog._runtime.store import open_store
    from projections.engine.follower import set_aside

    with open_store(database, create=False) as store:
        damaged = set_aside(store.database.transaction)
        models = [follower.progress() for follower in store.followers.values()]
        end = store.log.last_position()
    print_table(
        ("read model", "position", "lag", "state"),
        ((m.name, m.position, end - m.position, _state(m, end)) for m in models),
    )
    for model in models:
        if model.error:
            click.echo(f"{model.name} stopped {model.error}")
    for reason in damaged:
        click.echo(f"Set aside: {reason}")
    sys.exit(any(model.error for model in models))


@projections.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@database_option
def rebuild(names: Sequence[str], database: str) -> None:
    """Empty read models (by default all) and build them again from the log.

    Servers may keep running. Play goes on, and a query that needs one of them says that it is being rebuilt.
    """
    from ludolog._runtime.store import open_store

    with open_store(database, create=False) as store:
        for name in names:
            if as_id(name) not in store.followers:
                raise invalid(unknown("read model", name, store.followers))
        for name in map(as_id, names or list(store.followers)):
            click.echo(f"Rebuilt {name} up to position {_rebuild(store.followers[name])}.")


def _rebuild(follower: "Follower") -> int:
    end, position = follower.reset(), 0
    with progress_bar() as bar:
        task = bar.add_task(follower.projection.name, total=end)
        while position < end:
            position, _ = follower.step()
            bar.update(task, completed=position)
    return position


def _state(model: "Progress", end: int) -> str:
    if model.error:
        return "stopped"
    if model.rebuilding:
        return f"rebuilding, {model.percent_built}% done"
    return "up to date" if model.position >= end else "behind"
