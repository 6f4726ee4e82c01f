"""The course of a limited solve of a huge set, where most openers cannot win in time.

To show that an opener loses takes minutes there, and to show that one wins takes a second. So a
search that settles each in turn finds no win. This gives many openers a brief trial, and spends
its time on the best that passes. No trial is taken for a bound.
"""

import dataclasses
from array import array

from cluewise import _core
from cluewise.engine import traps
from cluewise.engine.polling import in_parallel, processors
from cluewise.engine.request import MOST_PAIRS_TO_SEARCH, Request
from cluewise.engine.results import Progress
from cluewise.engine.solver.budget import Budget
from cluewise.engine.solver.ledger import Ledger
from cluewise.engine.solver.plan import graft
from cluewise.engine.solver.schedule import Schedule
from cluewise.model import ranking

_WORK_FOR_A_CLASS = 400_000_000
_WORK_OF_A_TRIAL_FOR_A_PAIR = 5
_SHARE_FOR_TRIALS = 1 / 3
_MOST_TRIALS = 128
_SHARE_OF_GOOD_OPENERS = 1 / 16


def is_worth_scouting(request: Request) -> bool:
    position = request.position
    return (
        request.pairs > MOST_PAIRS_TO_SEARCH
        and (request.seconds, request.work) != (None, None)
        and (request.goal, request.opener) == ("average", None)
        and not (request.is_advice or request.candidates_only)
        and position.game.rule.traits.has_tiles
        and (position.turns_left or 0) > 2
    )


class _Opened(Schedule):
    """The solve of one opener."""

    def try_briefly(self, whole: _core.Control) -> int | None:
        """Its greedy total, if it is soon shown to win in time. `whole` is charged for the work."""
        total = 0
        for one in reversed(self._smallest_first):
            before, wins = self._control.work, False
            one.start(self._control)
            total += one.plan.total
            with self._budget.slice(_WORK_FOR_A_CLASS):
                wins = one.winning_within(one.turn_limit, self._control) is not None
            whole.spend(min(self._control.work - before, 2**31))
            if not wins:
                return None
        return total + self._weight

    def moves(self) -> "array[int]":
        lexicon, (opener,) = self._position.game.lexicon, self._opening
        moves = array("i", (-1, 0, lexicon.ids[opener], 1, opener in self._position.candidates))
        for one in self._subproblems:
            graft(moves, one.plan.numbers, 0, lexicon.codes[one.position.clues[-1].feedback], 1)
        return moves


class Scouting(Schedule):
    def __init__(
        self, request: Request, cache: _core.Cache, budget: Budget, ledger: Ledger
    ) -> None:
        super().__init__(request, cache, budget, ledger)
        self._request, self._cache = request, cache
        self._chosen: _Opened | None = None

    def _run_average(self) -> None:
        if self._depth > self._turn_limit and (opener := self._best_sure_opener()):
            self._chosen = self._opened(opener, self._budget)
            self._chosen.run()
            self._subproblems[0].offer(self._chosen.moves())
        super()._run_average()

    def progress(self) -> Progress:
        own = super().progress()
        if self._chosen is None or own.upper is not None:
            return own
        return dataclasses.replace(own, upper=self._chosen.progress().upper)

    def _opened(self, opener: str, budget: Budget) -> _Opened:
        request = dataclasses.replace(self._request, opener=opener)
        return _Opened(request, self._cache, budget, Ledger())

    def _best_sure_opener(self) -> str | None:
        """None if no opener passes, or if the usual favourite does, which needs no scouting."""

        def trial(opener: str) -> int | None:
            return self._opened(opener, Budget(1, None, None)).try_briefly(self._control)

        count = int(len(self._position.legal_ids) * _SHARE_OF_GOOD_OPENERS) + 1
        good = [row.guess for row in self._position.rank_promptly("mean_entropy", count, False)[0]]
        if trial(good[0]) is not None:
            return None
        threads = min(self._budget.threads, processors())
        work = self._budget.work_on(threads) * _SHARE_FOR_TRIALS
        trials = min(int(work / self._pairs / _WORK_OF_A_TRIAL_FOR_A_PAIR) + 1, _MOST_TRIALS)
        openers = self._best_at_splitting_traps(good, trials)
        totals = zip(in_parallel(trial, openers, threads, self._control), openers, strict=True)
        passed = [(total, opener) for total, opener in totals if total is not None]
        return min(passed)[1] if passed else None

    def _best_at_splitting_traps(self, openers: list[str], count: int) -> list[str]:
        game = self._position.game
        found = traps.families(self._position.candidates, game.spelling, self._turn_limit + 1)
        if not found:
            return openers[:count]
        families = [game.lexicon.encode(trap.words) for trap in found]
        best = ranking.rank(game.lexicon, game.lexicon.encode(openers), families, "mean_n", count)
        return [row.guess for row in best]
