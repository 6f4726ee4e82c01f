"""A strategy as the core returns it: five numbers for each move (see core/search/tree.hpp)."""

import functools
from array import array
from collections.abc import Iterator, Mapping, Sequence

from cluewise.model.lexicon import Lexicon
from cluewise.model.position import Position
from cluewise.model.strategy import Strategy

_FIELDS = 5


def graft(moves: "array[int]", branch: Sequence[int], parent: int, code: int, turns: int) -> int:
    """Adds a strategy as the reply to a move that ends so many turns. Returns its first index."""
    start = len(moves) // _FIELDS
    added = array("i", branch)
    added[0::_FIELDS] = array("i", [start + earlier for earlier in added[0::_FIELDS]])
    added[3::_FIELDS] = array("i", [turns + turn for turn in added[3::_FIELDS]])
    added[0], added[1] = parent, code
    moves.extend(added)
    return start


class Plan:
    def __init__(self, numbers: Sequence[int], lexicon: Lexicon) -> None:
        self.numbers = numbers
        self._moves = list(zip(*[iter(numbers)] * _FIELDS, strict=True))
        weights = lexicon.weights
        self.games = [(turn, weights[guess]) for _, _, guess, turn, wins in self._moves if wins]
        """Each secret's guesses and weight."""
        self.total = sum(turn * weight for turn, weight in self.games)
        self.depth = max(self.games)[0]

    def misses(self, turns: int) -> int:
        """The weight of the secrets that take more than so many guesses."""
        return sum(weight for turn, weight in self.games if turn > turns)

    def strategy(self, position: Position) -> Strategy:
        lexicon = position.game.lexicon
        nodes: list[Strategy] = []
        branches: list[dict[str, Strategy]] = []
        for parent, code, guess, _, wins in self._moves:
            if parent >= 0:
                position = nodes[parent].position.then(nodes[parent].guess, lexicon.feedbacks[code])
            branches.append({})
            nodes.append(Strategy(position, lexicon.words[guess], bool(wins), branches[-1]))
        for index in sorted(range(1, len(nodes)), key=lambda index: self._moves[index][1]):
            parent, code, *_ = self._moves[index]
            branches[parent][lexicon.feedbacks[code]] = nodes[index]
        return nodes[0]


class Branches(Mapping[str, Strategy]):
    """The strategies after a guess, made when first used, since a huge tree takes seconds."""

    def __init__(self, parts: Sequence[Strategy | tuple[Position, Plan]]) -> None:
        self._parts = parts

    @functools.cached_property
    def _made(self) -> dict[str, Strategy]:
        made = (
            one if isinstance(one, Strategy) else one[1].strategy(one[0]) for one in self._parts
        )
        return {one.position.clues[-1].feedback: one for one in made}

    def __getitem__(self, feedback: str) -> Strategy:
        return self._made[feedback]

    def __iter__(self) -> Iterator[str]:
        return iter(self._made)

    def __len__(self) -> int:
        return len(self._parts)
