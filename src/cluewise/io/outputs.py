"""The one rule for every file that cluewise writes: nothing of value is replaced.

A file that is there already is replaced only if it is no input, is of our making, and holds no
other game's result and no better one. Each kind of output has an `Inspector`, which tells those.
"""

import contextlib
import gzip
import os
import stat
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from cluewise.io import drafts, file_kinds, files
from cluewise.io.files import StrPath
from cluewise.model.errors import CluewiseError, IllegalError

Inspector = Callable[[Path], str | None]
"""Gives the reason to keep a file, as a phrase that follows its name; None if there is none."""

FOREIGN = "was not made by cluewise, or has been changed since"
OTHER_GAME = "holds the result of another game or position"
BETTER = "holds a better result for this game"


class KeptError(CluewiseError):
    """A file was not replaced."""

    def __init__(self, path: StrPath, reason: str) -> None:
        super().__init__(path, reason)
        self.reason = reason
        self.finding = f"{files.shown(path)} {reason}"

    def __str__(self) -> str:
        return (
            f"{self.finding}, so it is kept. Choose another name, or replace it with `force=True`"
        )


@dataclass(frozen=True)
class Safeguards:
    """`force` replaces any file. `inputs` are the files that the command reads."""

    force: bool = False
    inputs: Iterable[StrPath | None] = ()


def check_apart(paths: Iterable[StrPath | None], others: Iterable[Path] = ()) -> None:
    """Refuses a file that is named twice. `others` may be many, and differ from each other."""
    named = [Path(path).resolve() for path in paths if path is not None]
    names = {path.name for path in named}
    named += [file.resolve() for file in others if file.name in names]
    if twice := [path for path in named if named.count(path) > 1]:
        raise IllegalError(
            f"{files.shown(twice[0].name)} is named twice: each output needs a file of its own"
        )


def check(path: StrPath, inspect: Inspector, safeguards: Safeguards) -> None:
    """Raises now, before long work, if the file could not be written or has to be kept."""
    with files.reporting("write", path):
        check_writable(path)
        target = Path(path)
        if safeguards.force or not target.is_file() or target.stat().st_size == 0:
            return
        if any(_is_same(target, given) for given in safeguards.inputs if given):
            raise KeptError(path, "is also an input of this command")
        if reason := inspect(target):
            raise KeptError(path, _kind_of(target) or reason if reason == FOREIGN else reason)


def _is_same(target: Path, other: StrPath) -> bool:
    with contextlib.suppress(OSError, ValueError):
        return target.samefile(other)
    return False


def _kind_of(path: Path) -> str | None:
    """Says what a file is, if it is another kind of ours than the one that is being written."""
    with path.open("rb") as file:
        head = file.read(file_kinds.HEAD_BYTES)
    if file_kinds.database_engine(head):
        return "is a database"
    with contextlib.suppress(CluewiseError):
        # A journal as we write it may be too large to be read whole.
        text = head.decode("latin-1") if file_kinds.is_our_json(head) else files.read_text(path)
        return file_kinds.describe(text)
    return None


def check_writable(path: StrPath) -> None:
    target = Path(path)
    if target.is_dir():
        raise CluewiseError(f"cannot write {files.shown(path)}: it is a folder")
    if files.is_device(target):
        return
    folder = target.resolve().parent
    if not folder.is_dir():
        raise CluewiseError(
            f"cannot write {files.shown(path)}: there is no folder {files.shown(target.parent)}"
        )
    if not os.access(folder, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
        raise CluewiseError(f"cannot write {files.shown(path)}: permission denied")


def write(path: StrPath, content: bytes | str, inspect: Inspector, safeguards: Safeguards) -> None:
    """The file is either whole and new, or as it was. Text is gzipped if the name says so."""
    if isinstance(content, str):
        content = content.encode()
        content = gzip.compress(content, mtime=0) if files.is_named_gzip(path) else content
    check(path, inspect, safeguards)  # A file may have come during the work.
    with files.reporting("write", path):
        if files.is_device(path):
            Path(path).write_bytes(content)
        else:
            _replace(Path(path).resolve(), content)


def text_as_written(path: Path) -> str | None:
    """Returns a file's exact text, or None if `write` could not have made it."""
    try:
        return files.unpacked(files.read_bytes(path), path).decode()
    except (CluewiseError, UnicodeError):
        return None


def _replace(target: Path, content: bytes) -> None:
    # A file that is made in a private folder gets the usual permissions, as mkstemp's would not.
    with drafts.folder_for(target) as folder:
        draft = folder / "draft"
        with draft.open("xb") as file:
            inherit_permissions(draft, target)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        drafts.put_in_place(draft, target)


def inherit_permissions(draft: Path, target: Path) -> None:
    """Gives the draft the target's mode, and its owner and group as far as this user may."""
    if target.exists():
        old = target.stat()
        if sys.platform != "win32":
            for owner in (-1, old.st_uid):
                with contextlib.suppress(OSError):
                    os.chown(draft, owner, old.st_gid)
        draft.chmod(stat.S_IMODE(old.st_mode))
