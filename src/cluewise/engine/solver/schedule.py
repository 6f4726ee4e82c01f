"""The course of one solve: a quick strategy first, then proof and improvement in turns."""

import contextlib
import dataclasses
import functools
import itertools
import operator
from collections.abc import Callable

from cluewise import _core
from cluewise._core import Stopped
from cluewise.engine.polling import in_parallel, processors
from cluewise.engine.request import MEASURES, MOST_PAIRS_TO_SEARCH, Request
from cluewise.engine.results import Progress, Solution
from cluewise.engine.solver import sketch
from cluewise.engine.solver.budget import Budget
from cluewise.engine.solver.ledger import Ledger
from cluewise.engine.solver.stem import Stem
from cluewise.engine.solver.subproblem import Subproblem
from cluewise.model.replay import Tally
from cluewise.model.strategy import Strategy

_WIDEST = 2**15
# Without a limit the proof will finish, and narrow searches only serve an early Ctrl-C.
_WIDEST_WITHOUT_LIMIT = 16
# With few feedbacks, proofs are out of reach sooner and narrow searches gain more.
_SLICE_DIVISOR_FOR_COUNTS = 4
_PAIRS_FOR_A_FIRST_SKETCH = 4_000_000
_MOST_PAIRS_FOR_A_QUICK_START = 2**31


