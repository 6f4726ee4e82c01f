"""A review in words and as JSON."""

import itertools
from collections.abc import Iterator
from dataclasses import asdict

from cluewise.application.review import Review
from cluewise.engine.grading import Turn
from cluewise.engine.scores import TOP
from cluewise.model import puzzles
from cluewise.model.phrases import listed, percent
from cluewise.views import positions
from cluewise.views.blocks import Aside, Block, Document, Table

_GUESSES_SHOWN = 8
_NOISE_OF_A_SAMPLE = 0.05


def blocks(review: Review, *, with_title: bool = False) -> Iterator[Block]:
    record = review.record
    if with_title and review.turns:
        is_named = record.puzzle is not None and not record.end.game.day
        yield Aside(record.end.title + (f", puzzle {record.puzzle}" if is_named else ""))
    if review.clash:
        yield from positions.slips(review.clash, review.repairs)
    elif review.rows:
        rows = [
            [row.feedback, str(row.count), listed(row.guesses, _GUESSES_SHOWN) or "none"]
            for row in review.rows
        ]
        yield Table(["feedback", "guesses", "that could have made it"], rows, "<><")
        if not review.fits:
            yield "No guess makes some rows, so the secret or the grid is wrong."
    else:
        yield _table(review)
        if review.bot and record.end.board_count > 1:
            yield f"The bot: {' '.join(clue.guess for clue in review.bot)}"
        yield from ("", f"{result(review)}. {scored(review)}", summary(review))
        yield from filter(None, fallbacks(review))
        yield from remarks(review)


def _table(review: Review) -> Table:
    header = ["guess", "feedback", "left", "mean left", "skill", "luck", "best", "loss"]
    bot = list(map(str, review.bot)) if review.record.end.board_count == 1 else []
    pairs = itertools.zip_longest(map(_cells, review.turns), bot)
    rows = [[*(cells or [""] * len(header)), f"| {played or ''}"] for cells, played in pairs]
    if not bot:
        return Table(header, [row[:-1] for row in rows], "<<>>>><>")
    return Table([*header, "| the bot"], rows, "<<>>>><><")


def _cells(turn: Turn) -> list[str]:
    figures = turn.after, f"{turn.expected:.1f}", turn.scores.skill, turn.scores.luck
    loss = f"{'~' * turn.estimate}{turn.loss:.3f}"
    return [turn.guess, turn.feedback, *map(str, figures), turn.best, loss]


def scored(review: Review) -> str:
    assert review.scores is not None
    luck = f", luck {review.scores.luck}" * review.record.end.keeps_secrets
    return f"Skill {review.scores.skill}{luck}, out of {TOP}."


def result(review: Review) -> str:
    record = review.record
    text = f"Solved in {len(review.turns)}" if review.solved else "Not solved"
    if record.may_be_lost:
        return f"{text}, if the answer was {record.assumed} (if not, give `secret`)"
    return f"{text}, taking {record.assumed} for the answer" if record.assumed else text


def summary(review: Review) -> str:
    loss, luck = (sum(getattr(turn, name) for turn in review.turns) for name in ("loss", "luck"))
    fortune = f", and luck {'saved' if luck >= 0 else 'cost'} {abs(luck):.2f}"
    end = review.record.end
    bot = f"took {len(review.bot)}" if end.with_clues(review.bot).won else "lost"
    costs = f"Your choices cost {loss:.2f} guesses{fortune * end.keeps_secrets}."
    return costs + f" The bot {bot}." * bool(review.bot)


def fallbacks(review: Review) -> Iterator[str]:
    """For each turn, why its count is of other words than the last one's, or else nothing."""
    states = map(review.record.end.first, range(len(review.turns) + 1))
    for before, after in itertools.pairwise(states):
        pairs = enumerate(zip(before.positions, after.positions, strict=True), 1)
        boards = [n for n, (old, new) in pairs if new.fallback and not (old.fallback or new.won)]
        named = f" on board{'s' * (len(boards) > 1)} {listed(boards, len(boards))}"
        yield (
            f"After {after.clues[-1].guess} no likely answer fits{named * (after.board_count > 1)}"
            ", so every legal word counts."
            if boards
            else ""
        )


def remarks(review: Review) -> Iterator[str]:
    # On several boards the chances come from samples, and a small gap is noise.
    least_gap = _NOISE_OF_A_SAMPLE * (review.record.end.board_count > 1)
    for turn in review.turns:
        mine, best = percent(turn.chance), percent(turn.best_chance)
        if turn.chance + least_gap < turn.best_chance and mine != best:
            said = f"{turn.guess} left a {mine} chance to win; {turn.best} had {best}."
            is_bound = turn.estimate and not least_gap
            yield said + " Both are lower bounds." * is_bound
    yield from _of_another_day(review)
    if any(turn.estimate for turn in review.turns):
        yield Aside("~ marks an estimate: a search behind it stopped short of a proof.")


def _of_another_day(review: Review) -> Iterator[str]:
    """Without share text, a game from some days ago is graded as if it were today's."""
    record, day = review.record, review.record.end.game.day
    is_undated = day and record.puzzle is None and day.puzzle == puzzles.today()
    if not (day and is_undated and review.solved and record.end.board_count == 1):
        return
    if dates := day.played.get(word := record.end.clues[-1].guess):
        puzzle = puzzles.number(dates[-1])
        yield f"{word} was the answer on {dates[-1]}. For that day's game, give `puzzle={puzzle}`."


def question(assumed: str | None) -> str:
    return f"These guesses fill every turn. Was {assumed} the answer?"


def document(review: Review) -> Document:
    record = review.record
    found: Document = {
        "turns": [asdict(turn) | {"expected": turn.expected} for turn in review.turns],
        "scores": review.scores and asdict(review.scores),
        "bot": [clue.guess for clue in review.bot],
        "solved": review.solved,
        "mode": record.end.game.mode,
        "puzzle": record.puzzle,
        "assumed": record.assumed,
        "may_be_lost": record.may_be_lost,
    }
    if review.rows:
        found["rows"] = [vars(row) for row in review.rows]
    found |= positions.day_document(record.end.game)
    return found | positions.slips_document(review.clash, review.repairs)
