"""Most cases need a process of their own, since a JVM starts only once."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import domino_env

START = "import domino_env; domino_env.make().reset()\n"
JAVA_HOME = str(domino_env.java_class("java.lang.System").getProperty("java.home"))


def run(code, **variables):
    return subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=300,
    )


def refusal(code, **variables):
    last_line = run(code, **variables).stderr.splitlines()[-1]
    assert "SetupError" in last_line
    return last_line


def test_a_missing_jar(tmp_path):
    jar = str(tmp_path / "none.jar")
    assert f"DOMINO_JAR is '{jar}'" in refusal(START, DOMINO_JAR=jar)


def test_another_jar(tmp_path):
    jar = tmp_path / "other.jar"
    zipfile.ZipFile(jar, "w").close()
    assert f"{jar} is not the domino.jar" in refusal(START, DOMINO_JAR=str(jar))


def test_a_checkout_that_is_not_built(tmp_path):
    sources = tmp_path / "domino-sim/python/src"
    shutil.copytree(Path(domino_env.__file__).parent, sources / "domino_env")
    (tmp_path / "domino").touch()
    message = refusal(START, PYTHONPATH=str(sources), DOMINO_JAR="")
    assert f"build it with '{tmp_path}/domino --version'" in message


def test_a_java_home_without_a_jvm(tmp_path):
    assert f"JAVA_HOME is '{tmp_path}'" in refusal(START, JAVA_HOME=str(tmp_path))


def test_no_jvm_anywhere(monkeypatch):
    def nothing_found():
        raise domino_env._jvm.jpype.JVMNotFoundException()

    monkeypatch.setattr("jpype.getDefaultJVMPath", nothing_found)
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(domino_env.SetupError, match="Java 17 or later, but no JVM"):
        domino_env._jvm.find_jvm()


def test_the_jvm_is_that_of_the_java_on_the_path(tmp_path, monkeypatch):
    library = tmp_path / "jdk/lib/server/libjvm.so"
    java = tmp_path / "jdk/bin/java"
    for file in library, java:
        file.parent.mkdir(parents=True)
        file.touch(0o755)
    (tmp_path / "java").symlink_to(java)
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert domino_env._jvm.find_jvm() == library


def test_the_users_options_and_a_jar_with_accents(tmp_path):
    jar = shutil.copy(domino_env._jvm.find_jar(), tmp_path / "dominó 1.jar")
    code = START + "print(domino_env.java_class('java.lang.System').getProperty('a'))"
    options = {"JAVA_OPTS": "-XX:+UseParallelGC -Da=b", "JAVA_HOME": JAVA_HOME}
    assert run(code, DOMINO_JAR=str(jar), **options).stdout == "b\n"


def test_a_jvm_that_is_running_already():
    result = run("import jpype; jpype.startJVM()\n" + START, JAVA_HOME=JAVA_HOME)
    assert result.returncode == 0, result.stderr


def test_signals_stay_pythons():
    code = """
import os, signal, time
signal.signal(signal.SIGTERM, lambda *_: print("terminated"))
# A background job starts with this signal ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
import domino_env
domino_env.make()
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
    domino_env.make,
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
