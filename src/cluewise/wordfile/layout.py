"""Which rows and columns of a table hold the words and their weights."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from cluewise import words
from cluewise.wordfile.rows import SAMPLE_ROWS, Row, is_number

_WORD_LABEL = re.compile(
    r"(word|answer|solution|secret|guess|term|target|lemma|code|text|name|entry|value)(e?s)?"
    r"|(word|answer)[ _-]?list|dictionary|vocab(ulary)?|list|w[oö]rt(er)?|mots?|palabras?",
    re.IGNORECASE,
)
_WEIGHT_LABEL = re.compile(r"(weight|count|freq(uency)?|occurrence|prior|score)s?|n", re.IGNORECASE)
_MOST_HEADING_ROWS = 5


@dataclass(frozen=True)
class Layout:
    entries: list[Row]
    """Each a word, then its weight if it has one."""
    heading: list[Row]
    """The title and the header."""
    doubtful: Row | None = None
    """A first entry that might be a header."""


def find_layout(rows: list[Row], length: int | None) -> Layout:
    """`length` is that of the words wanted, if it is known."""
    if not rows or _is_running_text(rows):
        return Layout([Row(row.number, [cell]) for row in rows for cell in row.cells if cell], [])
    # In a tie the later row's shape counts, since the earlier may be the header.
    shape = Counter(row.shape for row in reversed(rows[:SAMPLE_ROWS])).most_common(1)[0][0]
    word_at = shape.index("a" if "a" in shape else "9")
    weight_at = shape.index("9", word_at + 1) if "9" in shape[word_at + 1 :] else None
    header = _header(rows, shape)
    if header is None:
        start = _title_rows(rows, word_at, length)
    else:
        word_at = next(_labelled(_WORD_LABEL, rows[header]), word_at)
        weight_at = next(_labelled(_WEIGHT_LABEL, rows[header]), weight_at)
        start = header + 1

    def entry(row: Row) -> Row:
        weight = row.cell(word_at + 1 if weight_at is None else weight_at)
        if weight_at is not None or is_number(weight):
            return Row(row.number, [row.cell(word_at), weight])
        # In a list of single words, more cells make a phrase, which is skipped whole.
        return Row(row.number, [" ".join(row.cells) if len(shape) == 1 else row.cell(word_at)])

    entries = [entry(row) for row in rows[start:]]
    is_doubtful = header is None and entries and _WORD_LABEL.fullmatch(entries[0].cell(0))
    return Layout(entries, rows[:start], entries[0] if is_doubtful else None)


def _is_running_text(rows: list[Row]) -> bool:
    """Whether the lines hold several words each, all of one length, instead of columns."""
    sample = rows[:SAMPLE_ROWS]
    cells = [cell for row in sample for cell in row.cells if cell]
    if len(cells) <= 1.5 * len(sample) or len(set(map(_length, cells))) != 1:
        return False
    # Two numbers of one length on a line may be a code and its weight.
    return not any(map(is_number, cells)) or len(cells) > 2 * len(sample)


def _header(rows: list[Row], shape: str) -> int | None:
    """The last row that names the columns, where there are several. `shape` is a data row's."""
    header = None
    data_above = False
    for index, row in enumerate(rows[:_MOST_HEADING_ROWS] if len(shape) > 1 else []):
        if len(row.cells) == len(shape):
            is_text = "9" not in row.shape
            names_weights = is_text and any(True for _ in _labelled(_WEIGHT_LABEL, row))
            names_words = is_text and any(True for _ in _labelled(_WORD_LABEL, row))
            # Text over a column of numbers, or nothing over the row numbers of a data frame.
            tops_numbers = "9" in shape and (is_text or row.shape[0] == " " != shape[0])
            first = header is None
            if names_weights or (first and (names_words or (tops_numbers and not data_above))):
                header = index
        data_above |= row.shape == shape
    return header


def _title_rows(rows: list[Row], word_at: int, length: int | None) -> int:
    """How many of the first rows are a title, or a header that no other column betrays."""
    lengths = Counter(_length(row.cell(word_at)) for row in rows[1:SAMPLE_ROWS])
    usual = length or max(lengths, key=lengths.__getitem__, default=0)
    most = min(_MOST_HEADING_ROWS, len(rows) - 1)
    for index, row in enumerate(rows[:most]):
        text = row.cell(word_at)
        is_phrase = len(row.cells) > len(rows[-1].cells) and not is_number(row.cell(word_at + 1))
        if is_phrase or not words.is_word(words.normalize(text)):
            continue
        stands_out = text.istitle() and not rows[-1].cell(word_at).istitle()
        stands_apart = rows[index + 1].number > row.number + 1
        if _length(text) == usual or not (
            stands_out or stands_apart or _WORD_LABEL.fullmatch(text)
        ):
            return index
    return most


def _labelled(label: re.Pattern[str], header: Row) -> Iterator[int]:
    return (at for at, cell in enumerate(header.cells) if label.fullmatch(cell))


def _length(text: str) -> int:
    return len(words.letters(words.normalize(text)))
