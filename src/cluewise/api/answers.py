"""The routes that keep no state. Each takes a request, and lays out the report as JSON."""

import dataclasses
from collections.abc import Callable, Iterable

from cluewise.api import limits, lists, requests
from cluewise.application import (
    practice as practicing,
    preferences,
    review as reviewing,
    sheet as making,
)
from cluewise.application.keyboard import key_rows
from cluewise.application.rows import check_rows
from cluewise.application.situation import Question, Situation
from cluewise.engine import comparison
from cluewise.engine.polling import processors
from cluewise.engine.repairs import Clash
from cluewise.engine.results import Progress, Solution
from cluewise.engine.solver import Solver
from cluewise.io.games import split_games
from cluewise.io.share import Share, named_puzzle
from cluewise.io.trees import formats, storage
from cluewise.model import openings, presets, puzzles
from cluewise.model.errors import IllegalError, LimitError
from cluewise.model.game import Game
from cluewise.model.position import Position
from cluewise.model.words import as_file_name
from cluewise.variants.base import Variant
from cluewise.views import (
    advice,
    comparisons,
    config,
    positions,
    practices,
    results,
    reviews,
    sheets,
)
from cluewise.views.blocks import Document, unstressed

_WORDS_OF_A_CLASS = 12


def wording(**parts: Iterable[str]) -> Document:
    """The sentences of a report, for the pages to place."""
    return {"wording": {name: list(map(unstressed, lines)) for name, lines in parts.items()}}


def _why(clash: Clash | None) -> list[str]:
    return [positions.why_nothing_fits(clash)] if clash else []


def _day(game: Game) -> list[str]:
    if game.day is None:
        return []
    return [f"for {game.day}", *filter(None, [lists.shortfall(game.day)])]


def defaults() -> Document:
    """What the pages start from. No other route heeds the config."""
    own = lists.own_game()
    stored = preferences.load_config()
    in_force = {key: value for key, value in stored.items() if value}
    return {
        "config": in_force,
        "note": config.in_force(in_force) if in_force else None,
        "has_history": bool(lists.history()),
        "own": own and shape(own),
        "own_name": own.game.words if own and own.game.spelling.language else None,
        "date": str(puzzles.date_of(puzzles.today())),
    }


def suggest(asked: requests.Suggest) -> Document:
    """What to guess now, as `cluewise suggest --json` gives it."""
    question = Question(asked.by, asked.top, asked.candidates_only, opener=asked.opener)
    found = Situation(asked.position(), question)
    repairs = {"repairs": positions.repair_documents(found.repairs)} if found.repairs else {}
    sentences = wording(
        best=advice.verdict(found),
        traps=advice.traps(found),
        table=advice.shortlist(found),
        clash=_why(found.clash),
        day=_day(found.state.game),
    )
    return advice.document(found) | repairs | (sentences if asked.wording else {})


def score(asked: requests.Score) -> Document:
    """The feedback for any two words of one length."""
    return {"feedback": presets.RULES[asked.game].score(asked.guess, asked.secret)}


def shape(state: Variant) -> Document:
    game = state.game
    return {
        "title": str(game),
        "rule": game.rule.name,
        "length": game.length,
        "turns": game.turns,
        "boards": state.board_count,
        "alphabet": game.lexicon.alphabet,
        "key_rows": key_rows(game),
        "language": game.spelling.language,
        "letters": game.spelling.letters,
        "rows": [clue._asdict() for clue in state.clues],
    }


def check(asked: requests.Check) -> Document:
    """Read the clues row by row, and tell of the first that the game does not allow."""
    found = check_rows(asked.start(asked.clues), asked.clues, asked.guess, requests.check_count)
    state, row = found.state, found.next_row and found.next_row._asdict()
    return shape(state) | {
        "won": state.won,
        "over": state.is_over,
        "problem": found.problem,
        "next": row,
        "share": found.share and _share(found.share, state.game),
    }


def _share(share: Share, game: Game) -> Document:
    return {
        "rows": [row._asdict() for row in share.rows],
        "hard": share.hard,
        "boards": share.boards,
        "puzzle": share.puzzle,
        "date": str(game.day.date) if game.day and share.puzzle and share.boards == 1 else None,
    }


def split(asked: requests.Split) -> Document:
    """How a guess would split the candidates."""
    state = asked.position().admitting(asked.guess)
    state.check_open()
    guess = state.check_word(asked.guess)

    def classes(board: Position) -> list[Document]:
        parts = sorted(board.classes(guess).items(), key=lambda part: -len(part[1].candidate_ids))
        return [
            {
                "feedback": feedback,
                "count": len(later.candidate_ids),
                "chance": later.weight / board.weight,
                "words": later.candidates[:_WORDS_OF_A_CLASS],
            }
            for feedback, later in parts
        ]

    return {"guess": guess, "boards": [[] if at.won else classes(at) for at in state.positions]}


