"""`ludolog projections`."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from domain.shared.refusal import invalid
from domain.shared.words import as_id, unknown
from ludolog.cli.options import database_option, print_table, progress_bar

if TYPE_CHECKING:
    from projections.engine.follower import Follower
    from projections.engine.positions import Progress


@click.group()
def projections() -> None:
    """Look after the read models: the match list, ratings, statistics, deadlines, and those of plug-ins."""


@projections.command()
@database_option
def status(database: str) -> None:
    """Show how far each read model has followed the log, and each damaged match that was set aside.

    Exits with 1 if a read model has stopped.
    """
    from ludolog._runtime.plugin_projections import installed_plugins
    from ludolog._runtime.store import open_store
    from projections.engine.positions import progress_of, set_aside

    with open_store(database, create=False) as store:
        damaged = set_aside(store.database.transaction)
        models = progress_of(
            store.database.transaction, [*store.followers, *installed_plugins(store.followers)]
        )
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
    _follow_each(names, database, anew=True)


@projections.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@database_option
def update(names: Sequence[str], database: str) -> None:
    """Bring read models (by default all) up to date, as a running server does by itself."""
    _follow_each(names, database, anew=False)


def _follow_each(names: Sequence[str], database: str, *, anew: bool) -> None:
    """A plug-in that stops keeps none of the others from their turn."""
    from ludolog._runtime.plugin_projections import Task, installed_plugins
    from ludolog._runtime.store import open_store
    from projections.engine.positions import progress_of

    has_failed = False
    with open_store(database, create=False) as store:
        plugins, transaction = installed_plugins(store.followers), store.database.transaction
        known = [*store.followers, *plugins]
        for name in names:
            if as_id(name) not in known:
                raise invalid(unknown("read model", name, known))
        for name in map(as_id, names or known):
            is_done = True
            if name in plugins:
                is_done = plugins[name].run(Task.REBUILD if anew else Task.UPDATE, database, transaction)
            else:
                _follow(store.followers[name], anew=anew)
            (model,) = progress_of(transaction, [name])
            if is_done:
                click.echo(f"{'Rebuilt' if anew else 'Updated'} {name} up to position {model.position}.")
            else:
                has_failed = True
                click.echo(f"{name} stopped {model.error or 'for the reason above'}", err=True)
    sys.exit(has_failed)


def _follow(follower: "Follower", *, anew: bool) -> None:
    end, position = follower.reset() if anew else follower.log.last_position(), 0
    with progress_bar() as bar:
        task = bar.add_task(follower.projection.name, total=end)
        while position < end:
            position, _ = follower.step()
            bar.update(task, completed=position)


def _state(model: "Progress", end: int) -> str:
    if model.error:
        return "stopped"
    if not model.revision:
        return "not started"
    if model.rebuilding:
        return f"rebuilding, {model.percent_built}% done"
    return "up to date" if model.position >= end else "behind"
