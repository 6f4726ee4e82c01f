"""Text for the terminal. Pipes and NO_COLOR get it plain, and no meaning rests on colour."""

import contextlib
import enum
import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

import click

from cluewise.cli import streams
from cluewise.model.phrases import printable
from cluewise.views.blocks import STRONG_END, STRONG_START, Aside, Bars, Block, Table

_BAR_WIDTH = 40


class Exit(enum.IntEnum):
    DONE = 0
    NO = 1
    BAD_INPUT = 2
    INTERRUPTED = 130


def has_colour() -> bool:
    is_wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return is_wanted and sys.stdout.isatty() and streams.takes_escapes()


def say(text: str = "") -> None:
    click.echo(text, color=has_colour())


def warn(text: str) -> None:
    """Messages quote users and other libraries, so no control character is let through."""
    with contextlib.suppress(OSError):  # A note that nobody reads must not cost the result.
        lines = map(printable, with_flags(text).split("\n"))
        is_note = text.startswith("Note:") and sys.stderr.isatty()
        click.echo("\n".join(map(wrapped, lines) if is_note else lines), err=True)


def with_flags(text: str) -> str:
    """The library names an argument as `name` or `name=value`. Here that becomes its flag."""

    def flag(argument: re.Match[str]) -> str:
        name, _, value = argument[1].partition("=")
        return f"--{name.replace('_', '-')}" + (f" {value}" if value not in ("", "True") else "")

    # Only --ai_first, which comes from wordleai-sql, keeps its underscore.
    return re.sub(r"(?<![\w'])`([a-z_]+(?:=[\w.:]+)?)`", flag, text).replace(
        "--ai-first", "--ai_first"
    )


def show(blocks: Iterable[Block]) -> None:
    """Lays a report out, each block as soon as it is made."""
    for block in blocks:
        if isinstance(block, Table):
            say(table(*block))
        elif isinstance(block, Bars):
            rows = [[label, str(value), bar(value, block.most)] for label, value in block.rows]
            say(table([*block.header, ""], rows, ">><"))
        else:
            line = re.sub(f"{STRONG_START}(.*?){STRONG_END}", lambda part: bold(part[1]), block)
            say((dim if isinstance(block, Aside) else str)(wrapped(with_flags(line))))


def tell(*blocks: Block) -> None:
    show(blocks)


def bold(text: str) -> str:
    return click.style(text, bold=True)


def dim(text: str) -> str:
    return click.style(text, dim=True)


def say_json(document: Mapping[str, object]) -> None:
    click.echo(json.dumps(document, ensure_ascii=not writes_unicode()))


def print_report(as_json: bool, document: Mapping[str, object], blocks: Iterable[Block]) -> None:
    if as_json:
        say_json(document)
    else:
        show(blocks)


def writes_unicode() -> bool:
    return (sys.stdout.encoding or "").lower().startswith("utf")


def width(text: str) -> int:
    """How many terminal cells the text takes."""
    return sum(
        2 if unicodedata.east_asian_width(sign) in "WF" else 1
        for sign in click.unstyle(text)
        if unicodedata.category(sign) not in ("Mn", "Me", "Cf")
    )


def wrapped(text: str) -> str:
    """Broken between words to fit a terminal. A pipe gets the one line."""
    if not sys.stdout.isatty():
        return text
    import shutil  # It is slow to load, and a pipe does not need it.

    room = shutil.get_terminal_size().columns - 1
    first, *others = text.split(" ")
    lines = [first]
    for word in others:
        if width(lines[-1]) + 1 + width(word) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(f"  {word}")
    return "\n".join(lines)


def table(header: Sequence[str], rows: Sequence[Sequence[str]], align: str, gap: int = 2) -> str:
    """`align` has `<` or `>` for each column."""
    widths = [max(map(width, column)) for column in zip(header, *rows, strict=True)]

    def line(cells: Sequence[str]) -> str:
        padded = []
        for cell, room, side in zip(cells, widths, align, strict=True):
            space = " " * (room - width(cell))
            padded.append(cell + space if side == "<" else space + cell)
        return (" " * gap).join(padded).rstrip()

    return "\n".join([dim(line(header)), *map(line, rows)])


def bar(value: float, most: float, room: int = _BAR_WIDTH) -> str:
    return ("█" if writes_unicode() else "#") * round(room * value / most)
