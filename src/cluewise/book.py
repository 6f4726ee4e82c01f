"""The opening book: first moves for the built-in lists. scripts/build_book.py makes it."""

import functools
import json
from dataclasses import dataclass
from pathlib import Path

from cluewise.position import Position

PATH = Path(__file__).parent / "data" / "book.json"
VERSION = 1
_MOST_CLUES = 1


@dataclass(frozen=True)
class Move:
    """The first guess of a strategy that wins every game in time."""

    game: str
    guess: str
    total: int
    proven: bool
    """Whether the search that found it ran to its end."""


def key(position: Position) -> str:
    """With the fingerprint, a game that differs in one word or weight gets no stale answer."""
    return " ".join([position.game.fingerprint, *map(str, position.clues)])


def look_up(position: Position) -> Move | None:
    return _moves().get(key(position)) if len(position.clues) <= _MOST_CLUES else None


@functools.cache
def _moves() -> dict[str, Move]:
    entries = json.loads(PATH.read_text(encoding="utf-8"))["moves"]
    return {position: Move(**entry) for position, entry in entries.items()}
