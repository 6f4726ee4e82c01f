import itertools
import random

import click

from cluewise import players
from cluewise.cli.board import Board, colorblind_option
from cluewise.cli.hints import Hints
from cluewise.cli.options import GameOptions, game_options, json_option
from cluewise.cli.output import Exit, bold, dim, say, say_json, table, warn
from cluewise.cli.prompt import ReadLine, command_in, dialogue, line_reader
from cluewise.cli.review import graded_turns, say_review
from cluewise.errors import CluewiseError, IllegalError
from cluewise.position import Position
from cluewise.share import share_text

_COMMANDS = ["hint", "give up", "giveup", "quit", "exit", "help", "?"]
_HOW_TO_PLAY = "Type a guess, hint or give up. Feedback: g right place, y elsewhere, . absent."
_DEFAULT_STRENGTH = 6


class _GaveUpError(Exception):
    def __init__(self, stays: bool) -> None:
        self.stays = stays
        """Whether the player is still there to be offered a review."""


@click.command()
@click.option("--seed", type=int, help="The same seed and lists give the same secret.")
@click.option("--secret", metavar="WORD", help="Set the secret, for someone else to find.")
@click.option("--challenge", is_flag=True, help="Race the computer to the same secret.")
@click.option(
    "--strength",
    type=click.IntRange(0, players.MAX_STRENGTH),
    help=f"The computer's, in a race. Default: {_DEFAULT_STRENGTH}.",
)
@colorblind_option
@json_option
@game_options
def play(
    options: GameOptions,
    seed: int | None,
    secret: str | None,
    challenge: bool,
    strength: int | None,
    colorblind: bool,
    as_json: bool,
) -> Exit:
    """Play a game in the terminal.

    \b
    Example:
      cluewise play --hard --challenge --strength 8
    """
    if strength is not None and not challenge:
        raise IllegalError("--strength needs --challenge, the race against the computer")
    game = options.build()
    seed = random.randrange(10**6) if seed is None else seed
    rng = random.Random(seed)
    replay = "" if secret else f" Play it again with --seed {seed}."
    secret = game._check_secret(options.typed(secret)) if secret else players.draw_secret(game, rng)
    host = players.keeper(secret)
    rival = None
    if challenge:
        level = _DEFAULT_STRENGTH if strength is None else strength
        rival = players.play(game, players.opponent(level, rng), host)

    with dialogue(as_json):
        match = _Match(options, game.start(), rival, colorblind)
        stays = match.run(host)
        end = match.position
        say(f"You won in {len(end.clues)}!" if end.won else f"The secret was {bold(secret)}.")
        if rival:
            say(_result(end, rival))
        say(f"\n{share_text(end, colorblind=colorblind)}\n{dim(replay.strip())}".rstrip())
        if stays and end.clues and match.agrees("Review the game? [y/N] "):
            say_review(end, graded_turns(end))
    if as_json:
        guesses = {"guesses": [clue.guess for clue in end.clues], "solved": end.won}
        race = {"computer": [clue.guess for clue in rival.clues]} if rival else {}
        say_json({"secret": secret, "seed": seed if replay or rival else None, **guesses, **race})
    return Exit.DONE


class _Match:
    def __init__(
        self, options: GameOptions, start: Position, rival: Position | None, colorblind: bool
    ) -> None:
        self.position = start
        self._options = options
        self._rival = rival
        self._board = Board(start, colorblind)
        self._read: ReadLine = line_reader(lambda: ["hint", "give up", *start.game._lexicon.words])

    def run(self, host: players.Host) -> bool:
        """Returns whether the player is still there."""
        say(dim(f"{self.position.game}\n{_HOW_TO_PLAY}\n"))
        stays = True
        try:
            for self.position in players.moves(self.position, self._ask, host):  # noqa: B020
                if not self.position._is_over:
                    self._draw(is_over=False)
        except _GaveUpError as reason:
            stays = reason.stays
        self._draw(is_over=True)
        return stays

    def agrees(self, question: str) -> bool:
        return (self._read(question) or "").lower() in ("y", "yes")

    def _ask(self, position: Position) -> str:
        """The human player. Nothing but a legal guess costs a turn."""
        hints = Hints(position)
        limit = f"/{position.game.turns}" if position.game.turns else ""
        while (line := self._read(f"{len(position.clues) + 1}{limit}> ")) is not None:
            text = self._options.typed(line)
            is_word = text.lower() in position.game._lexicon.ids
            command, _ = command_in(text, _COMMANDS, is_word) or ("", "")
            try:
                if command == "hint":
                    say(hints.next())
                elif command in ("help", "?"):
                    say(_HOW_TO_PLAY)
                elif command:
                    raise _GaveUpError(stays=command.startswith("give"))
                elif text:
                    return position.check_guess(text)
            except CluewiseError as error:
                warn(f"Not played: {error}")
        raise _GaveUpError(stays=False)

    def _draw(self, *, is_over: bool) -> None:
        rows = self._board.rows(self.position)
        if self._rival:
            shown = self._rival.clues if is_over else self._rival.clues[: len(rows)]
            theirs = [self._board.row(clue, hidden=not is_over) for clue in shown]
            pairs = itertools.zip_longest(rows, theirs, fillvalue="")
            rows = [table(["  You", "", "Computer"], [[a, " ", b] for a, b in pairs], "<<<")]
        keyboard = [] if is_over else self._board.keyboard(self.position)
        say("\n".join([*rows, *([""] if keyboard else []), *keyboard, ""]))


def _result(yours: Position, theirs: Position) -> str:
    you, they = (len(end.clues) if end.won else float("inf") for end in (yours, theirs))
    how = f"found it in {they}" if theirs.won else "did not find it"
    outcome = "You win the race" if you < they else "It wins the race" if they < you else "A draw"
    return f"The computer {how}. {outcome}."
