"""The file of one's own games, for `review --games` and `play --drill`."""

import functools

from cluewise.application import preferences
from cluewise.application.practice import Practice, practice
from cluewise.application.setup import Setup
from cluewise.cli.progress import counting_bar
from cluewise.cli.prompt import piped_text
from cluewise.io import files
from cluewise.io.games import Entry, split_games
from cluewise.io.share import named_puzzle
from cluewise.variants.base import Variant


def pasted_or_read(path: str, encoding: str | None) -> str:
    return piped_text(encoding) if path == "-" else files.read_text(path, encoding)


def entries_in(path: str, encoding: str | None) -> list[Entry]:
    return split_games(pasted_or_read(path, encoding))


def graded(setup: Setup, entries: list[Entry]) -> Practice:
    """A game is graded on the list `today` only if it names its puzzle."""
    undated = functools.cache(setup.start)

    def start_for(text: str) -> Variant:
        dated = setup if named_puzzle(text) is None else preferences.preferring_today(setup, text)
        return dated.start_for(text) if dated.is_on_today else undated()

    with counting_bar("games") as advance:
        return practice(start_for, entries, advance)
