"""The command line: parse, call the library, show. docs/commands.md is its manual."""

import importlib
import os
import shlex
import sys
from typing import TYPE_CHECKING, NoReturn

import click

from cluewise import __version__
from cluewise.cli import signals, streams, wordleai_flags
from cluewise.cli.commands import completion
from cluewise.cli.output import Exit, warn
from cluewise.cli.parsing import check_given_once, is_tiles_text, options_taking_values
from cluewise.model.errors import CluewiseError, NoCandidatesError
from cluewise.model.phrases import printable, quoted

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

COMMANDS = (
    *("absurdle", "assist", "check", "compare", "completion", "config", "db", "difficulty"),
    *("guess", "history", "league", "play", "plot", "review", "score", "serve", "sheet"),
    *("simulate", "solve", "suggest", "sweep", "tree", "verify", "words"),
)


def _command(name: str) -> click.Command:
    command: click.Command = getattr(importlib.import_module(f"cluewise.cli.commands.{name}"), name)
    return command


class _LazyGroup(click.Group):
    """Loads only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in COMMANDS else None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """While the shell completes a line without a command, the options are assist's."""
        lacks_command = ctx.resilient_parsing and args and args[0].startswith("-")
        return super().parse_args(ctx, ["assist", *args] if lacks_command else args)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing:
            check_given_once(ctx, self, args)
        return super().resolve_command(ctx, args)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> "list[CompletionItem]":
        assist = _command("assist")
        more = assist.shell_complete(click.Context(assist), incomplete)
        return super().shell_complete(ctx, incomplete) + more


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message="cluewise %(version)s")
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
        if instruction := os.environ.get(completion.VARIABLE):
            return completion.complete(cluewise, instruction)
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
    starts_with_a_clue = "=" in first or any(map(is_tiles_text, arguments[1:2]))
    if not first.startswith("-") and not starts_with_a_clue:
        raise click.UsageError(f"No such command {quoted(first)}. {_instead_of(first)}")
    # A command's name may also be a guess, such as solve, but then feedback follows it.
    takes_value = options_taking_values([*_command("assist").params, *_command("play").params])
    for at, (before, word, following) in enumerate(
        zip(arguments, arguments[1:], [*arguments[2:], ""], strict=False), 1
    ):
        is_value = takes_value.get(before) or word == "words"
        if word in COMMANDS and not is_value and not is_tiles_text(following):
            line = printable(shlex.join(["cluewise", word, *arguments[:at], *arguments[at + 1 :]]))
            raise click.UsageError(f"the command comes first: {line}")
    return wordleai_flags.command_for(arguments)


def _instead_of(unknown: str) -> str:
    import difflib

    close = difflib.get_close_matches(unknown[:40].lower(), COMMANDS, 1, cutoff=0.75)
    return f"Did you mean {close[0]}?" if close else "cluewise --help lists them."


def main() -> NoReturn:
    signals.install()
    streams.prepare()
    try:
        code = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        code = Exit.INTERRUPTED
    except OSError as error:
        if signals.is_ending():  # After a hang-up the terminal is gone.
            code = Exit.INTERRUPTED
        elif streams.is_closed_pipe(error):
            code = Exit.DONE
        else:
            code = Exit.BAD_INPUT
            warn(f"Error: {error.strerror or error}")
    streams.discard_what_cannot_be_written()
    sys.exit(code)
