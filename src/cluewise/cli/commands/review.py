import sys

import click

from cluewise.application.review import Record, Review, graded, read
from cluewise.cli import gamesfile, pictures
from cluewise.cli.options import boards_option, everyday_option, force_option, host_option
from cluewise.cli.output import Exit, print_report, tell, warn
from cluewise.cli.parsing import PATH, ClueCommand
from cluewise.cli.personal import Wishes, player_options
from cluewise.cli.progress import counting_bar
from cluewise.cli.prompt import line_reader
from cluewise.io import outputs
from cluewise.model.errors import CluewiseError, IllegalError
from cluewise.views import practices, reviews


@click.command(cls=ClueCommand)
@click.argument("played", metavar="[GUESSES]...", nargs=-1)
@click.option(
    "--secret",
    metavar="WORD",
    help="The answer, if you lost; for several boards, parted by commas. Default: the last guess.",
)
@click.option(
    "--share", "share_path", type=PATH, metavar="FILE", help="Share text; - to paste or pipe it."
)
@click.option(
    "--games", type=PATH, metavar="FILE", help="Many games: one a line, or share texts; - to paste."
)
@click.option("--plot", type=PATH, metavar="FILE", help="With --games, draw your skill over time.")
@force_option
@everyday_option
@boards_option
@host_option
@player_options
def review(
    wishes: Wishes,
    played: tuple[str, ...],
    secret: str | None,
    share_path: str | None,
    games: str | None,
    plot: str | None,
    force: bool,
    as_json: bool,
) -> Exit:
    """Grade a game's skill and luck, beside the bot's game.

    Give its GUESSES, with their feedback or without, or its share text. For a grid without words,
    give --secret to see which guesses could have made each row.

    \b
    Examples:
      cluewise review crane moist joist
      cluewise review --games december.txt --plot skill.png
      cluewise review --boards 2 --secret joist,watch crane moist joist watch
    """
    if games is not None and not (played or secret or share_path):
        return _review_many(wishes, games, plot, force, as_json)
    if (games, plot) != (None, None):
        raise IllegalError("`plot` goes with `games`, and `games` with no other guesses or secret")
    setup = wishes.setup
    typed = " ".join(played)
    share = None if share_path is None else gamesfile.pasted_or_read(share_path, setup.encoding)
    setup = wishes.choices(share or typed, may_be_today=True).setup
    start = setup.start_for(share or typed)
    record = read(start, typed, share, secret)
    if record.may_be_lost and sys.stdin.isatty() and sys.stdout.isatty() and not as_json:
        record = _ask_for_secret(record, typed)
    found = reviewed(record)
    print_report(as_json, reviews.document(found), reviews.blocks(found, with_title=True))
    return Exit.DONE if found.fits else Exit.NO


def _review_many(wishes: Wishes, path: str, plot: str | None, force: bool, as_json: bool) -> Exit:
    entries = gamesfile.entries_in(path, wishes.setup.encoding)
    if plot is not None:
        pictures.check(plot, outputs.Safeguards(force, (*wishes.setup.files, path)))
    found = gamesfile.graded(wishes.choices(entries[0].text).setup, entries)
    print_report(as_json, practices.document(found), practices.blocks(found))
    if plot is not None:
        from cluewise import plots

        pictures.save(plots.skill(found), plot, force)
    return Exit.DONE


def reviewed(record: Record) -> Review:
    with counting_bar("turns") as advance:
        return graded(record, advance)


def _ask_for_secret(record: Record, typed: str) -> Record:
    tell(reviews.question(record.assumed))
    read_line = line_reader(tuple)
    while (line := read_line("Enter for yes, or type the answer> ")) is not None:
        secret = record.assumed if line.lower() in ("", "y", "yes") else line
        try:
            if line.lower() not in ("n", "no"):
                return read(record.end.first(0), typed, None, secret)
        except CluewiseError as error:
            warn(f"Error: {error}")
    return record
