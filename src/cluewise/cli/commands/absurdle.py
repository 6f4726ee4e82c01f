import dataclasses

import click

from cluewise.application.rows import played_against_host
from cluewise.application.setup import Setup
from cluewise.cli.gameoptions import game_options
from cluewise.cli.output import Exit, bold, say, say_json, tell, warn
from cluewise.cli.parsing import ClueCommand
from cluewise.cli.progress import progress_bar
from cluewise.engine.adversary import Win, WinSearch
from cluewise.model.phrases import counted
from cluewise.model.position import Position
from cluewise.views.advice import win_line
from cluewise.views.blocks import Aside
from cluewise.views.positions import replies_document, replies_table

_DEFAULT_SECONDS = 60


@click.command(cls=ClueCommand)
@click.argument("played", metavar="[GUESSES]...", nargs=-1)
@click.option("--target", metavar="WORD", help="Force it to this word, as in its challenge mode.")
@click.option("--all", "every", is_flag=True, help="List every shortest win.")
@click.option(
    "--seconds",
    type=click.FloatRange(min=0),
    help=f"Stop after this long. Default: {_DEFAULT_SECONDS}; with --all, no limit.",
)
@game_options
def absurdle(
    setup: Setup,
    played: tuple[str, ...],
    target: str | None,
    every: bool,
    seconds: float | None,
    as_json: bool,
) -> Exit:
    """Show Absurdle's replies, and the shortest win from there.

    The default list is original, with no turn limit.

    \b
    Examples:
      cluewise absurdle jazzy rouse
      cluewise absurdle agile snort --target chuck --all
    """
    start = dataclasses.replace(setup, host="absurdle").start()
    end = played_against_host(start, " ".join(played)).positions[0]
    replies = [end.first(rows + 1) for rows in range(len(end.clues))]
    target = None if target is None else start.check_secret(target)
    if end.is_over:
        is_win = end.won and target in (None, end.clues[-1].guess)
        win, interrupted = Win((), 0, 1, ((),)) if is_win else Win(None, None, 0), False
    else:
        limit = _DEFAULT_SECONDS if seconds is None and not every else seconds
        win, interrupted = _search(WinSearch(end, target, every, limit))
    if as_json:
        best = {"win": win.guesses, "lower": win.lower, "proven": win.proven}
        document = {"replies": replies_document(replies), **best}
        listing = {"wins": win.count, "all": win.every, "complete": win.complete}
        say_json(document | listing if every else document)
    else:
        tell(Aside(start.title))
        if replies:
            tell(replies_table(replies))
        _say_win(end, target, win, every)
    return Exit.INTERRUPTED if interrupted else Exit.NO if win.lower is None else Exit.DONE


def _search(search: WinSearch) -> tuple[Win, bool]:
    with progress_bar() as report:
        interrupted = search.run(lambda turns, done: report(done, f"seeking wins in {turns}"))
    if interrupted:
        warn("Interrupted. This is what was found so far.")
    return search.result(), interrupted


def _say_win(end: Position, target: str | None, win: Win, every: bool) -> None:
    if target is not None and target not in end.candidates:
        say(f"It has ruled out {bold(target)}, so no win ends there.")
    elif end.won:
        say(f"Won in {len(end.clues)}.")
    else:
        tell(win_line(win))
        if every and not win.complete:
            say("The search was cut short, so there may be more wins than these.")
        if every and win.count:
            shown = f". Here are {len(win.every):,}" if len(win.every) < win.count else ""
            say(f"{counted(win.count, 'win')} of that length{shown}:")
            say("\n".join(" ".join(guesses) for guesses in win.every))
