"""The JVM in this process: how it starts, and how it gets on with its neighbours."""

import contextlib
import faulthandler
import functools
import gc
import os
import sys
import threading
from collections.abc import Iterator
from typing import Any, TypeAlias

import jpype
import jpype.config

from ._launch import NEEDS_JAVA, SetupError, find_jar, find_jvm, jvm_options

Java: TypeAlias = Any
"""A Java object or class, whose members only the JVM knows."""

_starting = threading.Lock()
_forked = False


def is_running() -> bool:
    """Whether this process has a JVM that it can use."""
    return not _forked and bool(jpype.isJVMStarted())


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
            "the JVM does not survive a fork, and it had started before this one: start"
            " processes with the method 'spawn' (for Gymnasium's async mode, pass"
            " vector_kwargs={'context': 'spawn'}), or fork before the first reset"
        )


def _after_fork() -> None:
    """The JVM's threads were not copied, so it would hang at a collection or at exit."""
    global _forked
    if jpype.isJVMStarted() or _starting.locked():
        _forked = True
        jpype.config.onexit = False
        # JPype has Python's collector call Java's, and so does freeing a Java object.
        gc.callbacks[:] = [
            each for each in gc.callbacks if getattr(each, "__module__", "") != "_jpype"
        ]
        gc.freeze()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


def _keep_faulthandler_behind_the_jvm() -> None:
    """The JVM raises SIGSEGV in its normal work, so its handler must stay in front.

    It passes real faults on to the handler that it found. Switching faulthandler on or
    off later, as pytest does, would displace the JVM's. So it goes on now and stays on,
    and from then on `enable` and `disable` only change where it writes.
    """
    if sys.platform == "win32":  # There it reports every fault, even a handled one.
        faulthandler.disable()
        return

    def let_go_of_the_file() -> bool:
        faulthandler.enable(file=2)
        return True

    if not faulthandler.is_enabled():
        faulthandler.enable(file=2)
    setattr(faulthandler, "disable", let_go_of_the_file)


@functools.cache
def _start() -> None:
    jar = find_jar()
    jpype.addClassPath(jar)
    if not jpype.isJVMStarted():
        library = find_jvm()
        # Signals stay Python's, and Java 24 does not warn of JPype.
        options = ["-Xrs", "--enable-native-access=ALL-UNNAMED", *jvm_options()]
        _keep_faulthandler_behind_the_jvm()
        try:
            jpype.startJVM(*options, jvmpath=library, interrupt=False)
        except (OSError, RuntimeError) as error:
            message = f"{NEEDS_JAVA}, but {library} did not start: {error}"
            raise SetupError(message) from error
    system = jpype.JClass("java.lang.System")
    version = str(system.getProperty("java.specification.version"))
    if float(version) < 17:
        home = system.getProperty("java.home")
        raise SetupError(f"{NEEDS_JAVA}, but {home} is Java {version}; set JAVA_HOME")
    try:
        jpype.JClass("games.domino.core.encoding.ViewEncoder")
    except (TypeError, jpype.JException):
        raise SetupError(f"{jar} is not the domino.jar of 0.3.0 or later") from None
