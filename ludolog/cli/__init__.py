"""The command line. A command imports the heavy libraries that it needs only when it runs."""

from typing import Any

import click

from application.bots.adjusting import BadAdjustment
from application.bots.naming import BotFault
from application.store.errors import Damaged, NewerFormat, Unavailable
from domain.match.watchdog import Overrun
from domain.shared.refusal import Refusal
from ludolog import __version__
from ludolog.cli.arena import arena
from ludolog.cli.check import check
from ludolog.cli.database import migrate
from ludolog.cli.export import export
from ludolog.cli.keys import keys
from ludolog.cli.players import players
from ludolog.cli.projections import projections
from ludolog.cli.records import import_records, replay, review
from ludolog.cli.serve import schema, serve
from ludolog.cli.simulate import simulate
from ludolog.cli.standings import standings
from ludolog.cli.stats import stats
from ludolog.cli.verify import verify
from ludolog.cli.words import guide, translate


class _OneLineErrors(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (Refusal, Unavailable, Damaged, NewerFormat, Overrun, BotFault, BadAdjustment) as error:
            raise click.ClickException(str(error)) from None


@click.group(
    "ludolog",
    cls=_OneLineErrors,
    commands=[
        serve,
        simulate,
        arena,
        stats,
        standings,
        export,
        projections,
        players,
        keys,
        verify,
        replay,
        review,
        import_records,
        migrate,
        schema,
        check,
        guide,
        translate,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True, "max_content_width": 110},
)
@click.version_option(__version__, prog_name="ludolog", message="%(prog)s %(version)s")
def main() -> None:
    """Referee tabletop games, and keep a signed record of every match."""
