"""The sizes of an encoding, learned without starting this process's JVM.

Gymnasium's async mode makes an environment and then forks, which no JVM survives. So
until one runs here, a short subprocess asks the encoder and checks the arguments.
"""

import os
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import jpype

from . import _jvm
from ._jvm import Java, calling_java, java_class
from ._launch import SetupError

_HELPER = (
    "import sys; file, *sys.path = sys.argv[1:]; "
    "from domino_env._layout import answer; answer(file)"
)


class Question(NamedTuple):
    rules: str
    opponent: str | None = None
    partner: str | None = None


class Layout(NamedTuple):
    rules: str
    version: int
    seats: int
    action_count: int
    observation_size: int
    parts: dict[str, tuple[int, tuple[int, ...]]]
    """The offset and the shape of each."""


_known: dict[Question, Layout] = {}


def layout_of(question: Question) -> Layout:
    """Raises ValueError for rules or players that the library refuses."""
    if not isinstance(question.rules, str):
        kind = type(question.rules).__name__
        raise TypeError(f"rules must be a string such as 'draw', not {kind}")
    if question not in _known:
        ask = _ask_here if _jvm.is_running() else _ask_elsewhere
        _known[question] = _known[Question(question.rules)] = ask(question)
    return _known[question]


def encoder_of(rules: str) -> Java:
    with calling_java():
        parsed = java_class("games.domino.core.Rules").parse(rules)
        return java_class("games.domino.core.encoding.ViewEncoder").of(parsed)


def players_of(spec: str, encoder: Java) -> Java:
    """Through the simulator, since the core cannot open the file of `learned:file=`."""
    no_jars = java_class("java.util.ArrayList")()
    providers = java_class("games.domino.sim.internal.bot.Providers")(no_jars)
    return providers.load(spec, encoder.rules(), lambda note: None)


def _ask_here(question: Question) -> Layout:
    encoder = encoder_of(question.rules)
    builder = java_class("games.domino.sim.env.Environment").builder(encoder, 1)
    with calling_java():
        if question.opponent is not None:
            builder.opponent(players_of(question.opponent, encoder))
        if question.partner is not None:
            builder.partner(players_of(question.partner, encoder))
    return Layout(
        str(encoder.rules()),
        int(encoder.version()),
        int(encoder.rules().players()),
        int(encoder.actionCount()),
        int(encoder.observationSize()),
        {
            str(part.name()): (int(part.offset()), tuple(map(int, part.shape())))
            for part in encoder.parts()
        },
    )


def _ask_elsewhere(question: Question) -> Layout:
    with tempfile.TemporaryDirectory() as folder:
        # Not through standard output, where the user's JVM options may print.
        file = Path(folder, "layout.pickle")
        file.write_bytes(pickle.dumps(question))
        helper = subprocess.run(
            [sys.executable, "-c", _HELPER, file, *map(str, sys.path)],
            env=os.environ | {"CLASSPATH": jpype.getClassPath()},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        result = pickle.loads(file.read_bytes())
    if isinstance(result, Layout):
        return result
    if isinstance(result, Exception):
        raise result
    output = helper.stdout.decode(errors="replace").strip()
    raise SetupError(f"the JVM did not start: {output}")


def answer(file: str) -> None:
    """The subprocess: it replaces the question in a file with the answer."""
    result: Layout | Exception
    try:
        result = _ask_here(pickle.loads(Path(file).read_bytes()))
    except (SetupError, ValueError) as error:
        result = error
    Path(file).write_bytes(pickle.dumps(result))
