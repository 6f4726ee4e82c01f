"""Build a wheel for another system with Zig's compiler, in build/cross/TARGET. It needs micromamba.

Usage: python scripts/cross_build.py TARGET

Any warning is an error. Each wheel has the stable ABI of Python 3.12.
"""

import importlib.metadata
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
# Zig ignores the -bundle that CMake gives it. Python loads a shared library just as well.
MACOS_LINKING = "-shared -Wl,-undefined,dynamic_lookup"


class Target(NamedTuple):
    system: str
    triple: str
    conda: str
    tag: str


TARGETS = {
    "windows": Target("Windows", "x86_64-windows-gnu", "win-64", "win_amd64"),
    "macos-arm64": Target("Darwin", "aarch64-macos.11.0", "osx-arm64", "macosx_11_0_arm64"),
    "macos-x86-64": Target("Darwin", "x86_64-macos.11.0", "osx-64", "macosx_11_0_x86_64"),
}


def python_for(target: Target, folder: Path) -> Path:
    prefix = folder / "python"
    if not (prefix / "conda-meta").exists():
        create = ["micromamba", "create", "--yes", "--quiet", "--override-channels"]
        where = [f"--platform={target.conda}", f"--prefix={prefix}", "--channel=conda-forge"]
        subprocess.run([*create, *where, "python=3.12"], check=True)
    return prefix


def zig(path: Path, arguments: str) -> Path:
    """CMake wants each tool to be one program."""
    path.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m ziglang {arguments} "$@"\n')
    path.chmod(0o755)
    return path


def build(target: Target, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    python, is_windows = python_for(target, folder), target.system == "Windows"
    settings = {
        "CMAKE_SYSTEM_NAME": target.system,
        "CMAKE_CXX_COMPILER": zig(folder / "c++", f"c++ -target {target.triple} -s"),
        "CMAKE_AR": zig(folder / "ar", "ar"),
        "CMAKE_RANLIB": zig(folder / "ranlib", "ranlib"),
        "CMAKE_INSTALL_NAME_TOOL": "true",
        "CMAKE_LINK_DEPENDS_USE_LINKER": "OFF",
        "CMAKE_COMPILE_WARNING_AS_ERROR": "ON",
        "NANOBIND": importlib.metadata.distribution("nanobind").locate_file("nanobind"),
        "PYTHON_HEADERS": python / ("include" if is_windows else "include/python3.12"),
        "PYTHON_LINKING": python / "libs/python3.lib" if is_windows else MACOS_LINKING,
        "MODULE_SUFFIX": ".pyd" if is_windows else ".abi3.so",
    }
    options = {f"cmake.define.{name}": value for name, value in settings.items()} | {
        "build-dir": folder / "objects",
        "install.strip": "false",
        "wheel.tags": f"cp312-abi3-{target.tag}",
    }
    shutil.rmtree(folder / "dist", ignore_errors=True)
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", f"-o{folder}/dist"]
    subprocess.run([*command, *(f"-C{one}={to}" for one, to in options.items()), ROOT], check=True)


if __name__ == "__main__":
    if sys.argv[1:] not in ([name] for name in TARGETS):
        sys.exit(f"Name one target: {', '.join(TARGETS)}")
    build(TARGETS[sys.argv[1]], ROOT / "build" / "cross" / sys.argv[1])
