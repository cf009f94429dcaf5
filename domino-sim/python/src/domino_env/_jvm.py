"""Finds the jar and the user's JVM, and starts it in this process."""

import contextlib
import functools
import importlib.metadata
import json
import os
import re
import shutil
import subprocess
import threading
import urllib.parse
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

import jpype
import jpype.config

Java: TypeAlias = Any
"""A Java object or class, whose members only the JVM knows."""

_LIBRARIES = ("lib/server/libjvm.so", "lib/server/libjvm.dylib", "bin/server/jvm.dll")
_HUGE_PAGES = Path("/sys/kernel/mm/transparent_hugepage/enabled")
_NEEDS_JAVA = "domino_env needs Java 17 or later"
_starting = threading.Lock()
_forked = False


class SetupError(RuntimeError):
    """There is no jar or no JVM that this process can use."""


def java_class(name: str) -> Java:
    """A class of Domino or of the JDK, by its full name. The first call starts the JVM."""
    _refuse_fork()
    with _starting:
        _start()
    return jpype.JClass(name)


@contextlib.contextmanager
def calling_java() -> Iterator[None]:
    """Goes around every call. Raises Java's refusal of an argument as a ValueError."""
    _refuse_fork()
    try:
        yield
    except jpype.JException as error:
        if isinstance(error, jpype.JClass("java.lang.IllegalArgumentException")):
            raise ValueError(str(error.getMessage())) from None
        raise


def _refuse_fork() -> None:
    if _forked:
        raise SetupError(
            "the JVM does not survive a fork: use make_vec in one process,"
            " or start processes with the method 'spawn'"
        )


def _after_fork() -> None:
    """The JVM's threads were not copied, so it would hang at a collection or at exit."""
    global _forked
    if jpype.isJVMStarted():
        _forked = True
        jpype.config.onexit = False


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


@functools.cache
def _start() -> None:
    jar = find_jar()
    jpype.addClassPath(jar)
    if not jpype.isJVMStarted():
        library = find_jvm()
        try:
            jpype.startJVM(*jvm_options(), jvmpath=library, interrupt=False)
        except (OSError, RuntimeError) as error:
            message = f"{_NEEDS_JAVA}, but {library} did not start: {error}"
            raise SetupError(message) from error
    system = jpype.JClass("java.lang.System")
    version = str(system.getProperty("java.specification.version"))
    if float(version) < 17:
        home = system.getProperty("java.home")
        raise SetupError(f"{_NEEDS_JAVA}, but {home} is Java {version}; set JAVA_HOME")
    try:
        jpype.JClass("games.domino.sim.env.Environment")
    except (TypeError, jpype.JException):
        raise SetupError(f"{jar} is not the domino.jar of 0.2.0 or later") from None


def find_jar() -> Path:
    if given := os.environ.get("DOMINO_JAR"):
        if not os.path.isfile(given):
            raise SetupError(f"DOMINO_JAR is {given!r}, but there is no such file")
        return Path(given).resolve()
    advice = "set DOMINO_JAR to the path of domino.jar"
    for project in _project_folders():
        jar = project.parent / "target" / "domino.jar"
        if jar.is_file():
            return jar
        if (launcher := project.parent.parent / "domino").is_file():
            advice = f"build it with '{launcher} --version', or {advice}"
            break
    raise SetupError(f"domino.jar was not found: {advice}")


def _project_folders() -> Iterator[Path]:
    """What may be domino-sim/python: where this file is, or was installed from."""
    yield Path(__file__).resolve().parent.parent.parent
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        package = importlib.metadata.distribution("domino-env")
        origin = json.loads(package.read_text("direct_url.json") or "{}")
        if "dir_info" in origin:
            path = urllib.parse.urlparse(origin["url"]).path
            yield Path(urllib.request.url2pathname(path))


def find_jvm() -> Path:
    """That of JAVA_HOME, or else of the java on the PATH, as for the launcher."""
    if home := os.environ.get("JAVA_HOME"):
        if library := _library_in(Path(home)):
            return library
        raise SetupError(f"{_NEEDS_JAVA}, but JAVA_HOME is {home!r}, which has no JVM")
    java = shutil.which("java")
    if java and (library := _library_in(Path(java).resolve().parent.parent)):
        return library
    try:
        return Path(os.fsdecode(jpype.getDefaultJVMPath()).strip())
    except (ValueError, subprocess.CalledProcessError):
        message = f"{_NEEDS_JAVA}, but no JVM was found; install one, or set JAVA_HOME"
        raise SetupError(message) from None


def _library_in(home: Path) -> Path | None:
    return next((home / name for name in _LIBRARIES if (home / name).is_file()), None)


def jvm_options() -> list[str]:
    # Signals stay Python's, and warnings stay off a bot's standard output.
    options = ["-Xrs", "-Xlog:disable", "-Xlog:all=warning:stderr"]
    options.append("--enable-native-access=ALL-UNNAMED")  # Or Java 24 warns of JPype.
    variables = ("JAVA_OPTS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS")
    chosen = " ".join(os.environ.get(name, "") for name in variables)
    # Games make much garbage and keep none. The user's own choice comes first.
    if not re.search(r"\+Use\w+GC\b", chosen):
        options.append("-XX:+UseSerialGC")
        if not re.search("-Xm[nsx]|MaxRAM|HeapSize", chosen):
            options.append("-Xmn64m")
    with contextlib.suppress(OSError):
        if "[madvise]" in _HUGE_PAGES.read_text():
            options.append("-XX:+UseTransparentHugePages")
    return options + os.environ.get("JAVA_OPTS", "").split()
