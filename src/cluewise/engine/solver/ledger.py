"""What a proof has settled, so that it can outlive the process, or be shared among machines."""

import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cluewise import _core
from cluewise.model.position import Position

if TYPE_CHECKING:
    from cluewise.io.checkpoints import Checkpoint

SECONDS_BETWEEN_SAVES = 20


class Search(NamedTuple):
    """An exhaustive search for the best guess in a position."""

    position: Position
    objective: _core.Objective
    turns: int

    @property
    def name(self) -> str:
        return " ".join([*map(str, self.position.clues), self.objective.name, str(self.turns)])


Farm = Callable[[Search, _core.Attempt, _core.Control], None]
"""Has the attempt's open guesses tried elsewhere, and lets it `learn` the results."""


class Ledger:
    def __init__(self, checkpoint: "Checkpoint | None" = None, farm: Farm | None = None) -> None:
        self._checkpoint, self._farm = checkpoint, farm
        self._latest: tuple[Search, _core.Attempt] | None = None
        self._saved_at = time.monotonic()

    def run(
        self,
        search: Search,
        attempt: _core.Attempt,
        budget: int,
        spare_turns: int,
        control: _core.Control,
    ) -> Sequence[int] | None:
        """Runs the attempt, but for the trials that are known already, or can be done elsewhere."""
        if self._checkpoint and self._latest != (search, attempt):
            self._collect()
            ids = search.position.game.lexicon.ids
            for guess, (cost, is_exact) in self._checkpoint.searches.get(search.name, {}).items():
                attempt.learn(ids[guess], cost, is_exact)
            self._latest = search, attempt
        if self._farm:
            self._farm(search, attempt, control)
        return attempt.run(budget, spare_turns, control)

    def _collect(self) -> None:
        if self._checkpoint and self._latest:
            search, attempt = self._latest
            words = search.position.game.lexicon.words
            known = self._checkpoint.searches.setdefault(search.name, {})
            for guess, cost, is_exact in attempt.trials():
                known[words[guess]] = max((cost, is_exact), known.get(words[guess], (0, False)))

    def save_if_due(self) -> None:
        if time.monotonic() - self._saved_at >= SECONDS_BETWEEN_SAVES:
            self.save()

    def save(self) -> None:
        if self._checkpoint:
            self._collect()
            self._checkpoint.save()
        self._saved_at = time.monotonic()
