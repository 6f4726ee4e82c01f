"""What to guess now: a search with a budget of work, so that advice is prompt and repeatable."""

from dataclasses import dataclass, field

from cluewise import book
from cluewise.position import Position
from cluewise.solver import Request, Solution, Solver
from cluewise.strategy import Strategy

# In the core's units: about a third of a second.
WORK_BUDGET = 350_000_000


@dataclass(frozen=True)
class Advice:
    """`proven` and `solvable` speak only of the strategies that the question allowed."""

    guess: str
    expected: float
    """The mean number of guesses from here, as if play went on past the turn limit."""
    chance: float
    """The probability of winning in time."""
    proven: bool
    """No strategy expects fewer guesses, or, where the chance is below 1, has a better chance."""
    solvable: bool | None
    """Whether some strategy is sure to win. None if the search stopped before it could tell."""
    strategy: Strategy | None = field(repr=False)
    """What reaches those figures. None if they come from the opening book."""

    @property
    def from_book(self) -> bool:
        return self.strategy is None

    @classmethod
    def _of(cls, best: Solution) -> "Advice":
        strategy, mean = best.strategy, best.mean
        assert strategy is not None  # A search that can turn to chance always has one.
        assert mean is not None
        if best.goal == "average":
            return cls(strategy.guess, mean, 1.0, best.proven, True, strategy)
        chance = (best.lower or 0) / strategy.position._weight
        # A sure win that was found only by seeking the best chance may not be the quickest.
        proven = best.proven and not best.solvable
        return cls(strategy.guess, mean, chance, proven, best.solvable, strategy)


def advise(
    position: Position,
    *,
    guess: str | None = None,
    seconds: float | None = None,
    candidates_only: bool = False,
) -> Advice:
    """The guess with the fewest expected guesses; where no win is sure, with the best chance.

    With `guess`, how good that one would be. With `candidates_only`, the best that could win now.
    Without `seconds`, the same question gets the same answer on every machine.
    """
    move = book.look_up(position) if guess is None and seconds is None else None
    if move and (not candidates_only or move.guess in position.candidates):
        return Advice(move.guess, move.total / position._weight, 1.0, move.proven, True, None)
    return search(position, guess, seconds, candidates_only)


def search(
    position: Position,
    guess: str | None = None,
    seconds: float | None = None,
    candidates_only: bool = False,
) -> Advice:
    """`advise`, without the book."""
    work = None
    if seconds is None:
        # Judging an opener exactly takes a few times longer than advice may.
        work = WORK_BUDGET if guess is None else 6 * WORK_BUDGET
    only = candidates_only and guess is None
    # A fresh cache and one thread, since either could change where a work budget runs out.
    solver = Solver(position.game, threads=1 if seconds is None else None)
    return Advice._of(solver._solve(Request(position, guess, "average", seconds, work, only, True)))
