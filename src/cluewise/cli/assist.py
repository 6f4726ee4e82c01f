import difflib
import re
from collections.abc import Callable, Iterable

import click

from cluewise.cli.board import Board, colorblind_option
from cluewise.cli.hints import Hints
from cluewise.cli.options import ClueCommand, GameOptions, clues_argument, game_options, json_option
from cluewise.cli.output import Exit, bold, dim, say, say_json, table, warn, wrapped
from cluewise.cli.prompt import command_in, dialogue, line_reader
from cluewise.cli.situation import (
    Question,
    Situation,
    prospects,
    question_options,
    ranking_table,
    say_repairs,
)
from cluewise.clues import after_typed, example_clue, is_feedback
from cluewise.errors import CluewiseError, FormatError, IllegalError, counted, listed, quoted
from cluewise.grading import grade
from cluewise.position import Position
from cluewise.solver import Interrupted
from cluewise.traps import worst_branch
from cluewise.words import is_word

_HELP = [
    ["WORD FEEDBACK", "Add a row, such as: crane y.y..  (g green, y yellow, . absent)"],
    ["FEEDBACK", "The same, when you played the best guess"],
    ["try WORD", "How good would this guess be?"],
    ["hint", "The count; again for a letter; again for the word"],
    ["hide, show", "Turn unasked advice off, to get only hints; turn it on"],
    ["list", "Every word that fits"],
    ["edit ROW ...", "Give a row another word, other feedback, or both"],
    ["fix N", "Take a repair that was offered"],
    ["undo", "Take back the last change"],
    ["new", "Start another game"],
    ["quit", "Or Ctrl-D"],
]


@click.command(cls=ClueCommand)
@clues_argument
@question_options(top=5)
@click.option("--hide", is_flag=True, help="Show no advice unasked, so that hints spoil nothing.")
@colorblind_option
@json_option
@game_options
def assist(
    question: Question,
    options: GameOptions,
    clues: tuple[str, ...],
    hide: bool,
    colorblind: bool,
    as_json: bool,
) -> Exit:
    """Advise at a prompt while you play. Plain `cluewise` does the same.

    \b
    Example:
      cluewise assist --hard
    """
    session = _Session(options, options.position(clues), question, hide, colorblind)
    with dialogue(as_json):
        session.run()
    if as_json:
        say_json(session.situation.document())
    return Exit.DONE


