"""What every strategy comes down to: for each secret, the guesses that find it."""

from dataclasses import dataclass
from typing import NamedTuple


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
    def guesses(self) -> tuple[str, ...]:
        return tuple(step.guess for step in self.steps)

    @property
    def place(self) -> str:
        return f"the branch for {self.secret}" if self.number is None else f"line {self.number}"
