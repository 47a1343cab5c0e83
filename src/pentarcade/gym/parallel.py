"""A learner in each seat of a duel, for PettingZoo."""

from typing import Any

from gymnasium.spaces import Space
from gymnasium.utils import EzPickle
from gymnasium.utils.seeding import np_random
from pettingzoo import ParallelEnv

from .episodes import Episodes, Observation, match_seed

SEATS = {"player_0": 0, "player_1": 1}
Each = dict[str, Any]  # by agent


class DuelEnv(ParallelEnv[str, Observation, Any], EzPickle):  # type: ignore[misc]  # it has no types
    def __init__(self, game: str, **options: Any) -> None:
        if "opponent" in options:
            raise TypeError("both seats are yours here, so there is no opponent to choose")
        EzPickle.__init__(self, game, **options)  # so that each copy draws its own seeds
        self._episodes = Episodes(game, len(SEATS), **options)
        self._generator, _ = np_random()
        self.metadata = {"name": f"{game.replace('-', '_')}_v0", "render_modes": []}
        self.render_mode = None
        self.possible_agents = list(SEATS)
        self.agents: list[str] = []
        self.observation_spaces, self.action_spaces = {}, {}
        for agent in SEATS:
            self.observation_spaces[agent], self.action_spaces[agent] = self._episodes.spaces()

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Each | None = None) -> tuple[Each, Each]:
        if seed is not None:
            self._generator, _ = np_random(seed)
        self._episodes.begin(match_seed(seed, self._generator))
        self.agents = list(SEATS)
        return self._observations(), self._infos()

    def step(self, actions: Each) -> tuple[Each, Each, Each, Each, Each]:
        if missing := [agent for agent in self.agents if agent not in actions]:
            raise ValueError(f"{missing[0]} was given no action")
        rewards = self._episodes.step(*(actions[agent] for agent in self.agents))
        terminated, truncated = self._episodes.ending
        if terminated or truncated:
            self.agents = []
        return (
            self._observations(),
            dict(zip(SEATS, rewards, strict=True)),
            dict.fromkeys(SEATS, terminated),
            dict.fromkeys(SEATS, truncated),
            self._infos(),
        )

    def close(self) -> None:
        self._episodes.cut_short()

    def replay(self) -> str:
        """The episode so far, as the text of a .replay file."""
        return self._episodes.replay()

    def _observations(self) -> Each:
        return {agent: self._episodes.observation(seat) for agent, seat in SEATS.items()}

    def _infos(self) -> Each:
        return {agent: self._episodes.info(seat) for agent, seat in SEATS.items()}


def parallel_env(game: str, **options: Any) -> DuelEnv:
    """A two-seat game under PettingZoo's parallel API. docs/gym.md lists the options."""
    return DuelEnv(game, **options)
