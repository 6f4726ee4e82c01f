"""Another program that answers each line with a line."""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping

from cluewise.model.errors import IllegalError
from cluewise.model.phrases import quoted

_LONGEST_LINE = 1000
_SECONDS_TO_END = 1


class EndedError(Exception):
    """The program gave no answer."""


@contextlib.contextmanager
def talking_to(command: str, variables: Mapping[str, str]) -> Iterator[Callable[[str], str]]:
    """No shell reads the command. Afterwards the program is gone, with all that it has started."""
    try:
        program = subprocess.Popen(
            # On Windows a program splits its own command, and a backslash is part of a path.
            command if sys.platform == "win32" else shlex.split(command) or [""],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            env={**os.environ, **variables},
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise IllegalError(f"cannot run {quoted(command, 100)}: {cause}") from error
    to_it, from_it = program.stdin, program.stdout
    assert to_it is not None
    assert from_it is not None

    def ask(line: str) -> str:
        with contextlib.suppress(OSError):  # If it has ended, the reading shows that.
            to_it.write(f"{line}\n".encode())
        if answer := from_it.readline(_LONGEST_LINE):
            return answer.decode(errors="replace").strip()
        with contextlib.suppress(subprocess.TimeoutExpired):
            raise EndedError(f"ended with exit code {program.wait(_SECONDS_TO_END)}")
        raise EndedError("closed its output")

    with program:
        try:
            yield ask
            to_it.close()
            with contextlib.suppress(subprocess.TimeoutExpired):
                program.wait(_SECONDS_TO_END)
        finally:
            _kill_with_children(program)


def _kill_with_children(program: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        import psutil

        with contextlib.suppress(psutil.Error):
            for child in psutil.Process(program.pid).children(recursive=True):
                with contextlib.suppress(psutil.Error):  # It may have ended with its parent.
                    child.kill()
        program.kill()
    else:
        # macOS refuses the signal if the group has only a process that has ended.
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(program.pid, signal.SIGKILL)
