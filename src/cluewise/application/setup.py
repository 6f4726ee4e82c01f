"""Turns the choices that every front end offers into a game in progress."""

import dataclasses
import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from cluewise.application import today
from cluewise.application.players import in_everyday_words
from cluewise.io import files
from cluewise.io.clues import count_boards
from cluewise.io.share import boards_shown, is_share_text, named_puzzle
from cluewise.model import presets, puzzles, wordlists
from cluewise.model.errors import IllegalError
from cluewise.model.game import Game, Mode
from cluewise.model.history import History
from cluewise.model.position import Position
from cluewise.model.rules import Rule
from cluewise.model.spelling import PLAIN, Spelling, Tile
from cluewise.model.today import Today
from cluewise.variants.absurdle import Absurdle
from cluewise.variants.base import Variant
from cluewise.variants.boards import Boards
from cluewise.variants.open import OpenPosition
from cluewise.variants.plain import Plain
from cluewise.variants.sequence import InSequence

HostName = Literal["secret", "absurdle"]
HOSTS: dict[HostName, type[Plain]] = {"secret": Plain, "absurdle": Absurdle}

_SHARE_OF_ENGLISH_SECRETS = 0.95
_BOARDS_IN_SEQUENCE = 4
_LENGTH_IN_A_LANGUAGE = 5
# Each of daily's 14,855 words could be the secret, so a table for it would be seven times as large.
_LIST_FOR_OWN_RULES = {"wordle": "original"}


