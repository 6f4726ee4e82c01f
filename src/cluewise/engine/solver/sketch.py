"""Strategies for sets too large for one table, and the bound that a set's size alone gives.

Guesses that leave little entropy cut the set into pieces. Each piece is searched with a sample of
the guesses, in a table that is then dropped. None of that proves anything.
"""

import itertools
from array import array
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cluewise import _core
from cluewise._core import Control, Objective
from cluewise.engine.solver.plan import graft
from cluewise.model import ranking
from cluewise.model.lexicon import Ids
from cluewise.model.position import Position

_FEWEST_GUESSES = 256
_MOST_CELLS = 2**25
_CACHE_BYTES = 2**25
# Measuring guesses cannot be cut short, so it is kept brief.
_MOST_PAIRS_TO_MEASURE = 2**25
# In a game this long, the feedback tells so little that choosing with care does not help.
_LAST_CAREFUL_TURN = 64
# What the core does not count by itself. A set's is enough for the limits to be looked at.
_WORK_OF_A_SET, _WORK_OF_A_WORD, _WORK_OF_A_PAIR = 50_000, 1000, 3


class Effort(NamedTuple):
    guesses: int = _FEWEST_GUESSES
    """The size of the sample."""
    width: int = 1


def efforts(guesses: int, widest: int) -> Iterator[Effort]:
    """Each takes a few times longer than the last."""
    sample, width = _FEWEST_GUESSES, 1
    while width <= widest:
        yield Effort(sample, width)
        if sample < guesses:
            sample *= 4
        else:
            width *= 2


def sketch(
    position: Position, legal: Ids, turns: int, effort: Effort, control: Control
) -> Sequence[int]:
    """The moves of a strategy that tries to win within the turns."""
    lexicon, moves = position.game.lexicon, array("i")
    # A smaller piece would fall into classes so small that handling them is most of the work.
    largest_piece = max(effort.guesses, min(4 * len(lexicon.feedbacks), 4 * _FEWEST_GUESSES))
    waiting = [(position.candidate_ids, legal, -1, 0, 0)]
    while waiting:
        secrets, legal, parent, code, used = waiting.pop()
        size, left = len(secrets), turns - used
        control.spend(_WORK_OF_A_SET + _WORK_OF_A_WORD * size)
        if size <= 2 or left <= 1 or used > _LAST_CAREFUL_TURN:
            graft(moves, lexicon.core.hasty_tree(secrets, None, 1), parent, code, used)
            continue
        probes = ranking.spread(legal, effort.guesses)
        if size <= largest_piece and size * (size + len(probes)) <= _MOST_CELLS:
            problem = _core.Problem(lexicon.core, secrets, _joined(secrets, probes), control)
            graft(moves, _searched(problem, left, effort.width, control), parent, code, used)
            continue
        tried = _joined(ranking.spread(secrets, effort.guesses), probes)
        control.spend(_WORK_OF_A_PAIR * min(size * len(tried), _MOST_PAIRS_TO_MEASURE))
        guess = _best_split(position, secrets, tried, left)
        index = graft(moves, (-1, 0, guess, 1, guess in secrets), parent, code, used)
        for code, words in lexicon.core.split(guess, secrets).items():
            if words[0] != guess:
                is_free = position.game.mode == "normal"
                later = legal if is_free else lexicon.core.legal_after(guess, code, legal)
                waiting.append((words, later, index, code, used + 1))
    return moves


def criterion(turns: int) -> str:
    """The last turn finds one word of each class, however large."""
    return "parts" if turns == 2 else "mean_entropy"


def _joined(some: Ids, others: Ids) -> Ids:
    return array("I", dict.fromkeys(itertools.chain(some, others)))


def _best_split(position: Position, secrets: Ids, guesses: Ids, turns: int) -> int:
    lexicon, by = position.game.lexicon, criterion(turns)
    guesses = lexicon.fit_to_offer(guesses) or guesses
    guesses = ranking.shortlist(lexicon, guesses, [secrets], by, 1, _MOST_PAIRS_TO_MEASURE)
    return lexicon.ids[ranking.rank(lexicon, guesses, [secrets], by, 1)[0].guess]


def _searched(problem: _core.Problem, turns: int, width: int, control: Control) -> Sequence[int]:
    """It seeks a low total among sure wins, and failing that, few misses."""
    if width > 1:
        for objective in (Objective.total, Objective.misses):
            cache, budget = _core.Cache(_CACHE_BYTES), _core.IMPOSSIBLE
            attempt = _core.Attempt(problem, cache, objective, turns, budget, width, False, control)
            if (moves := attempt.run(budget, 0, control)) is not None:
                return moves
    return problem.greedy(turns, False, control)


def least_unfound(position: Position) -> list[int]:
    """Lower bounds on the weight that is not found within no turn, one, two and so on, until 0.

    A guess finds one word, and leads to at most one guess for each feedback that does not win. At
    best, the words that each turn finds are the heaviest left.
    """
    lexicon = position.game.lexicon
    weights = sorted(map(lexicon.weights.__getitem__, position.candidate_ids), reverse=True)
    unfound, found, room = [position.weight], 0, 1
    while found < len(weights):
        unfound.append(unfound[-1] - sum(weights[found : found + room]))
        found, room = found + room, room * (len(lexicon.feedbacks) - 1)
    return unfound
