"""The Java environment, and the arrays that it shares with NumPy."""

import operator
from typing import Any, NoReturn, SupportsIndex

import gymnasium
import jpype.nio
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._encoding import Encoding
from ._jvm import Java, calling_java, java_class


class Uncopyable:
    """For the environments: even a shallow copy would share its games."""

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            "a Domino environment cannot be copied or pickled, since its games are in the"
            " JVM: make another, and give it the same seed and actions"
        )


class Batch:
    """Every reset and step overwrites its arrays, which have a row for each game."""

    def __init__(
        self,
        rules: str,
        opponent: str | None,
        partner: str | None,
        size: int,
        render_mode: None,
    ) -> None:
        for name, spec in ("opponent", opponent), ("partner", partner):
            if not isinstance(spec, str | None):
                raise TypeError(
                    f"{name} must be a string such as 'tracker', or None,"
                    f" not {type(spec).__name__}"
                )
        if not isinstance(size, SupportsIndex):
            raise TypeError(f"num_envs must be an integer, not {type(size).__name__}")
        if render_mode is not None:
            raise TypeError(f"render_mode must be None, not {render_mode!r}")
        self.encoding = Encoding(rules)
        encoder = self.encoding._java
        environment = java_class("games.domino.sim.env.Environment")
        player = java_class("games.domino.core.player.PlayerSpec")
        with calling_java():
            builder = environment.builder(encoder, operator.index(size))
            if opponent is not None:
                builder.opponent(player.parse(opponent))
            if partner is not None:
                builder.partner(player.parse(partner))
        self.observations = np.zeros((size, encoder.observationSize()), np.float32)
        self.masks = np.zeros((size, encoder.actionCount()), np.int8)
        self.seats = np.zeros(size, np.int32)
        self.rewards = np.zeros((size, encoder.rules().players()), np.float32)
        self.ended = np.zeros(size, np.bool_)
        self._actions = np.zeros(size, np.int32)
        self._action_buffer = _shared(self._actions).asIntBuffer()
        self._seeded = np.zeros(size, np.bool_)
        self._java = builder.build(
            _shared(self.observations).asFloatBuffer(),
            _shared(self.masks),
            _shared(self.seats).asIntBuffer(),
            _shared(self.rewards).asFloatBuffer(),
            _shared(self.ended),
        )

    def reset(self, index: int, seed: int | None, entropy: np.random.Generator) -> None:
        """Without a seed it goes on from the last one, or at first takes a random one."""
        if seed is None and self._seeded[index]:
            with calling_java():
                self._java.restart(index)
            return
        number = (
            int(entropy.integers(2**63)) if seed is None else operator.index(seed)
        )
        with calling_java():
            self._java.reset(index, (number + 2**63) % 2**64 - 2**63)
        self._seeded[index] = True

    def step(self, actions: ArrayLike) -> None:
        self._require_reset()
        given = np.asarray(actions)
        if given.shape != self._actions.shape:
            expected = self._actions.shape
            raise ValueError(f"expected actions of shape {expected}, not {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {given.dtype}")
        self._actions[:] = given
        # Cut down to 32 bits, a wild number could pass for a legal one.
        for index in np.flatnonzero(self._actions != given):
            raise ValueError(f"environment {index}: action {given[index]} is not legal")
        with calling_java():
            self._java.step(self._action_buffer)

    def view(self, index: int) -> Java:
        self._require_reset()
        with calling_java():
            return self._java.view(range(len(self.seats))[index])

    def _require_reset(self) -> None:
        if not self._seeded.all():
            index = self._seeded.argmin()
            raise gymnasium.error.ResetNeeded(f"environment {index} needs a reset")


def _shared(array: NDArray[Any]) -> Java:
    native = java_class("java.nio.ByteOrder").nativeOrder()
    return jpype.nio.convertToDirectBuffer(array).order(native)
