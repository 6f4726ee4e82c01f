"""Word files as people save them. docs/formats.md lists the forms that are read."""

import re
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from cluewise import files, words
from cluewise.errors import CluewiseError, FormatError, LimitError, counted, listed, quoted
from cluewise.files import StrPath
from cluewise.wordfile.layout import find_layout
from cluewise.wordfile.rows import Row, json_rows, table_rows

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


class _Reader:
    def __init__(self, length: int | None, fold_accents: bool) -> None:
        self._length = length
        self._fold_accents = fold_accents
        self._unit = "line"
        self._doubts: tuple[str, ...] = ()
        self._skipped: dict[str, list[Row]] = defaultdict(list)

    def read(self, text: str) -> dict[str, int]:
        if "İ" in text and ("ı" in text or "i" not in text):
            text = text.replace("I", "ı")  # Turkish, where the capital of i is İ.
        if text.lstrip().startswith(("[", "{")):
            self._unit = "item"
            return self._weigh(json_rows(text))
        layout = find_layout(table_rows(text), self._length)
        self._doubts = layout.doubts
        self._skipped["the heading"] = layout.heading
        return self._weigh(self._without_total(layout.entries))

    def notes(self) -> list[str]:
        notes = [
            f"skipped {reason}: {listed([*map(self._show, rows[:3]), *rows[3:]], most=3)}"
            for reason, rows in self._skipped.items()
            if rows
        ]
        return [*notes, *self._doubts]

    def _show(self, row: Row) -> str:
        return f"{self._unit} {row.number} ({quoted(' '.join(filter(None, row.cells)), 20)})"

    def _without_total(self, entries: list[Row]) -> list[Row]:
        """Total is a word too, so it goes only if it is last and adds up the others' weights."""
        if len(entries) > 2 and entries[-1].cell(1):
            *others, last = entries
            is_named = last.cell(0).lower() in ("total", "totals", "sum")
            if is_named and self._weight(last) == sum(map(self._weight, others)):
                self._skipped["the sum of the weights"].append(last)
                return others
        return entries

    def _weigh(self, entries: list[Row]) -> dict[str, int]:
        by_length: dict[int, list[tuple[str, Row]]] = defaultdict(list)
        for row in entries:
            word = words.normalize(row.cell(0), fold_accents=self._fold_accents)
            if words.is_word(word):
                by_length[len(words.letters(word))].append((word, row))
            else:
                self._skipped[_NOT_A_WORD].append(row)
        if not entries:
            raise FormatError("it holds no words")
        if 2 * len(strays := self._skipped[_NOT_A_WORD]) > len(entries):
            raise FormatError(f"most of it is not words, from {self._show(strays[0])} on")
        weights: dict[str, int] = {}
        for word, row in self._of_one_length(by_length):
            if word in weights:
                self._skipped["repeats, keeping the largest weight"].append(row)
            weights[word] = max(self._weight(row), weights.get(word, 0))
        words.checked(next(iter(weights)))
        return weights

    def _of_one_length(self, by_length: dict[int, list[tuple[str, Row]]]) -> list[tuple[str, Row]]:
        if self._length is None and len(by_length) > 1:
            found = [
                f"{len(group):,} of {counted(size, 'letter')} from {self._show(group[0][1])}"
                for size, group in sorted(by_length.items())
            ]
            raise FormatError(
                f"its words differ in length: {listed(found, 12)}. Choose one with --length"
            )
        length = self._length or next(iter(by_length))
        if length not in by_length:
            lengths = listed(sorted(by_length), 12)
            raise FormatError(f"no word has {length} letters; the lengths found are {lengths}")
        others = (row for size, group in by_length.items() if size != length for _, row in group)
        self._skipped[f"words that do not have {length} letters"] = sorted(others)
        return by_length[length]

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
