"""The file that a sweep appends to. Whatever stops it, every finished row stays readable."""

import codecs
import contextlib
import functools
import json
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from cluewise.engine.request import Goal
from cluewise.io import endings, file_kinds, files, outputs
from cluewise.io.files import StrPath
from cluewise.model.errors import CluewiseError, FormatError, IllegalError, LimitError
from cluewise.model.game import Game
from cluewise.model.phrases import counted
from cluewise.model.rules import asking_for
from cluewise.sweeping import records
from cluewise.sweeping.records import Header
from cluewise.sweeping.rows import SweepRow

MAX_JOURNAL_BYTES = 2**30
_LONGEST_LINE = 16 * 2**20
_NOT_JSON = object()


@dataclass
class Journal:
    header: Header
    rows: dict[str, SweepRow] = field(default_factory=dict)
    torn_bytes: int = 0
    """The length of the last line, if it was cut short."""
    write: Callable[[bytes], object] | None = None
    """Appends a line to the file. Without it, new rows are only kept in memory."""

    def merged(self, row: SweepRow) -> SweepRow:
        known = self.rows.get(row.opener)
        if known is None:
            return row
        if known.contradicts(row):
            raise FormatError(f"its rows for {row.opener} contradict each other: delete them")
        return known.merged(row, self.header.goal)

    def append(self, row: SweepRow) -> None:
        kept = counted(len(self.rows), "finished row")
        self.rows[row.opener] = row  # This comes first, since Ctrl-C mostly lands in the write.
        if self.write:
            with files.adding_to_errors(after=f". It keeps {kept}, and can be resumed"):
                self.write(records.row_line(row))


def read(path: StrPath) -> Journal:
    """It can be read while a sweep is writing it."""
    with files.reporting("read", path):
        return _parse(_content(path), path)


@contextlib.contextmanager
def opened(
    path: StrPath | None, game: Game, goal: Goal, safeguards: outputs.Safeguards
) -> Iterator[Journal]:
    """Starts a journal, or resumes one. Only `force` replaces any other file."""
    if path is None:
        yield Journal(Header.of(game, goal))
        return
    outputs.check(path, functools.partial(_objection, game, goal), safeguards)
    if files.is_device(path):
        raise IllegalError(
            f"{files.shown(path)} cannot be a journal, which is read again to resume"
        )
    is_new = not Path(path).exists()
    if is_new or safeguards.force:  # One that is there already is resumed under any name.
        endings.JOURNAL.check_name(path)
    if is_new and files.is_named_gzip(path):
        raise IllegalError(f"a journal is appended to, so {files.shown(path)} cannot be gzipped")
    with contextlib.ExitStack() as stack:
        with files.reporting("write", path):
            file = stack.enter_context(Path(path).open("a+b", buffering=0))
            files.lock(file.fileno(), f"another sweep has {files.shown(path)} open")
            journal = _resume(file, path, game, goal, safeguards.force)
        journal.write = functools.partial(_append, file, path)
        try:
            yield journal
        except CluewiseError:
            if is_new and not journal.rows:  # Its header would bar another game from the name.
                file.close()  # Windows deletes no file that is open.
                Path(path).resolve().unlink(missing_ok=True)
            raise


def _objection(game: Game, goal: Goal, path: Path) -> str | None:
    """Says why this sweep cannot resume a file, from its first line. Returns None if it can."""
    try:
        content = _content(path)
        if _lacks_a_whole_header(content, game, goal):
            return None
        first = next(_filled_lines(_as_plain(content, path)), None)
        record = first and _record(first[2])
        if not records.is_header(record):
            return "is no sweep's journal"
        theirs = Header.read(record)
    except CluewiseError as error:
        return f"cannot be resumed ({error})"
    if not game.has_results_of(theirs.fingerprint):
        if asking := asking_for(record["game"].get("rule"), game.rule):
            return asking
        if theirs.title == str(game):
            return "is the journal of a game with other words or weights" + ", or another rule" * (
                not game.rule.traits.kernel
            )
        return f"is the journal of another game ({theirs.title})"
    if theirs.goal != goal:
        return f"is the journal of a sweep for the goal {theirs.goal}, not {goal}"
    return None


