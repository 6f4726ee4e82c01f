"""A position and its advice, in words and as JSON. `suggest` and `assist` show the same."""

import dataclasses
from collections.abc import Sequence

from cluewise.absurdle import Win
from cluewise.advice import Advice, advise, against_adversary
from cluewise.boards import Boards
from cluewise.cli.dbfile import Ranker
from cluewise.cli.misfit import misfit_document, say_repairs
from cluewise.cli.output import bold, dim, percent, say, table, warn, wrapped
from cluewise.cli.question import Question
from cluewise.errors import IllegalError, counted, listed
from cluewise.position import Position
from cluewise.ranking import RankedGuess
from cluewise.repairs import Repair, find_repairs
from cluewise.solver import Interrupted
from cluewise.stage import Stage
from cluewise.strings import OpenPosition
from cluewise.traps import find_traps

_WORDS_SHOWN = 8
_TRAPS_SHOWN = 2
_SAFE = 0.9


class Situation:
    def __init__(
        self,
        position: Position | Boards,
        question: Question,
        ranker: Ranker,
        order: str | None = None,
        rows: int = 1,
    ) -> None:
        """`order` is the criterion of the table under the optimal guess. It can show `rows`."""
        self.position = position
        self._question = question
        self.advice: Advice | None = None
        self.win: Win | None = None
        """Instead of the advice, against Absurdle."""
        self.interrupted = False
        self._ranking: list[RankedGuess] = []
        self.repairs: list[Repair] = []
        if not position.candidates or (is_fallback(position) and not position.won):
            self.repairs = _repairs_worth_offering(position)
        if not self.is_open:
            return
        criterion = question.by
        if criterion == "optimal":
            criterion = order or ("max_n" if question.host == "absurdle" else "mean_entropy")
        self._ranking = ranker(
            position, criterion, max(question.top, rows, 1), question.candidates_only
        )
        if question.by == "optimal":
            self._search()

    def _search(self) -> None:
        position, seconds, only = (
            self.position,
            self._question.seconds,
            self._question.candidates_only,
        )
        if self._question.host == "absurdle" and isinstance(position, Position):
            if only:
                raise IllegalError(
                    "against Absurdle, --candidates-only goes with --by and a measure"
                )
            self.win = against_adversary(position, seconds)
            return
        try:
            self.advice = advise(position, seconds=seconds, candidates_only=only)
        except Interrupted as interruption:
            warn("Interrupted. This is the best guess so far.")
            self.advice, self.interrupted = Advice._of(interruption.solution), True

    @property
    def is_open(self) -> bool:
        return bool(self.position.candidates) and not self.position._is_over

    @property
    def guess(self) -> str | None:
        if self.win and self.win.guesses:
            return self.win.guesses[0]
        return (
            self.advice.guess if self.advice else self._ranking[0].guess if self._ranking else None
        )

    def say(self, *, best_candidate: bool = False, top: int | None = None) -> None:
        """`best_candidate` adds the best guess that could win now, which takes a second search."""
        position = self.position
        for line in (
            _board_lines(position) if isinstance(position, Boards) else _candidate_lines(position)
        ):
            say(wrapped(line))
        if self.advice:
            scope = " among the candidates" if self._question.candidates_only else ""
            say(wrapped(_verdict(self.advice, scope, position)))
            if best_candidate and not self.interrupted and self.guess not in position.candidates:
                other = advise(position, seconds=self._question.seconds, candidates_only=True)
                figures = prospects(other, position)
                say(wrapped(f"Best that could win now: {bold(other.guess)} ({figures})"))
        elif self.win:
            say(wrapped(win_line(self.win)))
        elif self.guess:
            say(f"Best by {self._question.by}: {bold(self.guess)}")
        say_repairs(position, self.repairs)
        for line in (
            _trap_lines(position) if self.is_open and isinstance(position, Position) else ()
        ):
            say(wrapped(line))
        if rows := self._ranking[: self._question.top if top is None else top]:
            say("\n" + ranking_table(rows))

    def document(self) -> dict[str, object]:
        position = self.position
        traps = find_traps(position) if isinstance(position, Position) else []
        document = _candidates_document(position) | {
            "best": self._best_document() if self.guess else None,
            "ranking": [dataclasses.asdict(row) for row in self._ranking[: self._question.top]],
            "traps": [dataclasses.asdict(trap) for trap in traps],
        }
        if self.win:
            document["win"] = self.win.guesses
        return document | misfit_document(position, self.repairs)

    def _best_document(self) -> dict[str, object]:
        keys = ("guess", "expected", "proven", "chance", "solvable", "from_book")
        best = {key: getattr(self.advice, key, None) for key in keys}
        if not self.advice:
            best |= {"guess": self.guess, "proven": False, "from_book": False}
        if self.win and self.win.guesses:
            best |= {"expected": len(self.win.guesses), "proven": self.win.proven}
            best |= {"chance": 1.0, "solvable": True}
        return best


