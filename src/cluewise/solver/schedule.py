"""The course of one solve: a quick strategy first, then proof and improvement in turns."""

import contextlib
from collections.abc import Iterator

from cluewise import _core
from cluewise._core import Control, Stopped
from cluewise.position import Position
from cluewise.replay import Tally
from cluewise.solver.part import Part
from cluewise.solver.results import Goal, Progress, Solution
from cluewise.strategy import Strategy

# Work is in the core's units, about a nanosecond each.
_SECOND = 10**9
_UNLIMITED = 2**62
_FIRST_SLICE = 4 * _SECOND
# A search that is out of time gets this long to turn what it has learnt into a strategy.
_SALVAGE_SECONDS = 0.3
_WIDEST = 2**15
# Without a limit the proof will finish, and narrow searches only serve an early Ctrl-C.
_WIDEST_WITHOUT_LIMIT = 16


class Schedule:
    """`run` does the work. The other methods may be called from another thread meanwhile."""

    def __init__(
        self,
        position: Position,
        opener: str | None,
        goal: Goal,
        candidates_only: bool,
        cache: _core.Cache,
        control: Control,
        seconds: float | None,
        work: int | None,
    ) -> None:
        self._position = position
        self._opener = opener
        self._goal = goal
        self._control = control
        self._seconds = seconds
        self._work = work
        self._work_limit = _UNLIMITED
        self._weight = position._weight
        self._opening = 0 if opener is None else 1  # Guesses made before the parts.
        self._solvable: bool | None = None

        # Guessing candidates needs no more turns than there are candidates.
        enough = len(position._candidates) + self._opening
        self._turn_limit = min(position.turns_left or enough, enough)
        self._turns = min(3, self._turn_limit) if goal == "three" else self._turn_limit
        self._least_depth = 1
        classes = [position] if opener is None else list(position.split(opener).values())
        core_goal = _core.Goal.misses if goal in ("three", "chance") else _core.Goal.total
        turns = (self._turns - self._opening, self._turn_limit - self._opening)
        self._parts = [
            Part(later, cache, core_goal, *turns, candidates_only and opener is None)
            for later in classes
            if not later.won
        ]
        # Small parts are soon done, and the traps that make a game unwinnable show there first.
        self._smallest_first = sorted(self._parts, key=lambda part: part.size)

    def run(self) -> None:
        try:
            for part in reversed(self._smallest_first):
                part.start(self._control)
            # The greedy start is outside the work budget, which would be useless without it.
            self._work_limit = self._control.work + (self._work or _UNLIMITED)
            self._control.limit_work(self._work_limit)
            if self._goal in ("three", "chance"):
                self._minimise()
                self._solvable = self._can_win()
            else:
                self._solvable = self._win_within(self._turn_limit)
                if self._solvable and self._goal == "average":
                    self._minimise()
                elif self._solvable:
                    self._flatten()
        except Stopped:
            self._salvage()

    def _minimise(self) -> None:
        """Prove in slices. Between them, search narrowly, twice as wide each time."""
        limited = self._seconds is not None or self._work is not None
        least_slice = int(
            min(
                _FIRST_SLICE,
                (self._work or _UNLIMITED) * 3 // 4,
                _UNLIMITED if self._seconds is None else self._seconds * _SECOND / 3,
            )
        )
        work = least_slice
        width = 2
        while width <= (_WIDEST if limited else _WIDEST_WITHOUT_LIMIT):
            with self._slice(work):
                self._prove()
                return
            before = self._control.work
            for part in self._parts:
                part.salvage(self._control)
            improved = [part.widen(width, self._control) for part in self._smallest_first]
            spent = self._control.work - before
            work = max(spent, least_slice // 8) * (1 if limited and any(improved) else 8)
            width *= 2
        self._prove()

    def _prove(self) -> None:
        for part in self._smallest_first:
            if not part.finished:
                part.prove(self._control)

    @contextlib.contextmanager
    def _slice(self, work: int) -> Iterator[None]:
        """Leaves the block quietly once it has done so much work."""
        self._control.limit_work(min(self._control.work + work, self._work_limit))
        try:
            yield
        except Stopped:
            if self._control.expired or self._control.work >= self._work_limit:
                raise
        finally:
            self._control.limit_work(self._work_limit)

    def _flatten(self) -> None:
        """Ask for one turn fewer until that fails. Only the last question needs a refutation."""
        fewest = (part.fewest_turns(self._control) for part in self._parts)
        self._least_depth = self._opening + max(fewest, default=0)
        while self._depth > self._least_depth:
            if not self._win_within(self._depth - 1):
                self._least_depth = self._depth

    def _win_within(self, depth: int) -> bool:
        """Adopt plans that win within so many guesses, if every part has one."""
        plans = []
        for part in self._smallest_first:
            plans.append(part.winning_within(depth - self._opening, self._control))
            if plans[-1] is None:
                return False
        for part, plan in zip(self._smallest_first, plans, strict=True):
            part.plan = plan or part.plan
        return True

    def _can_win(self) -> bool:
        if self._turns == self._turn_limit:  # Then the plans miss as little as can be.
            return self._depth <= self._turn_limit
        turns = self._turn_limit - self._opening
        return all(part.winning_within(turns, self._control) for part in self._smallest_first)

    def _salvage(self) -> None:
        # Under a work budget alone no clock may have a say, or the result would not repeat.
        timed = self._control.expired or self._work is None
        grace = Control(1, _SALVAGE_SECONDS if timed else None)
        grace.limit_work(_UNLIMITED if timed else int(_SALVAGE_SECONDS * _SECOND))
        with contextlib.suppress(Stopped):
            for part in self._parts:
                part.salvage(grace)

    @property
    def _depth(self) -> int:
        return self._opening + max((part.plan.depth for part in self._parts), default=0)

    def _bounds(self, lower: int, upper: int) -> tuple[int, int | None]:
        """From the sums of the parts' bounds to the goal's own measure."""
        if self._goal in ("three", "chance"):
            return self._weight - upper, self._weight - lower
        if self._goal == "depth":
            return self._least_depth, self._depth if self._depth <= self._turn_limit else None
        first = self._weight * self._opening
        return first + lower, first + upper if upper < _core.IMPOSSIBLE else None

    def progress(self) -> Progress:
        standings = [part.standing() for part in self._parts]
        lowers, uppers, shares = zip((0, 0, 0.0), *standings, strict=True)
        # A part's time grows about as the square of its size.
        efforts = [1, *(part.size**2 for part in self._parts)]
        done = sum(share * effort for share, effort in zip(shares, efforts, strict=True))
        bounds = self._bounds(sum(lowers), sum(uppers))
        return Progress(*bounds, done / sum(efforts), self._control.nodes)

    def solution(self) -> Solution:
        nodes = self._control.nodes
        lower = sum(part.standing()[0] for part in self._parts)
        solvable = self._depth <= self._turn_limit or self._solvable
        if lower >= _core.IMPOSSIBLE or (lower > 0 and self._goal == "chance"):
            solvable = False
        if solvable is False and self._goal in ("average", "depth"):
            return Solution(self._goal, None, None, None, None, False, None, nodes)
        strategy = self._strategy()
        games = [game for part in self._parts for game in part.plan.games(self._opening)]
        if self._opener is not None and strategy.wins:
            games.append((1, self._weight - sum(weight for _, weight in games)))
        wins = sum(guesses <= self._turns for guesses, _ in games)
        return Solution(
            self._goal,
            strategy,
            Tally.of(games, self._position.turns_left),
            *self._bounds(lower, sum(part.upper for part in self._parts)),
            solvable,
            wins if self._goal in ("three", "chance") else None,
            nodes,
        )

    def _strategy(self) -> Strategy:
        strategies = [part.plan.strategy(part.position) for part in self._parts]
        if self._opener is None:
            return strategies[0]
        branches = {branch.position.clues[-1].feedback: branch for branch in strategies}
        wins = self._opener in self._position.candidates
        return Strategy(self._position, self._opener, wins, branches)
