"""Turns a finished proof into the claims of its certificate."""

import functools
from array import array
from collections.abc import Callable

from cluewise import _core
from cluewise.engine.polling import in_parallel
from cluewise.engine.results import Solution
from cluewise.io.certificates import Certificate, Claim, Kind, spelled
from cluewise.model import openings
from cluewise.model.errors import IllegalError
from cluewise.model.position import Position
from cluewise.model.strategy import Strategy

_GUESSES_OF_A_JOB = 32


def check_goal(goal: str, is_chosen: bool) -> None:
    if goal not in ("average", "depth") or is_chosen:
        raise IllegalError("a certificate is for the goal average or depth, and not for `fixed`")


class Certifying:
    def __init__(
        self, found: Solution, cache: _core.Cache, control: _core.Control, threads: int
    ) -> None:
        check_goal(found.goal, bool(found.chosen))
        if not found.proven:
            raise IllegalError("the proof is not finished, so it has no certificate")
        self._found, self._cache, self._control, self._threads = found, cache, control, threads
        self._lexicon, self._start = found.position.game.lexicon, len(found.position.clues)
        self._certifier, self._claims = _core.Certifier(), list[Claim]()

    def run(self, progress: Callable[[int, int], object]) -> Certificate:
        found, self._progress = self._found, progress
        position, strategy = found.position, found.strategy
        turns = position.turns_left or len(position.candidate_ids) + len(found.opening)
        if strategy is None:
            self._never(0, position, turns)
        elif found.goal == "depth":
            self._never(0, position, strategy.tally.depth - 1)
        else:
            self._at_least(0, strategy, turns)
        kind: Kind = "no-win" if strategy is None else "depth" if found.goal == "depth" else "total"
        return Certificate(position, found.opening, kind, strategy, self._claims)

    def _fixed_guess(self, position: Position) -> str | None:
        return next(iter(openings.rest(self._found.opening, position, self._start)), None)

    def _claim(self, parent: int, later: Position, cost: int) -> int:
        guess = self._lexicon.ids[later.clues[-1].guess]
        self._claims.append(Claim(parent, guess, later.candidate_ids[0], cost))
        return len(self._claims)

    def _at_least(self, claim: int, best: Strategy, turns: int) -> None:
        if self._fixed_guess(best.position) is None:
            return self._expand(claim, best.position, turns, best.tally.total)
        for later in best.branches.values():
            self._at_least(self._claim(claim, later.position, later.tally.total), later, turns - 1)
        return None

    def _never(self, claim: int, position: Position, turns: int) -> None:
        if turns == 0:
            return None
        if (guess := self._fixed_guess(position)) is None:
            return self._expand(claim, position, turns, _core.IMPOSSIBLE)
        lost = next(
            later for later in self._classes(position, guess) if self._loses(later, turns - 1)
        )
        return self._never(self._claim(claim, lost, _core.IMPOSSIBLE), lost, turns - 1)

    @staticmethod
    def _classes(position: Position, guess: str) -> list[Position]:
        classes = (later for later in position.classes(guess).values() if not later.won)
        return sorted(classes, key=lambda later: -len(later.candidate_ids))

    def _loses(self, position: Position, turns: int) -> bool:
        if turns == 0:
            return True
        if (guess := self._fixed_guess(position)) is not None:
            return any(self._loses(later, turns - 1) for later in self._classes(position, guess))
        problem, misses, control = self._problem(position), _core.Objective.misses, self._control
        return (
            _core.Attempt(problem, self._cache, misses, turns, 1, 0, False, control).run(
                1, 0, control
            )
            is None
        )

    def _problem(self, position: Position) -> _core.Problem:
        return _core.Problem(
            self._lexicon.core, position.candidate_ids, position.legal_ids, self._control
        )

    def _expand(self, claim: int, position: Position, turns: int, cost: int) -> None:
        if len(position.candidate_ids) < 3:
            return
        guesses = _distinct_openers(position) if claim == 0 else position.legal_ids
        step = (
            min(_GUESSES_OF_A_JOB, len(guesses) // 4 + 1) if claim == 0 else len(guesses) // 8 + 1
        )
        jobs = [guesses[at : at + step] for at in range(0, len(guesses), step)]
        refute = functools.partial(
            self._certifier.refute, self._problem(position), self._cache, turns
        )
        results = in_parallel(
            lambda some: refute(some, cost, self._control), jobs, self._threads, self._control
        )
        for done, numbers in enumerate(results, 1):
            before = len(self._claims)
            for parent, *rest in zip(*[iter(numbers)] * len(Claim._fields), strict=True):
                self._claims.append(Claim(before + parent if parent else claim, *rest))
            if claim == 0:
                self._progress(done, len(jobs))


def _distinct_openers(position: Position) -> "array[int]":
    """Those that the checker's rule of symmetry leaves."""
    game = position.game
    is_whole = len(game.secrets) == len(game.lexicon.alphabet) ** game.length
    is_symmetric = game.rule.traits.kernel and game.rule.traits.is_symmetric
    if position.clues or not (is_whole and is_symmetric) or len(set(game.weights)) > 1:
        return position.legal_ids
    firsts: dict[tuple[int, ...], str] = {}
    for word in sorted(game.guesses, key=lambda word: spelled(game, word).encode()):
        letters = game.spelling.split(word)
        firsts.setdefault(tuple(sorted(map(letters.count, letters))), word)
    return game.lexicon.encode(firsts.values())
