"""The bot protocol's side of the package."""

import functools
import json
import os
import sys
from collections.abc import Callable, Mapping
from typing import Any, SupportsIndex, TextIO, TypeAlias

from ._encoding import Encoding, Mask, Observation
from ._jvm import Java, calling_java, java_class

_Policy: TypeAlias = Callable[[Observation, Mask], SupportsIndex]
_encoding_of = functools.cache(Encoding)


def view_of(request: Mapping[str, Any]) -> Java:
    """The PlayerView of a request of the bot protocol, as json.loads has read it."""
    as_map = _gson().fromJson(json.dumps(request), java_class("java.util.Map"))
    with calling_java():
        return java_class("games.domino.core.PlayerView").fromMap(as_map)


def serve(policy: _Policy) -> None:
    """Plays as a program of `domino run`, until its input ends.

    The policy gets one observation and its mask, and returns an action. As in training,
    it is not asked for forced moves. Call it once beforehand if its first call is slow,
    since that may be on the clock. From here on, all that the process prints goes to
    standard error.
    """
    with _take_standard_output() as answers:
        _warm_up()
        for line in sys.stdin:
            request = json.loads(line)
            if "legalMoves" in request:  # A game's result must not be answered.
                move, *others = request["legalMoves"]
                if others:
                    move = _choose(request, policy)
                print(move, file=answers, flush=True)


def _choose(request: Mapping[str, Any], policy: _Policy) -> str:
    view, encoding = view_of(request), _encoding_of(request["rules"])
    return encoding.move(view, policy(encoding.observation(view), encoding.mask(view)))


def _warm_up() -> None:
    """Loads what a choice needs, which takes tenths of a second, before any clock runs.

    The rules are not known yet, so it answers a request of every preset.
    """
    protocol = java_class("games.domino.sim.internal.bot.process.Protocol")
    random = java_class("games.domino.core.Seeds").generator(0)
    for rules in java_class("games.domino.core.Rules").presets():
        state = java_class("games.domino.core.GameState").deal(rules, 0)
        for _ in range(6):
            state = state.play(state.view().legalMoves()[0])
        line = protocol.toLine(protocol.request(0, state.view(), random))
        _choose(json.loads(str(line)), lambda _, mask: mask.argmax())


@functools.cache
def _gson() -> Java:
    return java_class("com.google.gson.Gson")()


def _take_standard_output() -> TextIO:
    """By its descriptor, since Java, C and child processes print too."""
    answers = open(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)
    # Only now, so that earlier prints that are still in the buffer are diverted as well.
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return answers
