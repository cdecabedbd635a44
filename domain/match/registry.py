"""The games that are installed, in every version of their rules."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from domain.match.state import MatchSetup
from domain.match.watched_referee import referee_for
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal
from domain.shared.words import as_id, not_among
from domain.table.containment import contained
from domain.table.game import Game, no_such_version
from domain.table.referee import Referee


class MissingGame(NamedTuple):
    """Stands in for the rules of a stored match that this server cannot referee."""

    reason: str


class GameRegistry:
    def __init__(self, games: Iterable[type[Game[Any]]], faults: Mapping[str, str] = {}) -> None:
        """`faults` says, by name, why a game that is installed could not be loaded."""
        self._faults = faults
        self._versions = {
            game.id: [game(version) for version in range(1, game.latest_version + 1)]
            for game in sorted(games, key=lambda game: game.id)
        }

    def __iter__(self) -> Iterator[Game[Any]]:
        """Each game under its latest rules."""
        return (versions[-1] for versions in self._versions.values())

    def every_version(self) -> list[Game[Any]]:
        """By id, and then oldest first."""
        return [game for versions in self._versions.values() for game in versions]

    def game(self, game_id: str, rules_version: int | None = None) -> Game[Any]:
        versions = self._versions.get(game_id) or self._versions.get(as_id(game_id))
        if versions is None and (fault := self._faults.get(as_id(game_id))):
            raise Refusal(
                say(
                    "the game {game} is installed, but is at fault: {fault}", game=as_id(game_id), fault=fault
                ),
                Code.NOT_FOUND,
            )
        if versions is None:
            raise Refusal(not_among(say("game"), game_id, self._versions), Code.NOT_FOUND)
        if rules_version is None:
            return versions[-1]
        if not 1 <= rules_version <= len(versions):
            raise no_such_version(versions[-1], rules_version)
        return versions[rules_version - 1]

    def rules_for(self, setup: MatchSetup) -> Referee | MissingGame:
        """This never raises: a match must load, and be listed, whatever has become of its game."""
        terms = setup.terms
        try:
            return contained(referee_for, self.game(terms.game, setup.rules_version), terms)
        except Refusal as refusal:
            return MissingGame(refusal.message)
        except Exception as error:
            return MissingGame(
                f"the game {terms.game} fails on this match's terms with {type(error).__name__}"
            )
