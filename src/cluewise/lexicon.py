"""A game's words as the core sees them: numbered, in the order that breaks ties."""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from cluewise import _core, wordlists
from cluewise.errors import LimitError
from cluewise.rules import Rule
from cluewise.words import letters

Ids = NDArray[np.uint32]

MAX_ALPHABET = 65_536


class Lexicon:
    def __init__(
        self, rule: Rule, mode: str, guesses: Iterable[str], weights: Mapping[str, int]
    ) -> None:
        self.words = wordlists.familiar_first(guesses)
        self.ids = dict(zip(self.words, range(len(self.words)), strict=True))
        self.all = np.arange(len(self.words), dtype=np.uint32)
        self.weights = np.zeros(len(self.words), dtype=np.int64)
        self.weights[self.encode(weights)] = list(weights.values())
        self.core = _core.Game(
            _core.Rule[rule.name], _core.Mode[mode], _number_letters(self.words), self.weights
        )

    def encode(self, words: Iterable[str]) -> Ids:
        return np.fromiter(map(self.ids.__getitem__, words), dtype=np.uint32)

    def decode(self, ids: Ids) -> list[str]:
        return [self.words[number] for number in ids.tolist()]


def _number_letters(words: list[str]) -> NDArray[np.uint16]:
    """A row for each word, and in it a small number for each letter."""
    text = "".join(words)
    if text.isascii():
        numbers = np.frombuffer(text.encode(), dtype=np.uint8)
        return np.array(numbers - numbers.min(), dtype=np.uint16).reshape(len(words), -1)
    alphabet: dict[str, int] = {}
    rows = [[alphabet.setdefault(one, len(alphabet)) for one in letters(word)] for word in words]
    if len(alphabet) > MAX_ALPHABET:
        raise LimitError(f"the words have {len(alphabet):,} letters; the limit is {MAX_ALPHABET:,}")
    return np.array(rows, dtype=np.uint16)
