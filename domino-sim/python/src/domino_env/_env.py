"""One game as a Gymnasium Env."""

import operator
from typing import Any, SupportsIndex

import gymnasium
import numpy as np

from ._batch import Batch, Uncopyable
from ._encoding import Observation
from ._jvm import Java
from ._spaces import AnyAction, LegalAction


class DominoEnv(Uncopyable, gymnasium.Env[Observation, SupportsIndex]):
    """See domino_env.make.

    Attributes:
        encoding: What its actions and observations mean.
    """

    def __init__(
        self,
        rules: str = "draw",
        opponent: str | None = "heaviest",
        *,
        partner: str | None = None,
        render_mode: None = None,
    ) -> None:
        self._batch = Batch(rules, opponent, partner, 1, render_mode)
        self._just_reset = False
        self.encoding = self._batch.encoding
        shape = (self.encoding.observation_size,)
        self.observation_space = gymnasium.spaces.Box(0, 1, shape, np.float32)
        self.action_space = LegalAction(self._batch.masks[0])

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if options:
            raise ValueError(f"reset takes no options, but was given {list(options)}")
        super().reset(seed=seed)
        self._batch.reset(0, seed, self.np_random)
        self._just_reset = True
        return self._batch.observations[0].copy(), self._info()

    def step(
        self, action: SupportsIndex
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Raises ValueError for an illegal action, and leaves the game as it was."""
        batch = self._batch
        if batch.ended[0]:
            raise gymnasium.error.ResetNeeded("the game has ended, and needs a reset")
        if self._just_reset and isinstance(action, AnyAction):
            action = action.among(batch.masks[0])
        batch.step([operator.index(action)])
        self._just_reset = False
        observation = batch.observations[0].copy()
        reward = float(batch.rewards[0, batch.seats[0]])
        return observation, reward, bool(batch.ended[0]), False, self._info()

    def view(self) -> Java:
        """The PlayerView that the last observation was made from."""
        return self._batch.view(0)

    def _info(self) -> dict[str, Any]:
        return {
            "action_mask": self._batch.masks[0].copy(),
            "seat": int(self._batch.seats[0]),
            "rewards": self._batch.rewards[0].copy(),
        }
