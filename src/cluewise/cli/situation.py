"""A position and its advice, in words and as JSON. `suggest` and `assist` show the same."""

import dataclasses
from collections.abc import Callable, Sequence

import click

from cluewise.advice import Advice, advise
from cluewise.cli.options import Command, option_group
from cluewise.cli.output import bold, dim, percent, say, table, warn, wrapped
from cluewise.errors import counted, listed
from cluewise.position import Position
from cluewise.ranking import RankedGuess
from cluewise.repairs import Repair, find_clash, find_repairs
from cluewise.simulation import POLICIES
from cluewise.solver import Interrupted
from cluewise.traps import find_traps

_WORDS_SHOWN = 8
_REPAIRS_SHOWN = 6
_TRAPS_SHOWN = 2


@dataclasses.dataclass(frozen=True)
class Question:
    """How advice is asked for."""

    by: str
    top: int
    candidates_only: bool
    seconds: float | None


def question_options(top: int) -> Callable[[Command], Command]:
    return option_group(
        Question,
        click.option(
            "--by",
            type=click.Choice(POLICIES),
            default="optimal",
            help="Search for the best guess (the default), or only rank by one measure.",
        ),
        click.option(
            "--top", type=click.IntRange(min=0), default=top, help=f"Rows to show. Default: {top}."
        ),
        click.option("--candidates-only", is_flag=True, help="Keep to words that could win now."),
        click.option(
            "--seconds",
            type=click.FloatRange(min=0),
            help="Search for up to this long, instead of for a fixed amount of work.",
        ),
    )


class Situation:
    def __init__(self, position: Position, question: Question) -> None:
        self.position = position
        self._question = question
        self.advice: Advice | None = None
        self.interrupted = False
        self._ranking: list[RankedGuess] = []
        self.repairs: list[Repair] = []
        if not position.candidates or (position.fallback and not position.won):
            self.repairs = _repairs_worth_offering(position)
        if not self.is_open:
            return
        only = question.candidates_only
        if question.by == "optimal":
            try:
                self.advice = advise(position, seconds=question.seconds, candidates_only=only)
            except Interrupted as interruption:
                warn("Interrupted. This is the best guess so far.")
                self.advice, self.interrupted = Advice._of(interruption.solution), True
        criterion = "mean_entropy" if question.by == "optimal" else question.by
        self._ranking = position.rank(criterion, max(question.top, 1), candidates_only=only)

    @property
    def is_open(self) -> bool:
        return bool(self.position.candidates) and not self.position._is_over

    @property
    def guess(self) -> str | None:
        return (
            self.advice.guess if self.advice else self._ranking[0].guess if self._ranking else None
        )

    def say(self, *, best_candidate: bool = False) -> None:
        """`best_candidate` adds the best guess that could win now, which takes a second search."""
        position = self.position
        for line in _candidate_lines(position):
            say(wrapped(line))
        if self.advice:
            scope = " among the candidates" if self._question.candidates_only else ""
            say(wrapped(_verdict(self.advice, scope, bool(position.unlikely))))
            if best_candidate and not self.interrupted and self.guess not in position.candidates:
                other = advise(position, seconds=self._question.seconds, candidates_only=True)
                say(wrapped(f"Best that could win now: {bold(other.guess)} ({prospects(other)})"))
        elif self.guess:
            say(f"Best by {self._question.by}: {bold(self.guess)}")
        say_repairs(position, self.repairs)
        for line in _trap_lines(position) if self.is_open else ():
            say(wrapped(line))
        if rows := self._ranking[: self._question.top]:
            say("\n" + ranking_table(rows))

    def document(self) -> dict[str, object]:
        position = self.position
        keys = ("guess", "expected", "proven", "chance", "solvable", "from_book")
        best = {key: getattr(self.advice, key, None) for key in keys}
        if not self.advice:
            best |= {"guess": self.guess, "proven": False, "from_book": False}
        document: dict[str, object] = {
            "count": len(position.candidates),
            "candidates": position.candidates,
            "unlikely": position.unlikely,
            "fallback": position.fallback,
            "best": best if self.guess else None,
            "ranking": [dataclasses.asdict(row) for row in self._ranking[: self._question.top]],
            "traps": [dataclasses.asdict(trap) for trap in find_traps(position)],
        }
        return document | misfit_document(position, self.repairs)


