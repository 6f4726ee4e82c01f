"""The hidden folder in which a file is made, before it takes its place in one step.

Its writer holds a lock in it, which the system lifts however the process ends. So a later writer
can tell a folder that a killed one has left, and clear it.
"""

import contextlib
import functools
import os
import shutil
import sys
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

from cluewise.model.errors import CluewiseError

_ENDING = ".cluewise-draft"
_LOCK = "lock"
# A new folder is not yet locked, and a lock may not reach another machine that shares the disk.
_SECONDS_UNTIL_ABANDONED = 600
# On Windows, a file would keep the rights of a private folder when it has left it.
_FOLDER_MODE = 0o777 if sys.platform == "win32" else 0o700
# Windows does not replace a file that is open, as it briefly is in a reader or a virus scanner.
_PAUSES_BEFORE_RETRIES = (0.01, 0.05, 0.2, 0.5, 1) if sys.platform == "win32" else ()


@contextlib.contextmanager
def folder_for(target: Path, if_busy: str | None = None) -> Iterator[Path]:
    """Yields a private folder. With `if_busy`, it refuses while the file has another writer."""
    import filelock  # A browser has none, and writes no file.

    # The target's own name may be as long as a name can be.
    prefix = f".{zlib.crc32(os.fsencode(target.name)):08x}"
    folder = target.with_name(f"{prefix}{os.urandom(6).hex()}{_ENDING}")
    folder.mkdir(_FOLDER_MODE)
    try:
        with (folder / _LOCK).open("xb") as lock:
            with contextlib.suppress(OSError):  # A disk without locks must still take the file.
                filelock.lock_descriptor(lock.fileno())
            if if_busy:
                _drafts_in.cache_clear()
            for other in _drafts_in(target.parent) - {folder}:
                is_rival = other.name.startswith(prefix)
                if if_busy and is_rival and _is_in_use(other):
                    raise CluewiseError(if_busy)
                _clear_if_abandoned(other, is_rival)
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def clear(folder: Path) -> None:
    for left in folder.iterdir():
        if left.name != _LOCK:
            shutil.rmtree(left) if left.is_dir() else left.unlink()


def put_in_place(draft: Path, target: Path) -> None:
    for pause in _PAUSES_BEFORE_RETRIES:
        with contextlib.suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


@functools.lru_cache(maxsize=16)  # A sweep writes thousands of trees into one folder.
def _drafts_in(parent: Path) -> frozenset[Path]:
    return frozenset(parent.glob(f".*{_ENDING}"))


def _is_in_use(folder: Path) -> bool | None:
    """None means that no lock tells."""
    import filelock

    with contextlib.suppress(OSError), (folder / _LOCK).open("r+b") as lock:
        return not filelock.lock_descriptor(lock.fileno(), blocking=False)
    return None


def _clear_if_abandoned(folder: Path, is_of_this_file: bool) -> None:
    with contextlib.suppress(OSError):
        entries = list(folder.iterdir())
        age = time.time() - max(one.lstat().st_mtime for one in (folder, *entries))
        # A writer takes its lock before it makes anything else.
        has_had_its_lock = is_of_this_file and len(entries) > 1
        if age > _SECONDS_UNTIL_ABANDONED:
            if not _is_in_use(folder):
                shutil.rmtree(folder)
        elif has_had_its_lock and _is_in_use(folder) is False:
            shutil.rmtree(folder)
