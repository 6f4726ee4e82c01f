"""Word files as people save them. docs/formats.md lists the forms that are read."""

import csv
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from cluewise import files, words
from cluewise.errors import CluewiseError, FormatError, LimitError, counted, listed, quoted
from cluewise.files import StrPath

_WORD_HEADERS = re.compile(
    r"(word|answer|solution|secret|guess|term|target|lemma|code|text|name|entry|value)(e?s)?"
    r"|(word|answer)[ _-]?list|dictionary|vocab(ulary)?|list|w[oö]rt(er)?|mots?|palabras?"
)
_WEIGHT_HEADERS = re.compile(r"(weight|count|freq(uency)?|occurrence|prior|score)s?|n")
_NUMBER = re.compile(r"[-+−(]?[\d.,]*\d[\d.,'’ \u00a0\u202f]*(e[-+]?\d+)?\)?%?", re.IGNORECASE)
_QUOTES = "\"'“”‘’„«»`"
_SAMPLE_ROWS = 200
_MOST_HEADING_ROWS = 5


@dataclass(frozen=True)
class WordFile:
    weights: dict[str, int]
    """Each word's weight, 1 where the file gives none. 0 means legal, but never the secret."""
    notes: tuple[str, ...]
    """What was skipped or is in doubt, with line numbers."""


class _Row(NamedTuple):
    number: int
    cells: list[str]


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
        self._warnings: list[str] = []
        self._skipped: dict[str, list[tuple[int, str]]] = defaultdict(list)

    def read(self, text: str) -> dict[str, int]:
        if re.match(r"\s*[\[{]", text):
            self._unit = "item"
            return self._weigh(_json_rows(text))
        rows = _table_rows(text)
        if _is_running_text(rows):
            return self._weigh(
                [_Row(row.number, [cell]) for row in rows for cell in row.cells if cell]
            )
        return self._weigh(self._columns(rows))

    def notes(self) -> list[str]:
        notes = list(self._warnings)
        for reason, rows in self._skipped.items():
            places = [f"{self._unit} {number} ({quoted(text, 20)})" for number, text in rows[:3]]
            notes.append(f"skipped {reason}: {listed([*places, *rows[3:]], most=3)}")
        return notes

    def _columns(self, rows: list[_Row]) -> list[_Row]:
        """Each row as its word and its weight, without the title and the header."""
        shapes = Counter(tuple(map(_is_number, row.cells)) for row in rows[:_SAMPLE_ROWS][::-1])
        numeric = shapes.most_common(1)[0][0] if shapes else ()
        word_at = numeric.index(False) if False in numeric else 0
        weight_at = next((at for at in range(word_at + 1, len(numeric)) if numeric[at]), None)
        header = _header(rows[: min(_MOST_HEADING_ROWS, len(rows) - 1)], numeric)
        if header:
            word_at = next(_named(_WORD_HEADERS, header), word_at)
            weight_at = next(_named(_WEIGHT_HEADERS, header), weight_at)
            heading = rows.index(header) + 1
        else:
            heading = self._heading_rows(rows, word_at)
        for row in rows[:heading]:
            self._skip("the heading", row)

        def pick(row: _Row) -> _Row:
            word, weight = (
                _cell(row, word_at),
                _cell(row, word_at + 1 if weight_at is None else weight_at),
            )
            if weight_at is not None or _is_number(weight):
                return _Row(row.number, [word, weight])
            # Extra cells in a list of single words make a phrase, which is skipped whole.
            return _Row(row.number, [" ".join(row.cells) if len(numeric) == 1 else word])

        return [pick(row) for row in rows[heading:]]

    def _heading_rows(self, rows: list[_Row], word_at: int) -> int:
        """How many of the first rows are a title, or a header that no column of numbers betrays."""
        lengths = Counter(_length(_cell(row, word_at)) for row in rows[1:_SAMPLE_ROWS])
        usual = self._length or (lengths.most_common(1)[0][0] if lengths else 0)
        for index, row in enumerate(rows[: min(_MOST_HEADING_ROWS, len(rows) - 1)]):
            text, below = _cell(row, word_at), rows[index + 1]
            is_label = _WORD_HEADERS.fullmatch(text.lower())
            is_phrase = len(row.cells) > len(rows[-1].cells) and not any(
                map(_is_number, row.cells[1:2])
            )
            if is_phrase or not words.is_word(words.normalize(text)):
                continue
            if _length(text) == usual:
                if is_label:
                    self._warnings.append(
                        f"kept {quoted(text)} on line {row.number} as a word; if it is a header, "
                        "delete it or put # before it"
                    )
                return index
            stands_out = text.istitle() and not _cell(rows[-1], word_at).istitle()
            if not (is_label or stands_out or below.number > row.number + 1):
                return index
        return min(_MOST_HEADING_ROWS, max(0, len(rows) - 1))

    def _weigh(self, rows: list[_Row]) -> dict[str, int]:
        by_length: dict[int, dict[str, int]] = defaultdict(dict)
        first_rows: dict[int, _Row] = {}
        for row in rows:
            word = words.normalize(_cell(row, 0), fold_accents=self._fold_accents)
            if not words.is_word(word):
                self._skip("what is not a word", row)
                continue
            length = len(words.letters(word))
            first_rows.setdefault(length, row)
            if self._length not in (None, length):
                self._skip(f"words that do not have {self._length} letters", row)
                continue
            weight = _weight(_cell(row, 1), f"{self._unit} {row.number}")
            if word in by_length[length]:
                self._skip("repeats, keeping the largest weight", row)
            by_length[length][word] = max(weight, by_length[length].get(word, 0))
        if len(by_length) != 1:
            raise FormatError(self._describe_lengths(by_length, first_rows))
        (weights,) = by_length.values()
        words.checked(next(iter(weights)))
        return weights

    def _describe_lengths(
        self, by_length: dict[int, dict[str, int]], first: dict[int, _Row]
    ) -> str:
        if not first:
            return "it holds no words"
        if not by_length:
            return f"no word has {self._length} letters; the lengths found are {listed(sorted(first), 12)}"
        found = [
            f"{len(group):,} of {counted(length, 'letter')} (from {self._unit} {first[length].number})"
            for length, group in sorted(by_length.items())
        ]
        return f"its words differ in length: {listed(found, 12)}. Choose one with --length"

    def _skip(self, reason: str, row: _Row) -> None:
        self._skipped[reason].append((row.number, " ".join(filter(None, row.cells))))


