"""Boards in sequence: only the first unsolved board shows its feedback."""

import functools
import math
import random
from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from cluewise.engine import book, grading
from cluewise.engine.advice import Advice, advise
from cluewise.model.arguments import type_checked
from cluewise.model.errors import FormatError, IllegalError
from cluewise.model.game import Game
from cluewise.model.phrases import counted
from cluewise.model.position import Position
from cluewise.model.state import Clue
from cluewise.variants.base import Awaited, Memory, draw_different
from cluewise.variants.boards import BEST_SAMPLED_CHANCE, Boards
from cluewise.variants.plain import Plain

_GAMES_PLAYED_OUT = 100


@dataclass(frozen=True, init=False, repr=False)
class InSequence(Boards):
    """When a board is solved, the next shows its feedback for every guess so far.

    So that feedback joins the earlier rows, after a slash. It may be given before it would show,
    and is then hidden until it does. A board whose secret was guessed while hidden shows as solved.
    """

    _told: tuple[Clue, ...] = field(compare=False)

    @type_checked
    def __init__(self, game: Game, count: int, *, turns: int | None = None) -> None:
        if turns is None and game.turns:
            turns = game.turns + count - 1 + count // 4
        super().__init__(game, count, turns=turns)
        vars(self).update(_told=())

    @property
    def told(self) -> tuple[Clue, ...]:
        return self._told

    def with_clues(self, clues: Iterable[Clue]) -> Self:
        told = tuple(clues)
        shown = min(self._unsolved(told), default=self.count - 1) + 1
        rows = ((guess, feedback.split("/")[:shown]) for guess, feedback in told)
        hidden = "/" * (self.count - shown)
        state = super().with_clues(Clue(guess, "/".join(parts) + hidden) for guess, parts in rows)
        vars(state).update(_told=told)
        return state

    def _unsolved(self, rows: tuple[Clue, ...]) -> list[int]:
        parts = [clue.feedback.split("/") for clue in rows]
        boards = range(self.count)
        return [n for n in boards if all(row[n] != self.winning_feedback for row in parts)]

    @functools.cached_property
    def _board(self) -> int:
        return min(self._unsolved(self.clues), default=self.count)

    @functools.cached_property
    def in_play(self) -> tuple[Position, ...]:
        return self.positions[self._board : self._board + 1]

    @property
    def boards_shown(self) -> int:
        return 1

    @property
    def title(self) -> str:
        return f"{super().title} in sequence"

    @property
    def edition(self) -> str:
        return "Sequence"

    # Reading feedback.

    def parse(self, guess: str, feedback: str) -> str:
        """Parts go to the unsolved boards in order, unless each board has its place."""
        parts, unsolved = [part.strip() for part in feedback.split("/")], self._unsolved(self.told)
        boards = range(self.count) if len(parts) == self.count or not all(parts) else unsolved
        if len(parts) > len(boards):
            raise FormatError(
                f"{guess} has feedback for {len(parts)} boards, with "
                f"{counted(len(unsolved), 'unsolved board')} of {self.count}"
            )
        given = dict(zip(boards, parts, strict=False))
        places = [given.get(board, "") for board in range(self.count)]
        places = [part if n in unsolved or n < self._board else "" for n, part in enumerate(places)]
        return self._parse_parts(guess, places)

    @property
    def awaited(self) -> Awaited | None:
        if not (self.in_play and self.fits):
            return None
        for row, clue in enumerate(self.clues):
            if not clue.feedback.split("/")[self._board]:
                return Awaited(row, self._board + 1)
        return None

    def answering(self, feedback: str) -> Self:
        if (awaited := self.awaited) is None:
            return super().answering(feedback)
        told = list(self.told)
        guess, parts = told[awaited.row].guess, told[awaited.row].feedback.split("/")
        parts[self._board] = self.game.read_feedback(guess, feedback)
        self._check_one_win(guess, parts)
        told[awaited.row] = Clue(guess, "/".join(parts))
        return self.with_clues(told)

    def after_edit(self, text: str) -> Self:
        """The boards for which the row's new feedback has no part keep theirs."""
        edited = super().after_edit(text)

        def merged(new: Clue, old: Clue) -> Clue:
            pairs = zip(new.feedback.split("/"), old.feedback.split("/"), strict=True)
            parts = "/".join(ours or former for ours, former in pairs)
            return Clue(new.guess, parts) if new.guess == old.guess else new

        return edited.with_clues([*map(merged, edited.told, self.told)])

    def check_open(self) -> None:
        if awaited := self.awaited:
            guess, feedback = self.clues[awaited.row]
            raise IllegalError(
                f"board {awaited.board} now shows its feedback for the earlier guesses too: add "
                f"it to each row, as in {guess} {feedback.rstrip('/')}/…"
            )
        super().check_open()

    def answer(self, guess: str, secrets: tuple[str, ...]) -> str:
        self._check_secrets(secrets)
        unsolved = self._unsolved(self.told)
        return "/".join(
            self.game.score(guess, one) * (n in unsolved) for n, one in enumerate(secrets)
        )

    # Advising.

    @property
    def _is_last(self) -> bool:
        return self._board == self.count - 1

    @functools.cached_property
    def _present(self) -> Position:
        """The board in play, with a turn kept back for each later one."""
        later = self.count - 1 - self._board
        if self.turns_left is None or self.turns_left <= later:
            return self.in_play[0]
        return self.in_play[0].in_game(
            _with_turns(self.game, len(self.clues) + self.turns_left - later)
        )

    def best_guess(self, candidates_only: bool = False, memory: Memory | None = None) -> str:
        """The best guess for the board in play. What it tells of later boards is not weighed."""
        self.check_candidates()
        opener = None if self.clues else book.opener_for_boards(self._single_game, 1)
        if opener and (not candidates_only or opener in self.candidates):
            return opener
        return Plain.at(self._present).best_guess(candidates_only, memory)

    def advise(
        self, guess: str | None = None, seconds: float | None = None, candidates_only: bool = False
    ) -> Advice:
        self.check_open()
        self.check_candidates()
        if self._is_last:
            return advise(self.in_play[0], guess, seconds, candidates_only)
        if guess is None and seconds is not None:
            guess = advise(self._present, None, seconds, candidates_only).guess
        guess = self.best_guess(candidates_only) if guess is None else self.check_guess(guess)
        rng = random.Random(0)
        lengths = [self._played_out(guess, rng) for _ in range(_GAMES_PLAYED_OUT)]
        import statistics  # It is slow to load, and no other advice needs it.

        bound = statistics.fmean(lengths) + 2 * statistics.stdev(lengths) / math.sqrt(len(lengths))
        won = statistics.fmean(length <= (self.turns_left or length) for length in lengths)
        unlikely = len(self.in_play[0].unlikely_ids)
        chance = min(won, BEST_SAMPLED_CHANCE)
        return Advice(guess, bound, chance, False, None, None, is_bound=True, unlikely=unlikely)

    def _played_out(self, guess: str, rng: random.Random) -> int:
        """The guesses of one game, in which each after this one is the likeliest candidate."""
        lexicon, board = self.game.lexicon, self.in_play[0]
        weights = [lexicon.weights[one] for one in board.candidate_ids]
        (present,) = rng.choices(board.candidate_ids, weights)
        solved = [at.clues[-1].guess for at in self.positions[: self._board]]
        drawn = draw_different(self.game.secret_weights, self.count, rng)
        later = [word for word in drawn if word not in (*solved, lexicon.words[present])]
        played = list(lexicon.encode([*(clue.guess for clue in self.clues), guess]))
        for secret in [present, *lexicon.encode(later[: self.count - 1 - self._board])]:
            left, heeded = board.candidate_ids if secret == present else lexicon.secrets, 0
            while secret not in played:
                for tried in played[heeded:]:
                    (code,) = lexicon.core.score(tried, array("I", [secret]))
                    left = lexicon.core.giving(tried, code, left)
                heeded = len(played)
                played.append(max(left, key=lexicon.weights.__getitem__))
        return len(played) - len(self.clues)

    def grade(self, guess: str, best: Advice | None = None) -> grading.Grade:
        """The loss is that on the board in play."""
        if self._is_last:
            return grading.grade(self.in_play[0], guess, best)
        played, there = self.advise(guess), grading.grade(self._present, guess)
        best = replace(played, guess=there.best.guess, expected=played.expected - there.loss)
        return grading.Grade(played, best, there.loss, True)


@functools.lru_cache(maxsize=8)
def _limited(game: Game, is_everyday: bool, turns: int) -> Game:
    return game.replace(turns=turns)


def _with_turns(game: Game, turns: int) -> Game:
    """Games that differ only in `is_everyday` are equal, so that is part of the key."""
    return game if turns == game.turns else _limited(game, game.is_everyday, turns)
