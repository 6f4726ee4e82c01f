"""Build with, and run the quick tests on, the lowest versions that pyproject.toml admits.

Run `make oldest`. The environment is build/oldest.
"""

import itertools
import os
import subprocess
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "build" / "oldest"


def run(*arguments: str) -> None:
    path = {"PATH": f"{FOLDER}/bin{os.pathsep}{os.environ['PATH']}"}
    subprocess.run(["python", "-m", *arguments], cwd=ROOT, env=os.environ | path, check=True)


def main() -> None:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    extras = settings["project"]["optional-dependencies"]
    del extras["dev"]
    ranges = itertools.chain(
        settings["build-system"]["requires"], settings["project"]["dependencies"], *extras.values()
    )
    venv.create(FOLDER, with_pip=True)
    run("pip", "install", "--quiet", "cmake", "ninja", *(one.replace(">=", "==") for one in ranges))
    build = ["--no-deps", "--no-build-isolation", f"-Cbuild-dir={FOLDER}/objects"]
    run("pip", "install", "--quiet", *build, "--editable", ".")
    # An old library may use what a newer one has deprecated, and warn of it.
    run(
        "pytest",
        "--quiet",
        "--numprocesses=auto",
        "--dist=worksteal",
        "-Wignore::DeprecationWarning",
    )


if __name__ == "__main__":
    main()
