"""Reading text however it was saved, and writing it so that nothing is lost."""

import codecs
import contextlib
import gzip
import io
import itertools
import os
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

from cluewise.errors import CluewiseError, FormatError, LimitError
from cluewise.wording import quoted

StrPath = str | os.PathLike[str]

MAX_FILE_BYTES = 64 * 2**20
MAX_FILE_ENTRIES = 10_000_000
"""Lines, cells and words. Each takes far more memory than its few bytes."""
JOURNAL_START = b'{"format":"cluewise-sweep"'
"""A journal can hold days of work, so nothing replaces one."""
_BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it starts with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
]
_SPREADSHEET_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Byte-order marks left by joining files, zero-width spaces from web pages, DOS's end of file.
_INVISIBLE = "\ufeff\u200b\x1a"
_SEPARATOR = re.compile(r"[\n\t,;|\[{] *|[^\S\n\t]+")
# Comments, and the fence that comes along when text is copied from a chat or a README.
_REMARK = re.compile(r"^[ \t]*(#|//|```).*", re.MULTILINE)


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


def read_text(path: StrPath) -> str:
    """The text of a file, gzipped or not, in any usual encoding, with lines that end in \\n.

    Comment lines are left empty, so that the others keep their numbers.
    """
    with reporting("read", path), Path(path).open("rb") as file:
        content = file.read(MAX_FILE_BYTES + 1)
    return decode_text(content, path)


def decode_text(content: bytes, path: StrPath) -> str:
    """As `read_text`, for content that has been read. `path` names it in messages."""
    if content.startswith(b"\x1f\x8b") and len(content) <= MAX_FILE_BYTES:
        content = _gunzip(content, path)
    if len(content) > MAX_FILE_BYTES:
        raise _too_large(path)
    if content.startswith(_SPREADSHEET_SIGNATURES):
        raise FormatError(f"{shown(path)} is a spreadsheet or an archive: save it as CSV or text")
    text = _decode(content, path)
    if "\r" in text:  # A file that was converted twice has two of them before each \n.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for sign in _INVISIBLE:
        text = text.replace(sign, "")
    _check_entries(text, path)
    if not text.strip():
        raise FormatError(f"{shown(path)} is empty")
    return _REMARK.sub("", text)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """One at a time, so that a reader can refuse a file before it has them all in memory."""
    return enumerate((line[0] for line in re.finditer(r"^.*", text, re.MULTILINE)), 1)


def check_readable(text: str, path: StrPath) -> None:
    """Of a file that is yet to be written."""
    if len(text.encode()) > MAX_FILE_BYTES:
        raise _too_large(path)
    _check_entries(text, path)


def _too_large(path: StrPath) -> LimitError:
    return LimitError(f"{shown(path)} is over the limit of {MAX_FILE_BYTES >> 20} MB")


def _check_entries(text: str, path: StrPath) -> None:
    if len(text) <= MAX_FILE_ENTRIES:
        return
    if any(itertools.islice(_SEPARATOR.finditer(text), MAX_FILE_ENTRIES, None)):
        raise LimitError(f"{shown(path)} is over the limit of {MAX_FILE_ENTRIES:,} lines and cells")


def _gunzip(content: bytes, path: StrPath) -> bytes:
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise FormatError(f"{shown(path)} is a damaged gzip file: {error}") from error


def _decode(content: bytes, path: StrPath) -> str:
    encodings = [name for mark, name in _BYTE_ORDER_MARKS if content.startswith(mark)][:1]
    has_wide_breaks = b"\n\0" in content or b"\0\n" in content
    if not encodings and (has_wide_breaks or 4 * content.count(0) > len(content)):
        # Without a mark, UTF-16 shows in the zero half of each line break and Latin letter.
        little_endian = content[1::2].count(0) > content[::2].count(0)
        encodings = ["utf-16-le" if little_endian else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252", "latin-1"]:
        with contextlib.suppress(UnicodeDecodeError):
            text = content.decode(encoding)
            if not re.search("[\0-\x08]", text):
                return text
    raise FormatError(f"{shown(path)} is not a text file in UTF-8, UTF-16 or Latin-1")


def check_writable(path: StrPath, *, appending: bool = False) -> None:
    """Fail now, before long work, if `write_bytes` plainly would."""
    with reporting("write", path):
        _check_writable(path)
        if not appending and Path(path).is_file():
            with Path(path).open("rb") as file:
                if JOURNAL_START in file.read(100):
                    raise CluewiseError(f"{shown(path)} is a sweep's journal: choose another name")


def _check_writable(path: StrPath) -> None:
    target = Path(path)
    if target.is_dir():
        raise CluewiseError(f"cannot write {shown(path)}: it is a folder")
    if is_device(target):
        return
    folder = target.resolve().parent
    if not folder.is_dir():
        raise CluewiseError(
            f"cannot write {shown(path)}: there is no folder {shown(target.parent)}"
        )
    if not os.access(folder, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
        raise CluewiseError(f"cannot write {shown(path)}: permission denied")


def write_text(path: StrPath, text: str) -> None:
    """In UTF-8."""
    write_bytes(path, text.encode())


def write_bytes(path: StrPath, content: bytes) -> None:
    """The file is either whole and new, or as it was."""
    with reporting("write", path):
        check_writable(path)
        if is_device(path):
            Path(path).write_bytes(content)
        else:
            _replace(Path(path).resolve(), content)


def _replace(target: Path, content: bytes) -> None:
    draft = target.with_name(f".cluewise-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def lock(handle: int, refusal: str) -> None:
    """The system lifts it when the process ends, however that happens."""
    import fcntl

    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as error:
        raise CluewiseError(refusal) from error


def is_device(path: StrPath) -> bool:
    """A pipe or a terminal is written to, never replaced."""
    return Path(path).exists() and not Path(path).is_file()
