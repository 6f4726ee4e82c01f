"""The command line: parse, call the library, show. docs/commands.md is its manual."""

import importlib
import io
import math
import os
import signal
import sys
import time
from typing import NoReturn

import click

from cluewise.cli import habits
from cluewise.cli.output import Exit, warn
from cluewise.cli.parsing import is_tiles_text, options_taking_values
from cluewise.errors import CluewiseError, NoCandidatesError

_SECONDS_OF_AN_ECHO = 0.1


# Each is defined by the module of its name.
COMMANDS = (
    *("absurdle", "assist", "db", "guess", "play", "plot", "review", "score"),
    *("serve", "simulate", "solve", "suggest", "sweep", "tree", "verify", "words"),
)


def _command(name: str) -> click.Command:
    command: click.Command = getattr(importlib.import_module(f"cluewise.cli.{name}"), name)
    return command


class _LazyGroup(click.Group):
    """Loads only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in COMMANDS else None


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="cluewise", message="cluewise %(version)s")
def cluewise() -> None:
    """Proven-best play for Wordle and its family.

    Without a command, it runs assist, or play if it is given --play or --challenge. Feedback is g
    for green, y for yellow and . for absent.

    \b
    Example:
      cluewise suggest crane y.y..
    """


def run(arguments: list[str]) -> int:
    """Run a command, and return its exit code."""
    try:
        arguments = _with_command(arguments)
        with cluewise.make_context("cluewise", arguments) as context:
            return int(cluewise.invoke(context) or Exit.DONE)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        warn(f"Error: {error.format_message()}")
    except NoCandidatesError as error:
        warn(f"Error: {error}")
        return Exit.NO
    except CluewiseError as error:
        warn(f"Error: {error}")
    except MemoryError:
        warn("Error: out of memory. Add a clue, use shorter lists, or lower --cache-mb")
    except KeyboardInterrupt:
        warn("Interrupted.")
        return Exit.INTERRUPTED
    return Exit.BAD_INPUT


def _with_command(arguments: list[str]) -> list[str]:
    first = arguments[0] if arguments else "-"
    if first in ("-h", "--help", "--version", *COMMANDS):
        return arguments
    if not first.startswith("-"):
        if "=" in first or any(map(is_tiles_text, arguments[1:2])):
            raise click.UsageError("clues come after a command, such as suggest or assist")
        return arguments
    # A command's name may also be a guess, such as solve, but then feedback follows it.
    takes_value = options_taking_values([*_command("assist").params, *_command("play").params])
    for before, word, following in zip(
        arguments, arguments[1:], [*arguments[2:], ""], strict=False
    ):
        is_value = takes_value.get(before) or word == "words"
        if word in COMMANDS and not is_value and not is_tiles_text(following):
            raise click.UsageError(f"options come after the command: cluewise {word} {first}")
    return habits.command_for(arguments)


def _ignore_echoes_of_ctrl_c() -> None:
    """Wrappers such as timeout pass the signal on again, which would cut the clean-up short."""
    last = -math.inf

    def interrupt(*_: object) -> None:
        nonlocal last
        before, last = last, time.monotonic()
        if last - before > _SECONDS_OF_AN_ECHO:
            raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)


def main() -> NoReturn:
    _ignore_echoes_of_ctrl_c()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        code = run(sys.argv[1:])
        sys.stdout.flush()
    except OSError as error:
        # Python would fail again, aloud, when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = Exit.DONE if isinstance(error, BrokenPipeError) else Exit.BAD_INPUT
        if code:
            warn(f"Error: {error.strerror or error}")
    sys.exit(code)
