from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from cluewise.cli.output import Exit

if TYPE_CHECKING:
    from click.shell_completion import ShellComplete

VARIABLE = "_CLUEWISE_COMPLETE"
"""The script sets it when it runs cluewise to ask what may come next."""


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> Exit:
    """Print the script that lets a shell complete commands and options.

    \b
    Examples:
      eval "$(cluewise completion bash)"
      cluewise completion fish > ~/.config/fish/completions/cluewise.fish
    """
    return complete(context.find_root().command, f"{shell}_source")


def complete(program: click.Command, instruction: str) -> Exit:
    """`instruction` is Click's: a shell's name, and then _source or _complete."""
    from click.shell_completion import get_completion_class

    shell, _, action = instruction.partition("_")
    kind = get_completion_class(shell)
    if kind is None or action not in ("source", "complete"):
        return Exit.BAD_INPUT
    completer = kind(program, {}, "cluewise", VARIABLE)
    click.echo(completer.source() if action == "source" else "\n".join(_offers(completer)))
    return Exit.DONE


def _offers(completer: ShellComplete) -> Iterator[str]:
    typed, incomplete = completer.get_completion_args()
    # Given --words=or, bash splits it in three. The others replace the whole word.
    typed = [word for word in typed if word != "="]
    option, equals, _ = incomplete.partition("=")
    kept = option + equals if option.startswith("-") and equals else ""
    lines = [typed]
    if [*typed, incomplete][0].startswith("-"):  # Without a command, the options are assist's.
        lines = [["assist", *typed]] if typed else [["assist"], []]
    found = (item for line in lines for item in completer.get_completions(line, incomplete))
    for item in {item.value: item for item in found}.values():
        if item.type == "plain":
            item.value = kept + item.value
        yield completer.format_completion(item)
