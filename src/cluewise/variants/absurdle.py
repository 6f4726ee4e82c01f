"""Absurdle: there is no secret, and the host keeps as many candidates as it can."""

import itertools
import random
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Self

from cluewise.engine import adversary, scores
from cluewise.engine.adversary import Win
from cluewise.engine.advice import Advice, against_adversary
from cluewise.engine.grading import Turn, without_turn_limit
from cluewise.io.clues import has_feedback
from cluewise.model.display import Rows
from cluewise.model.errors import IllegalError
from cluewise.model.position import Position
from cluewise.model.state import Secrets
from cluewise.variants.base import Memory, Progress
from cluewise.variants.plain import Plain


@dataclass(frozen=True, init=False, repr=False)
class Absurdle(Plain):
    host_name = "Absurdle"
    keeps_secrets = False
    has_everyday_play = False
    usual_lists = MappingProxyType({"wordle": "original"})
    usual_turns = 0
    hard_mode = "strict"
    criterion = "max_n"
    target: str | None = None

    @property
    def title(self) -> str:
        return f"{self.game}, against Absurdle"

    def after_typed(self, text: str) -> Self:
        """The host answers guesses that come without feedback."""
        if has_feedback(self.game, text):
            return super().after_typed(text)
        position = self.position
        for typed in text.replace(",", " ").split():
            position = position.admitting(typed)
            position = position.split(typed)[adversary.reply(position, typed)]
        return self.in_game(position.game).with_clues(position.clues)

    def after_edit(self, text: str) -> Self:
        """After another word, the host answers every row anew."""
        edited = super().after_edit(text)
        if has_feedback(self.game, text.partition(" ")[2]):
            return edited
        return edited.first(0).after_typed(" ".join(clue.guess for clue in edited.clues))

    def reply(self, guess: str) -> str | None:
        return self.answer(guess, ()) if self.fits else None

    def answer(self, guess: str, secrets: Secrets) -> str:
        # A simulation plays on past the limit.
        position = without_turn_limit(self.position) if self.turns_left == 0 else self.position
        return adversary.reply(position, guess)

    def aimed_at(self, target: str) -> Self:
        state = self.with_clues(self.clues)
        vars(state).update(target=self.check_secret(target))
        return state

    def games(
        self, pool: Mapping[str, int] | None, count: int | None, rng: random.Random
    ) -> list[tuple[Secrets, int]]:
        if pool or count:
            raise IllegalError("Absurdle keeps no secret: drop `games` and `against`")
        return [((), 1)]

    def advise(
        self, guess: str | None = None, seconds: float | None = None, candidates_only: bool = False
    ) -> Win:
        if candidates_only:
            raise IllegalError("against Absurdle, `candidates_only` goes with `by` and a measure")
        return against_adversary(self.position, seconds, self.target)

    def best_guess(self, candidates_only: bool = False, memory: Memory | None = None) -> str:
        ahead = {} if memory is None else memory
        found = None if self.turns_left == 0 else self.advise(None, None, candidates_only).guesses
        # A later search that is cut short may miss the rest of the win that an earlier one found.
        wins = [win for win in (found, ahead.pop(self, None)) if win]
        if not wins:
            return self.greedy_guess(self.criterion, False)
        guess, *rest = min(wins, key=len)
        ahead[self.then(guess, self.answer(guess, ()))] = tuple(rest)
        return str(guess)

    def grade(self, guess: str, best: Advice | None) -> None:
        """Expected guesses mean nothing against this host."""

    def review(self, progress: Progress | None) -> list[Turn]:
        """A guess's loss is how much it lengthened the shortest win. There is no luck."""
        end = without_turn_limit(self.position)
        positions = [end.first(rows) for rows in range(len(end.clues) + 1)]
        turns: list[Turn] = []
        rest, is_sure = _shortest(end)
        for before, after in reversed(list(itertools.pairwise(positions))):
            clue, left = after.clues[-1], len(after.candidates)
            played = (clue.guess, *rest)
            best, is_proven = _shortest(before)
            rest = best if 0 < len(best) < len(played) else played
            loss, estimate = float(len(played) - len(rest)), not (is_proven and is_sure)
            sizes = len(before.candidates), left, left
            scored = scores.Scores(scores.skill(loss, 1, 1), scores.luck(0))
            turns.append(Turn(*clue, *sizes, rest[0], loss, 0.0, 1.0, 1.0, estimate, scored))
            is_sure = is_proven
            if progress:
                progress(len(turns), len(end.clues))
        return Rows(reversed(turns))


def _shortest(position: Position) -> tuple[tuple[str, ...], bool]:
    if position.won:
        return (), True
    win = against_adversary(position)
    return win.guesses or (), win.proven
