"""Which rows and columns of a table hold the words and their weights."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from cluewise.vocabulary import words
from cluewise.vocabulary.wordfile.rows import SAMPLE_CELLS, SAMPLE_ROWS, Row, is_number
from cluewise.wording import quoted

_WORD_LABEL = re.compile(
    r"(word|answer|solution|secret|guess|term|target|lemma|code|text|name|entry|value)(e?s)?"
    r"|(word|answer)[ _-]?list|dictionary|vocab(ulary)?|list|w[oö]rt(er)?|mots?|palabras?",
    re.IGNORECASE,
)
_WEIGHT_LABEL = re.compile(r"(weight|count|freq(uency)?|occurrence|prior|score)s?|n", re.IGNORECASE)
_SERIAL_LABEL = re.compile(
    r"(word|puzzle|game|row)?[ _]?(number|num|no\.?|nr\.?|id|#)?|rank|index|day|date|year|length",
    re.IGNORECASE,
)
_MOST_HEADING_ROWS = 5


@dataclass(frozen=True)
class Layout:
    entries: Iterator[Row]
    """Each a word, then its weight if it has one."""
    heading: list[Row]
    """The title and the header."""
    doubts: tuple[str, ...] = ()
    """Choices that the file did not settle, for the user to check."""


def find_layout(stream: Iterator[Row], length: int | None) -> Layout:
    """`length` is that of the words wanted, if it is known."""
    sample = list(itertools.islice(stream, SAMPLE_ROWS))
    if not sample or _is_running_text(sample):
        rows = itertools.chain(sample, stream)
        return Layout((Row(row.number, [cell]) for row in rows for cell in row.cells if cell), [])
    # In a tie the later row's shape counts, since the earlier may be the header.
    shape = Counter(row.shape for row in reversed(sample)).most_common(1)[0][0]
    word_at = max(0, shape.find("a" if "a" in shape else "9"))
    header = _header(sample, shape)
    if header is not None:
        rows = itertools.chain(sample[header + 1 :], stream)
        return _under_header(sample[: header + 1], rows, shape, word_at)

    start = _title_rows(sample, word_at, length)
    weight_at = next(_numbers_after(word_at, shape), None)
    rows = itertools.chain(sample[start:], stream)
    entries = (_plain_entry(row, shape, word_at, weight_at) for row in rows)
    doubts = []
    first = _plain_entry(sample[start], shape, word_at, weight_at)
    if _WORD_LABEL.fullmatch(first.cell(0)):
        place = f"line {first.number} ({quoted(first.cell(0))})"
        doubts.append(f"kept {place} as a word. If it is a header, put # before it")
    if shape.count("a") > 1:
        doubts.append(f"took the words from column {word_at + 1}, and skipped the other text")
    return Layout(entries, sample[:start], tuple(doubts))


def _under_header(heading: list[Row], rows: Iterator[Row], shape: str, word_at: int) -> Layout:
    header = heading[-1]
    word_at = next(_labelled(_WORD_LABEL, header), word_at)
    weight_at = next(_labelled(_WEIGHT_LABEL, header), None)
    doubts = []
    if weight_at is None:
        serials = set(_labelled(_SERIAL_LABEL, header))
        weight_at = next((at for at in _numbers_after(word_at, shape) if at not in serials), None)
        if weight_at is not None:
            doubts.append(f"took the column {quoted(header.cell(weight_at))} as the weights")
    is_last = weight_at == len(shape) - 1
    entries = (
        Row(row.number, [row.cell(word_at), _number_at(row, weight_at, may_spill=is_last)])
        for row in rows
    )
    return Layout(entries, heading, tuple(doubts))


def _plain_entry(row: Row, shape: str, word_at: int, weight_at: int | None) -> Row:
    if len(row.cells) == len(shape) == 1:
        return row
    if weight_at is None and is_number(row.cell(word_at + 1)):
        weight_at = word_at + 1
    if weight_at is None and len(shape) == 1:
        # In a list of single words, more cells make a phrase, which is skipped whole.
        return Row(row.number, [" ".join(row.cells)])
    return Row(row.number, [row.cell(word_at), _number_at(row, weight_at, may_spill=True)])


def _number_at(row: Row, at: int | None, *, may_spill: bool) -> str:
    """Unquoted, 1,200 falls into two cells. It must not be read as 1."""
    if at is None:
        return ""
    joined = ",".join(row.cells[at:])
    return joined if may_spill and re.fullmatch(r"\d{1,3}(,\d{3})+", joined) else row.cell(at)


def _numbers_after(word_at: int, shape: str) -> Iterator[int]:
    return (at for at in range(word_at + 1, len(shape)) if shape[at] == "9")


def _is_running_text(sample: list[Row]) -> bool:
    """Whether the lines hold several words each, nearly all of one length, instead of columns."""
    cells = [cell for row in sample for cell in row.cells[:SAMPLE_CELLS] if cell]
    commonest = max(Counter(map(_length, cells)).values(), default=0)
    if len(cells) <= 1.5 * len(sample) or commonest < 0.8 * len(cells):
        return False
    # Two numbers of one length on a line may be a code and its weight.
    are_numbers = [is_number(cell) for cell in cells]
    return not any(are_numbers) or (all(are_numbers) and len(cells) > 2 * len(sample))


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
    lengths = Counter(_length(row.cell(word_at)) for row in rows[1:])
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
