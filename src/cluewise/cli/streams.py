"""The standard streams, whatever the console, the pipe or the shell has made of them."""

import codecs
import errno
import functools
import io
import os
import sys
from pathlib import Path

_SQUARES_AS_TYPED = str.maketrans("⬛⬜🟨🟦🟪🟩🟧", "..yyygg")


def prepare() -> None:
    for name, mode in [("stdin", "r"), ("stdout", "w"), ("stderr", "w")]:
        if getattr(sys, name) is None:  # The shell has closed it.
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    codecs.register_error("cluewise", _spelled_out)
    # Windows gives a pipe or a file a code page, which lacks the letters of most languages.
    is_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if is_utf8 else None, errors="cluewise")


def _spelled_out(error: UnicodeError) -> tuple[str, int]:
    """Stands in for what the stream's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_SQUARES_AS_TYPED)
    return text.encode("ascii", "backslashreplace").decode(), error.end


@functools.cache
def takes_escapes() -> bool:
    """Whether a terminal on standard output heeds colours. Windows's own must be asked to."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        virtual_terminal, mode = 4, ctypes.c_ulong()
        console, kernel = ctypes.c_void_p(msvcrt.get_osfhandle(1)), ctypes.windll.kernel32
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | virtual_terminal)
        )
    return True


def discard_what_cannot_be_written() -> None:
    """Python would fail again, aloud, when it flushes at exit."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    is_invalid = sys.platform == "win32" and error.errno == errno.EINVAL
    return is_invalid or isinstance(error, BrokenPipeError)
