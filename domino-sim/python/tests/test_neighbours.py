"""Signals, faulthandler and forks. Each case needs a process of its own."""

import signal

import pytest
from processes import run


@pytest.mark.parametrize("on_at_first", ["", "1"])
def test_faulthandler_may_be_switched_at_any_time_and_reports_a_real_crash(on_at_first):
    code = """
import ctypes, faulthandler, resource
import domino_env

def fault_in_java():
    text = domino_env.java_class("java.lang.String")("a")
    try:  # The JVM learns of a null through SIGSEGV.
        text.concat(None)
    except Exception as error:
        print(type(error).__name__, flush=True)

fault_in_java()
faulthandler.enable()
fault_in_java()
faulthandler.disable()
fault_in_java()
faulthandler.enable()
fault_in_java()
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
ctypes.string_at(0)
"""
    result = run(code, PYTHONFAULTHANDLER=on_at_first)
    assert result.stdout == "java.lang.NullPointerException\n" * 4
    assert result.returncode == -signal.SIGSEGV
    assert result.stderr.count("Fatal Python error") == 1
    assert "in string_at" in result.stderr


def test_a_forked_child_can_collect_its_garbage():
    code = """
import gc, os, signal
import domino_env
env = domino_env.make_vec()
env.reset()
cycle = [env.view(0)]
cycle.append(cycle)
del cycle
if os.fork() == 0:
    signal.alarm(30)  # A child that hangs must not outlive the test.
    kept = []
    for _ in range(20):  # As memory grows, JPype would ask Java to collect too.
        kept.append([bytearray(10_000) for _ in range(1000)])
        gc.collect()
    os._exit(0)
assert os.wait()[1] == 0
"""
    result = run(code)
    assert result.returncode == 0, result.stderr


def test_async_mode_forks_until_the_jvm_has_started_and_then_names_spawn():
    code = """
import gymnasium, jpype, numpy as np
import domino_env

def play(mode, **options):
    env = gymnasium.make_vec("Domino-v1", 2, vectorization_mode=mode, **options)
    try:
        observations, info = env.reset(seed=1)
        for _ in range(20):
            observations, _, _, _, info = env.step(info["action_mask"].argmax(axis=1))
        return observations
    finally:
        env.close()

try:
    domino_env.make(opponent="nobody")
except ValueError as error:
    print(error)
forked = play("async")
assert not jpype.isJVMStarted()
assert np.array_equal(forked, play("vector_entry_point"))
try:
    play("async")
except domino_env.SetupError as error:
    print(error)
"""
    result = run(code)
    assert result.returncode == 0, result.stderr
    assert "nobody" in result.stdout and "'spawn'" in result.stdout


def test_signals_stay_pythons():
    code = """
import os, signal, time
signal.signal(signal.SIGTERM, lambda *_: print("terminated"))
# A background job starts with this signal ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
import domino_env
domino_env.make_vec()
signal.raise_signal(signal.SIGTERM)
try:
    os.kill(os.getpid(), signal.SIGINT)
    time.sleep(60)
except KeyboardInterrupt:
    print("interrupted")
"""
    assert run(code).stdout == "terminated\ninterrupted\n"


def test_a_forked_process_is_told_why_it_cannot_play_and_can_exit():
    code = """
import os, signal, sys
import domino_env
env, batch = domino_env.make(), domino_env.make_vec()
env.reset(), batch.reset()
view, encoding, action = env.view(), env.encoding, env.action_space.sample()
calls = [
    domino_env.make_vec,
    env.reset,
    env.view,
    lambda: env.reset(seed=1),
    lambda: env.step(action),
    lambda: batch.step(batch.action_space.sample()),
    lambda: encoding.observation(view),
    lambda: encoding.mask(view),
    lambda: encoding.action(view, "pass"),
    lambda: encoding.move(view, action),
    lambda: domino_env.view_of({}),
]
if os.fork() == 0:
    signal.alarm(60)  # A child that hangs must not outlive the test.
    for call in calls:
        try:
            call()
        except domino_env.SetupError as error:
            print(error)
    sys.exit()
assert os.wait()[1] == 0
env.step(action)
"""
    result = run(code)
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("does not survive a fork") == 11
