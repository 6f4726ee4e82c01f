"""The board and the keyboard. Colour adds to what the plain text already says."""

import string

import click

from cluewise import words
from cluewise.cli.output import dim, has_colour, width
from cluewise.position import Clue, Position
from cluewise.rules import TILES

colorblind_option = click.option(
    "--colorblind", is_flag=True, help="Orange and blue tiles instead of green and yellow."
)

# Text and background, in xterm's 256 colours.
_ABSENT = (231, 240)
_PALETTES = {
    False: {"g": (231, 28), "y": (16, 178), ".": _ABSENT},
    True: {"g": (16, 208), "y": (16, 117), ".": _ABSENT},
}
_QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
_KEYS_IN_A_ROW = 13
_MOST_KEYS = 65
_KEY_MARKS = {"g": "[{}]", "y": "({})"}


class Board:
    def __init__(self, position: Position, colorblind: bool) -> None:
        self._palette = _PALETTES[colorblind]
        self._has_tiles = position.game.rule is TILES
        self._key_rows = _key_rows(position.game._lexicon.alphabet) if self._has_tiles else []

    def row(self, clue: Clue, *, hidden: bool = False) -> str:
        letters = ["?" if hidden else _capital(letter) for letter in words.letters(clue.guess)]
        if not (self._has_tiles and has_colour()):
            return f"{' '.join(letters)}  {clue.feedback}"
        tiles = zip(letters, clue.feedback, strict=True)
        return "".join(self._paint(f" {one} ", tile) for one, tile in tiles) + f"  {clue.feedback}"

    def rows(self, position: Position) -> list[str]:
        return [f"{dim(str(n))} {self.row(clue)}" for n, clue in enumerate(position.clues, 1)]

    def keyboard(self, position: Position) -> list[str]:
        """A letter in [] is placed, one in () is elsewhere, and an absent one is a dot."""
        known: dict[str, str] = {}
        for clue in position.clues if self._has_tiles else ():
            for letter, tile in zip(words.letters(clue.guess), clue.feedback, strict=True):
                known[letter] = max(known.get(letter, "."), tile, key=".yg".index)

        def key(letter: str) -> str:
            if letter not in known:
                return f" {letter} "
            if known[letter] == ".":
                return dim(f" {'.' * width(letter)} ")
            return self._paint(_KEY_MARKS[known[letter]].format(letter), known[letter])

        return [" " * n + "".join(map(key, row)) for n, row in enumerate(self._key_rows, 1)]

    def _paint(self, text: str, tile: str) -> str:
        ink, paper = self._palette[tile]
        return click.style(text, fg=ink, bg=paper, bold=True)


def _capital(letter: str) -> str:
    """Unless that would be two letters, as for ß."""
    return letter.upper() if len(letter.upper()) == len(letter) else letter


def _key_rows(alphabet: list[str]) -> list[list[str]]:
    if len(alphabet) > _MOST_KEYS:
        return []
    others = sorted(set(alphabet) - set(string.ascii_lowercase))
    rows = [list(row) for row in _QWERTY] if len(others) < len(alphabet) else []
    return rows + [others[at : at + _KEYS_IN_A_ROW] for at in range(0, len(others), _KEYS_IN_A_ROW)]
