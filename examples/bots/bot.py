"""Plays its heaviest tile. Try: ./domino run "exec:python3 bot.py" random"""

import json
import random
import sys


def pips(move: str) -> int:
    return 0 if move in ("draw", "pass") else int(move[0]) + int(move[2])


def choose(legal_moves: list[str], seed: int) -> str:
    most = max(pips(move) for move in legal_moves)
    # Randomness from the request's seed keeps every game repeatable.
    return random.Random(seed).choice([m for m in legal_moves if pips(m) == most])


for line in sys.stdin:
    request = json.loads(line)
    print(choose(request["legalMoves"], request["seed"]), flush=True)
