"""Proven-best play for Wordle and its family. docs/library.md is the guide to these names."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cluewise.absurdle import Win, shortest_win
    from cluewise.advice import Advice, advise
    from cluewise.boards import Boards
    from cluewise.errors import (
        CluewiseError,
        FormatError,
        IllegalError,
        LimitError,
        NoCandidatesError,
    )
    from cluewise.game import Game
    from cluewise.grading import Turn, review
    from cluewise.players import adversary, greedy, keeper, optimal, play
    from cluewise.position import Position
    from cluewise.presets import bulls, hurdle, jotto, mastermind, wordle
    from cluewise.ranking import RankedGuess
    from cluewise.replay import Tally, Verdict, verify
    from cluewise.rules import PEGS, SHARED, TILES, Rule
    from cluewise.simulation import simulate
    from cluewise.solver import Interrupted, Progress, Solution, Solver
    from cluewise.stage import Clue
    from cluewise.strategy import Finish, Strategy
    from cluewise.strings import OpenPosition
    from cluewise.sweeping import Sweep, SweepRow, sweep
    from cluewise.wordfile import WordFile, read_words

# A module is loaded when one of its names is first used, so that a command starts sooner.
_NAMES_BY_MODULE = {
    "absurdle": "Win shortest_win",
    "advice": "Advice advise",
    "boards": "Boards",
    "errors": "CluewiseError FormatError IllegalError LimitError NoCandidatesError",
    "game": "Game",
    "grading": "Turn review",
    "players": "adversary greedy keeper optimal play",
    "position": "Position",
    "presets": "bulls hurdle jotto mastermind wordle",
    "ranking": "RankedGuess",
    "replay": "Tally Verdict verify",
    "rules": "PEGS SHARED TILES Rule",
    "simulation": "simulate",
    "solver": "Interrupted Progress Solution Solver",
    "stage": "Clue",
    "strategy": "Finish Strategy",
    "strings": "OpenPosition",
    "sweeping": "Sweep SweepRow sweep",
    "wordfile": "WordFile read_words",
}

__all__ = [
    "PEGS",
    "SHARED",
    "TILES",
    "Advice",
    "Boards",
    "Clue",
    "CluewiseError",
    "Finish",
    "FormatError",
    "Game",
    "IllegalError",
    "Interrupted",
    "LimitError",
    "NoCandidatesError",
    "OpenPosition",
    "Position",
    "Progress",
    "RankedGuess",
    "Rule",
    "Solution",
    "Solver",
    "Strategy",
    "Sweep",
    "SweepRow",
    "Tally",
    "Turn",
    "Verdict",
    "Win",
    "WordFile",
    "adversary",
    "advise",
    "bulls",
    "greedy",
    "hurdle",
    "jotto",
    "keeper",
    "mastermind",
    "optimal",
    "play",
    "read_words",
    "review",
    "shortest_win",
    "simulate",
    "sweep",
    "verify",
    "wordle",
]


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # A type checker would take any misspelt name for one of these.

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names.split():
                globals()[name] = getattr(importlib.import_module(f"cluewise.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'cluewise' has no attribute {name!r}")
