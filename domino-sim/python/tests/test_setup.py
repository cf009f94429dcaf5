"""Most cases need a process of their own, since a JVM starts only once."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from processes import run

import domino_env

START = "import domino_env; domino_env.make_vec().reset()\n"
JAVA_HOME = str(domino_env.java_class("java.lang.System").getProperty("java.home"))


def refusal(code, **variables):
    last_line = run(code, **variables).stderr.splitlines()[-1]
    assert "SetupError" in last_line
    return last_line


def test_a_missing_jar(tmp_path):
    jar = str(tmp_path / "none.jar")
    code = "import domino_env; domino_env.make()"
    assert f"DOMINO_JAR is '{jar}'" in refusal(code, DOMINO_JAR=jar)


def test_another_jar(tmp_path):
    jar = tmp_path / "other.jar"
    zipfile.ZipFile(jar, "w").close()
    assert f"{jar} is not the domino.jar" in refusal(START, DOMINO_JAR=str(jar))


def test_the_package_holds_the_jar_and_its_notices():
    package = Path(domino_env.__file__).parent
    assert domino_env._launch.find_jar() == package / "domino.jar"
    assert "picocli" in (package / "licenses/META-INF/THIRD-PARTY.txt").read_text()
    assert "Minpack" in (package / "licenses/META-INF/LICENSE.txt").read_text("utf-8")
    assert "Commons CSV" in (package / "licenses/META-INF/NOTICE").read_text()


def test_the_command_keeps_accents_and_the_exit_status():
    command = [Path(sys.executable).with_name("domino"), "run", "añejo", "random"]
    plain = os.environ | {"LC_ALL": "C"}
    result = subprocess.run(command, env=plain, capture_output=True, encoding="utf-8")
    assert result.returncode == 2 and "añejo" in result.stderr


def test_options_that_the_jvm_refuses():
    code = "import domino_env; domino_env.make()"
    errors = run(code, JAVA_OPTS="-Xmx1k").stderr
    assert "SetupError" in errors and "heap" in errors


def test_a_java_home_without_a_jvm(tmp_path):
    assert f"JAVA_HOME is '{tmp_path}'" in refusal(START, JAVA_HOME=str(tmp_path))


def test_no_jvm_anywhere(monkeypatch):
    def nothing_found():
        raise domino_env._launch.jpype.JVMNotFoundException()

    monkeypatch.setattr("jpype.getDefaultJVMPath", nothing_found)
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(domino_env.SetupError, match="Java 17 or later, but no JVM"):
        domino_env._launch.find_jvm()


def test_the_jvm_is_that_of_the_java_on_the_path(tmp_path, monkeypatch):
    library = tmp_path / "jdk/lib/server/libjvm.so"
    java = tmp_path / "jdk/bin/java"
    for file in library, java:
        file.parent.mkdir(parents=True)
        file.touch(0o755)
    (tmp_path / "java").symlink_to(java)
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert domino_env._launch.find_jvm() == library


def test_the_users_options_and_a_jar_with_accents(tmp_path):
    jar = shutil.copy(domino_env._launch.find_jar(), tmp_path / "dominó 1.jar")
    code = START + "print(domino_env.java_class('java.lang.System').getProperty('a'))"
    options = {"JAVA_OPTS": "-XX:+UseParallelGC -Da=b", "JAVA_HOME": JAVA_HOME}
    assert run(code, DOMINO_JAR=str(jar), **options).stdout == "b\n"


def test_a_jvm_that_is_running_already():
    result = run("import jpype; jpype.startJVM()\n" + START, JAVA_HOME=JAVA_HOME)
    assert result.returncode == 0, result.stderr
