"""The shapes of the answers, for /openapi.json. The tests hold real answers to them."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from cluewise.application.league import Reason
from cluewise.application.practice import Kind
from cluewise.application.review import GridRow
from cluewise.application.sheet import Reply
from cluewise.application.situation import TableRow
from cluewise.application.standings import HeadToHead, LeagueGame, Standing
from cluewise.engine.comparison import Compared, Difference
from cluewise.engine.grading import Turn
from cluewise.engine.scores import Scores
from cluewise.engine.traps import Trap
from cluewise.model.position import Scope
from cluewise.model.spelling import Tile


class Document(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Error(Document):
    error: str


class Row(Document):
    guess: str
    feedback: str


class Best(Document):
    guess: str
    expected: float | None
    proven: bool
    chance: float | None = Field(description="Over every word that fits.")
    likely_chance: float | None = Field(description="Over the candidates.")
    solvable: bool | None
    scope: Scope | None = Field(description="The words that `solvable` and `proven` speak of.")
    from_book: bool
    pays_for_safety: bool
    is_bound: bool = Field(description="Whether `expected` is only an upper bound.")
    is_chance_bound: bool = Field(description="Whether `likely_chance` is only a lower bound.")
    opening: list[str] = Field([], description="With `opener`: its words that are still to play.")


class Candidates(Document):
    count: int
    candidates: list[str]
    unlikely: list[str]
    fallback: bool


class BoardCandidates(Candidates):
    solved: bool


class Repair(Row):
    row: int = Field(description="Counted from 1.")
    count: int = Field(description="How many candidates there would then be.")


class Worded(Document):
    wording: dict[str, list[str]] = Field({}, description="Sentences for people, by their place.")


class Slips(Document):
    clash: list[int] = Field([], description="Only when nothing fits: rows, counted from 1.")
    repairs: list[Repair] = []
    excluded: list[str] = Field([], description="Only when nothing else fits: excluded words.")


class Day(Document):
    puzzle: int
    date: str
    answers: int = Field(description="How many earlier answers the weights come from.")
    missing: int


class Dated(Document):
    today: Day | None = Field(None, description="Only on the list today.")


class Chance(Document):
    word: str
    chance: float
    played: list[str] = Field(description="The dates on which it was the answer.")


class Unrestricted(Document):
    guess: str
    expected: float
    chance: float
    loss: float
    estimate: bool


class Suggestion(Candidates, Slips, Worded, Dated):
    chances: list[Chance] = []
    unrestricted: Unrestricted | None = Field(None, description="With `everyday` or `opener`.")
    boards: list[BoardCandidates] = []
    best: Best | None
    ranking: list[TableRow]
    is_shortlist: bool = Field(description="Whether `ranking` covers only some of the guesses.")
    traps: list[Trap]
    win: list[str] | None = None


class Shape(Document):
    title: str
    rule: str = Field(description="Its name, such as tiles, pegs or shared.")
    length: int
    turns: int | None
    boards: int
    alphabet: list[str]
    key_rows: list[list[str]]
    language: str | None
    letters: Tile


class OwnGame(Shape):
    rows: list[Row]


class Defaults(Document):
    config: dict[str, str | bool]
    note: str | None
    has_history: bool
    own: OwnGame | None = Field(description="Wordle on the lists that the server was given.")
    own_name: str | None = Field(description="The name of those lists, if they are a language's.")
    date: str


class SharedRow(Document):
    guess: str | None
    feedback: str


class Shared(Document):
    rows: list[SharedRow]
    hard: bool
    boards: int
    puzzle: int | None
    date: str | None = Field(description="On the list today, if the text names its puzzle.")


class Checked(Shape):
    rows: list[Row] = Field(description="Those before any problem, in their plain form.")
    won: bool
    over: bool
    problem: str | None = Field(description="With the row after those, or else with the guess.")
    next: Row | None = Field(
        description="The guess, with the tiles that are certain or the host's reply."
    )
    share: Shared | None = Field(description="What `clues` says, if it is share text.")


class Class(Document):
    feedback: str
    count: int
    chance: float
    words: list[str] = Field(description="The first few.")


class Splits(Document):
    guess: str
    boards: list[list[Class]] = Field(
        description="The largest class first. Empty for a solved board."
    )


class Settings(Document):
    rule: str
    mode: str
    turns: int | None
    clues: list[Row]


class Solved(Slips):
    cluewise: str = Field(description="The release.")
    hashes: dict[str, str]
    settings: Settings
    game: str
    goal: str
    guess: str | None
    lower: int | None
    upper: int | None
    proven: bool
    solvable: bool | None
    scope: Scope = Field(description="The words that its claims and figures speak of.")
    nodes: int
    wins: int | None = None
    opening: list[str] = Field([], description="Only where it has several fixed words.")
    games: int | None
    total: int | None
    mean: float | None
    depth: int | None
    lost: int | None
    histogram: dict[int, int]


class File(Document):
    name: str
    text: str


class Sheet(Worded):
    opener: str
    replies: list[Reply]
    total: int
    mean: float
    optimum: int
    proven: bool
    file: File


@dataclass(frozen=True)
class ReviewedTurn(Turn):
    expected: float = 0


class Reviewed(Slips, Worded, Dated):
    turns: list[ReviewedTurn]
    scores: Scores | None
    bot: list[str]
    bot_rows: list[Row] = Field([], description="With `wording`: its guesses with their feedback.")
    solved: bool
    mode: str
    puzzle: int | None
    assumed: str | None = Field(description="The last guess, if it is taken for the secret.")
    may_be_lost: bool = Field(description="Whether that guess also used the last turn.")
    clues: list[Row] = Field([], description="Only when nothing fits.")
    rows: list[GridRow] = Field([], description="For a grid without words.")


class LabelledReview(Reviewed):
    label: str


class Slip(Document):
    game: int = Field(description="Counted from 1.")
    mode: str
    clues: list[Row]
    guess: str
    best: str
    loss: float


class Habit(Document):
    kind: Kind
    count: int
    loss: float
    example: Slip


class Practice(Worded):
    games: list[LabelledReview]
    habits: list[Habit]
    drill: list[Slip]
    skipped: int


class Comparison(Worded):
    guesses: list[Compared]
    best: str
    differences: list[Difference]


class Scored(Document):
    feedback: str


class RivalRow(Document):
    guess: str | None = Field(description="Null until the game is over.")
    feedback: str


class MatchState(Shape, Worded):
    id: str
    setting: dict[str, str | int | None]
    fingerprint: str = Field(description="It changes with the word lists.")
    most_guesses: int = Field(description="The turn limit, or else the limit on rows here.")
    rows: list[Row]
    keys: list[dict[str, str]] = Field(
        description="Each letter's best tile: on each board, or on the only one in play."
    )
    open_letters: list[list[str]] = Field(description="In Peaks, those that each place may have.")
    solved_boards: list[bool]
    given: int = Field(description="How many of the rows are the `clues` that it began with.")
    left: int | None = Field(description="Against Absurdle, how many words it has.")
    computer: list[RivalRow] | None
    computer_solved: bool | None
    refused: str | None = Field(description="Why the guess was not played.")
    over: bool
    solved: bool
    secrets: list[str] | None = Field(description="Null until the game is over.")
    winner: Literal["you", "computer"] | None
    share: str | None


class Coached(Worded):
    loss: float
    best: str
    is_worse: bool


class Hinted(Document):
    hint: str


class Stopped(Document):
    stopped: bool


class LeagueWording(Document):
    summary: str
    remarks: list[str]


class League(Document):
    players: list[Standing]
    games: list[LeagueGame]
    head_to_head: list[HeadToHead]
    skipped: dict[Reason, int]
    doubtful: list[LeagueGame]
    loss_score: int
    csv: str = Field(description="What `--csv` would write.")
    wording: LeagueWording | None = None
