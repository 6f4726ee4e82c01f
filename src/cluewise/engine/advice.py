"""What to guess now: a search with a budget of work, so that advice is prompt and repeatable."""

import contextlib
import contextvars
import functools
from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from cluewise import _core
from cluewise.engine import book, guard
from cluewise.engine.adversary import Win, WinSearch
from cluewise.engine.request import MOST_PAIRS_TO_SEARCH, Request
from cluewise.engine.results import Solution
from cluewise.engine.solver import Solver
from cluewise.engine.solver.plan import Plan
from cluewise.model.display import Displayed
from cluewise.model.errors import check_seconds
from cluewise.model.openings import Opening
from cluewise.model.position import Position, Scope
from cluewise.model.strategy import Strategy

# This much of the core's work takes about a third of a second.
WORK_BUDGET = 350_000_000
_WORK_FOR_A_TABLE = WORK_BUDGET // 10


@dataclass(frozen=True)
class Advice(Displayed):
    """A guess and its figures. Its claims cover only the strategies that the question allowed."""

    guess: str
    expected: float
    """The mean number of guesses for the candidates, as if play went on past the turn limit."""
    likely_chance: float
    """The probability of winning in time, if the secret is a candidate."""
    proven: bool
    """No strategy that is as safe expects fewer guesses. Where a candidate may be lost: no strategy
    has a better `likely_chance`.
    """
    solvable: bool | None
    """Whether some strategy is sure to win on the words of `scope`. None if that is not known."""
    strategy: Strategy | None = field(repr=False)
    """What reaches those figures for the candidates, if a search has made it."""
    from_book: bool = False
    pays_for_safety: bool = False
    """Whether it expects more guesses than it need, so as to lose fewer unlikely words."""
    is_bound: bool = False
    """Whether `expected` is only an upper bound, as it is on several boards."""
    share_kept: float = field(default=1.0, repr=False)
    """The probability that the secret is no unlikely word which the strategy may lose."""
    unlikely: int = field(default=0, repr=False)
    """How many unlikely words fit."""
    safety_cost: float = field(default=0.0, repr=False)
    """How much of `expected` goes on unlikely words, at this turn or later."""
    is_rough: bool = field(default=False, repr=False)
    """Whether `expected` comes from a quick strategy, and from no search."""

    @property
    def chance(self) -> float:
        """The probability of winning in time, over every word that fits.

        It is a lower bound, since later advice may do better. On several boards it is an estimate.
        """
        return self.likely_chance * self.share_kept

    @property
    def is_chance_bound(self) -> bool:
        """Whether `likely_chance` is only a lower bound: that of the best strategy so far.

        Later advice searches smaller sets more fully, so following it can win far more often.
        """
        return self.likely_chance < 1 and not (self.proven or self.is_bound)

    @property
    def scope(self) -> Scope:
        """`likely` where an unlikely word fits that may not be found in time, and else `all`."""
        return "all" if self.share_kept == 1 else "likely"

    @classmethod
    def of(cls, best: Solution) -> "Advice":
        strategy, mean = best.strategy, best.mean
        assert strategy is not None  # A search that can turn to chance always has one.
        assert mean is not None
        if best.goal == "average":
            return cls(strategy.guess, mean, 1.0, best.proven, True, strategy)
        chance = (best.lower or 0) / strategy.position.weight
        # A sure win that was found only by seeking the best chance may not be the quickest.
        proven = best.proven and not best.solvable
        return cls(strategy.guess, mean, chance, proven, best.solvable, strategy)

    def merit(self, position: Position) -> tuple[float, float]:
        """What advice makes as large as it can."""
        price = guard.GUESSES_FOR_A_LOSS[position.game.mode]
        return self.likely_chance, -self.expected - price * (1 - self.share_kept)


def advise(
    position: Position, guess: str | None = None, seconds: float | None = None, only: bool = False
) -> Advice:
    """Advises on one board, with `only` among the candidates. `players.advise` has the details."""
    check_seconds(seconds)
    position.check_open()
    position.check_candidates()
    guess = None if guess is None else position.check_guess(guess)
    known = _remembered.get() if seconds is None else None
    known, key = {} if known is None else known, (position, position.game.is_everyday, guess, only)
    if key not in known:
        plain = for_the_candidates(position, guess, seconds, only)
        known[key] = refined(position, plain, fixed=guess is not None, candidates_only=only)
    return known[key]


