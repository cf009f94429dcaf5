"""Dominoes for Python at the speed of the Domino engine. See docs/python.md."""

import dataclasses

import gymnasium
from gymnasium.envs.registration import EnvSpec

from ._bot import serve, view_of
from ._encoding import Encoding
from ._env import DominoEnv
from ._jvm import SetupError, java_class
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
    opponent: str | None = "heaviest",
    *,
    partner: str | None = None,
) -> DominoEnv:
    """One game at a time, without wrappers. The arguments are those of make_vec."""
    env = DominoEnv(rules, opponent=opponent, partner=partner)
    env.spec = _spec(rules=rules, opponent=opponent, partner=partner)
    return env


def make_vec(
    rules: str = "draw",
    opponent: str | None = "heaviest",
    num_envs: int = 1,
    *,
    partner: str | None = None,
) -> DominoVectorEnv:
    """Many games that are stepped together.

    Args:
        rules: A preset, with any options, such as "draw:players=3".
        opponent: The built-in player of the other sides, or None for self-play.
        num_envs: How many games are played at once.
        partner: The built-in player of your partner's seat, or None to play it too.
    """
    env = DominoVectorEnv(rules, opponent=opponent, num_envs=num_envs, partner=partner)
    env.spec = _spec(rules=rules, opponent=opponent, num_envs=num_envs, partner=partner)
    return env


def _spec(**arguments: object) -> EnvSpec:
    return dataclasses.replace(gymnasium.spec(_ID), kwargs=arguments)
