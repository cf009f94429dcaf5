"""Views and moves as numbers."""

import functools
import math
import operator
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._jvm import Java, calling_java, java_class
from ._layout import Question, encoder_of, layout_of

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]


class Encoding:
    """The actions and observations of a rule set, the same in training and in play.

    Attributes:
        rules: The rules' spec, in its usual spelling.
        version: That of the layout. Within one, no number ever changes.
        action_count: The length of a mask.
        observation_size: The length of an observation.
    """

    def __init__(self, rules: str = "draw") -> None:
        layout = layout_of(Question(rules))
        self.rules = layout.rules
        self.version = layout.version
        self.action_count = layout.action_count
        self.observation_size = layout.observation_size
        self._parts = layout.parts

    @functools.cached_property
    def _java(self) -> Java:
        return encoder_of(self.rules)

    def __reduce__(self) -> tuple[type["Encoding"], tuple[str]]:
        return type(self), (self.rules,)

    def split(self, observation: Observation) -> dict[str, Observation]:
        """The parts of an observation, or of a batch, by name. Nothing is copied."""
        if observation.shape[-1:] != (self.observation_size,):
            raise ValueError(
                f"an observation of {self.rules} has {self.observation_size} numbers,"
                f" but this array has the shape {observation.shape}"
            )
        batch = observation.shape[:-1]
        return {
            name: observation[..., at : at + math.prod(shape)].reshape(batch + shape)
            for name, (at, shape) in self._parts.items()
        }

    def observation(self, view: Java) -> Observation:
        """What the seat of a PlayerView knows."""
        with calling_java():
            return np.array(self._java.observation(view), np.float32)

    def mask(self, view: Java) -> Mask:
        """1 for each legal action of a PlayerView."""
        with calling_java():
            return np.array(self._java.mask(view), np.int8)

    def action(self, view: Java, move: str | Java) -> int:
        """The number of a legal move, given as a Move or as text such as "3-5L"."""
        with calling_java():
            parsed = java_class("games.domino.core.Move").parse(str(move))
            return int(self._java.action(view, parsed))

    def move(self, view: Java, action: SupportsIndex) -> str:
        """The legal move that has a number, as text."""
        number = operator.index(action)
        if number.bit_length() > 31:
            raise ValueError(f"action {number} is not legal")
        with calling_java():
            return str(self._java.move(view, number))
