"""Open vocabulary: the secret and the guesses may be any string of the game's letters."""

import random
from collections.abc import Mapping
from typing import TYPE_CHECKING, Self

from cluewise.model.arguments import type_checked
from cluewise.model.display import Rows
from cluewise.model.errors import IllegalError
from cluewise.model.game import Game
from cluewise.model.phrases import counted, quoted
from cluewise.model.position import Position
from cluewise.model.ranking import RankedGuess
from cluewise.model.state import Secrets
from cluewise.variants.base import DEFAULT_SAMPLE, Memory, Variant

if TYPE_CHECKING:
    from cluewise.engine.strings import Strings

_ONE_POLICY = "open vocabulary has one policy: drop `by` and `candidates_only`"


class OpenPosition(Variant):
    """A game's rule and word length, with no word list and no turn limit.

    The letters are those of its words, and all of a to z if they have any of them. The words only
    tell which strings are likelier.
    """

    has_everyday_play = False

    @type_checked
    def __init__(self, game: Game) -> None:
        if game.mode != "normal":
            raise IllegalError(f"any string may be guessed, so there is no {game.mode} mode")
        if game.has_equations:
            raise IllegalError("most strings of signs are no equation, so there is no `open` game")
        super().__init__(game.replace(turns=None) if game.turns else game)
        _ = self._strings  # Too many strings are refused at once.

    @property
    def _strings(self) -> "Strings":
        from cluewise.engine.strings import strings_of  # It needs NumPy, which is slow to load.

        return strings_of(self.game)

    @property
    def positions(self) -> tuple[Position, ...]:
        """There are none, since a position holds listed words."""
        return ()

    @property
    def count(self) -> int:
        """How many strings fit the clues."""
        return self._strings.count(self.clues)

    @property
    def fits(self) -> bool:
        return self.count > 0

    @property
    def title(self) -> str:
        name = (self.game.name or self.game.rule.name).capitalize()
        return f"{name} on any of {self._strings.size:,} strings, no turn limit"

    @property
    def left(self) -> str:
        return f"{counted(self.count, 'string')} left"

    def admitting(self, text: str) -> Self:
        return self

    def opened(self) -> Self:
        return self

    def check_word(self, text: str) -> str:
        word = self.game.spelling.checked(text)
        letters = self.game.spelling.split(word)
        if len(letters) != self.game.length:
            size = counted(len(letters), "letter")
            raise IllegalError(f"{quoted(text)} has {size}; this game's have {self.game.length}")
        if strange := [one for one in letters if one not in self._strings.numbers]:
            raise IllegalError(f"{quoted(text)} has {strange[0]}, which is no letter of this game")
        return word

    def check_secret(self, text: str) -> str:
        return self.check_word(text)

    def games(
        self, pool: Mapping[str, int] | None, count: int | None, rng: random.Random
    ) -> list[tuple[Secrets, int]]:
        """Without a pool, any string is as likely as any other."""
        if pool:
            return super().games(pool, count, rng)
        numbers = (rng.randrange(self._strings.size) for _ in range(count or DEFAULT_SAMPLE))
        return [((self._strings.word(number),), 1) for number in numbers]

    def advise(
        self, guess: str | None = None, seconds: float | None = None, candidates_only: bool = False
    ) -> None:
        return None

    def best_guess(self, candidates_only: bool = False, memory: Memory | None = None) -> str:
        """A guess that tells much about the likelier strings. It is a heuristic's choice."""
        if candidates_only:
            raise IllegalError(_ONE_POLICY)
        if self.won:  # A simulation plays on past the last turn.
            self.check_open()
        self.check_candidates()
        return self._strings.best_guess(self.clues)

    def greedy_guess(self, by: str, candidates_only: bool) -> str:
        raise IllegalError(_ONE_POLICY)

    def rank(
        self, by: str = "mean_entropy", top: int | None = None, *, candidates_only: bool = False
    ) -> Rows[RankedGuess]:
        return Rows()
