"""The bot protocol's side of the package."""

import functools
import json
import os
import sys
from collections.abc import Callable, Mapping
from typing import Any, SupportsIndex, TextIO

from ._encoding import Encoding, Mask, Observation
from ._jvm import Java, java_class, value_errors


def view_of(request: Mapping[str, Any]) -> Java:
    """The PlayerView of a request of the bot protocol, as json.loads has read it."""
    as_map = _gson().fromJson(json.dumps(request), java_class("java.util.Map"))
    with value_errors():
        return java_class("games.domino.core.PlayerView").fromMap(as_map)


def serve(policy: Callable[[Observation, Mask], SupportsIndex]) -> None:
    """Plays as a program of `domino run`, until its input ends.

    The policy gets one observation and its mask, and returns an action. As in training,
    it is not asked for forced moves. From here on, all that the process prints goes to
    standard error.
    """
    with _take_standard_output() as answers:
        encoding_of = functools.cache(Encoding)
        _gson()  # The JVM starts before the clock does.
        for line in sys.stdin:
            request = json.loads(line)
            move, *others = request["legalMoves"]
            if others:
                view, encoding = view_of(request), encoding_of(request["rules"])
                action = policy(encoding.observation(view), encoding.mask(view))
                move = encoding.move(view, action)
            print(move, file=answers, flush=True)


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
