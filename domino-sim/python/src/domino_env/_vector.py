"""A batch of games as a Gymnasium VectorEnv."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._batch import Batch, Uncopyable
from ._encoding import Observation
from ._jvm import Java
from ._spaces import LegalActions


class DominoVectorEnv(Uncopyable, VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """See domino_env.make_vec. A game that has ended starts afresh at the next step.

    Attributes:
        encoding: What its actions and observations mean.
    """

    def __init__(
        self,
        rules: str = "draw",
        opponent: str | None = "heaviest",
        num_envs: int = 1,
        *,
        partner: str | None = None,
        render_mode: None = None,
    ) -> None:
        self._batch = Batch(rules, opponent, partner, num_envs, render_mode)
        self.encoding = self._batch.encoding
        self.num_envs = num_envs
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        shape = (self.encoding.observation_size,)
        self.single_observation_space = Box(0, 1, shape, np.float32)
        self.single_action_space = Discrete(self.encoding.action_count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = LegalActions(self._batch.masks)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts every game, or those that options["reset_mask"] selects.

        One seed gives the games seed, seed + 1 and so on. A list has one for each.
        """
        selected = self._selected(options or {})
        if isinstance(seed, Sequence):
            seeds = seed
        else:
            super().reset(seed=seed)
            seeds = [None if seed is None else seed + n for n in range(self.num_envs)]
        if len(seeds) != self.num_envs:
            raise ValueError(f"expected {self.num_envs} seeds, not {len(seeds)}")
        for index in map(int, np.flatnonzero(selected)):
            self._batch.reset(index, seeds[index], self.np_random)
        return self._batch.observations.copy(), self._info()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Raises ValueError for an illegal action, and leaves every game as it was."""
        batch = self._batch
        batch.step(actions)
        return (
            batch.observations.copy(),
            batch.rewards[np.arange(self.num_envs), batch.seats].astype(np.float64),
            batch.ended.copy(),
            np.zeros(self.num_envs, np.bool_),
            self._info(),
        )

    def view(self, index: int) -> Java:
        """The PlayerView that a game's last observation was made from."""
        return self._batch.view(index)

    def _selected(self, options: dict[str, Any]) -> NDArray[np.bool_]:
        if unknown := [name for name in options if name != "reset_mask"]:
            raise ValueError(f"reset takes the option 'reset_mask', but not {unknown}")
        mask = np.asarray(options.get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        return mask

    def _info(self) -> dict[str, Any]:
        info = {
            "action_mask": self._batch.masks.copy(),
            "seat": self._batch.seats.astype(np.int64),
            "rewards": self._batch.rewards.copy(),
        }
        # Beside each key, Gymnasium says which of the environments have it.
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}
