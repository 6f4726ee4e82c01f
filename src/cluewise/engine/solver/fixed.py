"""The search for the best opening of a few fixed words.

Good openings are found first, by changing one word at a time. Then every choice of all the words
but the last gets a bound from one scan, and those that the bound does not rule out are solved.
"""

import contextlib
import functools
import itertools
import math
from array import array
from collections.abc import Callable, Iterable, Iterator

from cluewise import _core
from cluewise.engine.polling import Item, Result, in_parallel
from cluewise.engine.request import Request
from cluewise.engine.results import Progress
from cluewise.engine.solver.budget import Budget
from cluewise.model import ranking
from cluewise.model.errors import IllegalError
from cluewise.model.phrases import counted

_CLIMBS = 40
# The lower bound rises only once every prefix has had its scan, so all pairs come in one batch.
_PREFIXES_AT_ONCE = 20_000

Words = tuple[int, ...]


class FixedSearch:
    def __init__(self, request: Request, cache: _core.Cache, budget: Budget) -> None:
        position, self._count = request.position, request.fixed or 0
        self._position, self._cache, self._budget = position, cache, budget
        self._control, self._lexicon = budget.control, position.game.lexicon
        self._given = tuple(self._lexicon.encode(request.opening))
        pool = position.advisable_with(()) if request.is_advice else position.legal_ids
        self._pool = array("I", (word for word in pool if word not in self._given))
        self._free = self._count - len(self._given)
        if len(self._pool) < self._free:
            raise IllegalError(
                f"an opening of {self._count} needs {counted(self._free, 'word')} to choose from"
            )
        self._best = _core.IMPOSSIBLE, (*self._given, *self._pool[: self._free])
        self._done = 0.0
        # The opening saves its own words some turns, and every other word takes a turn more.
        heaviest = sorted(map(self._lexicon.weights.__getitem__, position.candidate_ids))[::-1]
        saved = zip(range(self._count, 0, -1), heaviest, strict=False)
        self.lower = (self._count + 1) * position.weight - sum(n * weight for n, weight in saved)

    @property
    def opening(self) -> str:
        return ",".join(self._lexicon.decode(self._best[1]))

    def progress(self) -> Progress:
        upper = self._best[0] if self._best[0] < _core.IMPOSSIBLE else None
        return Progress(self.lower, upper, self._done, self._control.nodes)

    def run(self) -> None:
        position, lexicon = self._position, self._lexicon
        sets = [position.candidate_ids]
        likely = ranking.shortlist(lexicon, self._pool, sets, "parts", _CLIMBS, 2**26)
        firsts = [
            lexicon.ids[row.guess] for row in ranking.rank(lexicon, likely, sets, "parts", _CLIMBS)
        ]
        self._best = _core.IMPOSSIBLE, (*self._given, *firsts[: self._free])
        enough = len(position.candidate_ids) + self._count
        with contextlib.suppress(_core.Stopped):
            problem = _core.Problem(lexicon.core, sets[0], position.legal_ids, self._control)
            self._openings = _core.Openings(
                problem, min(position.turns_left or enough, enough), self._pool
            )
            if self._free > 1:
                for first in firsts:
                    self._climb(first)
            self._prove(dict.fromkeys([*firsts, *self._pool]))

    def _extended(
        self, free: Words, budget: int, *, is_least: bool = False
    ) -> tuple[int, Words] | None:
        """The best opening that has these words and one more, if it is below the budget."""
        prefix, given = array("I", self._given + free), len(self._given)
        found = self._openings.best(self._cache, prefix, given, is_least, budget, self._control)
        return found and (found[0], (*free, found[1]))

    def _offer(self, total: int, free: Words) -> None:
        """Of equal openings the same one is kept, in whichever order they come."""
        candidates, weights = self._candidates, self._lexicon.weights
        ordered = sorted(free, key=lambda word: (-weights[word] * (word in candidates), word))
        self._best = min(self._best, (total, (*self._given, *ordered)))

    @functools.cached_property
    def _candidates(self) -> frozenset[int]:
        return frozenset(self._position.candidate_ids)

    def _climb(self, first: int) -> None:
        """Fills the opening up, and then replaces its oldest word while that lowers the total."""
        free: Words
        total, free, failures = _core.IMPOSSIBLE, (first,), 0
        while len(free) < self._free and (found := self._extended(free, _core.IMPOSSIBLE)):
            total, free = found
        while len(free) == self._free and failures < self._free:
            self._offer(total, free)
            found = self._extended(free[1:], total)
            total, free = found or (total, (*free[1:], free[0]))
            failures = 1 if found else failures + 1

    def _prove(self, words: Iterable[int]) -> None:
        count = math.comb(len(self._pool), self._free - 1)
        prefixes, settled = itertools.combinations(words, self._free - 1), 0
        while batch := list(itertools.islice(prefixes, _PREFIXES_AT_ONCE)):
            bounds = []
            for bound in self._each(self._bound, batch):
                bounds.append(bound)
                self._done = (settled + len(bounds) / 2) / count
            ordered = sorted(
                one for one in zip(bounds, batch, strict=True) if one[0] <= self._best[0]
            )
            is_last = settled + len(batch) == count
            for done, ((bound, _), found) in enumerate(
                zip(ordered, self._each(self._solved, ordered), strict=True), 1
            ):
                if found:
                    self._offer(*found)
                if is_last:  # The prefixes that are left have no lower bound than this one had.
                    self.lower = max(self.lower, min(bound, self._best[0]))
                self._done = (settled + len(batch) * (1 + done / len(ordered)) / 2) / count
            settled += len(batch)
        self.lower = self._best[0]

    def _bound(self, free: Words) -> int:
        prefix = array("I", self._given + free)
        return self._openings.bound(self._cache, prefix, len(self._given), self._control)

    def _solved(self, bounded: tuple[int, Words]) -> tuple[int, Words] | None:
        bound, free = bounded
        budget = min(self._best[0] + 1, _core.IMPOSSIBLE)
        return self._extended(free, budget, is_least=True) if bound < budget else None

    def _each(self, job: Callable[[Item], Result], items: list[Item]) -> Iterator[Result]:
        return in_parallel(job, items, self._budget.threads, self._control)
