"""What clients send. The names are those of the command line's options."""

import functools
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from cluewise import presets, wordlists
from cluewise.absurdle import after_guesses
from cluewise.boards import Boards
from cluewise.clues import after_typed, has_feedback, typed_pairs
from cluewise.errors import IllegalError, LimitError
from cluewise.game import Mode
from cluewise.players import MAX_STRENGTH
from cluewise.position import Position
from cluewise.solver import Goal
from cluewise.web import limits
from cluewise.words import MAX_LENGTH, MIN_LENGTH

Word = Annotated[str, Field(max_length=10 * MAX_LENGTH)]
Text = Annotated[str, Field(max_length=limits.CLUE_CHARACTERS)]
Criterion = Literal["max_n", "mean_n", "mean_entropy", "parts"]
GameName = Literal["wordle", "hurdle", "jotto", "mastermind", "bulls"]
ListName = Literal["daily", "nyt", "original", "common", "early", "sgb"]
assert set(get_args(ListName)) == set(wordlists.LISTS)

# Each takes some megabytes, and a moment to make.
_GAMES_KEPT = 16


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)


class Setting(Strict):
    """Which game is played."""

    game: GameName = "wordle"
    words: ListName | None = Field(
        default=None, description="Default: daily; sgb for Hurdle and Jotto."
    )
    mode: Mode = "normal"
    turns: int | None = Field(default=None, ge=0, le=limits.CLUES, description="0 for no limit.")
    pegs: int | None = Field(default=None, ge=MIN_LENGTH, le=MAX_LENGTH)
    colors: int | None = Field(default=None, ge=1, le=presets.MAX_COLORS)
    boards: int = Field(default=1, ge=1, le=limits.BOARDS)
    host: Literal["secret", "absurdle"] = "secret"

    def setting(self) -> "Setting":
        return Setting.model_construct(
            **{name: getattr(self, name) for name in Setting.model_fields}
        )

    def start(self) -> Position | Boards:
        return _start(self.setting())

    def are_bare_guesses(self, text: str) -> bool:
        """Absurdle answers those itself."""
        return self.host == "absurdle" and not has_feedback(self.start().game, text)

    def check_rows_for_absurdle(self, text: str) -> None:
        """Its answers take time, so the rows are counted before they are played."""
        if self.are_bare_guesses(text):
            check_rows(len(text.replace(",", " ").split()))
        elif self.host == "absurdle":
            check_rows(len(list(typed_pairs(self.start(), text))))

    def single_start(self, purpose: str) -> Position:
        if not isinstance(start := self.start(), Position):
            raise IllegalError(f"{purpose} has one board")
        return start


@functools.lru_cache(maxsize=_GAMES_KEPT)
def _start(given: Setting) -> Position | Boards:
    words, turns = given.words, given.turns
    if given.host == "absurdle":
        if given.boards > 1 or given.mode != "normal":
            raise IllegalError("Absurdle has one board, and no hard mode")
        words, turns = words or ("original" if given.game == "wordle" else None), turns or 0
    if given.game == "mastermind" and words is None:
        pegs, colors = given.pegs or presets.DEFAULT_PEGS, given.colors or presets.DEFAULT_COLORS
        if colors**pegs > limits.CODES:
            raise LimitError(
                f"{pegs}×{colors} has {colors**pegs:,} codes; the limit here is {limits.CODES:,}"
            )
        game = presets.mastermind(pegs, colors)
    elif given.pegs or given.colors:
        raise IllegalError("pegs and colors go with the game mastermind, and without words")
    else:
        game = presets.named(given.game, words)
    if turns is not None or given.mode != "normal":
        game = game._with(turns=game.turns if turns is None else turns, mode=given.mode)
    return game.start() if given.boards == 1 else Boards(game, given.boards, turns=turns)


class InPlay(Setting):
    """A game and its clues so far."""

    clues: Text = Field(
        default="", description="As on the command line.", examples=["crane y.y.. sloth ...yg"]
    )

    def position(self) -> Position | Boards:
        start = self.start()
        self.check_rows_for_absurdle(self.clues)
        if self.are_bare_guesses(self.clues) and isinstance(start, Position):
            return after_guesses(start, self.clues)
        position = after_typed(start, self.clues)
        check_rows(len(position.clues))
        return position


def check_rows(count: int) -> None:
    if count > limits.CLUES:
        raise LimitError(f"there are {count:,} rows; the limit here is {limits.CLUES}")


class Suggest(InPlay):
    by: Literal["optimal"] | Criterion = "optimal"
    top: int = Field(default=10, ge=0, le=limits.ROWS)
    candidates_only: bool = False


class Check(InPlay):
    guess: Word | None = Field(default=None, description="The guess that would come next.")


class Split(InPlay):
    guess: Word


class Solve(InPlay):
    opener: Word | None = None
    goal: Goal = "average"
    seconds: float = Field(default=limits.DEFAULT_SECONDS, ge=0, le=limits.SECONDS)


class Review(Setting):
    guesses: Text = Field(
        default="",
        description="With their feedback or without, or share text.",
        examples=["crane moist joist"],
    )
    share: Text | None = None
    secret: Word | None = None


class Score(Strict):
    game: GameName = "wordle"
    guess: Word
    secret: Word


class Deal(Setting):
    strength: int | None = Field(
        default=None, ge=0, le=MAX_STRENGTH, description="Race the computer, at this strength."
    )


class Guess(Strict):
    guess: Word


class Hint(Strict):
    step: int = Field(
        default=1, ge=1, le=3, description="The count; a letter of the best guess; that guess."
    )
