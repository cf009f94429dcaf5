"""Decisions a second in `draw`: the batched environment against the bot protocol.

The two take turns, and neither is charged for starting up. Usage: python speed.py [TURNS]
"""

import csv
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import domino_env

ROOT = Path(__file__).resolve().parents[2]
BOT = "exec:" + shlex.join([sys.executable, str(ROOT / "examples/bots/bot.py")])


def clocks() -> tuple[float, float]:
    """The wall's seconds, and the processor's for this process and its children."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    used = time.process_time() + children.ru_utime + children.ru_stime
    return time.perf_counter(), used


def environment(env: domino_env.DominoVectorEnv, steps: int) -> list[float]:
    """Choices, then each clock. Forced moves, replies and restarts are not counted."""
    env.reset()
    decisions, restarting = 0, 0
    start = clocks()
    for _ in range(steps):
        decisions += env.num_envs - restarting
        ended = env.step(env.action_space.sample())[2]
        restarting = int(np.count_nonzero(ended))
    return [decisions, *np.subtract(clocks(), start)]


def protocol(games: int) -> list[float]:
    """Requests, forced moves among them, then each clock."""
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "games.csv")
        options = f"--games {games} --seed 1 --threads 1 --record --out".split()
        start = clocks()
        command = [str(ROOT / "domino"), "run", BOT, BOT, *options, str(out)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        seconds = np.subtract(clocks(), start)
        with out.open(encoding="utf-8") as rows:
            moves = sum(len(row["moves"].split()) for row in csv.DictReader(rows))
    return [moves, *seconds]


def main(turns: int) -> None:
    protocol(2)  # The launcher may have to build.
    env = domino_env.make_vec("draw", opponent="heaviest", num_envs=1024)
    environment(env, 2000)
    ratios: dict[str, list[float]] = {"wall": [], "processor": []}
    for _ in range(turns):
        choices, *ours = environment(env, 3000)
        requests, *theirs = np.subtract(protocol(10_000), protocol(2000))
        for clock, batched, piped in zip(ratios, ours, theirs):
            fast, slow = choices / batched, requests / piped
            ratios[clock].append(fast / slow)
            print(f"{clock:9} {fast:9,.0f} against {slow:6,.0f}: {fast / slow:.1f}")
    for clock, values in ratios.items():
        print(f"median by the {clock}'s time: {statistics.median(values):.1f} times")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
