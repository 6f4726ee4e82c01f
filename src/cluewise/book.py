"""The opening book: first moves for the built-in lists. scripts/build_book.py makes it."""

import functools
import json
from dataclasses import dataclass
from pathlib import Path

from cluewise.game import Game

PATH = Path(__file__).parent / "data" / "book.json"
VERSION = 1


@dataclass(frozen=True)
class Opening:
    """The first move of a strategy that wins every game in time."""

    game: str
    guess: str
    total: int
    proven: bool
    """Whether the search that found it ran to its end."""


def look_up(game: Game) -> Opening | None:
    """By fingerprint, so a game that differs in one word or weight gets no stale answer."""
    return _openings().get(game.fingerprint)


@functools.cache
def _openings() -> dict[str, Opening]:
    entries = json.loads(PATH.read_text(encoding="utf-8"))["openings"]
    return {fingerprint: Opening(**entry) for fingerprint, entry in entries.items()}
