"""A game's words as the core sees them: numbered, in the order that breaks ties."""

from __future__ import annotations

import functools
import itertools
from array import array
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from cluewise import _core
from cluewise.model import wordlists
from cluewise.model.errors import LimitError
from cluewise.model.rules import Rule
from cluewise.model.scoring import scoring
from cluewise.model.spelling import Spelling

Ids: TypeAlias = "array[int]"
"""The numbers of some words."""

MAX_ALPHABET = 65_536

_FROM_ZERO = {code: code - ord("(") for code in range(ord("("), 128)}


class Lexicon:
    def __init__(
        self,
        rule: Rule,
        spelling: Spelling,
        mode: str,
        guesses: Iterable[str],
        secrets: Mapping[str, int],
        fallback: Mapping[str, int],
    ) -> None:
        self._spelling = spelling
        self.words = wordlists.familiar_first(guesses)
        self.ids = dict(zip(self.words, range(len(self.words)), strict=True))
        self.all = array("I", list(range(len(self.words))))
        self.secrets, self.fallback = self.encode(secrets), self.encode(fallback)
        weights = map({**secrets, **fallback}.get, self.words, itertools.repeat(0))
        self.weights = array("q", list(weights))

        length, tabled, rows = len(spelling.split(self.words[0])), tuple[str, ...](), array("I")
        if not rule.traits.kernel:
            # Strict mode scores each legal guess as if it were the secret.
            rows = self.secrets + self.fallback if mode == "normal" else self.all
            tabled = tuple(self.words)
        self.scoring = scoring(rule, spelling, length, tabled, rows.tobytes())
        self.feedbacks, self.codes = self.scoring.feedbacks, self.scoring.codes
        # The core then numbers the classes of each split, and none may have more than fit.
        if min(len(self.feedbacks), len(secrets) + len(fallback) + 1) > _core.MAX_CODES:
            raise LimitError(
                f"with {length} letters, a game may have {_core.MAX_CODES - 1:,} secrets, not "
                f"{len(secrets) + len(fallback):,}"
            )

        slurs = self.encode(filter(self.ids.__contains__, wordlists.slurs()))
        spellings = self._numbered_letters()
        self.core = _core.Game(
            self.scoring.core, _core.Mode[mode], length, spellings, self.weights, slurs
        )

    @functools.cached_property
    def alphabet(self) -> list[str]:
        """In the order of the game's language."""
        text, split = "".join(self.words), self._spelling.split
        letters = set(text) if text.isascii() else set().union(*map(split, self.words))
        return sorted(letters, key=self._spelling.alphabet.order)

    @property
    def words_to_offer(self) -> list[str]:
        return self.decode(self.fit_to_offer(self.all))

    def fit_to_offer(self, guesses: Ids, sets: Iterable[Ids] = ()) -> Ids:
        """The guesses without slurs, except those of a set of candidates with no other word."""
        needed = {word for ids in sets if all(map(self.is_slur, ids)) for word in ids}
        return self.core.unshunned(guesses, array("I", needed))

    def is_slur(self, number: int) -> bool:
        return self.words[number] in wordlists.slurs()

    def one_letter_from(self, word: str) -> list[str]:
        """The words to offer that differ from the text in one place, familiar ones first."""
        spelled = self._spelling.split(word)
        near = {
            self._spelling.normalize("".join([*spelled[:place], letter, *spelled[place + 1 :]]))
            for place in range(len(spelled))
            for letter in self.alphabet
        }
        return sorted(
            (near - wordlists.slurs() - {word}) & self.ids.keys(), key=self.ids.__getitem__
        )

    def near(self, word: str) -> list[str]:
        """Words that a slip of the fingers would turn into this text."""
        swaps = (word[:i] + word[i : i + 2][::-1] + word[i + 2 :] for i in range(len(word) - 1))
        near = [one for one in swaps if one in self.ids and one not in wordlists.slurs()]
        return near + self.one_letter_from(word)

    def encode(self, words: Iterable[str]) -> Ids:
        return array("I", list(map(self.ids.__getitem__, words)))

    def decode(self, ids: Iterable[int]) -> list[str]:
        return list(map(self.words.__getitem__, ids))

    def _numbered_letters(self) -> array[int]:
        """A small number for each letter of each word, which rises with the alphabet."""
        text = "".join(self.words)
        if text.isascii() and self._spelling.language is None:
            # UTF-16 gives each character two bytes in this machine's order, after a two-byte mark.
            return array("H", text.translate(_FROM_ZERO).encode("utf-16")[2:])
        if (count := len(self.alphabet)) > MAX_ALPHABET:
            raise LimitError(f"the words have {count:,} letters; the limit is {MAX_ALPHABET:,}")
        numbers = {letter: number for number, letter in enumerate(self.alphabet)}
        return array(
            "H", [numbers[one] for word in self.words for one in self._spelling.split(word)]
        )
