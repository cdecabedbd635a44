"""Pins today's rules with fixtures: `python -m tests.pinning --help`. It adds files, and never replaces one."""

import click

from tests.pinning.cutting import pin_unfinished
from tests.pinning.playing import choosers_for
from tests.pinning.scripts import pin_scripts
from tests.pinning.searching import from_earlier_rules, pin_game, searched
from tests.support.pinned import shipped_games

_GAMES = {game.id: game for game in shipped_games()}


@click.group()
def main():
    """Adds what the kept fixtures lack. Run `again` and `whole` for each game, then `scripted`, then `unfinished`."""


@main.command()
@click.argument("game", type=click.Choice(list(_GAMES)))
@click.option("--first", default=0, help="The number of the first match to try.")
@click.option("--count", default=200, help="How many to try.")
@click.option("--spare", default=0, help="Kilobytes to spend on matches that add only content or rule lines.")
@click.option("--chooser", "names", multiple=True, help="Try only these ways of choosing moves.")
def whole(game, first, count, spare, names):
    """Searches dealt matches, and keeps the few that hold what the game can store."""
    known = choosers_for(_GAMES[game])
    if unknown := set(names) - set(known):
        raise click.BadParameter(f"{game} has {', '.join(known)}, not {min(unknown)}", param_hint="--chooser")
    choosers = [known[name] for name in names or known]
    pin_game(_GAMES[game], searched(_GAMES[game], range(first, first + count), choosers), 1000 * spare)


@main.command()
@click.argument("game", type=click.Choice(list(_GAMES)))
@click.option("--spare", default=0, help="Kilobytes to spend on matches that add only content or rule lines.")
def again(game, spare):
    """Plays the previous version's records under today's rules, which finds rare things quickly."""
    pin_game(_GAMES[game], from_earlier_rules(_GAMES[game]), 1000 * spare)


@main.command()
def scripted():
    """Records each script that has no record yet."""
    pin_scripts()


@main.command()
def unfinished():
    """Cuts the kept records short, wherever no kept match stops yet."""
    pin_unfinished()


if __name__ == "__main__":
    main()
