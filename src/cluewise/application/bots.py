"""Other people's players: a Python function, or a program in any language."""

import contextlib
import queue
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from cluewise.engine.grading import without_turn_limit
from cluewise.io.programs import EndedError, talking_to
from cluewise.model.errors import CluewiseError, IllegalError, check_seconds
from cluewise.model.game import Game
from cluewise.model.phrases import printable, quoted
from cluewise.model.state import GameState
from cluewise.variants.base import Variant

DEFAULT_SECONDS = 30
MOST_GUESSES = 100
_POSITIONS_ASKED_TWICE = 50
_SECONDS_OF_A_WAIT = 0.02  # On Windows, Ctrl-C does not end a wait.

Function = Callable[[Any], object]
"""Takes a `Position`, or on several boards the variant, and returns a guess."""


class Bot:
    """Holds a player to the rules, and says in which game it broke them."""

    def __init__(self, function: Function, seconds: float | None) -> None:
        check_seconds(seconds)
        self._function, self._seconds = function, seconds
        self._answers: list[tuple[GameState, str]] = []
        self._unlimited: Game | None = None

    def __call__(self, state: Variant) -> str:
        shown: GameState = state.positions[0] if len(state.positions) == 1 else state
        if state.turns_left == 0:  # A lost game is played to its end.
            self._unlimited = self._unlimited or without_turn_limit(state).game
            shown = shown.in_game(self._unlimited)
        self._answers.append((shown, guess := self._ask(shown)))
        return guess

    def is_repeatable(self) -> bool:
        """Whether it plays the same again, in a spread of the positions that it has met."""
        step = len(self._answers) // _POSITIONS_ASKED_TWICE + 1
        choices = sorted(self._answers, key=lambda one: len(one[0].clues))
        asked = choices[:_POSITIONS_ASKED_TWICE] + choices[_POSITIONS_ASKED_TWICE::step]
        return all(self._ask(state) == guess for state, guess in asked)

    def _ask(self, state: GameState) -> str:
        where = f"after {', '.join(map(str, state.clues[:12]))}" if state.clues else "at the start"
        where += ", …" * (len(state.clues) > 12)
        if len(state.clues) >= MOST_GUESSES:
            raise IllegalError(f"the player has not won in {MOST_GUESSES} guesses, {where}")
        try:
            guess = self._in_time(state)
        except queue.Empty:
            raise IllegalError(
                f"the player gave no guess {where} in {self._seconds:g} s. Does it flush its "
                "output? `player_seconds` allows more time"
            ) from None
        except EndedError as ending:
            raise IllegalError(f"the player {ending} {where}") from ending
        except (Exception, SystemExit) as error:
            cause = printable(f"{type(error).__name__}: {error}".removesuffix(": ")[:200])
            raise IllegalError(f"the player fails {where}: {cause}") from error
        if not isinstance(guess, str):
            raise IllegalError(f"the player gives {quoted(guess)} {where}, and no string")
        try:
            return state.check_guess(guess)
        except CluewiseError as error:
            raise IllegalError(f"the player's guess {where} is not allowed: {error}") from error

    def _in_time(self, state: GameState) -> object:
        """A thread that hangs cannot be stopped, but it does not keep the process alive."""
        if self._seconds is None:
            return self._function(state)
        results: queue.SimpleQueue[tuple[object, BaseException | None]] = queue.SimpleQueue()

        def work() -> None:
            try:
                results.put((self._function(state), None))
            except BaseException as error:
                results.put((None, error))

        thread = threading.Thread(target=work, name="cluewise-player", daemon=True)
        thread.start()
        end = time.monotonic() + self._seconds
        while thread.is_alive() and time.monotonic() < end:
            thread.join(_SECONDS_OF_A_WAIT)
        guess, failure = results.get_nowait()
        if failure:
            raise failure
        return guess


@contextlib.contextmanager
def program(command: str, game: Game) -> Iterator[Callable[[GameState], str]]:
    """A player that runs the command, and asks it over the line protocol that the manual gives."""
    with tempfile.TemporaryDirectory(prefix="cluewise-", ignore_cleanup_errors=True) as folder:
        lists = {"SECRETS": game.secrets, "GUESSES": game.guesses}
        for name, words in lists.items():
            Path(folder, name).write_text("\n".join([*words, ""]), encoding="utf-8", newline="\n")
        with talking_to(
            command, {f"CLUEWISE_{name}": str(Path(folder, name)) for name in lists}
        ) as ask:
            yield lambda state: ask(" ".join(map(str, state.clues)))
