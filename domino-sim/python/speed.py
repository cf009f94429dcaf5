"""Choices in `draw` for each second of processor time, against two kinds of opponent.

They take turns, and neither is charged for warming up. Usage: python speed.py [TURNS]
"""

import statistics
import sys
import time

import numpy as np
from numpy.typing import NDArray

import domino_env

PIPS = np.add(*np.triu_indices(7))
WEIGHTS = np.concatenate([PIPS, PIPS, [0, 0]]).astype(np.int8) + 1


def heaviest(_: NDArray[np.float32], masks: NDArray[np.int8]) -> NDArray[np.intp]:
    return np.asarray((masks * WEIGHTS).argmax(axis=1))


def choices_a_second(env: domino_env.DominoVectorEnv) -> float:
    """Forced moves, replies and restarts are not counted."""
    env.reset()
    decisions, restarting = 0, 0
    start = time.process_time()
    for _ in range(1000):
        decisions += env.num_envs - restarting
        ended = env.step(env.action_space.sample())[2]
        restarting = int(np.count_nonzero(ended))
    return decisions / (time.process_time() - start)


def main(turns: int) -> None:
    envs = {
        "built in": domino_env.make_vec("draw", opponent="heaviest", num_envs=1024),
        "NumPy": domino_env.make_vec("draw", opponent=heaviest, num_envs=1024),
    }
    rates = [[choices_a_second(env) for env in envs.values()] for _ in range(1 + turns)]
    for name, values in zip(envs, zip(*rates[1:])):
        each = ", ".join(f"{value:,.0f}" for value in values)
        print(f"{name:9} {statistics.median(values):9,.0f} is the median of {each}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
