"""One game as a Gymnasium Env."""

import operator
from typing import Any, SupportsIndex

import gymnasium
import numpy as np

from ._batch import Batch, Flags, Illegal, Player, Reward, Uncopyable
from ._encoding import Observation
from ._jvm import Java
from ._spaces import LegalAction


class DominoEnv(Uncopyable, gymnasium.Env[Observation, SupportsIndex]):
    """See domino_env.make.

    Attributes:
        encoding: What its actions and observations mean.
        state_space: That of info["state"], if it was asked for.
    """

    def __init__(
        self,
        rules: str = "draw",
        opponent: Player = "heaviest",
        *,
        partner: Player = None,
        illegal: Illegal = "raise",
        reward: Reward = "win",
        state: bool = False,
        render_mode: None = None,
    ) -> None:
        self._batch = Batch(
            rules, opponent, partner, 1, illegal, reward, state, render_mode
        )
        self.metadata = {"render_modes": []}  # Vector environments write to it.
        self.encoding = self._batch.encoding
        shape = (self.encoding.observation_size,)
        self.observation_space = gymnasium.spaces.Box(0, 1, shape, np.float32)
        size = (self._batch.state_size,)
        self.state_space = gymnasium.spaces.Box(0, 1, size, np.float32)
        self.action_space = LegalAction(self._batch.masks[0])

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if options:
            raise ValueError(f"reset takes no options, but was given {list(options)}")
        super().reset(seed=seed)
        self._batch.reset({0: seed}, self.np_random)
        return self._batch.observations[0].copy(), self._info()

    def step(
        self, action: SupportsIndex
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """A ValueError for an illegal action leaves the game as it was."""
        batch = self._batch
        if batch.ended()[0]:
            raise gymnasium.error.ResetNeeded("the game has ended, and needs a reset")
        batch.step([operator.index(action)])
        observation = batch.observations[0].copy()
        reward = float(batch.rewards[0, batch.seats[0]])
        return observation, reward, bool(batch.ended()[0]), False, self._info()

    def action_masks(self) -> Flags:
        """True for each legal action, under the name that sb3-contrib looks for."""
        return self._batch.action_masks().ravel()

    def view(self) -> Java:
        """The PlayerView that the last observation was made from."""
        return self._batch.view(0)

    def _info(self) -> dict[str, Any]:
        info = {key: rows[0] for key, rows in self._batch.info().items()}
        return info | {"seat": int(info["seat"])}