class Schedule:
    """`run` does the work. `progress` may be called meanwhile, when the core polls."""

    def __init__(
        self, request: Request, cache: _core.Cache, budget: Budget, ledger: Ledger, tries: int = 1
    ) -> None:
        self._pairs = request.pairs
        self._is_large = self._pairs > MOST_PAIRS_TO_SEARCH
        position = self._position = request.position
        opening = self._opening = request.opening
        self._stem = Stem(position, opening, len(position.clues)) if opening else None
        self._found = list(self._stem.games()) if self._stem else []
        self._goal = request.goal
        self._or_chance = request.or_chance
        self._budget = budget
        self._control = budget.control
        self._weight = position.weight
        self._solvable: bool | None = None
        self._least_depth = min(2, len(position.candidate_ids))

        # Guessing candidates needs no more turns than there are candidates.
        enough = len(position.candidate_ids) + len(opening)
        self._turn_limit = min(position.turns_left or enough, enough)
        self._turns = min(3, self._turn_limit) if self._goal == "three" else self._turn_limit
        self._subproblems = [
            Subproblem(later, cache, self._turns, self._turn_limit, request, tries, ledger)
            for later in (self._stem.ends() if self._stem else [position])
        ]
        if self._counts_wins:
            for one in self._subproblems:
                one.aim_at_misses()
        # Small ones are soon done, and the traps that make a game unwinnable show there first.
        self._smallest_first = sorted(self._subproblems, key=lambda one: one.size)

    def run(self) -> None:
        try:
            if self._is_large:
                self._sketch_first()
            self._for_each(lambda one: one.start(self._control))
            self._budget.start_counting_work()
            if self._goal == "average":
                self._run_average()
            elif self._goal == "depth":
                self._run_depth()
            else:
                self._minimise()
                self._solvable = self._can_win()
        except Stopped:
            self._settle_for_chance()
            grace = self._budget.grace()
            with contextlib.suppress(Stopped):
                for one in self._subproblems:
                    one.salvage(grace)

    def _sketch_first(self) -> None:
        """The greedy start is far off, so a solve that ends early needs another plan."""
        is_huge = self._pairs > _MOST_PAIRS_FOR_A_QUICK_START
        if is_huge or self._budget.is_limited:
            with self._budget.slice(4 * self._pairs if is_huge else self._pairs // 2):
                for effort in sketch.efforts(len(self._position.legal_ids), 1):
                    self._for_each(operator.methodcaller("sketch", effort, self._control))

    def _for_each(self, job: Callable[[Subproblem], object]) -> None:
        largest_first = self._smallest_first[::-1]
        threads = min(self._budget.threads, len(largest_first), processors())
        list(in_parallel(job, largest_first, threads, self._control))

    def _run_average(self) -> None:
        if not self._or_chance:
            self._solvable = self._win_within(self._turn_limit)
        else:
            with self._budget.slice(self._budget.first_slice):
                self._solvable = self._win_within(self._turn_limit)
            self._settle_for_chance()
            if self._solvable and self._budget.went_on_start:
                return  # What is left would not even finish one guess.
        if self._solvable or self._or_chance:
            self._minimise()

    def _settle_for_chance(self) -> None:
        if self._or_chance and self._goal == "average" and self._depth > self._turn_limit:
            self._goal = "chance"
            for one in self._subproblems:
                one.aim_at_misses()

    def _run_depth(self) -> None:
        """Ask for one turn fewer until that fails. Only the last question needs a refutation."""
        self._least_depth = self._deepest(lambda one: one.fewest_turns(self._control))
        self._solvable = self._win_within(self._turn_limit)
        while self._solvable and self._depth > self._least_depth:
            if not self._win_within(self._depth - 1):
                self._least_depth = self._depth

    def _minimise(self) -> None:
        """Proves in slices of work. Between them, it searches narrowly, twice as wide each time."""
        budget = self._budget
        limited, work = budget.is_limited, budget.first_slice
        if limited and self._position.game.rule.traits.has_few_feedbacks:
            work //= _SLICE_DIVISOR_FOR_COUNTS
        least_work = work // 8
        prove = self._prove
        width = 2
        while width <= (_WIDEST if limited else _WIDEST_WITHOUT_LIMIT):
            with budget.slice(work):
                prove()
                return
            if not limited and not any(one.is_stuck for one in self._subproblems):
                break  # The proof has a good strategy of its own by now.
            before = self._control.work
            for one in self._subproblems:
                one.salvage(self._control)
            improved = sum(one.widen(width, self._control) for one in self._smallest_first)
            spent = max(self._control.work - before, least_work)
            if limited and any(one.is_stuck for one in self._subproblems):
                # A proof that is cut off in its first guess shows nothing. Steps leave a bound.
                prove, work = self._raise_bounds, spent // 4 if improved else spent
            else:
                work = spent if limited and improved else spent * 8
            width *= 2
        self._prove()

    def _raise_bounds(self) -> None:
        while unfinished := [one for one in self._smallest_first if not one.finished]:
            for one in unfinished:
                one.raise_bound(self._control)

    def _prove(self) -> None:
        for one in self._smallest_first:
            if not one.finished:
                one.prove(self._control)

    def _win_within(self, depth: int) -> bool:
        """Adopt plans that win within so many guesses, if every subproblem has one."""
        before = [one.plan for one in self._subproblems]
        for one in self._smallest_first:
            plan = one.winning_within(depth - one.used, self._control)
            if plan is None:
                # Flatter subproblems are of no use while one stays deep, and have worse totals.
                for other, kept in zip(self._subproblems, before, strict=True):
                    other.plan = kept
                return False
            one.plan = plan
        return True

    def _can_win(self) -> bool:
        if self._turns == self._turn_limit:  # Then the plans miss as little as can be.
            return self._depth <= self._turn_limit
        return all(
            one.winning_within(one.turn_limit, self._control) for one in self._smallest_first
        )

    @property
    def _counts_wins(self) -> bool:
        return MEASURES[self._goal] == "wins"

    @property
    def _depth(self) -> int:
        return self._deepest(lambda one: one.plan.depth)

    def _deepest(self, depth_of: Callable[[Subproblem], int]) -> int:
        later = (one.used + depth_of(one) for one in self._subproblems)
        return max(itertools.chain(later, (turn for turn, _ in self._found)))

    def _lowers(self) -> list[int]:
        """Their sum is a lower bound on what the subproblems cost together."""
        return [one.status()[0] for one in self._subproblems]

    def _bounds(self, lower: int, upper: int) -> tuple[int, int | None]:
        """Turns the sums of the subproblems' bounds into bounds on the goal's own measure."""
        if self._counts_wins:
            most = self._weight - sum(weight for turn, weight in self._found if turn > self._turns)
            return most - upper, most - lower
        if self._goal == "depth":
            return self._least_depth, self._depth if self._depth <= self._turn_limit else None
        first = sum(turn * weight for turn, weight in self._found)
        first += sum(one.used * one.position.weight for one in self._subproblems)
        return first + lower, first + upper if upper < _core.IMPOSSIBLE else None

    def progress(self) -> Progress:
        statuses = [one.status() for one in self._subproblems]
        _, uppers, shares = zip((0, 0, 0.0), *statuses, strict=True)
        # A subproblem's time grows about as the square of its size.
        efforts = [1, *(one.size**2 for one in self._subproblems)]
        done = sum(share * effort for share, effort in zip(shares, efforts, strict=True))
        # An impossible subproblem ends the solve in a moment.
        lower = sum(lower for lower in self._lowers() if lower < _core.IMPOSSIBLE)
        bounds = self._bounds(lower, sum(uppers))
        return Progress(*bounds, done / sum(efforts), self._control.nodes)

    def solution(self) -> Solution:
        nodes = self._control.nodes
        lower = sum(self._lowers())
        solvable = self._depth <= self._turn_limit or self._solvable
        if lower >= _core.IMPOSSIBLE or (lower > 0 and self._goal == "chance"):
            solvable = False
        if solvable is False and not self._counts_wins:
            return Solution(
                self._goal,
                None,
                None,
                None,
                None,
                False,
                None,
                nodes,
                self._position,
                self._opening,
            )
        strategy = self._strategy()
        games = self._found + [
            (one.used + turn, weight)
            for one in self._subproblems
            for turn, weight in one.plan.games
        ]
        wins = sum(guesses <= self._turns for guesses, _ in games)
        return Solution(
            self._goal,
            strategy,
            Tally.of(games, self._position.turns_left),
            *self._bounds(lower, sum(one.upper for one in self._subproblems)),
            solvable,
            wins if self._counts_wins else None,
            nodes,
            self._position,
            self._opening,
        )

    def _strategy(self) -> Strategy:
        plans = (one.plan for one in self._subproblems)
        stem = self._stem
        made = (
            stem.strategy(plans, self._is_large) if stem else next(plans).strategy(self._position)
        )
        return dataclasses.replace(made, goal=self._goal)


class Sketching(Schedule):
    """Where an exhaustive search is out of reach: one opener, and better and better sketches.

    Its lower bounds come from the sizes of sets alone, and never from what it has searched.
    """

    def __init__(
        self, request: Request, cache: _core.Cache, budget: Budget, ledger: Ledger
    ) -> None:
        position = request.position
        self._is_opener_fixed = request.opener is not None
        opener = _likely_opener(request) if request.opener is None else request.opener
        opened = dataclasses.replace(request, opener=opener, candidates_only=False)
        tries = _PAIRS_FOR_A_FIRST_SKETCH // len(position.candidate_ids) + 1
        super().__init__(opened, cache, budget, ledger, tries)
        # An opener that nobody asked for must not narrow what the bounds speak of.
        if self._is_opener_fixed:
            self._unfound = [
                (sketch.least_unfound(one.position), one.turns) for one in self._subproblems
            ]
            self._least_depth = self._deepest(
                lambda one: len(sketch.least_unfound(one.position)) - 1
            )
        else:
            self._unfound = [(sketch.least_unfound(position)[1:], self._turns - 1)]
            self._least_depth = len(self._unfound[0][0])

    def run(self) -> None:
        widest = _WIDEST if self._budget.is_limited else _WIDEST_WITHOUT_LIMIT
        self._budget.start_counting_work()
        with contextlib.suppress(Stopped):
            for effort in sketch.efforts(len(self._position.legal_ids), widest):
                if (now := self.progress()).lower == now.upper or self._is_hopeless:
                    break
                self._for_each(functools.partial(self._improve, effort, self._depth))
        self._settle_for_chance()

    @property
    def _is_hopeless(self) -> bool:
        needs_a_win = not (self._counts_wins or self._or_chance)
        return needs_a_win and self._least_depth > self._turn_limit

    def _improve(self, effort: sketch.Effort, depth: int, one: Subproblem) -> None:
        if self._goal != "depth":
            one.sketch(effort, self._control)
        elif one.plan.depth + one.used == depth:
            one.flatten(effort, self._control)

    def _lowers(self) -> list[int]:
        if self._counts_wins:
            return [sum(unfound[turns : turns + 1]) for unfound, turns in self._unfound]
        return [_core.IMPOSSIBLE if any(one[turns:]) else sum(one) for one, turns in self._unfound]

    def solution(self) -> Solution:
        found = super().solution()
        return found if self._is_opener_fixed else dataclasses.replace(found, opening=())


def _likely_opener(request: Request) -> str:
    position = request.position
    turns = position.turns_left or _core.MAX_DEPTH
    if turns == 1:
        return position.candidates[0]
    ranked, _ = position.rank_promptly(sketch.criterion(turns), 1, request.candidates_only)
    return ranked[0].guess
