"""Families such as .atch, in which the hard modes can leave a player to guess one word a turn."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from cluewise.model.display import Rows
from cluewise.model.position import Position
from cluewise.model.spelling import Spelling
from cluewise.model.strategy import Strategy

SMALLEST_TRAP = 4
"""A smaller family seldom costs anybody a game."""


@dataclass(frozen=True)
class Trap:
    pattern: str
    words: tuple[str, ...]


def find_traps(position: Position) -> Rows[Trap]:
    """The families of candidates that outnumber the turns left, the largest first.

    Their words differ in one place. Guess one, and another as the secret turns the other places
    green. Each later guess must keep those greens, and so rules out one word at most.
    """
    game, turns = position.game, position.turns_left
    if game.mode == "normal" or not game.rule.traits.has_tiles or turns is None or turns < 2:
        return Rows()
    return families(position.candidates, game.spelling, turns + 1)


def families(words: Iterable[str], spelling: Spelling, least: int = 2) -> Rows[Trap]:
    """The sets of at least so many words that differ in one place, the largest first."""
    found = defaultdict(list)
    for word in sorted(words):
        letters = spelling.split(word)
        for place in range(len(letters)):
            found["".join([*letters[:place], ".", *letters[place + 1 :]])].append(word)
    traps = [Trap(name, tuple(family)) for name, family in found.items() if len(family) >= least]
    return Rows(sorted(traps, key=lambda trap: (-len(trap.words), trap.pattern)))


def worst_branch(strategy: Strategy) -> Position | None:
    """The position after its first guess in which the strategy loses the most games."""
    worst = max(strategy.branches.values(), key=lambda branch: branch.tally.lost, default=None)
    return worst.position if worst and worst.tally.lost else None
