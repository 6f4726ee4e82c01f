"""A strategy: a guess, and for each feedback that does not win, a strategy."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cluewise import files, formats
from cluewise.errors import IllegalError
from cluewise.files import StrPath
from cluewise.formats import Line, Step
from cluewise.position import Position
from cluewise.replay import Verdict, replay


@dataclass(frozen=True, eq=False, repr=False)
class Strategy:
    position: Position
    guess: str
    wins: bool
    """Whether the guess is a candidate."""
    branches: Mapping[str, Strategy]

    @classmethod
    def load(cls, path: StrPath, position: Position | None = None) -> Strategy:
        """Read a tree file of any format. Raises IllegalError unless it passes `verify`."""
        tree = formats.read(path)
        position = position or formats.position_of(tree)
        verdict = replay(tree.lines, position)
        if not verdict.valid:
            raise IllegalError(f"{files.shown(path)} is no strategy: {verdict.problems[0]}")
        return _from_paths(position, [[step.guess for step in line.steps] for line in tree.lines])

    def save(self, path: StrPath, format: str | None = None) -> None:  # noqa: A002
        """Write `selby`, `leaderboard`, `deepwordle` or `json`.

        The default is selby for a Wordle tree named `*.tree`, leaderboard for `*.csv`, else json.
        """
        formats.write(path, format, self.position, self._lines())

    def verify(self) -> Verdict:
        """Replay it against every candidate."""
        return replay(self._lines(), self.position)

    def _nodes(self) -> Iterator[Strategy]:
        """Each before its branches. A loop, since a tree can be deeper than Python's stack."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting.extend(reversed(list(node.branches.values())))

    def _lines(self) -> list[Line]:
        """In the order of the feedback, so with a win after the other branches."""
        secrets: dict[int, int] = {}
        for node in reversed(list(self._nodes())):
            secrets[id(node)] = node.wins + sum(secrets[id(to)] for to in node.branches.values())
        win = self.position._winning_feedback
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

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Strategy):
            return NotImplemented
        return self.position == other.position and set(self._lines()) == set(other._lines())

    def __hash__(self) -> int:
        return hash((self.position, self.guess))

    def __repr__(self) -> str:
        return f"<Strategy {self.guess}, with {len(self.branches)} branches>"


def _from_paths(position: Position, paths: list[list[str]]) -> Strategy:
    """Each path is the guesses that find a secret. They must have passed a replay."""
    guess = paths[0][0]
    by_secret = {path[-1]: path[1:] for path in paths}
    branches = {
        feedback: _from_paths(later, [by_secret[secret] for secret in later.candidates])
        for feedback, later in (position.split(guess) if paths != [[guess]] else {}).items()
        if not later.won
    }
    return Strategy(position, guess, guess in by_secret, branches)
