"""One set of candidates that is solved by itself: a whole position, or a class of its opener."""

from collections.abc import Sequence

from cluewise import _core
from cluewise._core import Control, Objective
from cluewise.engine.request import Request
from cluewise.engine.solver.ledger import Ledger, Search
from cluewise.engine.solver.plan import Plan
from cluewise.engine.solver.sketch import Effort, sketch
from cluewise.model.lexicon import Ids
from cluewise.model.position import Position

# The gap between the first bounds is closed in so many steps.
_BOUND_STEPS = 16
# With few feedbacks, such searches find a sure win long before an exhaustive one would.
_WIDTHS_FOR_A_WIN = (2, 8)


class Subproblem:
    """Keeps the best plan so far, and a lower bound on its cost under one goal.

    Methods that take a Control raise Stopped when it runs out, and lose nothing by it.
    """

    def __init__(
        self,
        position: Position,
        cache: _core.Cache,
        turns: int,
        turn_limit: int,
        request: Request,
        tries: int,
        ledger: Ledger,
    ) -> None:
        """The first plan takes the best of `tries` candidates at each move.

        `turns` and `turn_limit` count from the request's position.
        """
        self.position = position
        self.used = len(position.clues) - len(request.position.clues)
        """The guesses of the opening that lead here."""
        self.size = len(position.candidate_ids)
        self.objective = Objective.total
        self.turns = max(0, turns - self.used)
        """What the goal allows. Under misses that can be fewer than the turn limit."""
        self.turn_limit = turn_limit - self.used
        self.finished = False
        self._lower = position.weight
        self._cache, self._ledger = cache, ledger
        self._candidates_only, self._is_advice = request.candidates_only, request.is_advice
        self._lexicon = position.game.lexicon
        self.plan = Plan(
            self._lexicon.core.hasty_tree(position.candidate_ids, None, tries), self._lexicon
        )
        self._problem: _core.Problem | None = None
        self._proof: _core.Attempt | None = None
        self._cut_short: _core.Attempt | None = None
        self._bound_step: _core.Attempt | None = None
        self._rise = 0

    @property
    def upper(self) -> int:
        """The plan's cost."""
        return self._cost(self.plan)

    @property
    def is_stuck(self) -> bool:
        """Whether a proof has begun, and has yet to settle its first guess."""
        return self._proof is not None and self._proof.status()[2] == 0

    def status(self) -> tuple[int, int, float]:
        """Both bounds, counting a search under way, and the share of it that is done."""
        proof, step = self._proof, self._bound_step
        lower, upper, done = proof.status() if proof else (0, _core.IMPOSSIBLE, self.finished)
        lower = max(lower, step.status()[0]) if step else lower
        return max(lower, self._lower), min(upper, self.upper), done

    def aim_at_misses(self) -> None:
        """Change the goal from the total, before any proof has begun."""
        self._lower, self.objective = 0, Objective.misses

    def start(self, control: Control) -> None:
        """A greedy plan and a first bound."""
        if self.size > 2:
            problem = self._opened(control)
            self.offer(problem.greedy(self.turns, self._candidates_only, control))
            self._lower = problem.bound(self._cache, self.objective, self.turns, control)

    def sketch(self, effort: Effort, control: Control) -> None:
        """Try for a better plan, without a table of the whole set."""
        if self.size > 2 and self.turns > 1 and not self._candidates_only:
            self.offer(sketch(self.position, self._guesses, self.turns, effort, control))

    def flatten(self, effort: Effort, control: Control) -> None:
        """Try for a plan that is less deep, in the same way."""
        turns = self.plan.depth - 1
        plan = Plan(sketch(self.position, self._guesses, turns, effort, control), self._lexicon)
        self.plan = min(self.plan, plan, key=lambda one: (one.depth, one.total))

    def winning_within(self, turns: int, control: Control) -> Plan | None:
        """A plan that finds every secret in so many turns; None if none exists."""
        if self.plan.depth <= turns:
            return self.plan
        if self.position.game.rule.traits.has_few_feedbacks and not self._candidates_only:
            for width in _WIDTHS_FOR_A_WIN:
                moves = self._opened(control).narrow(turns, width, control)
                if moves is not None and (plan := Plan(moves, self._lexicon)).depth <= turns:
                    return plan
        attempt = self._attempt(Objective.misses, turns, 1, 0, control)
        found = self._ledger.run(
            Search(self.position, Objective.misses, turns), attempt, 1, 0, control
        )
        return None if found is None else Plan(found, self._lexicon)

    def fewest_turns(self, control: Control) -> int:
        """A lower bound on the depth of any plan."""
        turns = min(self.size, 2)
        while self.size > 2 and self._opened(control).bound(
            self._cache, Objective.misses, turns, control
        ):
            turns += 1
        return turns

    def prove(self, control: Control) -> None:
        """Search exhaustively, from where the last call stopped, until the plan is optimal."""
        # The budget admits the plan's own cost, so that a tie is broken the same way every time.
        budget = self.upper + 1
        if self.size > 2:
            self._proof = self._proof or self._attempt(
                self.objective, self.turns, budget, 0, control
            )
            self._cut_short = self._proof
            moves = self._exhaust(self._proof, budget, control)
            if moves is None:
                raise AssertionError("the search found nothing as good as a known strategy")
            self.plan = Plan(moves, self._lexicon)
        self._finish()

    def raise_bound(self, control: Control) -> None:
        """Raise the lower bound a step, by an exhaustive search for a plan that costs less."""
        self._rise = self._rise or (self.upper - self._lower) // _BOUND_STEPS + 1
        budget = self._lower + self._rise
        if self.size <= 2 or budget > self.upper:
            self.prove(control)
            return
        self._bound_step = self._bound_step or self._attempt(
            self.objective, self.turns, budget, 0, control
        )
        self._cut_short = self._bound_step
        moves = self._exhaust(self._bound_step, budget, control)
        if moves is None:
            self._lower, self._bound_step, self._cut_short = budget, None, None
        else:
            self.plan = Plan(moves, self._lexicon)
            self._finish()

    def _exhaust(
        self, attempt: _core.Attempt, budget: int, control: Control
    ) -> Sequence[int] | None:
        search = Search(self.position, self.objective, self.turns)
        return self._ledger.run(search, attempt, budget, self.turn_limit - self.turns, control)

    def _finish(self) -> None:
        self._lower, self.finished = self.upper, True
        self._problem = self._proof = self._bound_step = self._cut_short = None

    def widen(self, width: int, control: Control) -> bool:
        """Search only the `width` likeliest guesses at each turn. True if the plan improved."""
        if self.size <= 2 or self._lower == self.upper:
            return False
        turns = self.turns
        if self.position.game.turns is None and self.objective is Objective.total:
            turns = min(turns, self.plan.depth)  # Nothing else keeps the worst case from growing.
        self._cut_short = self._attempt(self.objective, turns, self.upper, width, control)
        moves = self._cut_short.run(self.upper, 0, control)
        self._cut_short = None
        return moves is not None and self.offer(moves)

    def salvage(self, control: Control) -> None:
        """Make what can be made of a search that was cut short."""
        if self._cut_short:
            self.offer(self._cut_short.salvage(control))
            self._cut_short = None

    @property
    def _guesses(self) -> Ids:
        return self.position.advisable_ids if self._is_advice else self.position.legal_ids

    def _opened(self, control: Control) -> _core.Problem:
        if self._problem is None:
            secrets = self.position.candidate_ids
            self._problem = _core.Problem(self._lexicon.core, secrets, self._guesses, control)
        return self._problem

    def _attempt(
        self, objective: Objective, turns: int, budget: int, width: int, control: Control
    ) -> _core.Attempt:
        problem, only = self._opened(control), self._candidates_only
        return _core.Attempt(problem, self._cache, objective, turns, budget, width, only, control)

    def _cost(self, plan: Plan) -> int:
        if self.objective is Objective.misses:
            return plan.misses(self.turns)
        return plan.total if plan.depth <= self.turns else _core.IMPOSSIBLE

    def _faults(self, plan: Plan) -> tuple[int, int, int]:
        return plan.misses(self.turns), plan.misses(self.turn_limit), plan.total

    def offer(self, moves: Sequence[int]) -> bool:
        """Adopt the plan if it is better."""
        plan = Plan(moves, self._lexicon)
        better = self._faults(plan) < self._faults(self.plan)
        if better:
            self.plan = plan
        return better
