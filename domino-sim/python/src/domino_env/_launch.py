"""Finds the jar and the user's JVM, and runs the `domino` command on them."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import jpype

NEEDS_JAVA = "domino_env needs Java 17 or later"
_LIBRARIES = ("lib/server/libjvm.so", "lib/server/libjvm.dylib", "bin/server/jvm.dll")
_HUGE_PAGES = Path("/sys/kernel/mm/transparent_hugepage/enabled")


class SetupError(RuntimeError):
    """There is no jar or no JVM that this process can use."""


def main() -> None:
    try:
        java, jar = str(find_jvm().parents[2] / "bin" / "java"), str(find_jar())
    except SetupError as error:
        sys.exit(f"domino: {error}")
    command = [java, *jvm_options(), "-jar", jar, *sys.argv[1:]]
    if sys.platform == "win32":  # Its exec does not wait for the program.
        sys.exit(subprocess.call(command))
    # Java decodes arguments by the locale, and in a plain one it loses every accent.
    os.execve(java, command, os.environ | {"LC_ALL": "C.UTF-8"})


def find_jar() -> Path:
    if given := os.environ.get("DOMINO_JAR"):
        if not os.path.isfile(given):
            raise SetupError(f"DOMINO_JAR is {given!r}, but there is no such file")
        return Path(given).resolve()
    jar = Path(__file__).with_name("domino.jar")
    if not jar.is_file():
        raise SetupError(f"{jar} is missing: install the package, or set DOMINO_JAR")
    return jar


def find_jvm() -> Path:
    """That of JAVA_HOME, or else of the java on the PATH, as for the launcher."""
    if home := os.environ.get("JAVA_HOME"):
        if library := _library_in(Path(home)):
            return library
        raise SetupError(f"{NEEDS_JAVA}, but JAVA_HOME is {home!r}, which has no JVM")
    java = shutil.which("java")
    if java and (library := _library_in(Path(java).resolve().parent.parent)):
        return library
    try:
        return Path(os.fsdecode(jpype.getDefaultJVMPath()).strip())
    except (ValueError, subprocess.CalledProcessError):
        message = f"{NEEDS_JAVA}, but no JVM was found; install one, or set JAVA_HOME"
        raise SetupError(message) from None


def _library_in(home: Path) -> Path | None:
    return next((home / name for name in _LIBRARIES if (home / name).is_file()), None)


def jvm_options() -> list[str]:
    # Warnings stay off standard output, which is for results and for a bot's moves.
    options = ["-Xlog:disable", "-Xlog:all=warning:stderr"]
    variables = ("JAVA_OPTS", "JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS")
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