def misfit_document(position: Position, repairs: list[Repair]) -> dict[str, object]:
    if position.candidates:
        return {}
    return {"clash": find_clash(position), "repairs": [dataclasses.asdict(one) for one in repairs]}


def _repairs_worth_offering(position: Position) -> list[Repair]:
    """Where only unlikely words fit, a slip is worth a mention if it hides a likely one."""
    repairs = find_repairs(position)
    if not position.candidates:
        return repairs
    return [one for one in repairs if not one.applied_to(position).fallback][:2]


def count_line(position: Position) -> str:
    count = len(position.candidates)
    if position.fallback:
        return f"No likely answer is left, but {counted(count, 'other word')}."
    return f"{counted(count, 'likely word' if position.unlikely else 'word')} left."


def _candidate_lines(position: Position) -> list[str]:
    candidates, unlikely = position.candidates, position.unlikely
    if not candidates:
        return []
    if position.won:
        return [f"Solved in {len(position.clues)}: {bold(candidates[0])}."]
    kind = "likely word" if unlikely else "candidate"
    lines = [f"{counted(len(candidates), kind)}: {listed(candidates, _WORDS_SHOWN)}"]
    if position.fallback:
        lines.insert(0, "No likely answer fits, so every legal word counts.")
    if unlikely and position.clues:
        lines.append(dim(f"{len(unlikely):,} legal but unlikely: {listed(unlikely)}"))
    return [*lines, "No turns are left."] if position.turns_left == 0 else lines


def say_repairs(position: Position, repairs: list[Repair], *, name_words: bool = True) -> None:
    """Says nothing where likely words fit."""
    if not position.candidates:
        rows = [f"{row} ({position.clues[row - 1]})" for row in find_clash(position)]
        cause = f"rows {listed(rows, len(rows))} clash" if rows[1:] else f"none gives row {rows[0]}"
        say(wrapped(f"No word fits: {cause}."))
    if repairs:
        say("If a clue was mistyped, it may have been:")
    for number, repair in enumerate(repairs[:_REPAIRS_SHOWN], 1):
        left = repair.applied_to(position)
        kind = "unlikely word" if left.fallback else "candidate"
        leaves = counted(repair.count, kind) + f": {listed(left.candidates, 3)}" * name_words
        say(f"  {number}. row {repair.row}: {bold(f'{repair.guess} {repair.feedback}')}  {leaves}")
    if len(repairs) > _REPAIRS_SHOWN:
        say(f"  and {len(repairs) - _REPAIRS_SHOWN} more")


def _trap_lines(position: Position) -> list[str]:
    return [
        f"Trap: {bold(trap.pattern)} fits {len(trap.words)} words, with {position.turns_left} "
        f"turns left. Guess one, and you may have to try them one by one: {listed(trap.words, 12)}."
        for trap in find_traps(position)[:_TRAPS_SHOWN]
    ]


def prospects(advice: Advice) -> str:
    status = "proven" if advice.proven else "an estimate"
    if advice.from_book:
        status += " from the opening book" if not advice.proven else ", from the opening book"
    if advice.chance < 1:
        return f"wins {percent(advice.chance)}, {status}"
    return f"{advice.expected:.3f} guesses expected, {status}"


def _verdict(advice: Advice, scope: str, others_fit: bool) -> str:
    guess = bold(advice.guess)
    if advice.chance < 1:
        doubt = f"A win is not certain{scope}"
        if advice.solvable is None:
            doubt = f"No sure win was found{scope}, though more --seconds may find one"
        return f"{doubt}. Best chance: {guess} ({prospects(advice)})"
    if advice.expected == 1:
        return f"Best guess: {guess} (likely, not certain)" if others_fit else f"It is {guess}."
    return f"Best guess{scope}: {guess} ({prospects(advice)})"


def ranking_table(ranking: Sequence[RankedGuess]) -> str:
    header = ["guess", "max_n", "mean_n", "mean_entropy", "parts", "could win"]
    rows = [
        [
            row.guess,
            str(row.max_n),
            f"{row.mean_n:.1f}",
            f"{row.mean_entropy:.3f}",
            str(row.parts),
            "yes" if row.is_candidate else "no",
        ]
        for row in ranking
    ]
    return table(header, rows, "<>>>><")
