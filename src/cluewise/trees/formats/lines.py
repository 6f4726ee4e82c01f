"""What every tree format comes down to: for each secret, the guesses that find it."""

from dataclasses import dataclass
from typing import NamedTuple

from cluewise.errors import LimitError
from cluewise.games.game import Game

MAX_TREE_DEPTH = 200
MAX_TREE_GUESSES = 2_000_000
"""Summed over the secrets."""


def check_guess_count(count: int) -> None:
    if count > MAX_TREE_GUESSES:
        raise LimitError(f"a tree's games may have at most {MAX_TREE_GUESSES:,} guesses in all")


class Step(NamedTuple):
    """A guess, and whatever the format claims about it."""

    guess: str
    feedback: str | None = None
    left: int | None = None
    """How many candidates the feedback leaves."""
    turn: int | None = None


@dataclass(frozen=True)
class Line:
    """The last step is the secret."""

    steps: tuple[Step, ...]
    number: int | None = None
    """Its line in the file, where the format has lines."""

    @property
    def secret(self) -> str:
        return self.steps[-1].guess

    @property
    def place(self) -> str:
        return f"the branch for {self.secret}" if self.number is None else f"line {self.number}"


@dataclass(frozen=True)
class Origin:
    """The position that a JSON tree says it was made for."""

    name: str | None
    words: str | None
    blind: bool
    rule: str
    mode: str
    turns: int | None
    fingerprint: str
    clues: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, game: Game, clues: tuple[tuple[str, str], ...]) -> "Origin":
        blind = game.secrets == game.guesses and set(game.weights) == {1}
        return cls(
            game.name,
            game.words,
            blind,
            game.rule.name,
            game.mode,
            game.turns,
            game.fingerprint,
            clues,
        )


@dataclass(frozen=True)
class TreeFile:
    format: str
    lines: list[Line]
    origin: Origin | None = None

    @property
    def secrets(self) -> set[str]:
        return {line.secret for line in self.lines}