def heading(stage: Stage, host: str = "secret") -> str:
    text = f"{stage.game}, against Absurdle" if host == "absurdle" else str(stage.game)
    if isinstance(stage, Boards):
        text += f", {stage.count} boards"
    if isinstance(stage, OpenPosition):
        name = (stage.game.name or stage.game.rule.name).capitalize()
        text = f"{name} on any of {stage._vocabulary.size:,} strings, no turn limit"
    return wrapped(text)


def is_fallback(position: Position | Boards) -> bool:
    boards = position._unsolved if isinstance(position, Boards) else [position]
    return any(board.fallback for board in boards)


def _candidates_document(position: Position | Boards) -> dict[str, object]:
    document: dict[str, object] = {
        "count": len(position.candidates),
        "candidates": position.candidates,
        "unlikely": position.unlikely if isinstance(position, Position) else (),
        "fallback": is_fallback(position),
    }
    if isinstance(position, Boards):
        document["boards"] = [
            _candidates_document(board) | {"solved": board.won} for board in position.positions
        ]
    return document


def _repairs_worth_offering(position: Position | Boards) -> list[Repair]:
    """Where only unlikely words fit, a slip is worth a mention if it hides a likely one."""
    repairs = find_repairs(position)
    if not position.candidates:
        return repairs
    return [one for one in repairs if not is_fallback(one.applied_to(position))][:2]


def count_line(position: Position | Boards) -> str:
    if isinstance(position, Boards):
        boards = enumerate(position.positions, 1)
        counts = [f"{len(at.candidates):,} on board {n}" for n, at in boards if not at.won]
        return wrapped(f"Words left: {', '.join(counts) or 'none'}.")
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


def _board_lines(boards: Boards) -> list[str]:
    if not boards.clues:
        return [f"{boards.count} boards, each with {_candidate_lines(boards.positions[0])[0]}"]
    lines = []
    for number, board in enumerate(boards.positions, 1):
        words = board.candidates
        left = counted(len(words), "unlikely word" if board.fallback else "candidate")
        state = f"{left}: {listed(words)}" if words else "no word fits"
        lines.append(f"Board {number}: {f'solved: {words[0]}' if board.won and words else state}")
    if boards.won and boards.candidates:
        return [*lines, f"Solved in {len(boards.clues)}."]
    return [*lines, "No turns are left."] if boards.turns_left == 0 else lines


def win_line(win: Win) -> str:
    if win.guesses is None:
        if win.lower is None:
            return "There is no win from here (proven)."
        least = counted(win.lower, "guess", "guesses")
        return f"No win was found in the time. Any takes at least {least}."
    first, *rest = win.guesses
    label = "Shortest win" if win.proven else "Shortest win found"
    status = "proven" if win.proven else f"not proven: the shortest has at least {win.lower}"
    length = counted(len(win.guesses), "guess", "guesses")
    return f"{label}: {' '.join([bold(first), *rest])} ({length}, {status})"


def _trap_lines(position: Position) -> list[str]:
    return [
        f"Trap: {bold(trap.pattern)} fits {len(trap.words)} words, with {position.turns_left} "
        f"turns left. Guess one, and you may have to try them one by one: {listed(trap.words, 12)}."
        for trap in find_traps(position)[:_TRAPS_SHOWN]
    ]


def prospects(advice: Advice, position: Position | Boards) -> str:
    status = "proven" if advice.proven else "an estimate"
    if isinstance(position, Boards) and len(position._unsolved) > 1:
        # Games played out show no certainty either way, so only a real risk is worth a word.
        risk = f", wins {advice.chance:.0%}" if advice.chance < _SAFE else ""
        return f"{advice.expected:.1f} guesses expected{risk}, {status}"
    if advice.from_book:
        status += " from the opening book" if not advice.proven else ", from the opening book"
    if advice.chance < 1:
        return f"wins {percent(advice.chance)}, {status}"
    return f"{advice.expected:.3f} guesses expected, {status}"


def _verdict(advice: Advice, scope: str, position: Position | Boards) -> str:
    guess = bold(advice.guess)
    boards = position._unsolved if isinstance(position, Boards) else [position]
    if len(boards) > 1:
        return f"Best guess{scope}: {guess} ({prospects(advice, position)})"
    others_fit = bool(boards[0].unlikely)
    if advice.chance < 1:
        doubt = f"A win is not certain{scope}"
        if advice.solvable is None:
            doubt = f"No sure win was found{scope}, though more --seconds may find one"
        return f"{doubt}. Best chance: {guess} ({prospects(advice, position)})"
    if advice.expected == 1:
        return f"Best guess: {guess} (likely, not certain)" if others_fit else f"It is {guess}."
    return f"Best guess{scope}: {guess} ({prospects(advice, position)})"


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