def _lacks_a_whole_header(content: bytes, game: Game, goal: Goal) -> bool:
    head = content[: file_kinds.HEAD_BYTES]
    return records.header_line(game, goal).startswith(head.rstrip(b"\r\n"))


def _resume(file: BinaryIO, path: StrPath, game: Game, goal: Goal, force: bool) -> Journal:
    # It is inspected again under the lock, since another sweep may have made it a moment ago.
    objection = _objection(game, goal, Path(path))
    if objection and not force:
        raise outputs.KeptError(path, objection)
    content = b"" if objection else _content(path)
    if _lacks_a_whole_header(content, game, goal):
        file.truncate(0)
        _append(file, path, records.header_line(game, goal))
        return Journal(Header.of(game, goal))
    journal = _parse(content, path)
    if not _is_plain(content):
        raise FormatError(
            f"{files.shown(path)} must be plain UTF-8 to be resumed: unpack or convert it"
        )
    whole = content[: len(content) - journal.torn_bytes]
    if journal.torn_bytes:
        file.truncate(len(whole))
    if not whole.endswith(b"\n"):
        _append(file, path, b"\n")
    return journal


def _append(file: BinaryIO, path: StrPath, line: bytes) -> None:
    with files.reporting("write", path):
        size = file.seek(0, os.SEEK_END)
        if size + len(line) > MAX_JOURNAL_BYTES:
            raise LimitError(f"{files.shown(path)} has reached the limit of 1 GB")
        try:
            while line:
                line = line[file.write(line) :]
            os.fsync(file.fileno())
        except OSError:
            file.truncate(size)
            raise


def _content(path: StrPath) -> bytes:
    with Path(path).open("rb") as file:
        if os.fstat(file.fileno()).st_size > MAX_JOURNAL_BYTES:
            raise LimitError(f"{files.shown(path)} is over a journal's limit of 1 GB")
        return file.read(MAX_JOURNAL_BYTES if files.is_device(path) else -1)


def _is_plain(content: bytes) -> bool:
    """A journal is ASCII, unless another program has packed it or saved it anew."""
    return file_kinds.is_journal(content[: file_kinds.HEAD_BYTES].decode("latin-1"))


def _as_plain(content: bytes, path: StrPath) -> bytes:
    return content if _is_plain(content) else files.decode_text(content, path).encode()


def _filled_lines(content: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Yields the number, offset and text of each line that is neither blank nor a comment."""
    for number, found in enumerate(re.finditer(rb"([^\r\n]*)(?:\r\n?|\n|\Z)", content), 1):
        if number > files.MAX_FILE_ENTRIES:
            raise LimitError(f"it is over the limit of {files.MAX_FILE_ENTRIES:,} lines")
        if found.end(1) - found.start() > _LONGEST_LINE:
            raise LimitError(f"line {number} is over the limit of {_LONGEST_LINE >> 20} MB")
        line = found[1].replace(codecs.BOM_UTF8, b"").strip()
        if line and not line.startswith((b"#", b"//", b"```")):
            yield number, found.start(), line


def _parse(content: bytes, path: StrPath) -> Journal:
    content = _as_plain(content, path)
    lines = _filled_lines(content)
    with files.adding_to_errors(f"cannot use {files.shown(path)}: "):
        first = next(lines, None)
        journal = Journal(Header.read(first and _record(first[2])))
        for number, offset, line in lines:
            # Joined end to end, one journal's header may follow another's torn line.
            record = _record(line[max(line.rfind(file_kinds.JOURNAL_START), 0) :])
            if record is _NOT_JSON and next(lines, None) is None:
                journal.torn_bytes = len(content) - offset
            elif records.is_header(record):
                if Header.read(record) != journal.header:
                    raise FormatError(f"line {number} starts a sweep of another game or goal")
            elif row := records.read_row(record, journal.header):
                journal.rows[row.opener] = journal.merged(row)
            else:
                raise FormatError(
                    f"line {number} is damaged. Delete it, and sweep solves its opener again"
                )
    return journal


def _record(line: bytes) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return _NOT_JSON
