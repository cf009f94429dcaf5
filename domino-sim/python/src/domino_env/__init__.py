"""Dominoes for Python at the speed of the Domino engine. See docs/python.md."""

import dataclasses
from typing import Any

import gymnasium
from gymnasium.vector import AutoresetMode

from ._batch import Illegal, Player, Reward
from ._bot import serve, view_of
from ._encoding import Encoding
from ._env import DominoEnv
from ._jvm import java_class
from ._launch import SetupError
from ._vector import DominoVectorEnv

__all__ = [
    "DominoEnv",
    "DominoVectorEnv",
    "Encoding",
    "SetupError",
    "java_class",
    "make",
    "make_vec",
    "serve",
    "view_of",
]

# The version in the name is that of the encoding.
_ID = "Domino-v1"

gymnasium.register(
    _ID,
    entry_point="domino_env:DominoEnv",
    vector_entry_point="domino_env:DominoVectorEnv",
)


def make(
    rules: str = "draw",
    opponent: Player = "heaviest",
    *,
    partner: Player = None,
    illegal: Illegal = "raise",
    reward: Reward = "win",
    state: bool = False,
) -> DominoEnv:
    """One game at a time, without wrappers. The arguments are those of make_vec."""
    arguments: dict[str, Any] = dict(locals())
    env = DominoEnv(**arguments)
    env.spec = dataclasses.replace(gymnasium.spec(_ID), kwargs=arguments)
    return env


def make_vec(
    rules: str = "draw",
    opponent: Player = "heaviest",
    num_envs: int = 1,
    *,
    partner: Player = None,
    illegal: Illegal = "raise",
    reward: Reward = "win",
    state: bool = False,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
) -> DominoVectorEnv:
    """Many games that are stepped together.

    Args:
        rules: A preset, with any options, such as "draw:players=3".
        opponent: Who plays the other sides: a built-in player, or a function from the
            observations and masks of all games that wait for it to their actions. With
            None, you play them too.
        num_envs: How many games are played at once.
        partner: Likewise, who plays your partner's seat.
        illegal: With "lose", your illegal action loses the game instead of raising.
        reward: "win" for 1, 0 or -1 at a game's end, or "points" for your lead then.
        state: Whether info["state"] has the observation followed by the hidden tiles.
        autoreset_mode: When a game that has ended starts afresh, as in Gymnasium.
    """
    arguments: dict[str, Any] = dict(locals())
    env = DominoVectorEnv(**arguments)
    env.spec = dataclasses.replace(gymnasium.spec(_ID), kwargs=arguments)
    return env
