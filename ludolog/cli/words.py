"""`ludolog guide` and `ludolog translate`."""

from importlib.util import find_spec

import click

from application.matches.game_description import describe
from application.matches.guide_page import guide_page
from domain.shared.languages import Language
from domain.shared.words import counted
from ludolog.cli.options import language_option, named_game, rules_version_option


@click.command()
@click.argument("name", metavar="GAME")
@click.option("--cards", is_flag=True, help="Add every card and piece.")
@rules_version_option
@language_option
def guide(name: str, cards: bool, rules_version: int | None, language: Language) -> None:
    """Print how a game is played, and its glossary, as Markdown."""
    game = describe(named_game(name, rules_version), language)
    click.echo("\n".join(guide_page(game, language, with_catalogue=cards)))


@click.command()
@click.argument("name", metavar="[GAME]", required=False)
@click.option("--check", is_flag=True, help="Write nothing, and also fail if the files are out of date.")
def translate(name: str | None, check: bool) -> None:
    """Bring a game's French catalogue in step with its source, and compile it. With no GAME: Ludolog's own.

    New messages are added to locale/fr/LC_MESSAGES/messages.po in the game's package, and unused ones are dropped.
    Fill in the translations, and run this again. Exits with 1 while one is missing or has the wrong {names}.
    """
    if find_spec("babel") is None:
        raise click.ClickException("this needs Babel: pip install 'ludolog[translate]'")
    from ludolog._runtime.catalogues import Catalogue
    from ludolog._runtime.wording import wording_of, wording_of_the_core

    wording = wording_of(named_game(name)) if name else wording_of_the_core()
    catalogue = Catalogue(wording, Language.FRENCH)
    faults = list(catalogue.faults())
    if not check:
        catalogue.save()
    elif not catalogue.is_saved():
        faults.append("the files are out of date: run this without --check")
    for fault in faults:
        click.echo(fault, err=True)
    click.echo(
        f"{catalogue.source}: {counted(len(wording.keys), 'message')}, {counted(len(faults), 'fault')}."
    )
    if faults:
        raise SystemExit(1)
