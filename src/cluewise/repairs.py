"""When no word fits: which clues clash, and which small slip would explain it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cluewise.position import Clue, Position


@dataclass(frozen=True)
class Repair:
    """A row as it would be once corrected. Rows count from 1."""

    row: int
    guess: str
    feedback: str
    count: int
    """How many candidates there would then be."""

    def applied_to(self, position: Position) -> Position:
        clues = list(position.clues)
        clues[self.row - 1] = Clue(self.guess, self.feedback)
        return Position(position.game, clues)


def find_clash(position: Position) -> list[int]:
    """Rows that no word fits together, though one fits if any of them is left out."""
    if position.candidates:
        return []
    rows = dict(enumerate(position.clues, 1))
    # From the last, so that the clash that remains is the one that came about first.
    for row in reversed(list(rows)):
        others = [clue for other, clue in rows.items() if other != row]
        if not _of_clues(position, others).candidates:
            del rows[row]
    return list(rows)


def find_repairs(position: Position) -> list[Repair]:
    """The changes of one tile, count or letter that leave candidates, the likeliest first."""
    found = []
    for index, clue in enumerate(position.clues):
        before, after = position.clues[:index], position.clues[index + 1 :]
        if not _of_clues(position, [*before, *after]).candidates:
            continue
        for changed in _slips(position, clue):
            if after and changed.feedback == position._winning_feedback:
                continue
            repaired = _of_clues(position, [*before, changed, *after])
            if repaired.candidates:
                # A wrong tile is a likelier slip than a wrong word that happens to be legal.
                order = (repaired.fallback, changed.guess != clue.guess, -repaired._weight)
                found.append((order, Repair(index + 1, *changed, len(repaired.candidates))))
    return [repair for _, repair in sorted(found, key=lambda pair: pair[0])]


def _of_clues(position: Position, clues: Sequence[Clue]) -> Position:
    return Position._unchecked(position.game, tuple(clues))


def _slips(position: Position, clue: Clue) -> Iterator[Clue]:
    game = position.game
    near = [Clue(clue.guess, feedback) for feedback in game.rule._neighbours(clue.feedback)]
    near += [Clue(guess, clue.feedback) for guess in game._lexicon.one_letter_from(clue.guess)]
    return (changed for changed in near if game.rule._is_possible(*changed))
