"""The options that every command with a game shares, gathered into a `Setup`."""

import contextlib
import dataclasses
import functools
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any, get_args

import click

from cluewise.application.setup import Setup
from cluewise.cli.options import json_option
from cluewise.cli.output import warn
from cluewise.cli.parsing import PATH, Command, with_options
from cluewise.cli.progress import counting_bar
from cluewise.model import openings, presets, wordlists, words
from cluewise.model.errors import IllegalError
from cluewise.model.phrases import quoted
from cluewise.model.presets import DEFAULT_COLORS, DEFAULT_PEGS
from cluewise.model.rules.function import FunctionRule
from cluewise.model.spelling import Tile

_OTHER_NAMES = {
    "absurdle": "--host absurdle, or the absurdle command",
    "dordle": "--boards 2",
    "quordle": "--boards 4",
    "octordle": "--boards 8",
    "mini-nerdle": "--game nerdle --length 6",
    "word500": "--game hurdle",
}


class GameChoice(click.Choice[str]):
    """Points the way to the games that other options make."""

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> str:
        if (name := str(value).lower()) in _OTHER_NAMES:
            raise IllegalError(f"for {name.capitalize()}, use {_OTHER_NAMES[name]}")
        return super().convert(value, param, ctx)


LIST_OPTIONS = [
    click.option(
        "--words",
        type=click.Choice(wordlists.NAMES),
        help="A built-in list. Default: daily, or for advice today if a history is stored; "
        "sgb for Hurdle and Jotto, but wide for advice on Hurdle; original for Peaks.",
    ),
    click.option(
        "--history", type=PATH, metavar="FILE", help="Past answers, in place of the stored ones."
    ),
    click.option(
        "--secrets", type=PATH, metavar="FILE", help="Your own secrets, with weights or without."
    ),
    click.option(
        "--guesses", type=PATH, metavar="FILE", help="Your own guesses. Secrets are always legal."
    ),
    click.option(
        "--vocabfile", type=PATH, metavar="FILE", help="Your own secrets and guesses in one."
    ),
    click.option("--add-guesses", type=PATH, metavar="FILE", help="More legal guesses."),
    click.option("--exclude", type=PATH, metavar="FILE", help="Words that will not be the secret."),
    click.option("--blind", is_flag=True, help="Any legal guess may be the secret."),
    click.option("--length", type=int, help="Keep words of this length. For Nerdle: 8 or 6."),
    click.option(
        "--column", metavar="NAME|N", help="The column or the list of your file that has the words."
    ),
    click.option(
        "--weight-column", metavar="NAME|N|none", help="The column that has their weights."
    ),
    click.option(
        "--language", metavar="CODE", help="Its letters and, without your own list, its words."
    ),
    click.option(
        "--letters",
        type=click.Choice(get_args(Tile)),
        help="What a tile holds. Default: graphemes.",
    ),
    click.option("--fold-accents/--no-fold-accents", default=None, help="Treat á as a."),
    click.option("--encoding", metavar="NAME", help="That of your files. Default: detected."),
]
_OPTIONS = [
    json_option,
    click.option("--game", type=GameChoice(list(presets.RULES)), help="Default: wordle."),
    click.option("--rule", metavar="FILE.py:FUNCTION", help="Your own rule. The file is run."),
    click.option("--tier", type=click.Choice(presets.TIERS), help="Word500's level, for Hurdle."),
    *LIST_OPTIONS,
    click.option("--puzzle", metavar="N|DATE", help="The day of the list today. Default: today."),
    click.option(
        "--hard/--no-hard", default=None, help="Greens must stay, and yellows must be used."
    ),
    click.option("--strict", is_flag=True, help="Each guess must fit every earlier clue."),
    click.option(
        "--turns", type=int, help="The guess limit of the whole game, clues included; 0 for none."
    ),
    click.option("--pegs", type=int, help=f"Mastermind's pegs. Default: {DEFAULT_PEGS}."),
    click.option("--colors", type=int, help=f"Mastermind's colours. Default: {DEFAULT_COLORS}."),
]


def game_options(command: Command) -> Command:
    """Adds the options. With --boards, --host and --open, they reach the command as `setup`."""

    @functools.wraps(command)
    def gathered(*, hard: bool | None, strict: bool, rule: str | None, **given: Any) -> int:  # noqa: ANN401
        if hard and strict:
            raise IllegalError("--hard and --strict are two different modes: choose one")
        names = {field.name for field in dataclasses.fields(Setup)} & given.keys()
        chosen = {name: given.pop(name) for name in names}
        setup = Setup(
            **{name: value for name, value in chosen.items() if value is not None},
            mode="hard" if hard else "strict" if strict else "normal",
            note=lambda text: warn(f"Note: {text}"),
        )
        if rule is None:
            return command(setup=setup, **given)
        from cluewise.io.code import load_function
        from cluewise.model import tables

        own = FunctionRule(load_function(rule))
        setup = dataclasses.replace(setup, rule=own, rule_file=rule.rpartition(":")[0])
        with tables.watching(_filling_a_table):
            return command(setup=setup, **given)

    return with_options(_OPTIONS)(gathered)


@contextlib.contextmanager
def _filling_a_table() -> Iterator[Callable[[int, int], None]]:
    """What a rule prints must not get into the command's output."""
    with (
        counting_bar("secrets scored by your rule") as advance,
        contextlib.redirect_stdout(sys.stderr),
    ):
        yield advance


def read_openers(setup: Setup, given: str, length: int) -> list[str]:
    """Reads a word file, or words that commas part."""
    spelling = setup.spelling
    typed = list(map(spelling.normalize, openings.words_of(given)))
    are_words = all(words.is_word(one) and len(spelling.split(one)) == length for one in typed)
    if are_words and os.path.isfile(given):  # noqa: PTH113 (Path raises for a long list)
        raise IllegalError(
            f"{quoted(given)} could be the opener or the word file of that name: write "
            f"'{given},' for the opener, or './{given}' for the file"
        )
    return typed if are_words else list(setup.read(given, setup.length))
