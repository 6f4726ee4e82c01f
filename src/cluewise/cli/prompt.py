"""Lines from the player: with history and completion on a terminal, and plainly from a pipe."""

import contextlib
import io
import itertools
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence

from cluewise.application.rows import PendingGuess
from cluewise.cli import signals
from cluewise.cli.output import say, warn
from cluewise.io import files
from cluewise.model.errors import CluewiseError, FormatError, LimitError
from cluewise.model.phrases import quoted

ReadLine = Callable[[str], str | None]
"""Shows a prompt and gives the line typed, or None at the end of the input."""

_MOST_COMPLETIONS = 40
_LONGEST_LINE = 10_000


def piped_bytes() -> bytes:
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        warn(f"Paste the text, then press Enter and {end}.")
    return sys.stdin.buffer.read(files.MAX_FILE_BYTES + 1)


def piped_text(encoding: str | None = None) -> str:
    return files.decode_text(piped_bytes(), "the standard input", encoding)


def line_reader(completions: Callable[[], Iterable[str]]) -> ReadLine:
    """`completions` gives the words that Tab may offer, the best first."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        return _terminal_reader(completions)
    # A stream that has been read from can no longer be changed.
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.encoding != "utf-8-sig":
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    return _read_from_pipe


def refuse_line(error: CluewiseError, lead: str = "Error") -> None:
    """A person can type it again. A script's later lines would land on a position not meant."""
    if not sys.stdin.isatty():
        raise CluewiseError(error) from error
    warn(f"{lead}: {error}")


def _leave_if_told_to() -> None:
    """The signal may have ended only a search, or dropped a half-typed line."""
    if signals.is_ending():
        raise KeyboardInterrupt


def _read_from_pipe(prompt: str) -> str | None:
    _leave_if_told_to()
    line = sys.stdin.readline(_LONGEST_LINE)
    if not line:
        return None
    if len(line) == _LONGEST_LINE:
        raise LimitError(f"a line of the input has {_LONGEST_LINE:,} characters or more")
    # The echo that a terminal would give, so that the output reads as a dialogue.
    say(prompt + "".join(sign if sign.isprintable() else " " for sign in line.strip()))
    return line.strip()


def _terminal_reader(completions: Callable[[], Iterable[str]]) -> ReadLine:
    from prompt_toolkit import PromptSession  # It is slow to load, and a pipe does not need it.
    from prompt_toolkit.completion import CompleteEvent, Completer, Completion
    from prompt_toolkit.document import Document
    from prompt_toolkit.shortcuts import CompleteStyle

    class Words(Completer):
        def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
            typed = document.get_word_before_cursor(WORD=True).lower()
            offers = dict.fromkeys(word for word in completions() if word.startswith(typed))
            for word in itertools.islice(offers, _MOST_COMPLETIONS):
                yield Completion(word, start_position=-len(typed))

    session: PromptSession[str] = PromptSession(
        completer=Words(),
        complete_while_typing=False,
        complete_style=CompleteStyle.MULTI_COLUMN,
        reserve_space_for_menu=0,
    )

    def read(prompt: str) -> str | None:
        while True:
            _leave_if_told_to()
            try:
                return session.prompt(prompt).strip()
            except EOFError:
                return None
            except KeyboardInterrupt:
                # As in a shell, it drops a half-typed line. Only on an empty one does it leave.
                if not session.default_buffer.text:
                    raise

    return read


def feedback_prompt(pending: PendingGuess) -> str:
    return f"{pending.guess}{f' on board {pending.board}' if pending.board else ''}> "


def dialogue(as_json: bool) -> contextlib.AbstractContextManager[object]:
    """With --json, standard output is kept for the one document at the end."""
    return contextlib.redirect_stdout(sys.stderr) if as_json else contextlib.nullcontext()


def check_alone(command: str, rest: str, but: Sequence[str] = ()) -> None:
    if command and rest and command not in but:
        raise FormatError(f"{command} takes nothing after it, but has {quoted(rest)}")


def command_in(line: str, commands: Sequence[str], is_word: bool) -> tuple[str, str] | None:
    """A command and the rest of its line. Where one is also a word, a slash makes it a command."""
    text = " ".join(line.split())
    for command in commands:
        for spelling in [f"/{command}"] + [command] * (not is_word):
            if f"{text.lower()} ".startswith(f"{spelling} "):
                return command, text[len(spelling) :].strip()
    return None
