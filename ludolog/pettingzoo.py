"""Any game as a PettingZoo environment, in which a move is spelled word by word. See docs/bots.md."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError("this needs PettingZoo: install Ludolog with its `pettingzoo` extra") from error

from domain.shared.canonical import LARGEST_INTEGER, Json
from domain.table.bots.observing import Observer
from domain.table.bots.spelling import Speller, Spelling, Vocabulary
from domain.table.game import Game
from domain.table.referee import Referee
from ludolog._runtime.games import rules_of
from ludolog.bots import State, new_game

__all__ = ["env"]


def env(
    game: str | type[Game[Any]],
    seats: int | None = None,
    options: Json | None = None,
    *,
    seat_options: Sequence[Json | None] | None = None,
    rules_version: int | None = None,
    render_mode: str | None = None,
) -> Any:
    """An `AECEnv` whose agents are `seat_0` and so on. By default it has the game's fewest seats."""
    return OrderEnforcingWrapper(_Environment(game, seats, options, seat_options, rules_version, render_mode))


class _Environment(AECEnv):  # type: ignore[misc]
    game_state: State
    """The whole truth, for an opponent's `known_to`."""

    def __init__(
        self,
        game: str | type[Game[Any]],
        seats: int | None,
        options: Json | None,
        seat_options: Sequence[Json | None] | None,
        rules_version: int | None,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"the only render mode is 'ansi', not {render_mode!r}")
        rules = rules_of(game, rules_version)
        referee = Referee(rules, rules.min_seats if seats is None else seats, options)
        self._deal = partial(
            new_game,
            game,
            referee.seats,
            options=options,
            seat_options=seat_options,
            rules_version=rules_version,
        )
        self._seeds = Random()
        self._vocabulary = Vocabulary(referee)
        self._observer = Observer(referee, self._vocabulary)
        self.action_words, self.observation_labels = self._vocabulary.words, self._observer.labels
        self.metadata = {"name": f"ludolog_{rules.id}_v{rules.rules_version}", "render_modes": ["ansi"]}
        self.render_mode = render_mode
        self.possible_agents = [f"seat_{seat}" for seat in range(referee.seats)]
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_words)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """A seed gives the deal that `new_game` gives for it, and fixes those of later resets."""
        if seed is not None:
            self._seeds = Random(int(seed))
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._go_to(self._deal(self._seeds.getrandbits(64) if seed is None else seed))

    def observe(self, agent: str) -> Json:
        view = self.game_state.view(self.possible_agents.index(agent))
        mask = np.zeros(len(self.action_words), np.int8)
        spelled: Spelling = ()
        if agent == self.agent_selection and view.outcome is None:
            mask[list(self._speller.allowed)], spelled = 1, self._speller.so_far
        numbers = self._observer.numbers(view, self._vocabulary.indexes_on(view), spelled)
        return {"observation": np.array(numbers, np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """An action that the mask forbids raises `ValueError`, and changes nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._speller.allowed:
            allowed = {index: self.action_words[index] for index in sorted(self._speller.allowed)}
            raise ValueError(f"{self.agent_selection} cannot take action {action} now, only one of {allowed}")
        if (move := self._speller.add(int(action))) is not None:
            self._go_to(self.game_state.play(self.game_state.to_act[0], move))

    def render(self) -> str | None:
        """What a spectator sees."""
        if self.render_mode is None:
            return None
        view = self.game_state.view()
        zones = {
            place: " ".join(piece.kind for piece in pieces) or f"{view.sizes[place]} hidden"
            for place, pieces in view.pieces.items()
            if view.sizes[place]
        }
        lines = (
            f"{name if seat is None else f'{name} of seat {seat}'}: {value}"
            for (name, seat), value in (*zones.items(), *view.counters.items())
        )
        return "\n".join([f"turn {view.turn}, {view.phase}", *lines])

    def close(self) -> None:
        """It holds nothing to release."""

    def _go_to(self, state: State) -> None:
        self.game_state = state
        if (outcome := state.outcome) is None:
            seat = state.to_act[0]
            self.agent_selection = self.possible_agents[seat]
            self._speller = Speller(state.legal_moves(seat), self._vocabulary.indexes_on(state.view(seat)))
            return
        is_a_draw = state.seats > 1 and len(outcome.winners) in (0, state.seats)
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = 0.0 if is_a_draw else 1.0 if seat in outcome.winners else -1.0
            self.terminations[agent] = True
        self._accumulate_rewards()

    def _new_observation_space(self) -> Any:
        numbers = spaces.Box(-LARGEST_INTEGER, LARGEST_INTEGER, (len(self.observation_labels),), np.float32)
        return spaces.Dict(
            observation=numbers, action_mask=spaces.Box(0, 1, (len(self.action_words),), np.int8)
        )
