"""Reading text however it was saved. `outputs` does the writing."""

import contextlib
import gzip
import io
import itertools
import os
import re
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

from cluewise.io.file_kinds import is_our_json
from cluewise.model.errors import CluewiseError, FormatError, LimitError
from cluewise.model.phrases import quoted

StrPath = str | os.PathLike[str]

MAX_FILE_BYTES = 64 * 2**20
MAX_FILE_ENTRIES = 10_000_000
"""This counts lines, cells and words, since each takes far more memory than its few bytes."""
_GZIP_START = b"\x1f\x8b"
_SPREADSHEET_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Byte-order marks left by joining files, zero-width spaces from web pages, DOS's end of file.
_INVISIBLE = "\ufeff\u200b\x1a"
_SEPARATOR = re.compile(r"[\n\t,;|\[{] *|[^\S\n\t]+")
# Comments, but not a spreadsheet's #REF!, and the fence of text copied from a chat or a README.
_REMARK = re.compile(r"^[ \t]*(#(?![A-Z/0]+[!?]|N/A)|//|```).*", re.MULTILINE)


def shown(path: StrPath) -> str:
    """A path for a message."""
    name = os.fspath(path)
    return name if name.isprintable() and name else quoted(name, most=200)


@contextlib.contextmanager
def reporting(action: str, path: StrPath) -> Iterator[None]:
    """Turns the system's errors into messages."""
    try:
        yield
    except OSError as error:
        reason = (error.strerror or str(error)).lower()
        raise CluewiseError(f"cannot {action} {shown(path)}: {reason}") from error


@contextlib.contextmanager
def adding_to_errors(before: str = "", after: str = "") -> Iterator[None]:
    """Puts text around the message of any of our errors, which keeps its type."""
    try:
        yield
    except CluewiseError as error:
        error.args = (f"{before}{error}{after}",)
        raise


def read_bytes(path: StrPath) -> bytes:
    """It reads one byte past the limit, so that `unpacked` can refuse a larger file."""
    with reporting("read", path), Path(path).open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def read_text(path: StrPath, encoding: str | None = None) -> str:
    """The text of a file, gzipped or not, with lines that end in \\n. Its encoding is detected.

    Comment lines are left empty, so that the others keep their numbers.
    """
    return decode_text(read_bytes(path), path, encoding)


def decode_text(content: bytes, path: StrPath, encoding: str | None = None) -> str:
    """Does what `read_text` does, for content that has been read. `path` names it in messages."""
    return without_remarks(decode_whole(content, path, encoding), path)


def without_remarks(text: str, path: StrPath) -> str:
    if not (text := _REMARK.sub("", text)).strip():
        raise FormatError(f"{shown(path)} holds only comments, which start with # or //")
    return text


def decode_whole(content: bytes, path: StrPath, encoding: str | None = None) -> str:
    """The same, for a form that has no comments: a line may start with # in a chat."""
    content = unpacked(content, path)
    if content.startswith(_SPREADSHEET_SIGNATURES):
        raise FormatError(f"{shown(path)} is a spreadsheet or an archive: save it as CSV or text")
    text = _decode(content, path, encoding or ("utf-8" if is_our_json(content) else None))
    if "\r" in text:  # A file that was converted twice has two of them before each \n.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for sign in _INVISIBLE:
        text = text.replace(sign, "")
    _check_entries(text, path)
    if not text.strip():
        raise FormatError(f"{shown(path)} is empty")
    return text


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Gives one at a time, so that a reader can refuse a file before it has them all in memory."""
    return enumerate((line[0] for line in re.finditer(r"^.*", text, re.MULTILINE)), 1)


def check_readable(text: str, path: StrPath) -> None:
    """Refuses to write a text that would be over the limits for reading it back."""
    _check_size(text.encode(), path)
    _check_entries(text, path)


def _check_size(content: bytes, path: StrPath) -> None:
    if len(content) > MAX_FILE_BYTES:
        raise LimitError(f"{shown(path)} is over the limit of {MAX_FILE_BYTES >> 20} MB")


def _check_entries(text: str, path: StrPath) -> None:
    if len(text) <= MAX_FILE_ENTRIES:
        return
    if any(itertools.islice(_SEPARATOR.finditer(text), MAX_FILE_ENTRIES, None)):
        raise LimitError(f"{shown(path)} is over the limit of {MAX_FILE_ENTRIES:,} lines and cells")


def unpacked(content: bytes, path: StrPath) -> bytes:
    if content.startswith(_GZIP_START) and len(content) <= MAX_FILE_BYTES:
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_FILE_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise FormatError(f"{shown(path)} is a damaged gzip file: {error}") from error
    _check_size(content, path)
    return content


def _decode(content: bytes, path: StrPath, encoding: str | None) -> str:
    if encoding is None:
        import chardet  # It is slow to load, and our own files do not need it.

        found = chardet.detect(
            content, max_bytes=len(content) + 1, prefer_superset=True, compat_names=False
        )
        if (encoding := found["encoding"]) is None:
            raise FormatError(f"{shown(path)} is not a text file. If it is, give its `encoding`")
    try:
        return content.decode(encoding)
    except (LookupError, ValueError) as error:
        raise FormatError(
            f"cannot read {shown(path)} as {quoted(encoding)} ({error}): give its `encoding`"
        ) from error


def ending(path: StrPath) -> str:
    """Without its dot, and without a last .gz."""
    return Path(os.fspath(path).lower().removesuffix(".gz")).suffix[1:]


def is_named_gzip(path: StrPath) -> bool:
    return Path(path).suffix.lower() == ".gz"


def lock(handle: int, refusal: str) -> None:
    """Locks an open file. The system lifts the lock when the process ends, however that happens."""
    if sys.platform == "win32":
        import msvcrt

        # A lock there bars readers too, so it is on a byte that no file of ours reaches.
        os.lseek(handle, 2**31 - 2, os.SEEK_SET)
        try:
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        except OSError:
            raise CluewiseError(refusal) from None
    else:
        import filelock  # It is slow to load, and few commands need it.

        if not filelock.lock_descriptor(handle, blocking=False):
            raise CluewiseError(refusal)


def is_device(path: StrPath) -> bool:
    """A pipe or a terminal is written to, never replaced."""
    return Path(path).exists() and not Path(path).is_file()
