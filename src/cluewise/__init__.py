"""Proven-best play for Wordle and its family. docs/library.md is the guide to these names."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cluewise.advising.advice import Advice, advise
    from cluewise.errors import (
        CluewiseError,
        FormatError,
        IllegalError,
        LimitError,
        NoCandidatesError,
    )
    from cluewise.games.boards import Boards
    from cluewise.games.game import Game
    from cluewise.games.position import Position
    from cluewise.games.presets import bulls, hurdle, jotto, mastermind, wordle
    from cluewise.games.ranking import RankedGuess
    from cluewise.games.rules import PEGS, SHARED, TILES, Rule
    from cluewise.games.stage import Clue
    from cluewise.games.strings import OpenPosition
    from cluewise.playing.grading import Turn, review
    from cluewise.playing.players import adversary, greedy, keeper, optimal, play
    from cluewise.playing.simulation import simulate
    from cluewise.solver import Interrupted, Progress, Solution, Solver
    from cluewise.solver.siege import Win, shortest_win
    from cluewise.sweeping import SecondGuess, Sweep, SweepRow, sweep
    from cluewise.trees.replay import Tally, Verdict, verify
    from cluewise.trees.strategy import Finish, Strategy
    from cluewise.vocabulary.wordfile import WordFile, read_words

# A module is loaded when one of its names is first used, so that a command starts sooner.
_NAMES_BY_MODULE = {
    "solver.siege": "Win shortest_win",
    "advising.advice": "Advice advise",
    "games.boards": "Boards",
    "errors": "CluewiseError FormatError IllegalError LimitError NoCandidatesError",
    "games.game": "Game",
    "playing.grading": "Turn review",
    "playing.players": "adversary greedy keeper optimal play",
    "games.position": "Position",
    "games.presets": "bulls hurdle jotto mastermind wordle",
    "games.ranking": "RankedGuess",
    "trees.replay": "Tally Verdict verify",
    "games.rules": "PEGS SHARED TILES Rule",
    "playing.simulation": "simulate",
    "solver": "Interrupted Progress Solution Solver",
    "games.stage": "Clue",
    "trees.strategy": "Finish Strategy",
    "games.strings": "OpenPosition",
    "sweeping": "SecondGuess Sweep SweepRow sweep",
    "vocabulary.wordfile": "WordFile read_words",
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
    "SecondGuess",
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
