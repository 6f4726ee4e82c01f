"""What cluewise raises, and the wording that its messages share."""

import contextlib
from collections.abc import Collection, Iterator, Sequence


class CluewiseError(ValueError):
    """Bad input. The message names the cause, and is fit to show to a user."""


class FormatError(CluewiseError):
    """Text or a file that cannot be read as what it should be."""


class IllegalError(CluewiseError):
    """Well-formed input that the game does not allow."""


class LimitError(CluewiseError):
    """Input past a stated limit."""


class NoCandidatesError(CluewiseError):
    """No word fits the clues."""


def quoted(text: object, most: int = 40) -> str:
    """A user's text for a message: short, and with control characters escaped."""
    plain = str(text)
    return repr(plain if len(plain) <= most else plain[:most] + "…")


def printable(text: str) -> str:
    """With control characters escaped, so that it cannot restyle a terminal."""
    return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[object], most: int = 5, last: str = "and") -> str:
    """`a, b and c`, or `a, b and 7 more`."""
    names = [str(item) for item in items[:most]]
    if len(items) > most:
        names.append(f"{len(items) - most:,} more")
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def check_choice(what: str, value: object, choices: Collection[str]) -> None:
    if value not in choices:
        options = listed(list(choices), most=len(choices), last="or")
        raise IllegalError(f"{quoted(value)} is not a known {what}: choose {options}")


def check_seconds(seconds: float | None) -> None:
    if seconds is not None and not seconds >= 0:  # Which a NaN is not.
        raise IllegalError(f"a search cannot take {seconds} seconds")


def check_version(version: object, ours: int) -> None:
    """Of a file's format."""
    if type(version) is int and version > ours:
        raise FormatError(f"it has format version {version}: upgrade cluewise to read it")
    if type(version) is not int or version != ours:
        raise FormatError(f'its "version" should be the whole number {ours}')


@contextlib.contextmanager
def needing(extra: str, purpose: str) -> Iterator[None]:
    """For the imports of an optional dependency."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise CluewiseError(
            f"{purpose} needs the {extra} extra, since {error.name} is missing. "
            f"In a clone of cluewise, run: pip install '.[{extra}]'"
        ) from error


@contextlib.contextmanager
def depth_limit(guesses: int) -> Iterator[None]:
    """The core raises OverflowError for a strategy that is deeper."""
    try:
        yield
    except OverflowError as error:
        raise LimitError(
            f"these words tell too little apart: a game can take over {guesses} guesses"
        ) from error
