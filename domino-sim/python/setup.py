"""Puts domino.jar into the package, with the licence notices of all that it holds."""

import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

HERE = Path(__file__).resolve().parent
NOTICE = re.compile(r"(.*/)?(LICENSE|NOTICE|THIRD-PARTY)(\.txt)?")


def built_jar() -> Path:
    if given := os.environ.get("DOMINO_JAR"):
        return Path(given)
    root = HERE.parent.parent
    if not (root / "pom.xml").is_file():
        raise SystemExit(
            "domino.jar is built from a whole checkout: install domino-sim/python from"
            " one, or set DOMINO_JAR to a jar that is built already"
        )
    # The launcher builds what a command needs, and `serve` needs everything.
    command = ["bash", str(root / "domino"), "serve", "--help"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return root / "domino-sim/target/domino.jar"


class BuildWithJar(build_py):
    def run(self) -> None:
        jar = built_jar()
        if self.editable_mode:
            package = HERE / "src/domino_env"
        else:
            package = Path(self.build_lib, "domino_env")
            shutil.rmtree(package, ignore_errors=True)  # An earlier build's files.
        super().run()
        shutil.copyfile(jar, package / "domino.jar")
        with zipfile.ZipFile(jar) as files:
            notices = filter(NOTICE.fullmatch, files.namelist())
            files.extractall(package / "licenses", notices)


setup(cmdclass={"build_py": BuildWithJar})
