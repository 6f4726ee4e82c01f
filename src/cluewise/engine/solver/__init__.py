"""Exhaustive search for the best strategy."""

import contextlib
import dataclasses
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from cluewise import _core
from cluewise.engine import memory
from cluewise.engine.polling import polling, processors
from cluewise.engine.request import Goal, Request
from cluewise.engine.results import Interrupted, Progress, Solution
from cluewise.engine.solver.budget import Budget
from cluewise.engine.solver.fixed import FixedSearch
from cluewise.engine.solver.guess_costs import GuessCosts
from cluewise.engine.solver.ledger import Ledger, Search
from cluewise.engine.solver.schedule import Schedule, Sketching
from cluewise.engine.solver.scouting import Scouting, is_worth_scouting
from cluewise.model import openings
from cluewise.model.errors import IllegalError, LimitError, depth_limit
from cluewise.model.game import Game
from cluewise.model.position import Position

if TYPE_CHECKING:
    from cluewise.io.certificates import Certificate

DEFAULT_CACHE_MB = 512
MAX_THREADS = 1024
_GRACE = 2
"""The seconds for the strategy of an opening, once the search for that has run out."""


def _course_for(request: Request) -> type[Schedule]:
    return Scouting if is_worth_scouting(request) else Schedule


class Solver:
    """Solves positions of one game, and remembers what it learns for the next.

    `threads` defaults to the processors at hand. The cache grows to at most `cache_mb` megabytes.
    Neither changes the strategy of a search that runs to its end.
    """

    def __init__(
        self, game: Game, *, threads: int | None = None, cache_mb: float = DEFAULT_CACHE_MB
    ) -> None:
        if threads is not None and not 1 <= threads <= MAX_THREADS:
            raise LimitError(f"threads must be from 1 to {MAX_THREADS}, not {threads}")
        if not 0 <= cache_mb < 2**30:
            raise LimitError(f"the cache cannot have {cache_mb} megabytes")
        self.game = game
        self._threads = threads or min(processors(), MAX_THREADS)
        self._cache_mb, self._cache = cache_mb, _core.Cache(int(cache_mb * 2**20))

    def solve(
        self,
        position: Position | None = None,
        *,
        opener: str | None = None,
        opening: Iterable[str] | str | None = None,
        fixed: int | None = None,
        everyday: bool = False,
        goal: Goal = "average",
        seconds: float | None = None,
        progress: Callable[[Progress], object] | None = None,
    ) -> Solution:
        """The best strategy from a position, by default the start. `opener` fixes the next guess.

        `opening` fixes several, which are played whatever the feedback, as long as the mode allows.
        `fixed` finds the best opening of 2 or 3 words; with `everyday`, of everyday words.

        The goal is the least total (`average`), the least worst case (`depth`), or the most weight
        won within three more guesses (`three`) or within the turns left (`chance`).

        After `seconds`, it returns the best strategy so far, with its bounds. Ctrl-C raises
        `Interrupted`, which holds the same. `progress` is called ten times a second.
        A position too large for the memory or the time gets narrow searches alone, and no proof.
        """
        position = position or self.game.start()
        solver, opener = (
            self._solver_for(position.game, "position"),
            openings.text_of(opener, opening),
        )
        if fixed is None:
            if everyday:
                raise IllegalError("`everyday` is for the words that `fixed` chooses")
            return solver.run(Request(position, opener, goal, seconds), progress)
        chosen_in = position.in_game(position.game.with_everyday(everyday))
        request = Request(chosen_in, opener, goal, seconds, is_advice=everyday, fixed=fixed)
        return solver._choose_opening(request, position, progress)  # noqa: SLF001

    def _solver_for(self, game: Game, owner: str) -> "Solver":
        """A clue with an unlisted guess renumbers the words, so it needs a cache of its own."""
        if game == self.game:
            return self
        if game.admitting_only(()) != self.game:
            raise IllegalError(f"the {owner} belongs to another game than this solver's")
        return Solver(game, threads=self._threads, cache_mb=self._cache_mb)

    def _choose_opening(
        self, request: Request, position: Position, progress: Callable[[Progress], object] | None
    ) -> Solution:
        budget = Budget(self._threads, request.seconds, None)
        search = FixedSearch(request, self._cache, budget)
        table = request.pairs * self.game.lexicon.core.cell_bytes
        with depth_limit(_core.MAX_DEPTH), memory.claiming(table) as shortage:
            if shortage:
                raise LimitError("`fixed` needs more memory than there is, for lists of this size")
            with polling(
                budget.control, progress and (lambda: progress(search.progress()))
            ) as polled:
                search.run()
        is_cut_short = search.lower != (search.progress().upper or _core.IMPOSSIBLE)
        found = self.run(
            Request(position, search.opening, seconds=_GRACE if is_cut_short else None)
        )
        solution = dataclasses.replace(
            found,
            lower=search.lower if found.solvable or is_cut_short else None,
            solvable=found.solvable or (None if is_cut_short else False),
            nodes=found.nodes + budget.control.nodes,
            chosen=len(found.opening) - len(request.opening),
            is_everyday=request.is_advice,
        )
        if polled.interrupted:
            raise Interrupted(solution)
        return solution

    def certify(
        self, solution: Solution, progress: Callable[[int, int], object] | None = None
    ) -> "Certificate":
        """The certificate of a finished proof. It is quickest on the solver that made the proof."""
        from cluewise.engine.solver.certifying import Certifying  # Most searches need none.

        cache = self._solver_for(solution.position.game, "solution")._cache  # noqa: SLF001
        control = _core.Control(1, None)
        work = Certifying(solution, cache, control, self._threads)
        with (
            depth_limit(_core.MAX_DEPTH),
            contextlib.suppress(_core.Stopped),
            polling(control, None),
        ):
            return work.run(progress or (lambda *_: None))
        raise KeyboardInterrupt

    def try_guesses(
        self, search: Search, guesses: Iterable[int], budget: int
    ) -> list[tuple[int, int, bool]]:
        """Trials for a search elsewhere. A cost is exact if it is below the budget."""
        control, trials, at = _core.Control(1, None), [], search.position
        with contextlib.suppress(_core.Stopped), polling(control, None):
            problem = _core.Problem(self.game.lexicon.core, at.candidate_ids, at.legal_ids, control)
            for guess in guesses:
                cost = problem.guess_cost(
                    self._cache, search.objective, search.turns, guess, budget, control
                )
                trials.append((guess, cost, cost < budget))
                budget = min(budget, cost + 1)
        return trials

    def costs_of_guesses(self, position: Position) -> GuessCosts:
        return GuessCosts(position, self._cache)

    def run(
        self,
        request: Request,
        progress: Callable[[Progress], object] | None = None,
        ledger: Ledger | None = None,
    ) -> Solution:
        """A ledger is only for a search among all legal guesses."""
        budget = Budget(self._threads, request.seconds, request.work)
        table = 0 if request.is_too_large else request.pairs * self.game.lexicon.core.cell_bytes
        with depth_limit(_core.MAX_DEPTH), memory.claiming(table) as shortage:
            course = Sketching if shortage or request.is_too_large else _course_for(request)
            kept = ledger or Ledger()
            schedule = course(request, self._cache, budget, kept)

            def report() -> None:
                kept.save_if_due()
                if progress:
                    progress(schedule.progress())

            with polling(budget.control, report) as polled:
                try:
                    schedule.run()
                finally:
                    kept.save()
        solution = dataclasses.replace(schedule.solution(), shortage=shortage)
        if polled.interrupted:
            raise Interrupted(solution)
        return solution