def compare(asked: requests.Compare) -> Document:
    """Why one guess beats another, as `cluewise compare --json` gives it."""
    state, guesses = asked.position(), openings.words_of(asked.guesses)
    if not state.keeps_secrets or len(guesses) > limits.COMPARED:
        raise IllegalError(f"a comparison has a secret, and at most {limits.COMPARED} guesses here")
    found = comparison.compare(state.only_board("a comparison"), guesses)
    sentences = wording(verdict=comparisons.verdict(found), caveats=comparisons.caveats(found))
    return comparisons.document(found) | (sentences if asked.wording else {})


def practice(asked: requests.Practice) -> Document:
    """Grade many games, as `cluewise review --games --json` does."""
    entries = split_games(asked.games)
    if len(entries) > limits.GAMES_TO_REVIEW:
        raise LimitError(
            f"there are {len(entries)} games; the limit here is {limits.GAMES_TO_REVIEW}"
        )
    undated = dataclasses.replace(asked, words="daily" if asked.start().game.day else asked.words)
    start = undated.start()

    def start_for(text: str) -> Variant:
        return start if named_puzzle(text) is None else asked.start(text)

    found = practicing.practice(start_for, entries, None)
    sentences = wording(
        summary=[practices.summary(found)],
        habits=(practices.HABITS[habit.kind] for habit in found.habits),
        examples=(practices.example(habit.example) for habit in found.habits),
        remarks=practices.remarks(found),
    )
    return practices.document(found) | (sentences if asked.wording else {})


def review(asked: requests.Review) -> Document:
    """Grade a game, as `cluewise review --json` does."""
    start = asked.start(asked.share or asked.guesses)
    record = reviewing.read(start, asked.guesses, asked.share, asked.secret)
    requests.check_count(len(record.end.clues or record.grid))
    found = reviewing.graded(record)
    sentences = wording(
        result=[reviews.question(record.assumed) if record.may_be_lost else reviews.result(found)],
        summary=[reviews.summary(found)],
        turns=reviews.fallbacks(found),
        remarks=reviews.remarks(found),
        clash=_why(found.clash),
        day=_day(start.game),
    )
    sentences["bot_rows"] = [clue._asdict() for clue in found.bot]
    # The page takes a repair by changing one of these.
    clues = {"clues": [clue._asdict() for clue in record.end.clues]} if found.clash else {}
    return reviews.document(found) | clues | (sentences if asked.wording else {})


def solving_position(asked: requests.Solve) -> Position:
    state = asked.position()
    if not state.keeps_secrets:
        raise IllegalError("a tree is for a host that keeps to its secret")
    position = state.only_board("a tree")
    position.check_open()
    openings.checked(position, openings.text_of(asked.opener, asked.opening))
    return position


def sheet(asked: requests.Sheet) -> Document:
    """A page to print, with what `cluewise sheet --json` gives."""
    game = asked.start().only_board("a sheet").game
    made = making.sheet(
        game,
        asked.opener,
        replies=asked.replies,
        seconds=limits.DEFAULT_SECONDS,
        solver=_solver(game),
    )
    file = {"name": f"{as_file_name(made.opener)}.html", "text": sheets.html(made)}
    return sheets.document(made) | wording(costs=sheets.costs(made)) | {"file": file}


def solve(asked: requests.Solve) -> Document:
    """The best strategy found within `seconds`, as `cluewise solve --json` gives it."""
    position = solving_position(asked)
    if not position.fits:
        return results.unsolved_document(position, asked.goal)
    return results.solution_document(_search(asked, position))


def explore(asked: requests.Solve, tell: Callable[[Document], object]) -> Document:
    position = solving_position(asked)
    solution = _search(asked, position, lambda now: tell(vars(now) | {"weight": position.weight}))
    document = results.solution_document(solution) | wording(claims=results.claims(solution))
    if (strategy := solution.strategy) is None:
        return document | {"finish": None, "files": {}}
    files = {
        name: {
            "name": as_file_name(strategy.guess) + formats.SUFFIXES[name],
            "text": storage.text(strategy, name),
        }
        for name in formats.names_for(strategy.position.game)
    }
    return document | {"finish": strategy.finish and strategy.finish.document(), "files": files}


def _search(
    asked: requests.Solve, position: Position, progress: Callable[[Progress], object] | None = None
) -> Solution:
    return _solver(position.game).solve(
        position,
        opener=asked.opener,
        opening=asked.opening,
        fixed=asked.fixed,
        goal=asked.goal,
        seconds=asked.seconds,
        progress=progress,
    )


def _solver(game: Game) -> Solver:
    """It takes half of the processors, so that advice stays prompt beside it."""
    return Solver(game, threads=max(1, processors() // 2), cache_mb=limits.CACHE_MB)
