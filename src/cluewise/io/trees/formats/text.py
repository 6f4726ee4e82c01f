"""The three formats with a line for each secret: Selby's, the leaderboard's and Deep Wordle's."""

import csv
import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from cluewise.io import files
from cluewise.io.trees.formats.contents import MAX_TREE_DEPTH, check_guess_count, unknown_format
from cluewise.model import words
from cluewise.model.errors import FormatError, LimitError
from cluewise.model.lines import Line, Step
from cluewise.model.phrases import quoted
from cluewise.model.rules.squares import SQUARE, drawn
from cluewise.model.rules.tiles import read_tiles

_SELBY_FEEDBACK = re.compile(r"([BYG]{2,})(\d{1,4})", re.IGNORECASE)
_TO_SELBY = str.maketrans(".yg", "BYG")
_TO_SQUARES = str.maketrans(".yg", "⬜🟨🟩")
_SQUARE = re.compile(SQUARE)
_SEPARATORS = ",;\t|"
_LABEL = re.compile(
    r"(guess(es)?|words?|turn|try|move|step|round|row|col(umn)?|opener|start|answer|secret|title"
    r"|first|second|third|fourth|fifth|sixth|final|last)\d*"
)
_MOST_HEADING_LINES = 5
_SAMPLE_ROWS = 21
_LONGEST_LINE = 100 * MAX_TREE_DEPTH

_Numbered = list[tuple[int, str]]


def parse(text: str) -> tuple[str, list[Line]]:
    """Returns the name of the format, which the content tells, and the lines."""
    filled = (
        (number, line)
        for number, line in files.numbered_lines(text)
        if line.strip().strip(_SEPARATORS + ' "')
    )
    numbered = list(itertools.islice(filled, words.MAX_WORDS + 1))
    if len(numbered) > words.MAX_WORDS:
        raise LimitError(f"it is over the limit of {words.MAX_WORDS:,} lines")
    if any(len(line) > _LONGEST_LINE for _, line in numbered):
        raise LimitError(f"a line has more than {_LONGEST_LINE:,} characters")
    sample = [line.strip() for _, line in numbered[: _MOST_HEADING_LINES + 2]]
    if any(_SQUARE.search(drawn(line)) for line in sample):
        return "deepwordle", _lines(numbered, _deepwordle_steps)
    if any(re.search(r"\sG{2,}\d+\s*$", line, re.IGNORECASE) for line in sample):
        return "selby", _lines(_filled_in(numbered), _selby_steps)
    separator = max(_SEPARATORS, key=lambda sign: sum(sign in line for line in sample))
    rows = _without_heading(numbered, separator)
    if rows and not _has_games([line for _, line in rows[:_SAMPLE_ROWS]], separator):
        raise unknown_format()
    return "leaderboard", _lines(rows, lambda line: map(Step, map(_word, _cells(line, separator))))


def _has_games(lines: Sequence[str], separator: str) -> bool:
    """Whether some line is a row of guesses. One word is enough only if it is the only line."""
    rows = ([words.normalize(cell) for cell in _cells(line, separator)] for line in lines)
    return any(
        all(map(words.is_word, row)) and len({len(words.letters(word)) for word in row}) == 1
        for row in rows
        if len(row) > 1 or len(lines) == 1
    )


def _lines(
    numbered: Iterable[tuple[int, str]], read_steps: Callable[[str], Iterator[Step]]
) -> list[Line]:
    lines, guesses = [], 0
    for number, text in numbered:
        try:
            steps = tuple(read_steps(text))
        except (FormatError, csv.Error) as error:
            raise FormatError(f"line {number}: {error}") from error
        if len(steps) > MAX_TREE_DEPTH:
            raise LimitError(f"line {number} has more than {MAX_TREE_DEPTH} guesses")
        check_guess_count(guesses := guesses + len(steps))
        lines.append(Line(steps, number))
    if not lines:
        raise FormatError("it holds no guesses")
    return lines


def _word(token: str) -> str:
    word = words.normalize(token)
    if not words.is_word(word):
        raise FormatError(f"expected a guess, but found {quoted(token)}")
    return word


