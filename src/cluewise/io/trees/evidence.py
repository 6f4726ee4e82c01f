"""How well a tree suits a game: in its own game, a solver's tree is hard to improve.

A hard-mode tree replays in normal mode too, a Hurdle tree in Wordle, and any tree under any
weights. But there it wastes guesses in places that are small enough to see at a glance.
"""

from collections.abc import Sequence

from cluewise.model.errors import IllegalError
from cluewise.model.lines import Line
from cluewise.model.position import Position

_MOST_WORDS_AT_A_GLANCE = 8
_CLEAR_MARGIN = 4

_Paths = list[tuple[str, ...]]


def paths_of(lines: Sequence[Line]) -> _Paths:
    return [line.guesses for line in lines]


def count_flaws(lines: Sequence[Line], start: Position) -> int | None:
    """Counts lost games and small branches that could be shorter. None means it is no strategy."""
    if (branches := branches_of(lines, start)) is None:
        return None
    lost = sum(len(line.steps) > (start.turns_left or len(line.steps)) for line in lines)
    return lost + sum(_is_wasteful(position, paths) for position, paths in branches)


def branches_of(lines: Sequence[Line], start: Position) -> list[tuple[Position, _Paths]] | None:
    """Returns None if it is no strategy. This is quick; `replay` names each fault."""
    whole = paths_of(lines)
    if sorted(path[-1] for path in whole) != sorted(start.candidates):
        return None
    branches = [(start, whole)]
    for position, paths in branches:
        guess, rests = paths[0][0], {path[-1]: path[1:] for path in paths}
        if any(path[0] != guess for path in paths) or rests.get(guess):
            return None
        try:
            classes = position.split(guess) if paths != [(guess,)] else {}
        except IllegalError:
            return None
        for later in classes.values():
            rest = [rests[word] for word in later.game.lexicon.decode(later.candidate_ids)]
            if not later.won:
                branches.append((later, rest))
    return branches


def is_clearly_better(flaws: int, other_flaws: int) -> bool:
    return flaws < other_flaws and flaws * _CLEAR_MARGIN <= other_flaws


def _is_wasteful(position: Position, paths: _Paths) -> bool:
    if len(paths) == 1 or len(paths) > _MOST_WORDS_AT_A_GLANCE:
        return len(paths) == 1 and len(paths[0]) > 1
    lexicon, candidates = position.game.lexicon, position.candidate_ids
    total = sum(len(path) * position.game.weight_of(path[-1]) for path in paths)
    if total == 2 * position.weight - max(map(lexicon.weights.__getitem__, candidates)):
        return False  # No strategy does better than the likeliest word, and then the secret.
    for first in candidates:
        moves = lexicon.core.hasty_tree(candidates, first, len(paths))
        secrets, turns = moves[2::5], moves[3::5]
        costs = (turn * lexicon.weights[one] for one, turn in zip(secrets, turns, strict=True))
        if sum(costs) < total and max(turns) <= max(map(len, paths)):
            return True
    return total > 2 * position.weight and position.rank("max_n", 1)[0].max_n == 1
