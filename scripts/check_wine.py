"""Install the cross-built Windows wheel in a Windows Python, and use it under Wine.

Run `make wine`. Wine keeps its files in build/cross/windows/wine.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing

from cross_build import ROOT
from terminal import Terminal

FOLDER = ROOT / "build/cross/windows"
PYTHON, VENV = FOLDER / "python", FOLDER / "venv"
WINE = {
    "WINEPREFIX": str(FOLDER / "wine"),
    "WINEDEBUG": "-all",
    # Wine would offer to download the first two. Its own C library lacks what NumPy calls.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
    "WINEPATH": f"Z:{VENV}/Scripts;Z:{PYTHON}/Library/bin",
    "LC_ALL": "C.UTF-8",
}
EXTRAS = ("plot", "sql")  # The web extra has Pydantic, which needs a library that Wine 8 lacks.
CTRL_C = "\x03"


def wine(*command: object) -> None:
    """Python under Wine takes pipes for its standard streams, but not files."""
    arguments = ["wine", *map(str, command)]
    environment = os.environ | WINE
    ran = subprocess.run(arguments, env=environment, input=b"", capture_output=True)
    print((ran.stdout + ran.stderr).decode(errors="replace"), end="", flush=True)
    ran.check_returncode()


def install() -> None:
    (wheel,) = (FOLDER / "dist").glob("*.whl")
    shutil.rmtree(VENV, ignore_errors=True)
    wanted = f"{wheel}[{','.join(EXTRAS)}]"
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"]
    target = ["--platform=win_amd64", "--python-version=3.12", f"--dest={FOLDER}/wheels"]
    subprocess.run([*download, *target, f"--constraint={ROOT}/constraints.txt", wanted], check=True)
    # Wine 8 lacks a function that this module calls, and `platform` can do without it.
    (PYTHON / "DLLs/_wmi.pyd").unlink(missing_ok=True)
    wine("winecfg", "/v", "win10")
    wine(PYTHON / "python.exe", "-m", "venv", f"Z:{VENV}")
    pip = [VENV / "Scripts/python.exe", "-m", "pip", "--isolated", "install", "--quiet"]
    wine(*pip, "--no-compile", "--no-index", f"--find-links=Z:{FOLDER}/wheels", f"Z:{wanted}")


def console(*arguments: str) -> closing[Terminal]:
    """Wine 8's console takes escapes for text, so there are no colours, and the cursor strays."""
    program = ["wine", str(VENV / "Scripts/cluewise.exe")]
    return closing(
        Terminal(*arguments, program=program, env=WINE | {"PYTHONUTF8": "0", "NO_COLOR": "1"})
    )


def use_the_console() -> None:
    with console() as prompt:
        prompt.wait_for("tarse")
        prompt.enter("crane y.y..", "Best guess: lathi", prompt=None)
        prompt.enter("sloth ...yg", "Best guess: blimp", prompt=None)
        prompt.type("quit\r")
        assert prompt.exit_code() == 0, prompt.text
    print("Works: the prompt")
    with console("solve", "--words=sgb", "--threads=2") as proof:
        proof.wait_for("best total from")
        proof.type(CTRL_C)
        proof.wait_for("Not proven")
        assert proof.exit_code() == 130, proof.text
    print("Works: Ctrl-C in a proof")


if __name__ == "__main__":
    try:
        install()
        wine(VENV / "Scripts/python.exe", f"Z:{ROOT}/scripts/try_install.py", *EXTRAS)
        with tempfile.TemporaryDirectory() as home:
            os.environ["CLUEWISE_HOME"] = f"Z:{home}"
            use_the_console()
    finally:
        subprocess.run(["wineserver", "--kill"], env=os.environ | WINE)
