import contextlib
import sys
from collections.abc import Iterator

import click

from cluewise.application import bots, judging, simulation
from cluewise.application.setup import Setup
from cluewise.application.situation import POLICIES
from cluewise.cli.gameoptions import game_options
from cluewise.cli.options import (
    boards_option,
    everyday_option,
    force_option,
    host_option,
    open_option,
    opener_option,
)
from cluewise.cli.output import Exit, print_report, warn
from cluewise.cli.parsing import PATH
from cluewise.cli.progress import counting_bar
from cluewise.cli.searchoptions import audit_seconds_option, check_tree_output
from cluewise.io import files, outputs, records
from cluewise.io.code import load_function
from cluewise.io.trees import storage
from cluewise.io.trees.saving import TreeInspector
from cluewise.model import presets, puzzles
from cluewise.model.errors import IllegalError
from cluewise.model.game import Game
from cluewise.model.replay import Played
from cluewise.variants.base import DEFAULT_SAMPLE, Variant
from cluewise.views import audits, results
from cluewise.views.blocks import Aside


@click.command()
@click.option(
    "--by",
    type=click.Choice(POLICIES),
    default="optimal",
    help="Play what suggest advises (the default), or the top guess by one measure.",
)
@click.option("--player", metavar="FILE.py:FUNCTION", help="Play your function. The file is run.")
@click.option("--player-command", metavar="COMMAND", help="Play your program, a line at a time.")
@click.option(
    "--player-seconds",
    type=click.FloatRange(min=0, min_open=True),
    default=bots.DEFAULT_SECONDS,
    help=f"How long it may take for a guess. Default: {bots.DEFAULT_SECONDS}.",
)
@audit_seconds_option
@click.option("--out", type=PATH, metavar="TREE", help="Save the tree of your player.")
@click.option("--csv", type=PATH, metavar="FILE", help="Save a row for each game.")
@force_option
@opener_option("Fix the first guess")
@click.option("--candidates-only", is_flag=True, help="Keep to words that could win.")
@click.option(
    "--games",
    type=int,
    help=f"Play a sample of this size. With --boards or --open: {DEFAULT_SAMPLE}.",
)
@click.option("--seed", type=int, default=0, help="For the sample. Default: 0.")
@click.option("--against", type=PATH, metavar="FILE", help="Play the words in this file.")
@click.option(
    "--puzzles", "span", metavar="A-B", help="Play these real puzzles, with no hindsight."
)
@everyday_option
@boards_option
@host_option
@open_option
@game_options
def simulate(
    setup: Setup,
    by: str,
    player: str | None,
    player_command: str | None,
    player_seconds: float,
    seconds: float,
    out: str | None,
    csv: str | None,
    force: bool,
    opener: str | None,
    candidates_only: bool,
    games: int | None,
    seed: int,
    against: str | None,
    span: str | None,
    as_json: bool,
) -> Exit:
    """Play a policy against every secret.

    A lost game is played to its end, and its guesses count.

    \b
    Examples:
      cluewise simulate --words original --by mean_entropy
      cluewise simulate --words original --boards 4 --games 20
      cluewise simulate --words today --puzzles 1689-1788
      cluewise simulate --words original --player examples/bot.py:play
    """
    has_bot = (player, player_command) != (None, None)
    if None not in (player, player_command) or (has_bot and (by != "optimal" or candidates_only)):
        raise IllegalError("`player`, `player_command` and `by` each name the player: choose one")
    if out is not None and (not has_bot or span or (games, against) != (None, None)):
        raise IllegalError("`out` needs your own player, and its games against every secret")
    if span is not None and (games, against, csv) != (None, None, None):
        raise IllegalError("`puzzles` names the secrets: drop `games`, `against` and `csv`")
    policy = simulation.policy(by, candidates_only)
    if span is not None:
        with (
            _bot(player, player_command, presets.wordle()) as own,
            counting_bar("games") as advance,
        ):
            policy = bots.Bot(own, player_seconds) if own else policy
            real = simulation.replay(setup, puzzles.span(span), policy, opener, advance)
        print_report(as_json, results.replay_document(real), results.replay(real))
        return Exit.DONE
    start = setup.start()
    secrets = None if against is None else setup.read(against, start.game.length)
    safeguards = outputs.Safeguards(force, (*setup.files, against))
    _check_outputs(start, out, csv, safeguards)
    is_interrupted = False
    with _bot(player, player_command, start.game) as own, counting_bar("games") as advance:
        if own is None:
            tally = simulation.run(start, policy, opener, secrets, games, seed, advance)
            document, blocks = results.tally_document(tally), [*results.tally(tally)]
        else:
            bot = bots.Bot(own, player_seconds)
            found = judging.unaudited(start, bot, opener, secrets, games, seed, advance)
            try:
                found = judging.audited(found, opener, seconds, advance)
            except KeyboardInterrupt:  # It does not cost the games that were played.
                is_interrupted = True
                warn("Interrupted. The games are not compared with the best play.")
            tally = found.tally
            document, blocks = audits.judgement_document(found), [*audits.judgement(found)]
    if not start.keeps_secrets:
        document["guesses"] = tally.played[0].guesses
        blocks.insert(0, f"Guesses: {' '.join(tally.played[0].guesses)}")
    print_report(as_json, document, [Aside(start.title), *blocks])
    if csv is not None:
        records.save(csv, tally.records(), start.game, safeguards)
        warn(f"Saved {files.shown(csv)}")
    if out is not None:
        _save(found, out, safeguards)
    return Exit.INTERRUPTED if is_interrupted else Exit.DONE


def _check_outputs(
    start: Variant, out: str | None, csv: str | None, safeguards: outputs.Safeguards
) -> None:
    check_tree_output(out, None)
    outputs.check_apart([out, csv])
    if out is not None:
        outputs.check(out, TreeInspector(start.only_board("a tree"), None), safeguards)
    if csv is not None:
        records.check(csv, list(Played("", (), 0, False).record()), start.game, safeguards)


@contextlib.contextmanager
def _bot(function: str | None, command: str | None, game: Game) -> Iterator[bots.Function | None]:
    """What a function prints must not get into the command's output."""
    if command is not None:
        with bots.program(command, game) as player:
            yield player
    elif function is not None:
        with contextlib.redirect_stdout(sys.stderr):
            yield load_function(function)
    else:
        yield None


def _save(found: judging.Judgement, out: str, safeguards: outputs.Safeguards) -> None:
    if found.strategy is None or not found.is_repeatable:
        why = "does not always choose alike" if found.strategy else "met no host with a secret"
        raise IllegalError(f"the player {why}, so it has no tree for {files.shown(out)}")
    storage.save(found.strategy, out, None, safeguards)
    warn(f"Saved {files.shown(out)}")