_remembered = contextvars.ContextVar[dict[object, Advice] | None]("remembered", default=None)


@contextlib.contextmanager
def remembering() -> Iterator[None]:
    """In this block no advice is searched for twice. That changes none, since advice repeats."""
    token = _remembered.set({} if (outer := _remembered.get()) is None else outer)
    try:
        yield
    finally:
        _remembered.reset(token)


def totals_of(position: Position, guesses: Iterable[str]) -> dict[str, int]:
    """The least total with each guess that always wins, for as many as a little work settles."""
    control, totals = _core.Control(1, None), {}
    control.limit_work(_WORK_FOR_A_TABLE)
    costs = Solver(position.game, threads=1).costs_of_guesses(position)
    with contextlib.suppress(_core.Stopped):
        for guess in guesses:
            if (total := costs.exact(position.game.lexicon.ids[guess], control)) < _core.IMPOSSIBLE:
                totals[guess] = total
    return totals


def for_opening(position: Position, opening: Opening, seconds: float | None) -> Advice:
    """The guard takes only one fixed guess, so no unlikely word counts as kept."""
    kept = guard.chance_to_keep(position, position.unlikely_weight)
    found = search(position, ",".join(opening), seconds)
    return replace(found, share_kept=kept, unlikely=len(position.unlikely_ids))


def for_the_candidates(
    position: Position, guess: str | None, seconds: float | None, candidates_only: bool
) -> Advice:
    """Advice that does not heed the unlikely words."""
    if guess is None and seconds is None and (known := _from_the_book(position, candidates_only)):
        return known
    found = search(position, guess, seconds, candidates_only)
    if guess and found.solvable is None:
        sure = book.borrow(position)
        if sure and not sure.lost and guess == sure.guess:
            return replace(_borrowed(position, guess), expected=found.expected)
    return found


def _from_the_book(position: Position, candidates_only: bool) -> Advice | None:
    own = book.look_up(position, candidates_only)
    move = own or book.borrow(position, candidates_only)
    if move is None:
        return None
    if move.lost:
        found = search(position, move.guess, work=WORK_BUDGET)
        return replace(found, proven=False, solvable=found.solvable or None, from_book=True)
    if own is None:
        return _borrowed(position, move.guess)
    return Advice(move.guess, move.total / position.weight, 1.0, move.proven, True, None, True)


def _borrowed(position: Position, guess: str) -> Advice:
    """A sure win from the book. Its figure is that of greedy play among the candidates."""
    lexicon, control, total = position.game.lexicon, _core.Control(1, None), position.weight
    for later in position.classes(guess).values():
        if not later.won:
            words = later.candidate_ids
            problem = _core.Problem(lexicon.core, words, array("I", sorted(words)), control)
            total += Plan(problem.greedy(len(words), False, control), lexicon).total
    return Advice(guess, total / position.weight, 1.0, False, True, None, True, is_rough=True)


def refined(
    position: Position, plain: Advice, *, fixed: bool = False, candidates_only: bool = False
) -> Advice:
    """Turns advice that heeds only the candidates into advice that heeds every word."""
    is_offensive = not fixed and not position.may_offer(plain.guess)
    has_risk = not _can_try_each(position, plain)
    if (has_risk or is_offensive) and plain.likely_chance == 1:
        only = candidates_only and not fixed
        trade = functools.partial(guard.guard, position, fixed=fixed, candidates_only=only)
        found = trade(plain.guess)
        if found and not fixed and position.is_obscure(found.guess):
            trade = functools.partial(trade, fixed=True)
            found = trade(plain.guess)
        if found and found.missed and only:
            safest = functools.partial(trade, at_any_price=True)
            if (sure := safest(plain.guess)) and not sure.missed:
                trade, found = safest, sure
        if found:
            return _guarded(position, plain, found, trade)
    if is_offensive:
        plain = _without_slur(position, plain, candidates_only)
    missed = position.unlikely_weight if has_risk else 0
    return replace(
        plain,
        share_kept=guard.chance_to_keep(position, missed),
        unlikely=len(position.unlikely_ids),
    )


