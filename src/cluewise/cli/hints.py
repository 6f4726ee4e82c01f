"""Hints in steps, each of which gives away only what was asked for."""

import functools

from cluewise import words
from cluewise.advice import advise, against_adversary
from cluewise.boards import Boards
from cluewise.cli.output import bold
from cluewise.cli.situation import count_line
from cluewise.errors import IllegalError
from cluewise.position import Position


class Hints:
    """The count, then a letter of the best guess, then that guess. None needs the secret."""

    def __init__(self, position: Position | Boards, host: str, target: str | None = None) -> None:
        self.position = position
        self._host = host
        self._target = target
        self._given = 0

    @property
    def revealed(self) -> str | None:
        return self._guess if self._given > 2 else None

    def next(self) -> str:
        self._given += 1
        if self._given == 1 or not self.position.candidates:
            return count_line(self.position)
        if self._given == 2:
            letters = words.letters(self._guess)
            tried = {letter for clue in self.position.clues for letter in words.letters(clue.guess)}
            place = next((at for at, letter in enumerate(letters) if letter not in tried), 0)
            return f"The best guess has {bold(letters[place])} as letter {place + 1}."
        return f"The best guess is {bold(self._guess)}."

    @functools.cached_property
    def _guess(self) -> str:
        if self._host == "absurdle" and isinstance(self.position, Position):
            win = against_adversary(self.position, target=self._target)
            if win.guesses is None:
                raise IllegalError("no win was found from here")
            return win.guesses[0]
        return advise(self.position).guess