def _json_rows(text: str) -> list[_Row]:
    try:
        document = json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError) as error:
        raise FormatError(f"it starts like JSON, but is not: {error}") from error
    rows = []
    for number, item in enumerate(document.items() if isinstance(document, dict) else document, 1):
        match item:
            case str(word) | {"word": str(word), "weight": None}:
                rows.append(_Row(number, [word]))
            case [str(word), str(weight)] | {"word": str(word), "weight": str(weight)}:
                rows.append(_Row(number, [word, weight]))
            case {"word": str(word)} if "weight" not in item:
                rows.append(_Row(number, [word]))
            case _:
                raise FormatError(f"item {number} is neither a word nor a word with its weight")
    return rows


def _table_rows(text: str) -> list[_Row]:
    lines = [
        (number, content)
        for number, line in enumerate(text.split("\n"), 1)
        if (content := re.split(r"(?:^|\s)#", line, maxsplit=1)[0] if "#" in line else line).strip()
        and not re.fullmatch(r'"?sep=.?"?', content.strip())
    ]
    sample = [line for _, line in lines[:_SAMPLE_ROWS]]
    # A tie goes to the earlier: a file with semicolons may have commas in its numbers.
    separator = max("\t;|,", key=lambda sign: sum(sign in line for line in sample))
    rows = (_Row(number, _cells(line, separator)) for number, line in lines)
    return [row for row in rows if row.cells]


def _cells(line: str, separator: str) -> list[str]:
    """A file may mix separators, so a line that lacks the usual one is split at any."""
    if separator not in line:
        cells = re.split(r"[\s,;]+", line.strip(), maxsplit=0 if '"' not in line else 1)
    elif '"' in line and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    else:
        cells = line.split(separator)
    cells = [cell.strip().removeprefix("=").strip(_QUOTES).strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _is_running_text(rows: list[_Row]) -> bool:
    """Whether the lines hold several words each, all of one length, instead of columns."""
    sample = rows[:_SAMPLE_ROWS]
    cells = [cell for row in sample for cell in row.cells if cell]
    if len(cells) < 2 * len(sample) or len(set(map(_length, cells))) != 1:
        return False
    # Two numbers of one length on a line may be a code and its weight.
    return not any(map(_is_number, cells)) or len(cells) > 2 * len(sample)


def _header(leading: list[_Row], numeric: tuple[bool, ...]) -> _Row | None:
    """The row that names the columns, where there are several. `numeric` is a data row's shape."""
    data_above = False
    for row in leading if len(numeric) > 1 else ():
        shape = tuple(map(_is_number, row.cells))
        if len(shape) == len(numeric):
            labelled = [*_named(_WORD_HEADERS, row), *_named(_WEIGHT_HEADERS, row)]
            # Text over a column of numbers, or nothing over the row numbers of a data frame.
            betrayed = any(numeric) and not data_above and not (any(shape) and row.cells[0])
            if betrayed or (labelled and not any(shape)):
                return row
        data_above |= shape == numeric
    return None


def _named(names: re.Pattern[str], header: _Row) -> Iterator[int]:
    return (at for at, cell in enumerate(header.cells) if names.fullmatch(cell.lower()))


def _cell(row: _Row, at: int) -> str:
    return row.cells[at] if at < len(row.cells) else ""


def _length(text: str) -> int:
    return len(words.letters(words.normalize(text)))


def _is_number(text: str) -> bool:
    return len(text) < 40 and _NUMBER.fullmatch(text) is not None


def _weight(text: str, place: str) -> int:
    if not text:
        return 1
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):
        raise FormatError(
            f"{place}: the weight {text} could be thousands or a decimal: write it with digits alone"
        )
    grouped = re.fullmatch(
        r"(\d{1,3}([.,'’ \u00a0\u202f])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?", text
    )
    plain = grouped[1].replace(grouped[2], "") if grouped else text.replace(",", ".")
    if re.fullmatch(r"\+?\d{1,30}(\.\d{0,30})?(e\+?\d{1,2})?", plain, re.IGNORECASE):
        value = Decimal(plain)
        if value == value.to_integral_value():
            return int(value)
    raise FormatError(f"{place}: the weight {quoted(text)} is not a whole number from 0")
