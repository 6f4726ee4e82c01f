"""The options that every command with a game shares, and the game that they describe."""

import contextlib
import dataclasses
import re
from collections.abc import Callable
from pathlib import Path

import click

from cluewise import files, formats, presets, wordlists, words
from cluewise.absurdle import after_guesses
from cluewise.boards import MAX_BOARDS, Boards
from cluewise.cli.output import warn
from cluewise.cli.parsing import Command, option_group
from cluewise.clues import after_typed, count_boards, has_feedback
from cluewise.errors import IllegalError
from cluewise.game import Game, Mode
from cluewise.position import Position
from cluewise.presets import DEFAULT_COLORS, DEFAULT_PEGS
from cluewise.solver import DEFAULT_CACHE_MB, MEASURES
from cluewise.stage import AnyStage, Stage
from cluewise.strings import OpenPosition
from cluewise.wordfile import read_words

_OTHER_NAMES = {
    "absurdle": "--host absurdle, or the absurdle command",
    "dordle": "--boards 2",
    "quordle": "--boards 4",
    "octordle": "--boards 8",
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


_OPTIONS = [
    click.option("--game", type=GameChoice(list(presets.RULES)), help="Default: wordle."),
    click.option(
        "--words",
        type=click.Choice(list(wordlists.LISTS)),
        help="A built-in list. Default: daily; sgb for Hurdle and Jotto.",
    ),
    click.option("--secrets", metavar="FILE", help="Your own secrets, with weights or without."),
    click.option("--guesses", metavar="FILE", help="Your own guesses. Secrets are always legal."),
    click.option("--vocabfile", metavar="FILE", help="Your own secrets and guesses in one."),
    click.option("--exclude", metavar="FILE", help="Words that will not be the secret."),
    click.option("--blind", is_flag=True, help="Any legal guess may be the secret."),
    click.option("--hard", is_flag=True, help="Greens must stay, and yellows must be used."),
    click.option("--strict", is_flag=True, help="Each guess must fit every earlier clue."),
    click.option("--length", type=int, help="From your own lists, keep words of this length."),
    click.option("--fold-accents", is_flag=True, help="Treat á as a."),
    click.option(
        "--turns", type=int, help="The guess limit of the whole game, clues included; 0 for none."
    ),
    click.option("--pegs", type=int, help=f"Mastermind's pegs. Default: {DEFAULT_PEGS}."),
    click.option("--colors", type=int, help=f"Mastermind's colours. Default: {DEFAULT_COLORS}."),
]

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
boards_option = click.option(
    "--boards", type=int, help=f"Play so many at once, up to {MAX_BOARDS}: 4 for Quordle."
)
host_option = click.option(
    "--host",
    type=click.Choice(["secret", "absurdle"]),
    default="secret",
    help="One that keeps to a secret (the default), or Absurdle's, which dodges.",
)
open_option = click.option(
    "--open", "is_open", is_flag=True, help="The secret may be any string, listed or not."
)
clues_argument = click.argument("clues", nargs=-1)
goal_option = click.option(
    "--goal",
    type=click.Choice(list(MEASURES)),
    default="average",
    help="Fewest guesses on average (the default) or at worst; most wins within three guesses, "
    "or within the turns left.",
)
cache_option = click.option(
    "--cache-mb",
    type=click.FloatRange(min=0),
    default=DEFAULT_CACHE_MB,
    help=f"The most memory for the cache. Default: {DEFAULT_CACHE_MB}.",
)


def format_option(
    note: str = "Default: selby for *.tree, leaderboard for *.csv, else json.",
) -> Callable[[Command], Command]:
    return click.option("--format", "format_name", type=click.Choice(formats.FORMATS), help=note)


def check_tree_output(out: str | None, format_name: str | None) -> None:
    if out == "-":
        raise IllegalError("--out needs the name of a file, not -")
    if out is not None:
        files.check_writable(out)
    elif format_name:
        raise IllegalError("--format needs --out, the file to write")


@dataclasses.dataclass(frozen=True)
class GameOptions:
    game: str | None
    words: str | None
    secrets: str | None
    guesses: str | None
    vocabfile: str | None
    exclude: str | None
    blind: bool
    hard: bool
    strict: bool
    length: int | None
    fold_accents: bool
    turns: int | None
    pegs: int | None
    colors: int | None

    @property
    def has_own_lists(self) -> bool:
        return (self.secrets, self.guesses, self.vocabfile) != (None, None, None)

    def check_spared(self, output: str | None) -> None:
        """Of a file that may be replaced."""
        for given in filter(None, (self.secrets, self.guesses, self.vocabfile, self.exclude)):
            with contextlib.suppress(OSError):
                if output and Path(output).samefile(given):
                    raise IllegalError(
                        f"{files.shown(output)} is one of the word files: choose another name"
                    )

    def typed(self, text: str) -> str:
        """A word from the keyboard, spelled as the lists were read."""
        return words.normalize(text, fold_accents=True) if self.fold_accents else text

    def position(self, clues: tuple[str, ...]) -> Position:
        return self.after(self.build().start(), " ".join(clues))

    def for_host(self, host: str) -> "GameOptions":
        """Absurdle has the original list, and no turn limit."""
        if host != "absurdle":
            return self
        is_default = self.game in (None, "wordle") and not (self.words or self.has_own_lists)
        words = "original" if is_default else self.words
        return dataclasses.replace(self, words=words, turns=self.turns or 0)

    def start(self, boards: int | None, host: str = "secret", clues: str = "") -> Position | Boards:
        """Without `boards`, the slashes in the clues tell how many there are."""
        game = self.for_host(host).build()
        boards = count_boards(game, self.typed(clues)) if boards is None else boards
        if boards == 1 and host == "absurdle" and not has_feedback(game, self.typed(clues)):
            return after_guesses(game.start(), self.typed(clues))
        if boards == 1:
            return self.after(game.start(), clues)
        if host == "absurdle":
            raise IllegalError("Absurdle has one board")
        return self.after(Boards(game, boards, turns=self.turns), clues)

    def open_start(self, boards: int | None) -> OpenPosition:
        if boards not in (None, 1):
            raise IllegalError("--open has one board")
        if self.turns:
            raise IllegalError("--open has no turn limit: drop --turns")
        return OpenPosition(self.build())

    def given_secrets(self, start: Stage, text: str) -> tuple[str, ...]:
        """One for each board."""
        count = start.count if isinstance(start, Boards) else 1
        secrets = tuple(map(start._check_secret, re.split(r"\s*[,/]\s*", self.typed(text))))
        if count == 1 and len(secrets) > 1:
            raise IllegalError(f"{len(secrets)} secrets need --boards {len(secrets)}")
        if len(secrets) != count or len(set(secrets)) != count:
            raise IllegalError(f"{count} boards need {count} different secrets, parted by commas")
        return secrets

    def after(self, position: AnyStage, clues: str) -> AnyStage:
        later = after_typed(position, self.typed(clues))
        if later.game.mode != position.game.mode:
            warn("Note: the share text has a *, so hard mode is on.")
        return later

    def build(self) -> Game:
        game = self._preset()
        if self.has_own_lists:
            game = self._with_own_lists(game)
        elif self.length not in (None, game.length):
            raise IllegalError(
                f"--length is for your own lists: these words have {game.length} letters"
            )
        game = self.adjusted(game)
        if self.blind:
            game = game.blind()
        if self.exclude is not None:
            game = game.excluding(self.read(self.exclude, game.length))
        return game

    def adjusted(self, game: Game) -> Game:
        """With the turn limit and the mode, where they are given."""
        if self.turns is None and self._mode == "normal":
            return game
        mode = game.mode if self._mode == "normal" else self._mode
        return game._with(turns=game.turns if self.turns is None else self.turns, mode=mode)

    def read(self, path: str, length: int | None) -> dict[str, int]:
        found = read_words(path, length=length, fold_accents=self.fold_accents)
        for note in found.notes:
            warn(f"Note: {note}")
        return found.weights

    def openers(self, given: str, length: int) -> list[str]:
        """From a word file, or from words that commas part."""
        typed = [self.typed(word) for word in re.split(r"[\s,]+", given.strip(", "))]
        are_words = all(words.is_word(one) and len(words.letters(one)) == length for one in typed)
        if are_words and not Path(given).is_file():
            return typed
        return list(self.read(given, self.length))

    @property
    def _mode(self) -> Mode:
        if self.hard and self.strict:
            raise IllegalError("--hard and --strict are two different modes: choose one")
        return "hard" if self.hard else "strict" if self.strict else "normal"

    def _preset(self) -> Game:
        if (self.pegs, self.colors) == (None, None):
            return presets.named(self.game or "wordle", self.words)
        if self.game != "mastermind" or self.words:
            raise IllegalError("--pegs and --colors go with --game mastermind, and without --words")
        return presets.mastermind(
            DEFAULT_PEGS if self.pegs is None else self.pegs,
            DEFAULT_COLORS if self.colors is None else self.colors,
        )

    def _with_own_lists(self, preset: Game) -> Game:
        if self.vocabfile is not None and (self.secrets, self.guesses, self.words) != (None,) * 3:
            raise IllegalError(
                "--vocabfile gives both lists: drop --secrets, --guesses and --words"
            )
        secrets_path = self.secrets if self.vocabfile is None else self.vocabfile
        secrets = preset._weighted if secrets_path is None else self.read(secrets_path, self.length)
        if secrets_path is not None and not any(secrets.values()):
            raise IllegalError(
                f"{files.shown(secrets_path)}: every weight is 0, so there is no secret"
            )
        length = len(words.letters(next(iter(secrets))))
        guesses = list(secrets)
        if self.guesses is not None:
            guesses = list(self.read(self.guesses, self.length))
            if (other := len(words.letters(guesses[0]))) != length:
                raise IllegalError(
                    f"the guesses in {files.shown(self.guesses)} have {other} letters, but the "
                    f"secrets have {length}"
                )
        elif self.secrets is not None and (self.words or _is_mostly_in(secrets, preset)):
            guesses = list(preset.guesses)
            if not self.words:
                warn(f"Note: the guesses are {preset.words}'s. For yours alone, use --vocabfile.")
        return preset._with(secrets=secrets, guesses=guesses, fallback=(), words=None)


def _is_mostly_in(secrets: dict[str, int], preset: Game) -> bool:
    """The default guesses suit English secrets, but not another language or length."""
    return 2 * len(secrets.keys() & set(preset.guesses)) > len(secrets)


game_options = option_group(GameOptions, *_OPTIONS)
