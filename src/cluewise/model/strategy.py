"""A strategy: a guess, and for each feedback that does not win, a strategy."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from cluewise.model.arguments import type_checked
from cluewise.model.display import Displayed, Record
from cluewise.model.errors import IllegalError
from cluewise.model.lines import Line, Step
from cluewise.model.position import Position
from cluewise.model.replay import Played, Tally, Verdict, replay
from cluewise.model.state import Clue


@dataclass(frozen=True)
class Finish(Displayed):
    """After the clues, the guess gives each of the candidates a feedback of its own."""

    clues: tuple[Clue, ...]
    guess: str
    candidates: tuple[str, ...]

    @property
    def count(self) -> int:
        return len(self.candidates)

    def document(self) -> dict[str, object]:
        return {
            "clues": [clue._asdict() for clue in self.clues],
            "guess": self.guess,
            "count": self.count,
            "candidates": self.candidates,
        }


@dataclass(frozen=True, eq=False, repr=False)
class Strategy(Displayed):
    position: Position
    guess: str
    wins: bool
    """Whether the guess is a candidate."""
    branches: Mapping[str, Strategy]
    goal: str | None = None
    """What the search was asked for. Only the root of its strategy has that."""

    @classmethod
    @type_checked
    def load(cls, path: str | os.PathLike[str], position: Position | None = None) -> Strategy:
        """Read a tree file of any format. Raises IllegalError unless it finds every secret.

        Without a position, it is the one that the file names, or else the one that it suits.
        A tree that goes past the turn limit is read too: `verify` and `tally` tell of that.
        """
        from cluewise.io.trees import storage

        return storage.load(path, position)

    @classmethod
    def of(cls, lines: Sequence[Line], position: Position, goal: str | None) -> Strategy:
        """Raises IllegalError unless the lines find every secret."""
        verdict = replay(lines, position, lenient=True)
        if not verdict.valid:
            raise IllegalError(verdict.problems[0])
        return replace(_from_paths(position, [line.guesses for line in lines]), goal=goal)

    @type_checked
    def save(
        self,
        path: str | os.PathLike[str],
        format: str | None = None,  # noqa: A002
        *,
        force: bool = False,
    ) -> None:
        """Write `selby`, `leaderboard`, `deepwordle` or `json`.

        The default is selby for a Wordle tree named `*.tree`, leaderboard for `*.csv`, else json.
        Unless forced, it replaces only a tree of ours for the same position that is no better.
        """
        from cluewise.io.trees import storage

        storage.save(self, path, format, storage.Safeguards(force))

    def verify(self) -> Verdict:
        """Replay it against every candidate."""
        return replay(self.lines(), self.position)

    @property
    def tally(self) -> Tally:
        """The figures are taken on trust. `verify` gets them by playing."""
        weight_of = self.position.game.weight_of
        games = ((self.turn(node), weight_of(node.guess)) for node in self.nodes() if node.wins)
        return Tally.of(games, self.position.turns_left)

    @property
    def finish(self) -> Finish | None:
        """The most dramatic: of the guesses on the turn before its deepest, the one that tells the
        most candidates apart. None if it has only one turn.
        """
        # On that turn, each branch is a single word, or the tree would go deeper.
        last = max(
            (node for node in self.nodes() if node.branches),
            key=lambda node: (len(node.position.clues), node.wins + len(node.branches)),
            default=None,
        )
        if last is None:
            return None
        words = [*[last.guess] * last.wins, *(leaf.guess for leaf in last.branches.values())]
        return Finish(last.position.clues, last.guess, tuple(sorted(words)))

    def records(self) -> list[Record]:
        """A game for each secret, as pandas and Polars take them."""
        weight_of, turns = self.position.game.weight_of, self.position.turns_left
        paths = (line.guesses for line in self.lines())
        games = (
            Played(path[-1], path, weight_of(path[-1]), len(path) <= (turns or len(path)))
            for path in paths
        )
        return [game.record() for game in games]

    def turn(self, node: Strategy) -> int:
        return len(node.position.clues) - len(self.position.clues) + 1

    def sizes(self) -> dict[int, int]:
        """How many secrets each node finds, by its `id`."""
        sizes: dict[int, int] = {}
        for node in reversed(list(self.nodes())):
            sizes[id(node)] = node.wins + sum(sizes[id(to)] for to in node.branches.values())
        return sizes

    def nodes(self) -> Iterator[Strategy]:
        """Yields each node before its branches. It loops, since a tree can outgrow the stack."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting.extend(reversed(list(node.branches.values())))

    def lines(self) -> list[Line]:
        """The lines come in the order of their feedback, so a win follows the other branches."""
        secrets = self.sizes()
        win = self.position.winning_feedback
        lines = []
        waiting: list[tuple[Strategy | None, tuple[Step, ...]]] = [(self, ())]
        while waiting:
            here, path = waiting.pop()
            if here is None:
                lines.append(Line(path))
                continue
            turn = len(self.position.clues) + len(path) + 1
            if here.wins:
                waiting.append((None, (*path, Step(here.guess, win, None, turn))))
            for feedback, to in reversed(list(here.branches.items())):
                waiting.append((to, (*path, Step(here.guess, feedback, secrets[id(to)], turn))))
        return lines

    def __reduce__(self) -> tuple[object, ...]:
        """It is pickled flat, since a tree can outgrow the stack."""
        nodes = [(n.position, n.guess, n.wins, tuple(n.branches), n.goal) for n in self.nodes()]
        return _from_nodes, (nodes,)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Strategy):
            return NotImplemented
        return self.position == other.position and set(self.lines()) == set(other.lines())

    def __hash__(self) -> int:
        return hash((self.position, self.guess))

    def __repr__(self) -> str:
        return f"<Strategy {self.guess}, with {len(self.branches)} branches>"


def _from_nodes(nodes: list[tuple[Position, str, bool, tuple[str, ...], str | None]]) -> Strategy:
    made: list[Strategy] = []
    for position, guess, wins, feedbacks, goal in reversed(nodes):
        branches = {feedback: made.pop() for feedback in feedbacks}
        made.append(Strategy(position, guess, wins, branches, goal))
    return made.pop()


def _from_paths(position: Position, paths: list[tuple[str, ...]]) -> Strategy:
    """Each path is the guesses that find a secret. They must have passed a replay."""
    guess = paths[0][0]
    by_secret = {path[-1]: path[1:] for path in paths}
    branches = {
        feedback: _from_paths(later, [by_secret[secret] for secret in later.candidates])
        for feedback, later in (position.split(guess) if paths != [(guess,)] else {}).items()
        if not later.won
    }
    return Strategy(position, guess, guess in by_secret, branches)
