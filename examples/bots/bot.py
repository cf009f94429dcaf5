"""Plays its heaviest tile. Try: ./domino run "exec:python3 bot.py" random"""

import json
import random
import re
import sys


def pips(move: str) -> int:
    """Of a move such as 3-5L or 3-12@0. Any tile is better than a pass."""
    tile = re.match(r"(\d+)-(\d+)", move)
    return int(tile[1]) + int(tile[2]) if tile else -1


def choose(legal_moves: list[str], seed: int) -> str:
    most = max(pips(move) for move in legal_moves)
    # Randomness from the request's seed keeps every game repeatable.
    return random.Random(seed).choice([m for m in legal_moves if pips(m) == most])


for line in sys.stdin:
    request = json.loads(line)
    print(choose(request["legalMoves"], request["seed"]), flush=True)
