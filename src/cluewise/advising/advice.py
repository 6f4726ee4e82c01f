"""What to guess now: a search with a budget of work, so that advice is prompt and repeatable."""

from dataclasses import dataclass, field

from cluewise import _core
from cluewise.advising import board_policy, book
from cluewise.display import Displayed
from cluewise.errors import IllegalError, check_seconds, depth_limit
from cluewise.games.boards import Boards
from cluewise.games.position import Position
from cluewise.solver import Request, Solution, Solver
from cluewise.solver.plan import Plan
from cluewise.solver.siege import Siege, Win
from cluewise.trees.strategy import Strategy

# In the core's units: about a third of a second.
WORK_BUDGET = 350_000_000
# With more candidates times guesses, even the first greedy strategy would keep the player waiting.
_MOST_PAIRS_TO_SEARCH = 2**27
_MOST_PAIRS_GIVEN_SECONDS = 2**28
_PAIRS_FOR_A_SKETCH = 4_000_000


@dataclass(frozen=True)
class Advice(Displayed):
    """`proven` and `solvable` speak only of the strategies that the question allowed."""

    guess: str
    expected: float
    """The mean number of guesses from here, as if play went on past the turn limit."""
    chance: float
    """The probability of winning in time."""
    proven: bool
    """No sure win expects fewer guesses. Where the chance is below 1: no strategy has a better."""
    solvable: bool | None
    """Whether some strategy is sure to win. None if the search stopped before it could tell."""
    strategy: Strategy | None = field(repr=False)
    """What reaches those figures, if a search has made it."""
    from_book: bool = False

    @classmethod
    def _of(cls, best: Solution) -> "Advice":
        strategy, mean = best.strategy, best.mean
        assert strategy is not None  # A search that can turn to chance always has one.
        assert mean is not None
        if best.goal == "average":
            return cls(strategy.guess, mean, 1.0, best.proven, True, strategy)
        chance = (best.lower or 0) / strategy.position._weight
        # A sure win that was found only by seeking the best chance may not be the quickest.
        proven = best.proven and not best.solvable
        return cls(strategy.guess, mean, chance, proven, best.solvable, strategy)


def advise(
    position: Position | Boards,
    *,
    guess: str | None = None,
    seconds: float | None = None,
    candidates_only: bool = False,
) -> Advice:
    """The guess with the fewest expected guesses; where no win is sure, with the best chance.

    With `guess`, how good that one would be. With `candidates_only`, the best that could win now.
    Without `seconds`, the same question gets the same answer on every machine.
    """
    check_seconds(seconds)
    position._check_open()
    position._check_candidates()
    guess = None if guess is None else position.check_guess(guess)
    if isinstance(position, Boards):
        if len(position._unsolved) > 1:
            return _on_boards(position, guess, seconds, candidates_only)
        (position,) = position._unsolved
    move = book.look_up(position) if guess is None and seconds is None else None
    if move and (not candidates_only or move.guess in position.candidates):
        return Advice(move.guess, move.total / position._weight, 1.0, move.proven, True, None, True)
    most_pairs = _MOST_PAIRS_TO_SEARCH if seconds is None else _MOST_PAIRS_GIVEN_SECONDS
    if len(position._candidates) * len(position._legal) > most_pairs:
        return _sketch(position, guess, candidates_only)
    return search(position, guess, seconds, candidates_only)


def _on_boards(boards: Boards, guess: str | None, seconds: float | None, only: bool) -> Advice:
    guess = guess or board_policy.choose(boards, only, seconds)
    expected, chance = board_policy.estimate(boards, guess)
    # Each secret takes a guess, so with all of them known nothing does better.
    known = {board.candidates[0] for board in boards._unsolved if len(board.candidates) == 1}
    settled = len(known) == len(boards._unsolved) and guess in known
    return Advice(guess, expected, chance, settled, chance == 1 if settled else None, None)


def _sketch(position: Position, guess: str | None, candidates_only: bool) -> Advice:
    """The guess that leaves the least entropy, and a strategy for it that needs no table."""
    lexicon, candidates = position.game._lexicon, position._candidates
    guess = guess or position.rank("mean_entropy", 1, candidates_only=candidates_only)[0].guess
    tries = _PAIRS_FOR_A_SKETCH // len(candidates) + 1
    with depth_limit(_core.MAX_DEPTH):
        plan = Plan(lexicon.core.hasty_tree(candidates, lexicon.ids[guess], tries), lexicon)
    missed = plan.misses(position.turns_left or plan.depth) / position._weight
    return Advice(guess, plan.total / position._weight, 1 - missed, False, not missed or None, None)


def check_absurdle_policy(by: str, candidates_only: bool) -> None:
    if by == "optimal" and candidates_only:
        raise IllegalError("against Absurdle, --candidates-only goes with --by and a measure")


def against_adversary(
    position: Position, seconds: float | None = None, target: str | None = None
) -> Win:
    """The shortest win that the budget of advice finds."""
    work = 2 * WORK_BUDGET if seconds is None else None
    return Siege(position, target, seconds=seconds, work=work).outcome()


def search(
    position: Position,
    guess: str | None = None,
    seconds: float | None = None,
    candidates_only: bool = False,
) -> Advice:
    """`advise` for one board, always by a search."""
    work = None
    if seconds is None:
        # Judging an opener exactly takes a few times longer than advice may.
        work = WORK_BUDGET if guess is None else 6 * WORK_BUDGET
    only = candidates_only and guess is None
    # A fresh cache and one thread, since either could change where a work budget runs out.
    solver = Solver(position.game, threads=1 if seconds is None else None)
    return Advice._of(solver._solve(Request(position, guess, "average", seconds, work, only, True)))
