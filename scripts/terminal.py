"""Runs cluewise on a real terminal and reads its screen, for the tests and the README's picture."""

import os
import sys
import time
from collections.abc import Mapping, Sequence

import pexpect
import pyte

_PATIENCE_SECONDS = 60


class Terminal:
    def __init__(
        self,
        *arguments: str,
        rows: int = 50,
        columns: int = 88,
        env: Mapping[str, str] = {},
        program: Sequence[str] = (sys.executable, "-m", "cluewise"),
    ) -> None:
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        kept = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        kept = {name: value for name, value in kept.items() if name not in ("COLUMNS", "LINES")}
        self._child: pexpect.spawn[bytes] = pexpect.spawn(
            program[0],
            [*program[1:], *arguments],
            env={**kept, "TERM": "xterm-256color", "PYTHONUTF8": "1", **env},
            dimensions=(rows, columns),
        )
        # Programs ask the terminal where the cursor is.
        self.screen.write_process_input = self.type  # type: ignore[method-assign, assignment]

    @property
    def text(self) -> str:
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def type(self, keys: str) -> None:
        self._child.send(keys.encode())

    def wait_for(self, text: str = "", *, prompt: str | None = None) -> None:
        """Until the text is on the screen, and the cursor's line is the prompt."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while text not in self.text or prompt not in (None, self._cursor_line()):
            if not self._read() or time.monotonic() > deadline:
                raise TimeoutError(f"waited for {text!r} and {prompt!r}, but saw:\n{self.text}")

    def enter(self, line: str, then: str = "", *, prompt: str | None = ">") -> None:
        """Type a line, and wait for the text that it should bring and for the next prompt."""
        self.type(f"{line}\r")
        self.wait_for(then, prompt=prompt)

    def exit_code(self) -> int | None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while self._read() and time.monotonic() < deadline:
            pass
        self.close()
        return self._child.exitstatus

    def close(self) -> None:
        self._child.close(force=True)

    def _cursor_line(self) -> str:
        return str(self.screen.display[self.screen.cursor.y]).strip()

    def _read(self) -> bool:
        try:
            self._stream.feed(self._child.read_nonblocking(65536, timeout=0.05))
        except pexpect.TIMEOUT:
            pass
        except pexpect.EOF:
            return False
        return True
