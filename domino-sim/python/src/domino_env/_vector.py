"""A batch of games as a Gymnasium VectorEnv."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._batch import Batch, Flags, Illegal, Player, Reward, Uncopyable
from ._encoding import Observation
from ._jvm import Java, java_class
from ._spaces import LegalActions


class DominoVectorEnv(Uncopyable, VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """See domino_env.make_vec.

    Attributes:
        encoding: What its actions and observations mean.
        single_state_space: That of a row of info["state"], if it was asked for.
    """

    def __init__(
        self,
        rules: str = "draw",
        opponent: Player = "heaviest",
        num_envs: int = 1,
        *,
        partner: Player = None,
        illegal: Illegal = "raise",
        reward: Reward = "win",
        state: bool = False,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: None = None,
    ) -> None:
        self._mode = _autoreset_mode(autoreset_mode)
        # A batch plays in this process, so it need not ask another for its sizes.
        java_class("games.domino.sim.env.Environment")
        self._batch = Batch(
            rules, opponent, partner, num_envs, illegal, reward, state, render_mode
        )
        self.encoding = self._batch.encoding
        self.num_envs = num_envs
        self.metadata = {"autoreset_mode": self._mode, "render_modes": []}
        shape = (self.encoding.observation_size,)
        self.single_observation_space = Box(0, 1, shape, np.float32)
        size = (self._batch.state_size,)
        self.single_state_space = Box(0, 1, size, np.float32)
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
        games = np.flatnonzero(selected).tolist()
        self._batch.reset({index: seeds[index] for index in games}, self.np_random)
        return self._batch.observations.copy(), self._info()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """A ValueError for an illegal action leaves every game as it was."""
        batch = self._batch
        if self._mode is AutoresetMode.DISABLED and batch.ended().any():
            raise ResetNeeded(f"environment {batch.ended().argmax()} needs a reset")
        batch.step(actions)
        rewards = batch.rewards[np.arange(self.num_envs), batch.seats]
        ended, final = batch.ended(), {}
        if self._mode is AutoresetMode.SAME_STEP and ended.any():
            final = self._final_info(ended)
            batch.restart_ended()
        return (
            batch.observations.copy(),
            rewards.astype(np.float64),
            ended,
            np.zeros(self.num_envs, np.bool_),
            self._info() | final,
        )

    def action_masks(self) -> Flags:
        """A row for each game, with True for each legal action."""
        return self._batch.action_masks()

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
        return _flagged(self._batch.info(), np.ones(self.num_envs, np.bool_))

    def _final_info(self, ended: Flags) -> dict[str, Any]:
        observations = np.full(self.num_envs, None, object)
        for index in np.flatnonzero(ended).tolist():
            observations[index] = self._batch.observations[index].copy()
        info = self._batch.info()
        for rows in info.values():
            rows[~ended] = 0
        final = {"final_obs": observations, "final_info": _flagged(info, ended)}
        return _flagged(final, ended)


def _flagged(info: dict[str, Any], games: Flags) -> dict[str, Any]:
    """Beside each key, Gymnasium says which of the environments have it."""
    return info | {f"_{key}": games.copy() for key in info}


def _autoreset_mode(given: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(given)
    except ValueError:
        modes = [mode.value for mode in AutoresetMode]
        message = f"autoreset_mode must be one of {modes}, not {given!r}"
        raise ValueError(message) from None