class _Session:
    def __init__(
        self,
        options: GameOptions,
        start: Position,
        question: Question,
        hide: bool,
        colorblind: bool,
    ) -> None:
        self._options = options
        self._question = question
        self._hidden = hide
        self._board = Board(start, colorblind)
        self._game = start.game
        # Clues from the command line can be undone one by one, like the others.
        self._history = [start._first(rows) for rows in range(len(start.clues) + 1)]
        self._situations: dict[Position, Situation] = {}
        self._hints = Hints(start)
        self._played: str | None = None  # A guess that waits for its feedback.
        # After a refused word or a share header, bare feedback is not meant for the advice.
        self._needs_word = False
        self._commands: dict[str, Callable[[str], None]] = {
            "try": self._try,
            "hint": self._hint,
            "hide": self._hide,
            "show": self._show,
            "list": self._list,
            "edit": self._edit,
            "fix": self._fix,
            "undo": self._undo,
            "new": lambda _: self._go(self._game.start()),
            "help": self._help,
            "?": self._help,
        }

    @property
    def _position(self) -> Position:
        return self._history[-1]

    @property
    def situation(self) -> Situation:
        if self._position not in self._situations:
            self._situations[self._position] = Situation(self._position, self._question)
        return self._situations[self._position]

    def run(self) -> None:
        say(dim(str(self._game)))
        say(dim(f"Type a guess and its feedback, such as {example_clue(self._game)}, or help.\n"))
        self._report()
        read = line_reader(self._completions)
        while (line := read(f"{self._played or ''}> ")) is not None:
            text = self._options.typed(line)
            name, rest = self._command(text) or ("", text)
            if name in ("quit", "exit"):
                return
            try:
                if name or rest:
                    self._commands.get(name, self._add)(rest)
            except CluewiseError as error:
                warn(f"Error: {error}")
            except Interrupted:
                warn("Interrupted.")

    def _command(self, text: str) -> tuple[str, str] | None:
        first, _, rest = text.lower().partition(" ")
        is_clue = first in self._game._lexicon.ids and is_feedback(self._game, rest)
        return command_in(text, [*self._commands, "quit", "exit"], is_word=is_clue)

    def _completions(self) -> Iterable[str]:
        # Familiar words first, never the candidates: Tab must not spoil.
        return [*self._commands, "quit", *self._game._lexicon.words]

    def _go(self, position: Position) -> None:
        self._history.append(position)
        self._report()

    def _report(self) -> None:
        position, self._played, self._needs_word = self._position, None, False
        self._hints = Hints(position)
        for row in self._board.rows(position):
            say(row)
        if not self._hidden or position.won:
            self.situation.say(best_candidate=True)
        elif not position.candidates:
            say_repairs(position, self.situation.repairs, name_words=False)
        if self._repairs_on_offer:
            say(dim("Type fix and a number to take one, or undo."))
        elif not position.candidates:
            say(dim("Change a row with edit, or undo."))
        elif position._is_over:
            say(dim("Type new for another game, or quit."))
        say()

    @property
    def _repairs_on_offer(self) -> bool:
        if self._hidden and self._position.candidates:
            return False
        return bool(self.situation.repairs)

    def _add(self, text: str) -> None:
        position = self._position
        if self._is_feedback(text):
            position._check_open()
            advised = self._hints.revealed if self._hidden else self.situation.guess
            guess = self._played or (None if self._needs_word else advised)
            if guess is None:
                raise FormatError("it is not clear which guess this answers: type the word too")
            self._go(position.after(guess, text))
            return
        self._played, self._needs_word = None, True
        if is_word(text):
            position._check_open()
            self._played = self._check_word(text)
            say(dim(f"Now type the feedback for {self._played}."))
        elif (later := self._options.after(position, text)).clues != position.clues:
            self._go(later)
        else:
            self._history[-1] = later  # A share header, which may have turned hard mode on.

    def _is_feedback(self, text: str) -> bool:
        return text.lower() not in self._game._lexicon.ids and is_feedback(self._game, text)

    def _check_word(self, text: str) -> str:
        near = difflib.get_close_matches(text.lower(), [*self._commands, "quit"], 1, cutoff=0.75)
        if near and len(text) != self._game.length:
            raise FormatError(f"{quoted(text)} is no word and no command. Did you mean {near[0]}?")
        return self._game._check_word(text)

    def _undo(self, _: str) -> None:
        if not self._played:
            if len(self._history) == 1:
                raise IllegalError("there is nothing to undo")
            self._history.pop()
        self._report()

    def _edit(self, text: str) -> None:
        clues = self._position.clues
        match = re.fullmatch(r"(\d{1,4})[ :]+(.+)", text)
        if match is None:
            raise FormatError("edit needs a row's number, and then a word, feedback or both")
        row, change = int(match[1]), match[2]
        if not 1 <= row <= len(clues):
            raise IllegalError(f"there is no row {row}: you have {counted(len(clues), 'row')}")
        guess, feedback = clues[row - 1]
        if self._is_feedback(change):
            change = f"{guess} {change}"
        elif is_word(change):
            change = f"{change} {feedback}"
        edited = after_typed(self._position._first(row - 1), change)
        self._go(Position(edited.game, [*edited.clues, *clues[row:]]))

    def _fix(self, text: str) -> None:
        if not self._repairs_on_offer:
            raise IllegalError("no repair is on offer: change a row with edit")
        repairs = self.situation.repairs
        number = text or "1"
        if number not in map(str, range(1, len(repairs) + 1)):
            raise IllegalError(f"fix takes a number from 1 to {len(repairs)}")
        self._go(repairs[int(number) - 1].applied_to(self._position))

    def _try(self, text: str) -> None:
        position = self._position
        if not text:
            raise FormatError("try needs a word")
        position._check_open()
        guess = position.check_guess(text)
        graded = grade(
            position,
            guess,
            None if self._hidden or self._question.candidates_only else self.situation.advice,
        )
        played = graded.played
        best = "the best guess" if self._hidden else graded.best.guess
        if played.chance < graded.best.chance:
            verdict = f"It risks the game more than {best} does."
        elif graded.loss:
            verdict = f"That is {graded.loss:.3f} more than {best}."
        else:
            verdict = "Nothing better was found." if graded.estimate else "Nothing is better."
        say(wrapped(f"{bold(guess)}: {prospects(played)}. {verdict}"))
        if not self._hidden:
            if played.strategy and (risk := worst_branch(played.strategy)):
                words = listed(risk.candidates, 8)
                turns = counted(risk.turns_left or 0, "turn")
                say(wrapped(f"Trap: {risk.clues[-1]} would leave {turns} for {words}."))
            say(ranking_table([position._measure(guess)]))
        say()

    def _hint(self, _: str) -> None:
        self._position._check_open()
        say(self._hints.next())

    def _hide(self, _: str) -> None:
        self._hidden = True
        say("Advice is hidden. Type hint for a nudge, or show to see it all.")

    def _show(self, _: str) -> None:
        self._hidden = False
        self._report()

    def _list(self, _: str) -> None:
        self._position._check_candidates()
        say(wrapped(" ".join(self._position.candidates)))
        if unlikely := self._position.unlikely:
            say(dim(wrapped(f"Legal but unlikely: {' '.join(unlikely)}")))

    def _help(self, _: str) -> None:
        say(table(["Type", "To"], _HELP, "<<") + "\n")
