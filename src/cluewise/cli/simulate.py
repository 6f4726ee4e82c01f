import click

from cluewise import simulation
from cluewise.cli.options import GameOptions, game_options, json_option
from cluewise.cli.output import Exit, dim, say, say_json, say_tally, tally_json
from cluewise.cli.progress import progress_bar


@click.command()
@click.option(
    "--by",
    type=click.Choice(simulation.POLICIES),
    default="optimal",
    help="Play what suggest advises (the default), or the top guess by one measure.",
)
@click.option("--opener", metavar="WORD", help="Fix the first guess.")
@click.option("--candidates-only", is_flag=True, help="Keep to words that could win.")
@click.option("--games", type=int, help="Play a random sample of this size.")
@click.option("--seed", type=int, default=0, help="For the sample. Default: 0.")
@click.option("--against", metavar="FILE", help="Play the words in this file.")
@json_option
@game_options
def simulate(
    options: GameOptions,
    by: str,
    opener: str | None,
    candidates_only: bool,
    games: int | None,
    seed: int,
    against: str | None,
    as_json: bool,
) -> Exit:
    """Play a policy against every secret.

    A lost game is played to its end, and its guesses count.

    \b
    Example:
      cluewise simulate --words original --by mean_entropy
    """
    game = options.build()
    with progress_bar() as report:
        tally = simulation.simulate(
            game,
            by,
            opener=None if opener is None else options.typed(opener),
            against=None if against is None else options.read(against, game.length),
            games=games,
            seed=seed,
            candidates_only=candidates_only,
            progress=lambda found, count: report(found / count, f"{found:,} of {count:,} secrets"),
        )
    if as_json:
        say_json(tally_json(tally))
    else:
        say(dim(str(game)))
        say_tally(tally, weighted=against is None and games is None and set(game.weights) != {1})
    return Exit.DONE