@dataclass(frozen=True)
class Setup:
    """The names are those of the command line's options. None leaves a choice to the game."""

    game: str | None = None
    words: str | None = None
    secrets: str | None = None
    guesses: str | None = None
    vocabfile: str | None = None
    add_guesses: str | None = None
    exclude: str | None = None
    """This and the four before it name word files."""
    blind: bool = False
    mode: Mode = "normal"
    length: int | None = None
    fold_accents: bool | None = None
    language: str | None = None
    letters: Tile | None = None
    encoding: str | None = None
    column: str | None = None
    weight_column: str | None = None
    turns: int | None = None
    pegs: int | None = None
    colors: int | None = None
    tier: str | None = None
    rule: Rule | None = None
    rule_file: str | None = None
    """The user's own rule, and the file that it came from."""
    boards: int | None = None
    sequence: bool = False
    host: HostName = "secret"
    open: bool = False
    puzzle: puzzles.Day | None = None
    history: History | str | None = None
    """This and `puzzle` are for the list `today`, which they choose if no other is named."""
    everyday: bool = False
    is_for_a_player: bool = False
    note: Callable[[str], object] = field(default=lambda _: None, compare=False)
    """Is told what the user should know of how the choices were read."""

    def start(self, clues: str = "") -> Variant:
        """Without `boards`, the slashes in the clues tell how many there are."""
        return self.after(self.start_for(clues), clues)

    def start_for(self, text: str) -> Variant:
        """The game before its first guess, on the day and with the boards that the text shows."""
        game, boards = self.dated(text).build(), self.boards
        if boards is None:
            boards = _BOARDS_IN_SEQUENCE if self.sequence else count_boards(game, text)
        if (self.host != "secret") + (boards != 1) + self.open > 1:
            raise IllegalError("`host`, `boards` and `open` are different games: choose one")
        if self.open and self.turns:
            raise IllegalError("`open` has no turn limit: drop `turns`")
        if boards != 1 or self.sequence:
            several = InSequence if self.sequence else Boards
            return in_everyday_words(several(game, boards, turns=self.turns), self.everyday)
        start = (OpenPosition if self.open else HOSTS[self.host])(game)
        return in_everyday_words(start, self.everyday)

    def is_daily_game(self, text: str) -> bool:
        """Whether, with these clues, it is the game that the real puzzle is."""
        shows_boards = boards_shown(text) > 1 if is_share_text(text) else "/" in text
        is_plain = self.host == "secret" and self.boards in (None, 1) and not self.open
        changes = self.has_own_lists, self.blind, self.language, self.rule, self.sequence
        has_usual_words = self.game in (None, "wordle") and not any(changes)
        return is_plain and has_usual_words and not (shows_boards and self.boards is None)

    @property
    def is_on_today(self) -> bool:
        if self.words is None and not self.has_own_lists:
            return (self.puzzle, self.history) != (None, None)
        return self.words == wordlists.TODAY

    def dated(self, text: str = "") -> "Setup":
        """Settles the day and the history. Unless a day is given, share text names it."""
        if not self.is_on_today:
            return self
        if self.puzzle is None and (named := named_puzzle(text)) is not None:
            with files.adding_to_errors("the share text's header is wrong, as ", ". Give `puzzle`"):
                puzzle = puzzles.number(named)
        else:
            puzzle = puzzles.today() if self.puzzle is None else puzzles.number(self.puzzle)
        history = today.known(self.history, self.encoding, self.note)
        return dataclasses.replace(self, puzzle=puzzle, history=history)

    def on_day_of(self, state: Variant, text: str) -> Variant:
        """The same clues, in the game of the day that `dated` now gives."""
        if state.game.day is None:
            return state
        dated = self.dated(text)
        if dated.puzzle == state.game.day.puzzle:
            return state
        return state.in_game(dated.build().replace(turns=state.game.turns, mode=state.game.mode))

    def position(self, clues: str = "", game: Game | None = None) -> Position:
        """Gives the plain position, for work such as solving that knows no variant."""
        return self.after(Plain(game or self.dated(clues).build()), clues).positions[0]

    def after(self, state: Variant, clues: str) -> Variant:
        later = state.after_typed(clues)
        if later.game.mode != state.game.mode:
            self.note("the share text has a *, so hard mode is on.")
        return later

    @property
    def spelling(self) -> Spelling:
        return self.spelling_of(PLAIN)

    def spelling_of(self, own: Spelling) -> Spelling:
        """What is not given stays as it is."""
        folds = own.fold_accents if self.fold_accents is None else self.fold_accents
        return Spelling(self.language or own.language, self.letters or own.letters, folds)

    def with_spelling(self, game: Game) -> Game:
        spelling = self.spelling_of(game.spelling)
        return game if spelling == game.spelling else game.replace(spelling=spelling)

    def with_own_rule(self, game: Game) -> Game:
        if self.rule is None or game.rule == self.rule:
            return game
        return game.replace(rule=self.rule).labelled(name=None, accepts=None, refusal=None)

    @property
    def files(self) -> tuple[str | None, ...]:
        history = self.history if isinstance(self.history, str) else None
        lists = self.secrets, self.guesses, self.vocabfile, self.add_guesses, self.exclude
        return *lists, history, self.rule_file

    @property
    def has_own_lists(self) -> bool:
        return (self.secrets, self.guesses, self.vocabfile) != (None, None, None)

    def build(self) -> Game:
        if not self.is_on_today and (self.puzzle, self.history) != (None, None):
            self.note("only `words=today` has a use for `puzzle` and `history`.")
        game = self._today() if self.is_on_today else self._preset(self.words)
        game = self.with_spelling(game)
        if self.weight_column and not (self.secrets or self.vocabfile):
            self.note("only `secrets` and `vocabfile` have a use for `weight_column`.")
        if self.has_own_lists:
            game = self._with_own_lists(game)
        elif self.length not in (None, game.length):
            raise IllegalError(
                f"`length` is for your own lists, or a `language`: "
                f"these words have {game.length} letters"
            )
        game = self.with_lists_changed(self.adjusted(self.with_own_rule(game)))
        if self.tier is not None:
            if not presets.find(self.game or "wordle").has_tiers:
                raise IllegalError("`tier` names a level of Word500: it goes with `game=hurdle`")
            game = presets.at_tier(game, self.tier)
        return game.with_everyday(self.everyday)

    def adjusted(self, game: Game) -> Game:
        turns = HOSTS[self.host].usual_turns if self.turns is None else self.turns
        return game.adjusted(turns, self.mode_played)

    @property
    def mode_played(self) -> Mode:
        return HOSTS[self.host].hard_mode if self.mode == "hard" else self.mode

    def with_lists_changed(self, game: Game) -> Game:
        if self.add_guesses is not None:
            more = self.read(
                self.add_guesses, game.length, are_guesses=True, spelling=game.spelling
            )
            game = game.replace(guesses=[*game.guesses, *more])
        game = game.blind() if self.blind else game
        if self.exclude is None:
            return game
        excluded = self.read(self.exclude, game.length, spelling=game.spelling)
        if unknown := game.unknown_among(excluded):
            self.note(f"{files.shown(self.exclude)}: {unknown}")
        return game.excluding(excluded.keys() & game.guesses)

    def read(
        self,
        path: str,
        length: int | None,
        *,
        weighted: bool = False,
        are_guesses: bool = False,
        spelling: Spelling | None = None,
    ) -> dict[str, int]:
        """`column` is for the secrets' file, and for any other that cannot do without it."""
        from cluewise.io.wordfile import ChoiceError, read_words  # Most commands read no file.

        read = functools.partial(
            read_words,
            path,
            length=length,
            **vars(spelling or self.spelling),
            weighted=weighted,
            encoding=self.encoding,
            weight_column=self.weight_column,
        )
        others = sum(one not in (None, path) for one in self.files[:-1])
        is_main = weighted or not (others or (are_guesses and self.secrets))
        try:
            found = read(column=self.column if is_main else None)
        except ChoiceError as doubt:
            if doubt.are_lists and are_guesses:
                found = read(column="all")
            elif self.column and others and not is_main:
                found = read(column=self.column)
            elif self.column and others and doubt.is_missing:
                found = read()
            else:
                raise
        for note in found.notes:
            self.note(note)
        return found.weights

    def _today(self) -> Game:
        dated = self.dated()
        assert isinstance(dated.puzzle, int)
        day = Today(dated.puzzle, today.known(dated.history))
        game = day.game(self._preset("daily"))
        remedy = "Add them to the file" if isinstance(self.history, str) else today.REMEDY
        if shortfall := today.shortfall(day, remedy):
            self.note(shortfall)
        return game

    def _preset(self, list_name: str | None) -> Game:
        name = self.game or "wordle"
        if (self.pegs, self.colors) == (None, None):
            return presets.named(name, list_name) if list_name else self._usual(name)
        make = presets.find(name).of_pegs_and_colors
        if make is None or list_name:
            raise IllegalError("`pegs` and `colors` go with `game=mastermind`, and without `words`")
        return make(
            presets.DEFAULT_PEGS if self.pegs is None else self.pegs,
            presets.DEFAULT_COLORS if self.colors is None else self.colors,
        )

    def _usual(self, name: str) -> Game:
        preset = presets.find(name)
        if self.language and (self.secrets, self.vocabfile) == (None, None):
            game = presets.in_language(
                self.language,
                _LENGTH_IN_A_LANGUAGE if self.length is None else self.length,
                game=name,
                letters=self.spelling.letters,
                fold_accents=self.fold_accents,
            )
            self.note(
                "these are the common words of wordfreq, names among them, and no game's own list. "
                "For that, give it with `vocabfile`."
            )
            return game
        if self.has_own_lists:
            return preset.make()
        if preset.of_length and self.length:
            return preset.of_length(self.length)
        usual = _LIST_FOR_OWN_RULES if self.rule else HOSTS[self.host].usual_lists
        is_wide = (
            self.is_for_a_player
            and not (self.rule or self.open or self.blind)
            and HOSTS[self.host].keeps_secrets
        )
        return presets.named(name, usual.get(name) or (preset.players_list if is_wide else None))

    def _with_own_lists(self, preset: Game) -> Game:
        if self.vocabfile is not None and (self.secrets, self.guesses, self.words) != (None,) * 3:
            raise IllegalError(
                "`vocabfile` gives both lists: drop `secrets`, `guesses` and `words`"
            )
        path, secrets = (
            self.secrets if self.vocabfile is None else self.vocabfile,
            preset.secret_weights,
        )
        if path is not None:
            secrets = self.read(path, self.length, weighted=True)
            if not any(secrets.values()):
                raise IllegalError(f"{files.shown(path)}: every weight is 0, so there is no secret")
        guesses = self._guesses_for(secrets, preset)
        # A list's secrets that are only the likely ones stay so, whatever the guesses.
        fallback = wordlists.unlikely_answers(guesses) if preset.fallback and not path else {}
        game = preset.replace(secrets=secrets, guesses=guesses, fallback=fallback)
        return preset if game == preset else game.named(preset.name)

    def _guesses_for(self, secrets: dict[str, int], preset: Game) -> list[str]:
        if self.guesses is not None:
            length = len(preset.spelling.split(next(iter(secrets))))
            return list(self.read(self.guesses, length, are_guesses=True, spelling=preset.spelling))
        # The built-in guesses suit English secrets, but not a language that shares many words.
        shared = len(secrets.keys() & set(preset.guesses)) / len(secrets)
        if self.secrets is None or not (self.words or shared >= _SHARE_OF_ENGLISH_SECRETS):
            return list(secrets)
        if not self.words:
            self.note(f"the guesses are {preset.words}'s. For yours alone, use `vocabfile`.")
        return list(preset.guesses)
