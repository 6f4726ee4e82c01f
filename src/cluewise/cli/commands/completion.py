import click

from cluewise.cli.output import Exit

VARIABLE = "_CLUEWISE_COMPLETE"
"""The script sets it when it runs cluewise to ask what may come next."""


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> Exit:
    """Print the script for completion in a shell.

    \b
    Examples:
      eval "$(cluewise completion bash)"
      cluewise completion fish > ~/.config/fish/completions/cluewise.fish
    """
    return complete(context.find_root().command, f"{shell}_source")


def complete(program: click.Command, instruction: str) -> Exit:
    """`instruction` is Click's: a shell's name, and then _source or _complete."""
    from click.shell_completion import shell_complete

    failed = shell_complete(program, {}, "cluewise", VARIABLE, instruction)
    return Exit.BAD_INPUT if failed else Exit.DONE
