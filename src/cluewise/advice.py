"""What to guess now: a search with a budget of work, so that advice is prompt and repeatable."""

from dataclasses import dataclass

from cluewise.position import Position
from cluewise.solver import Request, Solution, Solver
from cluewise.strategy import Strategy

# In the core's units: about half a second.
WORK_BUDGET = 500_000_000


@dataclass(frozen=True)
class Advice:
    """`proven` and `solvable` speak only of strategies that the request allowed."""

    strategy: Strategy
    expected: float
    """The strategy's mean number of guesses from here, as if play went on past the turn limit."""
    chance: float
    """Its probability of winning in time."""
    proven: bool
    """No strategy expects fewer guesses, or, where the chance is below 1, has a better chance."""
    solvable: bool | None
    """Whether some strategy is sure to win. None if the search stopped before it could tell."""

    @property
    def guess(self) -> str:
        return self.strategy.guess

    @classmethod
    def _of(cls, best: Solution) -> "Advice":
        assert best.strategy is not None  # A search that can turn to chance always has one.
        assert best.mean is not None
        if best.goal == "average":
            return cls(best.strategy, best.mean, 1.0, best.proven, True)
        chance = (best.lower or 0) / best.strategy.position._weight
        # A sure win that was found only by seeking the best chance may not be the quickest.
        proven = best.proven and not best.solvable
        return cls(best.strategy, best.mean, chance, proven, best.solvable)


def advise(
    position: Position, *, seconds: float | None = None, candidates_only: bool = False
) -> Advice:
    """The guess with the fewest expected guesses; where no win is sure, with the best chance.

    Without `seconds`, the same position gets the same advice on every machine. With
    `candidates_only`, this guess, though not the later ones, must be a word that could win.
    """
    # A fresh cache and one thread, since either could change where a work budget runs out.
    solver = Solver(position.game, threads=1 if seconds is None else None)
    work = WORK_BUDGET if seconds is None else None
    request = Request(position, None, "average", seconds, work, candidates_only, or_chance=True)
    return Advice._of(solver._solve(request))
