"""Bots in real tournaments: those of serve, the example and the docs."""

import json
import os
import re
import shlex
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import numpy as np
import pytest

import domino_env

ROOT = Path(__file__).resolve().parents[3]
PAGE = (ROOT / "docs/python.md").read_text(encoding="utf-8")
SAMPLES = re.findall(r"(?s)```python\n(.*?)```", PAGE)

NOISY_BOT = """
import os, zlib
import domino_env

print("loading")

def policy(observation, mask):
    print("from Python")
    os.write(1, b"from C\\n")
    domino_env.java_class("java.lang.System").out.println("from Java")
    print("saw", zlib.crc32(observation), zlib.crc32(mask))
    return mask.nonzero()[0][-1]

domino_env.serve(policy)
"""


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def domino(*arguments):
    command = [Path(sys.executable).with_name("domino"), *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def against_heaviest(program, games):
    """With every kind of line and key that the protocol has."""
    entrant = "exec[results]:" + shlex.join([sys.executable, *map(str, program)])
    options = f"--games {games} --seed 1 --threads 1 --format json".split()
    options += ["--time-per-game", 600]
    summary = json.loads(domino("run", entrant, "heaviest", *options))
    (player,) = (each for each in summary["players"] if each["name"] != "heaviest")
    assert player["forfeits"] == 0
    return player["score"]


def requests_and_views(rules):
    """As a program is sent them, through two rounds where the rules have that many."""
    protocol = domino_env.java_class("games.domino.sim.internal.bot.process.Protocol")
    random = domino_env.java_class("games.domino.core.Seeds").generator(1)
    player = domino_env.java_class("games.domino.core.player.Players").random()
    match = domino_env.java_class("games.domino.core.Match").start(rules, 1)
    while not match.round().isOver():
        view = match.view()
        if random.nextInt(3) == 0:
            yield str(protocol.toLine(protocol.request(0, view, random))), view
        match = match.play(player.choose(view, random))
        if match.round().isOver() and not match.isOver() and not view.context().round():
            match = match.nextRound()


def test_serve_gives_the_training_encoding_and_prints_only_moves(monkeypatch):
    requests, moves, seen = [], [], []
    for rules in domino_env.java_class("games.domino.core.Rules").presets():
        encoding = domino_env.Encoding(str(rules))
        for request, view in requests_and_views(rules):
            observation, mask = encoding.observation(view), encoding.mask(view)
            requests.append(request)
            moves.append(encoding.move(view, mask.nonzero()[0][-1]))
            if mask.sum() > 1:
                seen.append(f"{zlib.crc32(observation)} {zlib.crc32(mask)}")
    assert {"line" in request for request in requests} == {False, True}
    assert {"draw", "pass"} <= set(moves)

    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    result = python("-c", NOISY_BOT, input="".join(requests))

    assert result.stdout.splitlines() == moves
    assert re.findall("saw (.*)", result.stderr) == seen
    for noise in "loading", "from Python", "from C", "from Java":
        assert noise in result.stderr


def test_serve_loads_what_a_choice_needs_before_it_reads():
    bot = """
import sys
import domino_env

def lines(requests=sys.stdin):
    print("reading", flush=True)
    yield from requests

sys.stdin = lines()
domino_env.serve(lambda observation, mask: mask.argmax())
"""
    rules = domino_env.Encoding("draw")._java.rules()
    requests = "".join(request for request, _ in requests_and_views(rules))
    variables = os.environ | {"JAVA_OPTS": "-Xlog:class+load:stderr"}
    log = python("-c", bot, input=requests, env=variables, check=True).stderr
    before, after = log.split("reading\n")
    assert "games.domino.core.encoding.ObservationWriter" in before
    assert len(re.findall(r" games\.domino\.", after)) < 10


def test_serve_names_an_illegal_action():
    rules = domino_env.Encoding("draw")._java.rules()
    requests = "".join(request for request, _ in requests_and_views(rules))
    bot = "import domino_env; domino_env.serve(lambda observation, mask: 99)"
    result = python("-c", bot, input=requests)
    assert result.returncode == 1
    assert "ValueError: action 99 is not legal" in result.stderr


def test_a_damaged_request_is_refused():
    with pytest.raises(ValueError, match="seat"):
        domino_env.view_of({"rules": "draw"})


def test_the_example_learns_and_enters_a_tournament(tmp_path):
    example, weights = ROOT / "examples/python/learn.py", tmp_path / "weights.npz"
    python(example, "train", weights, "--updates", 25, check=True)
    assert against_heaviest([example, "play", weights], games=400) > 0.55


def test_the_search_example_enters_a_tournament():
    against_heaviest([ROOT / "examples/python/search.py"], games=2)


def test_a_policy_plays_in_java_on_the_core_alone(tmp_path):
    with zipfile.ZipFile(domino_env._launch.find_jar()) as jar:
        core = ("games/domino/core/", "com/google/")
        jar.extractall(tmp_path, [n for n in jar.namelist() if n.startswith(core)])
    weights = np.random.default_rng(0).normal(size=182 * 64 + 65 * 58).astype("f")
    np.savetxt(tmp_path / "policy.txt", weights)
    command = ["java", "-cp", tmp_path, ROOT / "examples/python/TrainedPlayer.java"]
    save = subprocess.check_output([*command, tmp_path / "policy.txt"], text=True)

    first, first_bias, second, second_bias = np.split(weights, [11584, 11648, 15360])
    encoding = domino_env.Encoding("draw")
    end = domino_env.java_class("games.domino.core.GameState").parse(save.strip())
    state, choices = end, 0
    for move in reversed(list(end.moves())):
        state = state.previous().get()
        view = state.view()
        if view.seat() == 0 and view.legalMoves().size() > 1:
            hidden = first.reshape(64, 181) @ encoding.observation(view) + first_bias
            scores = second.reshape(58, 64) @ hidden.clip(0) + second_bias
            best = np.where(encoding.mask(view), scores, -np.inf).argmax()
            assert encoding.move(view, best) == str(move)
            choices += 1
    assert end.isOver() and choices > 2


@pytest.mark.parametrize("sample", SAMPLES, ids=range(len(SAMPLES)))
def test_the_samples_in_the_docs_run(sample, tmp_path):
    if "serve(" in sample:
        (tmp_path / "bot.py").write_text(sample)
        against_heaviest([tmp_path / "bot.py"], games=2)
    else:
        exec(sample, {})
