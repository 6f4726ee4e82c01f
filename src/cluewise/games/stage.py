"""What every game in progress has: its clues, a turn limit, and a way to take one more clue."""

import abc
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import NamedTuple, Self, TypeVar

from cluewise.display import Displayed
from cluewise.errors import IllegalError, NoCandidatesError
from cluewise.games.game import Game
from cluewise.wording import counted


class Clue(NamedTuple):
    guess: str
    feedback: str

    def __str__(self) -> str:
        return f"{self.guess} {self.feedback}"


@dataclass(frozen=True, init=False)
class Stage(Displayed, abc.ABC):
    """Frozen. One loop plays any stage: a `Position`, `Boards` or an `OpenPosition`."""

    game: Game
    clues: tuple[Clue, ...]

    def after(self, guess: str, feedback: str) -> Self:
        """One clue later. The feedback may be in any form that people type.

        A clue is a fact, so its guess need not have kept to hard mode. Its hints bind later ones.
        """
        self._check_open()
        word = self._check_word(guess)
        return self._then(word, self._parse(word, feedback))

    def check_guess(self, guess: str) -> str:
        """The guess as the game spells it. Raises IllegalError if it may not be played here."""
        return self._check_word(guess)

    @property
    def turns_left(self) -> int | None:
        return None if self.game.turns is None else max(0, self.game.turns - len(self.clues))

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].feedback == self._winning_feedback

    @property
    @abc.abstractmethod
    def _fits(self) -> bool:
        """Whether some secret would give the clues."""

    def _check_word(self, text: str) -> str:
        return self.game._check_word(text)

    def _check_secret(self, text: str) -> str:
        return self.game._check_secret(text)

    def _parse(self, guess: str, feedback: str) -> str:
        return self.game.rule.parse(guess, feedback)

    def _answer(self, guess: str, secrets: tuple[str, ...]) -> str:
        """The feedback from these secrets, one for each board."""
        if len(secrets) != 1:
            raise IllegalError(f"this game has one secret, not {len(secrets)}")
        return self.game.rule.score(guess, secrets[0])

    def _at(self, clues: Iterable[Clue]) -> Self:
        """The same game with other clues, which are known to be well formed."""
        stage = object.__new__(type(self))
        vars(stage).update({field.name: getattr(self, field.name) for field in fields(self)})
        vars(stage).update(clues=tuple(clues))
        return stage

    def _then(self, guess: str, feedback: str) -> Self:
        return self._at((*self.clues, Clue(guess, feedback)))

    def _first(self, rows: int) -> Self:
        return self._at(self.clues[:rows])

    def _after_all(self, clues: Iterable[tuple[str, str]]) -> Self:
        stage = self
        for guess, feedback in clues:
            stage = stage.after(guess, feedback)
        return stage

    def _check_open(self) -> None:
        if self.won:
            raise IllegalError(f"the game is over: {self.clues[-1].guess} won it")
        if self.turns_left == 0:
            turns = counted(len(self.clues), "turn")
            raise IllegalError(f"the game is over: its limit of {turns} is used up")

    def _check_candidates(self) -> None:
        if not self._fits:
            raise NoCandidatesError("no word fits the clues")

    @property
    def _is_over(self) -> bool:
        return self.won or self.turns_left == 0

    @property
    def _winning_feedback(self) -> str:
        return self.game.rule._write(self.game.rule._win(self.game.length), self.game.length)

    def __repr__(self) -> str:
        clues = ", ".join(map(str, self.clues)) or "at the start"
        return f"<{type(self).__name__} {clues} of {self.game}>"


AnyStage = TypeVar("AnyStage", bound=Stage)
