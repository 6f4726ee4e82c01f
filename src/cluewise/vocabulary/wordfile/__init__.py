"""Word files as people save them. docs/formats.md lists the forms that are read."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from cluewise import files
from cluewise.errors import CluewiseError, FormatError, LimitError
from cluewise.files import StrPath
from cluewise.vocabulary import words
from cluewise.vocabulary.wordfile.layout import find_layout
from cluewise.vocabulary.wordfile.rows import Row, json_rows, table_rows
from cluewise.wording import counted, listed, quoted

_ROWS_SHOWN = 3
_NOT_A_WORD = "what is not a word"
_GROUPED = re.compile(r"(\d{1,3}([.,'’ \u00a0\u202f])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?")


@dataclass(frozen=True)
class WordFile:
    weights: dict[str, int]
    """Each word's weight, 1 where the file gives none. 0 means legal, but never the secret."""
    notes: tuple[str, ...]
    """What was skipped or is in doubt, with line numbers."""


def read_words(path: StrPath, *, length: int | None = None, fold_accents: bool = False) -> WordFile:
    """Read a word file. `length` keeps only such words; `fold_accents` reads á as a."""
    if length is not None and not words.MIN_LENGTH <= length <= words.MAX_LENGTH:
        raise LimitError(
            f"words have {words.MIN_LENGTH} to {words.MAX_LENGTH} letters, not {length}"
        )
    text = files.read_text(path)
    reader = _Reader(length, fold_accents)
    try:
        weights = reader.read(text)
    except CluewiseError as error:
        raise type(error)(f"{files.shown(path)}: {error}") from error
    return WordFile(weights, tuple(f"{files.shown(path)}: {note}" for note in reader.notes()))


@dataclass
class _Group:
    """Rows that are alike. A file can have millions, and a message shows only the first."""

    count: int = 0
    first: list[Row] = field(default_factory=list)

    def add(self, row: Row) -> None:
        self.count += 1
        if self.count <= _ROWS_SHOWN:
            self.first.append(row)


class _Reader:
    def __init__(self, length: int | None, fold_accents: bool) -> None:
        self._length = length
        self._fold_accents = fold_accents
        self._unit = "line"
        self._doubts: tuple[str, ...] = ()
        self._skipped: dict[str, _Group] = defaultdict(_Group)
        self._by_length: dict[int, _Group] = defaultdict(_Group)
        self._weights: dict[str, int] = {}
        self._bad_weight: FormatError | None = None
        """Reported last, since it may only follow from another fault."""

    def read(self, text: str) -> dict[str, int]:
        if "İ" in text and ("ı" in text or "i" not in text):
            text = text.replace("I", "ı")  # Turkish, where the capital of i is İ.
        if text.lstrip().startswith(("[", "{")):
            self._unit, entries = "item", json_rows(text)
        else:
            layout = find_layout(table_rows(text), self._length)
            self._doubts, entries = layout.doubts, self._without_total(layout.entries, text)
            self._skipped["the heading"] = _Group(len(layout.heading), layout.heading[:_ROWS_SHOWN])
        for row in entries:
            self._take(row)
        self._check()
        return self._weights

    def notes(self) -> list[str]:
        def places(group: _Group) -> str:
            more = group.count - len(group.first)
            return listed([*map(self._show, group.first), *[f"{more:,} more"] * (more > 0)])

        skipped = ((reason, group) for reason, group in self._skipped.items() if group.count)
        return [*(f"skipped {reason}: {places(group)}" for reason, group in skipped), *self._doubts]

    def _show(self, row: Row) -> str:
        return f"{self._unit} {row.number} ({quoted(' '.join(filter(None, row.cells)), 20)})"

    def _without_total(self, entries: Iterator[Row], text: str) -> Iterator[Row]:
        """Total is a word too, so it goes only if it is last and adds up the others' weights."""
        last, others = next(entries, None), 0
        if last is None:
            return
        for row in entries:
            yield last
            last, others = row, others + 1
        if others > 1 and last.cell(1) and last.cell(0).lower() in ("total", "totals", "sum"):
            again = itertools.islice(find_layout(table_rows(text), self._length).entries, others)
            if self._weight(last) == sum(map(self._weight, again)):
                self._skipped["the sum of the weights"].add(last)
                return
        yield last

    def _take(self, row: Row) -> None:
        word = words.normalize(row.cell(0), fold_accents=self._fold_accents)
        if not words.is_word(word):
            self._skipped[_NOT_A_WORD].add(row)
            return
        length = len(words.letters(word))
        self._by_length[length].add(row)
        if self._length not in (None, length):
            self._skipped[f"words that do not have {self._length} letters"].add(row)
        elif self._length or len(self._by_length) == 1:
            self._keep(word, row)

    def _keep(self, word: str, row: Row) -> None:
        if word in self._weights:
            self._skipped["repeats, keeping the largest weight"].add(row)
        elif len(self._weights) == words.MAX_WORDS:
            raise LimitError(f"it is over the limit of {words.MAX_WORDS:,} words")
        try:
            self._weights[word] = max(self._weight(row), self._weights.get(word, 0))
        except FormatError as error:
            self._bad_weight = self._bad_weight or error

    def _check(self) -> None:
        strays, by_length = self._skipped[_NOT_A_WORD], sorted(self._by_length.items())
        if strays.count > sum(group.count for _, group in by_length):
            raise FormatError(f"most of it is not words, from {self._show(strays.first[0])} on")
        if not by_length:
            raise FormatError("it holds no words")
        if self._length is None and len(by_length) > 1:
            found = [
                f"{group.count:,} of {counted(size, 'letter')} from {self._show(group.first[0])}"
                for size, group in by_length
            ]
            raise FormatError(
                f"its words differ in length: {listed(found, 12)}. Choose one with --length"
            )
        if self._length and self._length not in self._by_length:
            lengths = listed(sorted(self._by_length), 12)
            raise FormatError(
                f"no word has {self._length} letters; the lengths found are {lengths}"
            )
        if self._bad_weight:
            raise self._bad_weight
        words.checked(next(iter(self._weights)))

    def _weight(self, row: Row) -> int:
        text = row.cell(1)
        if not text:
            return 1
        place = f"{self._unit} {row.number}: the weight {quoted(text)}"
        if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):
            raise FormatError(f"{place} could be thousands or a decimal: write digits alone")
        grouped = _GROUPED.fullmatch(text)
        plain = grouped[1].replace(grouped[2], "") if grouped else text.replace(",", ".")
        if re.fullmatch(r"\+?\d{1,30}(\.\d{0,30})?([eE]\+?\d{1,2})?", plain):
            value = Decimal(plain)
            if value == value.to_integral_value():
                return int(value)
        raise FormatError(f"{place} is not a whole number from 0")
