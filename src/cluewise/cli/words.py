import click

from cluewise.cli.options import GameOptions, game_options, json_option
from cluewise.cli.output import Exit, say, say_json


@click.command()
@click.option(
    "--list", "which", type=click.Choice(["secrets", "guesses"]), help="Print them, one a line."
)
@json_option
@game_options
def words(options: GameOptions, which: str | None, as_json: bool) -> Exit:
    """Show the size of the word lists, or their words.

    \b
    Example:
      cluewise words --words original --list secrets
    """
    game = options.build()
    chosen = game.secrets if which == "secrets" else game.guesses
    if as_json:
        sizes: dict[str, object] = {"secrets": len(game.secrets), "guesses": len(game.guesses)}
        say_json(sizes | ({"words": chosen} if which else {}))
    else:
        say("\n".join(chosen) if which else str(game))
    return Exit.DONE
