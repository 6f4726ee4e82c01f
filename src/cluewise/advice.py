"""What to guess now: a search with a budget of work, so that advice is prompt and repeatable."""

import time
from dataclasses import dataclass

from cluewise.position import Position
from cluewise.solver import Goal, Solution, Solver, check_seconds
from cluewise.strategy import Strategy

# In the core's units: about half a second.
WORK_BUDGET = 500_000_000


@dataclass(frozen=True)
class Advice:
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
    started = time.monotonic()

    def search(goal: Goal) -> Solution:
        left = None if seconds is None else max(0.0, started + seconds - time.monotonic())
        return solver._solve(
            position, None, goal, seconds=left, work=work, candidates_only=candidates_only
        )

    check_seconds(seconds)
    best = search("average")
    chance, proven, solvable = 1.0, best.proven, best.solvable
    if not solvable:
        best = search("chance")
        chance = (best.lower or 0) / position._weight
        # A sure win found only now has not been shown to be the quickest.
        proven = best.proven and not best.solvable
        solvable = best.solvable if solvable is None else solvable
    assert best.strategy is not None
    assert best.mean is not None
    return Advice(best.strategy, best.mean, chance, proven, solvable)
