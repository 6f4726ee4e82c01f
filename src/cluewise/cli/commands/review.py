import contextlib
import sys
from collections.abc import Callable, Iterator

import click

from cluewise import files
from cluewise.cli.gameoptions import GameOptions, game_options
from cluewise.cli.misfit import say_repairs
from cluewise.cli.options import host_option, json_option
from cluewise.cli.output import Exit, dim, percent, say, say_json, table, warn, wrapped
from cluewise.cli.parsing import PATH, ClueCommand
from cluewise.cli.progress import progress_bar
from cluewise.cli.prompt import piped_text
from cluewise.cli.situation import heading
from cluewise.errors import IllegalError
from cluewise.games.position import Position
from cluewise.playing import reviewing
from cluewise.playing.grading import Turn
from cluewise.playing.reviewing import GridRow
from cluewise.wording import listed

_GUESSES_SHOWN = 8


@click.command(cls=ClueCommand)
@click.argument("played", metavar="[GUESSES]...", nargs=-1)
@click.option("--secret", metavar="WORD", help="Default: the last guess.")
@click.option(
    "--share", "share_path", type=PATH, metavar="FILE", help="Share text; - to paste or pipe it."
)
@host_option
@json_option
@game_options
def review(
    options: GameOptions,
    played: tuple[str, ...],
    secret: str | None,
    share_path: str | None,
    host: str,
    as_json: bool,
) -> Exit:
    """Grade a finished game: what each guess cost, and what luck gave.

    Give its GUESSES, with their feedback or without, or its share text. For a grid without words,
    give --secret to see which guesses could have made each row.

    \b
    Example:
      cluewise review crane moist joist
    """
    game = options.for_host(host).build()
    if host == "absurdle" and (secret is not None or share_path is not None):
        raise IllegalError("against Absurdle the guesses say it all: drop --secret and --share")
    share = None if share_path is None else options.typed(_share_text(share_path))
    secret = None if secret is None else options.typed(secret)
    record = reviewing.read(game, options.typed(" ".join(played)), share, secret, host)
    with _turns_bar() as progress:
        found = record.reviewed(progress)
    if as_json:
        say_json(found.document())
    elif record.end is None:
        _say_grid(found.rows)
    elif found.turns:
        puzzle = f", puzzle {record.puzzle}" if record.puzzle else ""
        say(dim(heading(record.end, host) + puzzle))
        say_review(record.end, found.turns, host)
    else:
        say_repairs(record.end, found.repairs)
    return Exit.DONE if found.fits else Exit.NO


def _say_grid(rows: list[GridRow]) -> None:
    cells = [
        [row.feedback, str(row.count), listed(row.guesses, _GUESSES_SHOWN) or "none"]
        for row in rows
    ]
    say(table(["feedback", "guesses", "that could have made it"], cells, "<><"))
    if not all(row.count for row in rows):
        say("No guess makes some rows, so the secret or the grid is wrong.")


def _share_text(path: str) -> str:
    if path != "-":
        return files.read_text(path)
    if sys.stdin.isatty():
        warn("Paste the share text, then press Enter and Ctrl-D.")
    return piped_text()


@contextlib.contextmanager
def _turns_bar() -> Iterator[Callable[[int, int], None]]:
    with progress_bar() as report:
        yield lambda done, count: report(done / count, f"{done} of {count} turns")


def graded_turns(end: Position, host: str) -> list[Turn]:
    with _turns_bar() as progress:
        return reviewing.Record(end.game, host, end).reviewed(progress).turns


def say_review(end: Position, turns: list[Turn], host: str = "secret") -> None:
    def mark(turn: Turn, figure: str) -> str:
        return f"~{figure}" if turn.estimate else figure

    header = ["guess", "feedback", "before", "after", "mean_n", "best", "loss", "luck"]
    rows = [
        [
            turn.guess,
            turn.feedback,
            str(turn.before),
            str(turn.after),
            f"{turn.mean_n:.1f}",
            turn.best,
            mark(turn, f"{turn.loss:.3f}"),
            mark(turn, f"{turn.luck:+.3f}"),
        ]
        for turn in turns
    ]
    say(table(header, rows, "<<>>><>>"))
    loss, luck = (sum(getattr(turn, name) for turn in turns) for name in ("loss", "luck"))
    result = f"Solved in {len(turns)}" if end.won else "Not solved"
    fortune = f", and luck saved {luck:.2f}" if luck >= 0 else f", and luck cost {-luck:.2f}"
    fortune = fortune if host == "secret" else ""
    say("\n" + wrapped(f"{result}. Your choices cost {loss:.2f} guesses{fortune}."))
    for turn in turns:
        if turn.chance < turn.best_chance:
            mine, best = percent(turn.chance), percent(turn.best_chance)
            say(wrapped(f"{turn.guess} left a {mine} chance to win; {turn.best} had {best}."))
    if any(turn.estimate for turn in turns):
        say(dim("~ marks an estimate: a search behind it stopped short of a proof."))
