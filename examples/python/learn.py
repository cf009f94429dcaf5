"""Learns the game `draw` from nothing, by policy gradient in NumPy.

    python learn.py train weights.npz
    domino run "exec:python learn.py play weights.npz" heaviest --games 10000
"""

import argparse
import os
from typing import NamedTuple, TypeAlias

# The matrices are too small to gain from threads. NumPy reads this when it is imported.
os.environ.setdefault("OMP_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

import domino_env

Floats: TypeAlias = NDArray[np.float32]
Ints: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.int8]
Weights: TypeAlias = dict[str, Floats]

GAMES = 1024
STEPS_PER_UPDATE = 16
FEATURES, HIDDEN = 25, 32
LEARNING_RATE = 0.02

ENCODING = domino_env.Encoding("draw")
LOW, HIGH = np.triu_indices(7)
VALUES = np.arange(7)
HAS_VALUE = ((LOW[:, None] == VALUES) | (HIGH[:, None] == VALUES)).astype(np.float32)


class Moves(NamedTuple):
    """The legal placements of a batch of games, a row for each."""

    games: Ints
    actions: Ints
    features: Floats


def describe(observations: Floats, masks: Mask) -> Moves:
    """Tells a move by the values that it touches, so a lesson about one holds for all."""
    parts = ENCODING.split(observations)
    games, actions = np.nonzero(masks[:, :-2])
    arm, tile = np.divmod(actions, len(LOW))
    ends = parts["arms"].argmax(axis=2)
    covered, kept = ends[games, arm], ends[games, 1 - arm]
    opened = LOW[tile] + HIGH[tile] - covered
    by_value = np.stack(
        [
            parts["hand"] @ HAS_VALUE / 2,
            parts["unseen"] @ HAS_VALUE / 4,
            parts["played"][:, 1] @ HAS_VALUE / 2,
            parts["hand"][:, LOW == HIGH],
            parts["unseen"][:, LOW == HIGH],
            parts["lacks"][:, 1],
        ],
        axis=2,
    )
    columns = [by_value[games, value] for value in (covered, opened, kept)]
    columns += [parts["hand_sizes"][games], parts["boneyard"][games]]
    columns += [opened == covered, opened == kept, (covered + opened) / 12]
    columns += [np.ones(len(games))]
    return Moves(games, actions, np.column_stack(columns).astype(np.float32))


def score(weights: Weights, moves: Moves) -> tuple[Floats, Floats]:
    """A network's hidden layer, and its liking for each move."""
    hidden = np.maximum(moves.features @ weights["hidden"], 0)
    return hidden, hidden @ weights["output"]


def best(moves: Moves, scores: Floats, games: int) -> Ints:
    table = np.full((games, ENCODING.action_count), -np.inf, np.float32)
    table[moves.games, moves.actions] = scores
    return np.asarray(table.argmax(axis=1))


def gradient(
    weights: Weights, moves: Moves, actions: Ints, advantages: Floats
) -> Weights:
    """Of the log-chance of each game's action, times that game's advantage."""
    hidden, scores = score(weights, moves)
    odds = np.exp(scores.astype(np.float64))
    chances = odds / np.bincount(moves.games, odds)[moves.games]
    chosen = moves.actions == actions[moves.games]
    by_score = ((chosen - chances) * advantages[moves.games]).astype(np.float32)
    by_hidden = np.outer(by_score, weights["output"]) * (hidden > 0)
    return {"hidden": moves.features.T @ by_hidden, "output": by_score @ hidden}


def train(updates: int, seed: int) -> Weights:
    random = np.random.default_rng(seed)
    weights: Weights = {
        "hidden": random.normal(0, 0.2, (FEATURES, HIDDEN)).astype(np.float32),
        "output": np.zeros(HIDDEN, np.float32),
    }
    squares = {name: np.zeros_like(layer) for name, layer in weights.items()}
    env = domino_env.make_vec("draw", opponent="heaviest", num_envs=GAMES)
    observations, info = env.reset(seed=seed)
    for update in range(updates):
        steps, results = [], []
        for _ in range(STEPS_PER_UPDATE):
            moves = describe(observations, info["action_mask"])
            # The best score after Gumbel noise is a sample from the softmax.
            noise = random.gumbel(size=len(moves.games)).astype(np.float32)
            actions = best(moves, score(weights, moves)[1] + noise, GAMES)
            observations, rewards, ended, _, info = env.step(actions)
            steps.append((moves, actions, rewards, ended))
            results.append(rewards[ended])
        mean = np.concatenate(results).mean()

        # Each move is credited with its game's result, or with nothing if that is still open.
        advantages = np.zeros(GAMES, np.float32)
        gradients = []
        for moves, actions, rewards, ended in reversed(steps):
            advantages[ended] = rewards[ended] - mean
            gradients.append(gradient(weights, moves, actions, advantages))

        rate = LEARNING_RATE * (1 - update / updates)
        for name in weights:  # RMSProp
            total = np.sum([each[name] for each in gradients], axis=0)
            squares[name] += (total**2 - squares[name]) / min(update + 1, 20)
            weights[name] += rate * total / (np.sqrt(squares[name]) + 1e-6)
        if update % 50 == 0 or update == updates - 1:
            print(f"update {update}: scores {(1 + mean) / 2:.1%}", flush=True)
    return weights


def play(weights: Weights) -> None:
    def policy(observation: Floats, mask: Mask) -> int:
        moves = describe(observation[None], mask[None])
        return int(best(moves, score(weights, moves)[1], 1)[0])

    observation, info = domino_env.make("draw").reset(seed=0)
    policy(observation, info["action_mask"])  # The slow first call, off the clock.
    domino_env.serve(policy)


def main() -> None:
    parser = argparse.ArgumentParser(description="Learns draw, or plays it as a bot.")
    parser.add_argument("command", choices=["train", "play"])
    parser.add_argument("weights", help="the .npz file to write or read")
    parser.add_argument("--updates", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.command == "train":
        weights = train(arguments.updates, arguments.seed)
        with open(arguments.weights, "wb") as file:
            np.savez(file, hidden=weights["hidden"], output=weights["output"])
    else:
        play(dict(np.load(arguments.weights)))


if __name__ == "__main__":
    main()
