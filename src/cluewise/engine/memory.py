"""How much memory the tables of a search may take. Linux ends a process that takes too much."""

import contextlib
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# The rest is for the cache, and for the smaller tables that a search makes as it goes.
_SHARE_FOR_TABLES = 2 / 3
_NEVER_REFUSED = 2**28
# For each version of cgroups: its folder, the file of the limit, and the statistic of what is used.
# That leaves out cached files, which give way.
_CGROUPS = {
    "": ("sys/fs/cgroup", "memory.max", "anon"),
    "memory": ("sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss"),
}


class Shortage(NamedTuple):
    needed: int
    room: int


class _Claims:
    """Searches that start together would each see the same memory as free."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.room = self.claimed = 0


_claims = _Claims()


@contextlib.contextmanager
def claiming(size: int) -> Iterator[Shortage | None]:
    """Sets so many bytes aside for the block, or tells that there is no room for them."""
    # A browser refuses an allocation past its cap, and that is a plain MemoryError.
    if size <= _NEVER_REFUSED or sys.platform == "emscripten":
        yield None
        return
    with _claims.lock:
        if not _claims.claimed:
            _claims.room = int(available() * _SHARE_FOR_TABLES)
        room = _claims.room - _claims.claimed
        claim = size if size <= room else 0
        _claims.claimed += claim
    try:
        yield None if claim else Shortage(size, room)
    finally:
        with _claims.lock:
            _claims.claimed -= claim


def available(root: Path = Path("/")) -> int:
    """The bytes that the machine, the process's cgroups and its own limit all leave it."""
    import psutil  # Only a huge table gets here.

    free = psutil.virtual_memory().available
    return max(0, min(free, *_left_by_cgroups(root), _left_by_rlimit(root)))


def _left_by_cgroups(root: Path) -> Iterator[int]:
    for line in _text(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        for kind in _CGROUPS.keys() & controllers.split(","):
            mount, limit_file, used = _CGROUPS[kind]
            # Any ancestor may set a limit, and a container sees its own group at the top.
            own = Path(path.lstrip("/"))
            for group in (root / mount / one for one in (own, *own.parents)):
                if (limit := _text(group / limit_file).strip()).isdecimal():
                    yield int(limit) - _figure(group / "memory.stat", used)


def _left_by_rlimit(root: Path) -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource  # Pyodide lacks it.

    limit, _ = resource.getrlimit(resource.RLIMIT_AS)
    if limit == resource.RLIM_INFINITY:
        return sys.maxsize
    return limit - _figure(root / "proc/self/status", "VmSize:") * 1024


def _figure(path: Path, name: str) -> int:
    """The number after a name at the start of a line, or 0."""
    lines = map(str.split, _text(path).splitlines())
    return next((int(line[1]) for line in lines if line[:1] == [name]), 0)


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""
