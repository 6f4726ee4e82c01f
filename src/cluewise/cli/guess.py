import contextlib

import click

from cluewise import players
from cluewise.boards import Boards
from cluewise.cli.board import Board, colorblind_option, feedback_help
from cluewise.cli.misfit import clash_text, say_repairs
from cluewise.cli.options import GameOptions, boards_option, game_options, json_option, open_option
from cluewise.cli.output import Exit, bold, dim, say, say_json, warn, wrapped
from cluewise.cli.prompt import Answer, agrees, command_in, dialogue, line_reader
from cluewise.cli.situation import heading
from cluewise.clues import after_edit
from cluewise.errors import CluewiseError, IllegalError, LimitError, counted
from cluewise.position import Position
from cluewise.repairs import find_clash, find_repairs
from cluewise.strings import OpenPosition

_Stage = Position | Boards | OpenPosition
_COMMANDS = ["undo", "edit", "quit", "exit", "help", "?"]


@click.command()
@open_option
@click.option(
    "--secret",
    metavar="WORD",
    help="Answer for me, with this secret; for several boards, parted by commas.",
)
@boards_option
@colorblind_option
@json_option
@game_options
def guess(
    options: GameOptions,
    is_open: bool,
    secret: str | None,
    boards: int | None,
    colorblind: bool,
    as_json: bool,
) -> Exit:
    """Think of a word, and let the computer find it.

    If its list runs out, it offers to go on with strings that it does not know.

    \b
    Examples:
      cluewise guess --game hurdle
      cluewise guess --game hurdle --open --secret zorbs
    """
    start = options.open_start(boards) if is_open else options.start(boards)
    secrets = None if secret is None else _secrets(options, start, secret)
    board = Board(start, colorblind)
    with dialogue(as_json):
        say(dim(heading(start)))
        if secrets:
            end = players.play(start, players.optimal(), players.keeper(*secrets))
        else:
            end = _Interview(start, board).run()
        solved = end.won and end._fits
        if end.clues and end._fits:
            say("\n".join(board.rows(end)))
        if solved:
            found = "them all" if isinstance(end, Boards) else bold(end.clues[-1].guess)
            say(f"Found {found} in {counted(len(end.clues), 'guess', 'guesses')}.")
        elif end.turns_left == 0 and end._fits:
            say("The turns are used up, so you win. With --turns 0 there is no limit.")
    if as_json:
        document: dict[str, object] = {
            "guesses": [clue.guess for clue in end.clues],
            "solved": solved,
        }
        say_json(document if end._fits else document | {"clash": find_clash(end)})
    return Exit.DONE if solved or (end._fits and not end._is_over) else Exit.NO


def _secrets(options: GameOptions, start: _Stage, text: str) -> tuple[str, ...]:
    try:
        return options.given_secrets(start, text)
    except IllegalError as error:
        if (opened := _opened(start)) is not None:
            with contextlib.suppress(CluewiseError):
                word = opened._check_secret(options.typed(text))
                raise click.UsageError(f"{word} is not among the secrets: add --open") from error
        raise


def _opened(stage: _Stage) -> OpenPosition | None:
    """The same clues with any string as the secret, if the game allows that."""
    if not isinstance(stage, Position):
        return None
    try:
        return OpenPosition(stage.game._with(mode="normal"))._at(stage.clues)
    except LimitError:
        return None


class _Interview:
    def __init__(self, start: _Stage, board: Board) -> None:
        self._history = [start]
        self._board = board
        self._player = players.optimal()
        self._read = line_reader(lambda: ["undo", "edit", "quit"])
        self._how = wrapped(f"{feedback_help(start)} Or type undo, edit ROW FEEDBACK, or quit.")

    def run(self) -> _Stage:
        several = isinstance(self._history[0], Boards)
        say(dim(f"Think of {'a secret for each board' if several else 'a secret'}.\n{self._how}\n"))
        while (later := self._next(self._history[-1])) is not None:
            self._history.append(later)
        return self._history[-1]

    def _next(self, stage: _Stage) -> _Stage | None:
        """None once the game is over, or the player has left."""
        if not stage._fits:
            return self._resolve(stage)
        if stage._is_over:
            return None
        guess = self._player(stage)
        say(f"Guess {len(stage.clues) + 1}: {bold(guess)}  {dim(_left(stage))}")
        return self._listen(stage, Answer(stage, guess))

    def _resolve(self, stage: _Stage) -> _Stage | None:
        opened = _opened(stage)
        if opened and opened.won and opened._fits:
            return opened
        say("\n".join(self._board.rows(stage)))
        if isinstance(stage, OpenPosition) or (opened and not opened._fits):
            say(wrapped(f"Your answers contradict each other: {clash_text(opened or stage)}."))
        else:
            say_repairs(stage, find_repairs(stage))
            if opened and agrees(self._read, "It may be a word that I do not know. Go on? [y/N] "):
                return opened
        say(dim("Type edit, a row's number and its right feedback; or undo, or quit."))
        return self._listen(stage, None)

    def _listen(self, stage: _Stage, answer: Answer[_Stage] | None) -> _Stage | None:
        while (line := self._read(answer.prompt() if answer else "> ")) is not None:
            command, rest = command_in(line, _COMMANDS, is_word=False) or ("", line)
            try:
                if command in ("quit", "exit"):
                    break
                if command == "undo":
                    return self._history.pop() if answer and answer.is_begun else self._undo()
                if command == "edit":
                    return after_edit(stage, rest)
                if command or not answer:
                    say(self._how)
                elif rest and (later := answer.take(rest)):
                    return later
            except CluewiseError as error:
                warn(f"Error: {error}")
        return None

    def _undo(self) -> _Stage:
        if len(self._history) == 1:
            raise IllegalError("there is nothing to undo")
        self._history.pop()
        return self._history.pop()


def _left(stage: _Stage) -> str:
    if isinstance(stage, OpenPosition):
        return f"({counted(stage.count, 'string')} left)"
    return f"({counted(len(stage.candidates), 'candidate')})"