def _filled_in(numbered: _Numbered) -> Iterator[tuple[int, str]]:
    """With k leading spaces, a line repeats the first k characters of the line above."""
    above = ""
    for number, text in numbered:
        line = text.expandtabs().rstrip()
        indent = len(line) - len(line.lstrip())
        if above and indent >= len(above):
            raise FormatError(f"line {number} is indented past the end of the line above")
        above = (above or line)[:indent] + line[indent:]
        yield number, above


def _selby_steps(line: str) -> Iterator[Step]:
    tokens = iter(line.split())
    for guess in map(_word, tokens):
        token = next(tokens, "")
        match = _SELBY_FEEDBACK.fullmatch(token)
        if match is None:
            found = quoted(token) if token else "the end of the line"
            raise FormatError(f"expected feedback such as BYBBG1 after {guess}, but found {found}")
        yield Step(guess, read_tiles(match[1]), turn=int(match[2]))


def _deepwordle_steps(line: str) -> Iterator[Step]:
    *tokens, secret = line.split()
    if len(tokens) % 3 or _SQUARE.search(drawn(secret)):
        raise FormatError("expected a guess, its squares and a count, and the secret at the end")
    for guess, squares, left in zip(tokens[::3], tokens[1::3], tokens[2::3], strict=True):
        tiles = read_tiles(squares)
        if tiles is None or not re.fullmatch(r"\d{1,9}", left):
            raise FormatError(
                f"expected squares and a count, but found {quoted(squares + ' ' + left)}"
            )
        yield Step(_word(guess), tiles, left=int(left))
    yield Step(_word(secret))


def _cells(line: str, separator: str) -> list[str]:
    """Splits a line, and drops the empty cells that a spreadsheet adds to short rows."""
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in cells if cell.strip()]


def _without_heading(numbered: _Numbered, separator: str) -> _Numbered:
    """Drops a title or a header: leading rows that lack the opener, and are unlike guesses.

    A row of guesses with another opener stays, to be reported as the fault that it is.
    """
    rows = [_cells(line, separator) or [""] for _, line in numbered[:_SAMPLE_ROWS]]
    if len(rows) < 2:
        return numbered
    # In a tie the later row counts, since the earlier may be the header.
    written = Counter(row[0] for row in reversed(rows)).most_common(1)[0][0]
    opener = words.normalize(written)

    def is_label(cell: str) -> bool:
        word = words.normalize(cell)
        fits = words.is_word(word) and len(words.letters(word)) == len(words.letters(opener))
        has_its_case = (cell.islower(), cell.isupper()) == (written.islower(), written.isupper())
        return not (fits and has_its_case) or _LABEL.fullmatch(word) is not None

    for start, row in enumerate(rows[:_MOST_HEADING_LINES]):
        # No game goes on with the word that it has just played.
        opens = words.normalize(row[0]) == opener and row[1:2] != row[:1]
        if opens or 2 * sum(map(is_label, row)) <= len(row):
            return numbered[start:]
    return numbered


def write_selby(lines: Sequence[Line]) -> str:
    written = []
    above: list[str] = []
    for line in lines:
        tokens = []
        for step in line.steps:
            tokens += [step.guess, f"{(step.feedback or '').translate(_TO_SELBY)}{step.turn}"]
        pairs = enumerate(zip(tokens, above, strict=False))
        shared = next((i for i, (new, old) in pairs if new != old), 0)
        written.append(
            " ".join([*(" " * len(token) for token in tokens[:shared]), *tokens[shared:]])
        )
        above = tokens
    return "\n".join([*written, ""])


def write_leaderboard(lines: Sequence[Line]) -> str:
    return "".join(",".join(line.guesses) + "\n" for line in lines)


def write_deepwordle(lines: Sequence[Line]) -> str:
    def row(line: Line) -> Iterator[str]:
        for step in line.steps[:-1]:
            yield f"{step.guess} {(step.feedback or '').translate(_TO_SQUARES)} {step.left:3}  "
        yield f"{line.secret}\n"

    return "".join(text for line in lines for text in row(line))
