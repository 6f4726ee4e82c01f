"""When no word fits: which clues clash, and which small slip would explain it."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace

from cluewise.games.boards import Boards
from cluewise.games.position import Position
from cluewise.games.stage import AnyStage, Clue, Stage


@dataclass(frozen=True)
class Repair:
    """A row as it would be once corrected. Rows count from 1."""

    row: int
    guess: str
    feedback: str
    count: int
    """How many candidates there would then be, on the board that had none."""

    def applied_to(self, stage: AnyStage) -> AnyStage:
        clues = list(stage.clues)
        clues[self.row - 1] = Clue(self.guess, self.feedback)
        return stage._at(clues)


def failing_board(boards: Boards) -> int | None:
    """The first that no word fits, counted from 0."""
    return next((board for board, at in enumerate(boards.positions) if not at._fits), None)


def find_clash(stage: Stage) -> list[int]:
    """Rows that no word fits together, though one fits if any of them is left out."""
    if stage._fits:
        return []
    if isinstance(stage, Boards):
        if (board := failing_board(stage)) is None:  # The boards clash with each other.
            return list(range(1, len(stage.clues) + 1))
        stage = stage.positions[board]
    rows = dict(enumerate(stage.clues, 1))
    # From the last, so that the clash that remains is the one that came about first.
    for row in reversed(list(rows)):
        if not stage._at(clue for other, clue in rows.items() if other != row)._fits:
            del rows[row]
    return list(rows)


def find_repairs(stage: Position | Boards) -> list[Repair]:
    """The changes of one tile, count or letter that leave candidates, the likeliest first."""
    if isinstance(stage, Boards):
        board = failing_board(stage)
        return [] if board is None else list(_board_repairs(stage, board))
    found = []
    for index, clue in enumerate(stage.clues):
        before, after = stage.clues[:index], stage.clues[index + 1 :]
        if not stage._at([*before, *after])._fits:
            continue
        for changed in _slips(stage, clue):
            if after and changed.feedback == stage._winning_feedback:
                continue
            repaired = stage._at([*before, changed, *after])
            if repaired._fits:
                # A wrong tile is a likelier slip than a wrong word that happens to be legal.
                order = (repaired.fallback, changed.guess != clue.guess, -repaired._weight)
                found.append((order, Repair(index + 1, *changed, len(repaired.candidates))))
    return [repair for _, repair in sorted(found, key=lambda pair: pair[0])]


def _board_repairs(boards: Boards, board: int) -> Iterator[Repair]:
    """Only those that change nothing for the other boards, or for the later rows."""
    win = boards._winning_feedback
    for repair in find_repairs(boards.positions[board]):
        guess, feedback = boards.clues[repair.row - 1]
        parts = feedback.split("/")
        unsolves = parts[board] == win and repair.row < len(boards.clues)
        if repair.guess == guess and not unsolves and not (repair.feedback == win and win in parts):
            parts[board] = repair.feedback
            yield replace(repair, feedback="/".join(parts))


def _slips(position: Position, clue: Clue) -> Iterator[Clue]:
    game = position.game
    near = [Clue(clue.guess, feedback) for feedback in game.rule._neighbours(clue.feedback)]
    near += [Clue(guess, clue.feedback) for guess in game._lexicon.one_letter_from(clue.guess)]
    return (changed for changed in near if game.rule._is_possible(*changed))


def misfit_document(position: Position | Boards, repairs: list[Repair]) -> dict[str, object]:
    if position.candidates:
        return {}
    return {"clash": find_clash(position), "repairs": [asdict(one) for one in repairs]}
