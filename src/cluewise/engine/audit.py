"""Where a strategy is worse than the best play.

A guess's loss is the least total with it, less the least total there. So the losses of all a
strategy's guesses add up to its own total, less the least that its opening allows.
"""

import contextlib
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from cluewise.engine.solver import Solver
from cluewise.model import openings
from cluewise.model.display import Displayed, Rows
from cluewise.model.openings import Opening
from cluewise.model.state import Clue
from cluewise.model.strategy import Strategy

DEFAULT_SECONDS = 120


@dataclass(frozen=True)
class Fault:
    clues: tuple[Clue, ...]
    guess: str
    best: str
    loss: int
    """In the units of the total: guesses, summed over the secrets by weight."""
    candidates: int


@dataclass(frozen=True)
class Audit(Displayed):
    strategy: Strategy = field(repr=False)
    opening: Opening
    """The words that were given, and are not judged."""
    total: int
    optimum: int | None
    """The least total with the same opening. None if the time ran out before that was proven."""
    faults: Rows[Fault]
    """The largest loss comes first."""
    is_complete: bool
    """Whether every position was searched to the end, so that the losses make up the whole gap."""
    ignores_limit: bool
    """A strategy that loses games is compared with the best play that has no turn limit."""


def audit(
    strategy: Strategy,
    *,
    opening: Opening = (),
    seconds: float | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Audit:
    """Compare each guess with the best one, but for the first, or those of its `opening`.

    `progress` is told the secrets done, and of all.
    """
    tally, start = strategy.tally, strategy.position
    game = start.game.replace(turns=None) if tally.lost else start.game
    solver, sizes = Solver(game), strategy.sizes()
    end = None if seconds is None else time.monotonic() + seconds

    totals = _totals(strategy)

    def least_at(node: Strategy) -> tuple[int, str]:
        # No strategy does better than the likeliest word, and then the secret.
        at = node.position
        if totals[id(node)] == 2 * at.weight - game.weight_of(at.candidates[0]):
            return totals[id(node)], node.guess
        left = None if end is None else max(0.0, end - time.monotonic())
        found = solver.solve(at.in_game(game), seconds=left)
        if not found.proven:
            raise TimeoutError
        return found.total or 0, found.guess or ""

    opening = opening or (strategy.guess,)
    fixed, free = _parted(strategy, opening)
    faults, optimum, is_complete = list[Fault](), None, False
    with contextlib.suppress(TimeoutError):
        waiting = [(node, *least_at(node)) for node in free]
        optimum = sum(node.position.weight for node in fixed) + sum(one[1] for one in waiting)
        while waiting:
            node, least, best = waiting.pop()
            if least < totals[id(node)]:
                later = [(to, *least_at(to)) for to in node.branches.values()]
                if loss := node.position.weight + sum(one[1] for one in later) - least:
                    faults.append(
                        Fault(node.position.clues, node.guess, best, loss, sizes[id(node)])
                    )
                waiting += later
            if progress:
                progress(tally.games - sum(sizes[id(one[0])] for one in waiting), tally.games)
        is_complete = True
    ranked = Rows(sorted(faults, key=lambda fault: (-fault.loss, fault.clues)))
    return Audit(strategy, opening, tally.total, optimum, ranked, is_complete, tally.lost > 0)


def _parted(strategy: Strategy, opening: Opening) -> tuple[list[Strategy], list[Strategy]]:
    """The nodes whose guess the opening fixes, and the first below them that it leaves free."""
    fixed, free = [strategy], list[Strategy]()
    for node in fixed:
        for later in node.branches.values():
            is_fixed = openings.rest(opening, later.position, len(strategy.position.clues))
            (fixed if is_fixed else free).append(later)
    return fixed, free


def _totals(strategy: Strategy) -> dict[int, int]:
    totals: dict[int, int] = {}
    for node in reversed(list(strategy.nodes())):
        later = sum(totals[id(to)] for to in node.branches.values())
        totals[id(node)] = node.position.weight + later
    return totals
