"""One learner in seat 0, for Gymnasium."""

from typing import Any, SupportsFloat, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle, RecordConstructorArgs
from numpy.typing import NDArray

from .episodes import Episodes, Observation, match_seed


class GameEnv(gymnasium.Env[Observation, Any], EzPickle):
    """`gymnasium.make` makes one. docs/gym.md lists the options."""

    def __init__(self, game: str, **options: Any) -> None:
        EzPickle.__init__(self, game, **options)
        self._episodes = Episodes(game, 1, **options)
        self.observation_space, self.action_space = self._episodes.spaces()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._episodes.begin(match_seed(seed, self.np_random))
        return self._episodes.observation(0), self._episodes.info(0)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episodes = self._episodes
        (reward,) = episodes.step(action)
        return episodes.observation(0), reward, *episodes.ending, episodes.info(0)

    def close(self) -> None:
        self._episodes.cut_short()

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that sb3-contrib's MaskablePPO asks for."""
        return self._episodes.mask(0).astype(np.bool_)

    def replay(self) -> str:
        """The episode so far, as the text of a .replay file."""
        return self._episodes.replay()


class EndAtTimeLimit(gymnasium.Wrapper[Observation, Any, Observation, Any], RecordConstructorArgs):
    """Records an episode that `max_episode_steps` truncated, which `GameEnv` cannot see."""

    def __init__(self, env: gymnasium.Env[Observation, Any]) -> None:
        RecordConstructorArgs.__init__(self)
        gymnasium.Wrapper.__init__(self, env)

    def step(self, action: Any) -> tuple[Observation, SupportsFloat, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        if truncated and isinstance(game := self.unwrapped, GameEnv):
            game._episodes.cut_short()
            info = info | game._episodes.last_info(0)
        return observation, reward, terminated, truncated, info
