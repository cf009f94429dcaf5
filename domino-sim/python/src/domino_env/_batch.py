"""The Java environment, and the arrays that it shares with NumPy."""

import functools
import math
import operator
from collections.abc import Callable, Mapping
from typing import Any, Literal, NoReturn, SupportsIndex, TypeAlias

import gymnasium
import jpype.nio
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._encoding import Encoding, Mask, Observation
from ._jvm import Java, calling_java, java_class
from ._layout import Question, layout_of, players_of

Policy: TypeAlias = Callable[[Observation, Mask], ArrayLike]
Player: TypeAlias = str | Policy | None
Illegal: TypeAlias = Literal["raise", "lose"]
Reward: TypeAlias = Literal["win", "points"]
Flags: TypeAlias = NDArray[np.bool_]

# The statuses of games.domino.sim.env.Environment.
_ENDED = 1
_WAITS_FOR = {"opponent": 2, "partner": 3}


class Uncopyable:
    """For the environments: even a shallow copy would share its games."""

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            "a Domino environment cannot be copied or pickled, since its games are in the"
            " JVM: make another, and give it the same seed and actions"
        )


class Batch:
    """Every reset and step overwrites its arrays, which have a row for each game.

    The JVM is not started before the first reset.
    """

    def __init__(
        self,
        rules: str,
        opponent: Player,
        partner: Player,
        size: int,
        illegal: Illegal,
        reward: Reward,
        state: bool,
        render_mode: None,
    ) -> None:
        if not isinstance(size, SupportsIndex):
            raise TypeError(f"num_envs must be an integer, not {type(size).__name__}")
        if size < 1:
            raise ValueError(f"num_envs must be at least 1, not {size}")
        if render_mode is not None:
            raise TypeError(f"render_mode must be None, not {render_mode!r}")
        _check_choice("illegal", illegal, "raise", "lose")
        _check_choice("reward", reward, "win", "points")
        _check_choice("state", state, False, True)
        specs = _spec("opponent", opponent), _spec("partner", partner)
        layout = layout_of(Question(rules, *specs))
        self._players = {"opponent": opponent, "partner": partner}
        self._policies = {
            role: player for role, player in self._players.items() if callable(player)
        }
        self._illegal, self._reward, self._state = illegal, reward, state
        self.encoding = Encoding(rules)
        self.observations = np.zeros((size, layout.observation_size), np.float32)
        self.masks = np.zeros((size, layout.action_count), np.int8)
        self.seats = np.zeros(size, np.int32)
        self.rewards = np.zeros((size, layout.seats), np.float32)
        self._status = np.zeros(size, np.int8)
        hidden = (layout.seats + 1) * math.prod(layout.parts["hand"][1])
        self.state_size = layout.observation_size + hidden
        self._hidden = np.zeros((size, hidden), np.float32)
        self._actions = np.zeros(size, np.int32)
        self._skipped = np.zeros(size, np.bool_)
        self._seeded = np.zeros(size, np.bool_)

    @functools.cached_property
    def _java(self) -> Java:
        environment = java_class("games.domino.sim.env.Environment")
        builder = environment.builder(self.encoding._java, len(self.seats))
        for role, player in self._players.items():
            if callable(player):
                getattr(builder, role)(environment.CALLER)
            elif player is not None:
                getattr(builder, role)(players_of(player, self.encoding._java))
        if self._reward == "points":
            builder.rewardLead()
        self._action_buffer = _shared(self._actions).asIntBuffer()
        self._skipped_buffer = _shared(self._skipped)
        self._hidden_buffer = _shared(self._hidden).asFloatBuffer()
        return builder.build(
            _shared(self.observations).asFloatBuffer(),
            _shared(self.masks),
            _shared(self.seats).asIntBuffer(),
            _shared(self.rewards).asFloatBuffer(),
            _shared(self._status),
        )

    def reset(
        self, seeds: Mapping[int, int | None], entropy: np.random.Generator
    ) -> None:
        """Without a seed a game goes on from its last, or at first takes a random one."""
        with calling_java():
            for index, seed in seeds.items():
                if seed is None and self._seeded[index]:
                    self._java.restart(index)
                else:
                    number = entropy.integers(2**63) if seed is None else seed
                    signed = (operator.index(number) + 2**63) % 2**64 - 2**63
                    self._java.reset(index, signed)
                self._seeded[index] = True
        self._ask_policies()

    def step(self, actions: ArrayLike) -> None:
        self._require_reset()
        given = _integers("actions", actions, len(self.seats))
        if self._illegal == "lose":
            lost = ~_are_legal(given, self.masks) & ~self.ended()
            self._actions[:] = given
            self._step_only(~lost)
            for index in np.flatnonzero(lost).tolist():
                self._java.resign(index)
        else:
            self._actions[:] = given
            # Cut down to 32 bits, a wild number could pass for a legal one.
            for index in np.flatnonzero(self._actions != given).tolist():
                action = given[index]
                raise ValueError(f"environment {index}: action {action} is not legal")
            with calling_java():
                self._java.step(self._action_buffer)
        self._ask_policies()

    def restart_ended(self) -> None:
        self._step_only(self.ended())
        self._ask_policies()

    def _step_only(self, selected: Flags) -> None:
        self._skipped[:] = ~selected
        with calling_java():
            self._java.step(self._action_buffer, self._skipped_buffer)

    def _ask_policies(self) -> None:
        """Plays on until every game has ended or waits for the learner."""
        while self._policies and (waiting := self._status > _ENDED).any():
            for role, policy in self._policies.items():
                games = np.flatnonzero(self._status == _WAITS_FOR[role])
                if len(games):
                    self._actions[games] = self._ask(role, policy, games)
            self._step_only(waiting)

    def _ask(self, role: str, policy: Policy, games: NDArray[Any]) -> NDArray[Any]:
        answer = policy(self.observations[games], self.masks[games])
        actions = _integers(f"the {role}'s actions", answer, len(games))
        for row in np.flatnonzero(~_are_legal(actions, self.masks[games])):
            raise ValueError(
                f"environment {games[row]}: the {role}'s action {actions[row]} is not"
                f" legal; its mask allows {np.flatnonzero(self.masks[games[row]])}"
            )
        return actions

    def ended(self) -> Flags:
        return np.asarray(self._status == _ENDED)

    def action_masks(self) -> Flags:
        self._require_reset()
        return self.masks.astype(np.bool_)

    def info(self) -> dict[str, NDArray[Any]]:
        info: dict[str, NDArray[Any]] = {
            "action_mask": self.masks.copy(),
            "seat": self.seats.astype(np.int64),
            "rewards": self.rewards.copy(),
        }
        if self._state:
            self._require_reset()
            with calling_java():
                self._java.writeHiddenTiles(self._hidden_buffer)
            info["state"] = np.concatenate([self.observations, self._hidden], axis=1)
        return info

    def view(self, index: int) -> Java:
        self._require_reset()
        with calling_java():
            return self._java.view(range(len(self.seats))[index])

    def _require_reset(self) -> None:
        # If a policy has raised, its games still wait, with its observations.
        ready = (
            self._seeded & (self._status <= _ENDED) if self._policies else self._seeded
        )
        if not ready.all():
            index = ready.argmin()
            raise gymnasium.error.ResetNeeded(f"environment {index} needs a reset")


def _check_choice(name: str, value: object, first: object, second: object) -> None:
    if value not in (first, second):
        raise ValueError(f"{name} must be {first!r} or {second!r}, not {value!r}")


def _spec(role: str, player: Player) -> str | None:
    """A function may sit wherever a built-in player may."""
    if callable(player):
        return "random"
    if not isinstance(player, str | None):
        raise TypeError(
            f"{role} must be a string such as 'tracker', a function or None,"
            f" not {type(player).__name__}"
        )
    return player


def _integers(name: str, values: ArrayLike, count: int) -> NDArray[Any]:
    array = np.asarray(values)
    if array.shape != (count,):
        raise ValueError(f"{name} must have the shape {(count,)}, not {array.shape}")
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must be integers, not {array.dtype}")
    return array


def _are_legal(actions: NDArray[Any], masks: Mask) -> Flags:
    known = (actions >= 0) & (actions < masks.shape[1])
    allowed = masks[np.arange(len(masks)), np.where(known, actions, 0)]
    return np.asarray(known & (allowed == 1))


def _shared(array: NDArray[Any]) -> Java:
    native = java_class("java.nio.ByteOrder").nativeOrder()
    return jpype.nio.convertToDirectBuffer(array).order(native)
