"""A bot that samples the hidden tiles, and plays each move out in each sample.

    domino run "exec:python search.py" heaviest --games 100
"""

import json
import sys
from typing import Any

from domino_env import java_class, make, view_of

Beliefs = java_class("games.domino.core.search.Beliefs")
Seeds = java_class("games.domino.core.Seeds")
tracker = java_class("games.domino.core.player.Players").tracker()


def wins(view: Any, states: list[Any], move: Any, random: Any) -> int:
    ends = (state.play(move).playOut(tracker, random) for state in states)
    winners = [end.outcome().get().winningSide().orElse(-1) for end in ends]
    return winners.count(view.side())


def choose(request: dict[str, Any]) -> Any:
    view, random = view_of(request), Seeds.generator(request.get("seed", 0))
    move, *others = view.legalMoves()
    if others:
        beliefs = Beliefs.of(view)
        states = [beliefs.sample(random) for _ in range(50)]
        move = max(move, *others, key=lambda each: wins(view, states, each, random))
    return move


# The JVM loads and compiles code in the first searches, so make them before the clock runs.
env, gson = make("draw"), java_class("com.google.gson.Gson")()
for seed in range(20):
    env.reset(seed=seed)
    choose(json.loads(str(gson.toJson(env.view().toMap()))))

for line in sys.stdin:
    request = json.loads(line)
    if "legalMoves" in request:  # Not a line of exec[results].
        print(choose(request), flush=True)