def _can_try_each(position: Position, plain: Advice) -> bool:
    """Whether the strategy leaves a turn for each unlikely word."""
    if not len(position.unlikely_ids) or position.turns_left is None:
        return True
    count = len(position.candidate_ids)
    is_in_turn = count <= 2 and plain.guess in position.candidates
    return is_in_turn and count + len(position.unlikely_ids) <= position.turns_left


def _guarded(
    position: Position, plain: Advice, found: guard.Guarded, trade: Callable[..., object]
) -> Advice:
    """`trade` runs the guard that gave `found` again."""
    expected = found.total / position.weight
    is_free = expected == plain.expected
    # A proof has to cover the strategies with slurs too.
    is_least = is_free and plain.proven
    proven = is_least or (
        found.exact and not position.game.is_everyday and trade(found.guess, shuns=False) == found
    )
    is_same = is_free and found.guess == plain.guess and proven == plain.proven
    return Advice(
        found.guess,
        expected,
        1.0,
        proven,
        True,
        plain.strategy if is_same else None,
        plain.from_book and is_same,
        pays_for_safety=found.spent > 0 and len(position.unlikely_ids) > 0 and not is_least,
        safety_cost=max(0.0, expected - plain.expected),
        share_kept=guard.chance_to_keep(position, found.missed),
        unlikely=len(position.unlikely_ids),
    )


def _without_slur(position: Position, plain: Advice, candidates_only: bool) -> Advice:
    """The best of a few other guesses. A candidate stays where they would all risk more."""
    rankings = [("mean_entropy", True)]
    rankings += [] if candidates_only else [("mean_entropy", False), ("parts", False)]
    others = dict.fromkeys(position.rank_promptly(by, 1, only)[0][0].guess for by, only in rankings)
    rated = (search(position, guess, work=WORK_BUDGET // 3) for guess in others)
    best = max(rated, key=lambda advice: advice.merit(position))
    if plain.guess in position.candidates and best.likely_chance < plain.likely_chance:
        return plain
    solvable = best.solvable or (False if plain.solvable is False else None)
    return replace(best, proven=False, solvable=solvable)


def against_adversary(
    position: Position, seconds: float | None = None, target: str | None = None
) -> Win:
    """The shortest win that the budget of advice finds."""
    work = 2 * WORK_BUDGET if seconds is None else None
    return WinSearch(position, target, seconds=seconds, work=work, is_advice=True).outcome()


def search(
    position: Position,
    guess: str | None = None,
    seconds: float | None = None,
    candidates_only: bool = False,
    work: int | None = None,
) -> Advice:
    """Advises for the candidates of one board by a search, without the book or the guard."""
    if seconds is None and work is None:
        # Judging an opener exactly takes a few times longer than advice may.
        work = WORK_BUDGET if guess is None else 6 * WORK_BUDGET
    only = candidates_only and guess is None
    # A fresh cache and one thread, since either could change where a work budget runs out.
    solver = Solver(position.game, threads=1 if seconds is None else None)
    most_pairs = MOST_PAIRS_TO_SEARCH if seconds is None else None
    request = Request(
        position,
        guess,
        "average",
        seconds,
        work,
        only,
        or_chance=True,
        is_advice=True,
        most_pairs=most_pairs,
    )
    advice = Advice.of(solver.run(request))
    is_claimed = advice.proven and position.game.is_everyday
    if is_claimed and advice.strategy and _probes_with_obscure(advice.strategy):
        return replace(advice, proven=False)
    return advice


def _probes_with_obscure(strategy: Strategy) -> bool:
    """The search may use any of its first candidates, even later, when that one cannot win.

    So its total is a lower bound for everyday play, which is reached unless it does that.
    """
    later = (node for node in strategy.nodes() if node is not strategy and not node.wins)
    return any(node.position.is_obscure(node.guess) for node in later)
