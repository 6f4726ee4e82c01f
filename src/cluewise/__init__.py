"""Proven-best play for Wordle and its family. docs/library.md is the guide to these names."""

from cluewise.absurdle import Win, shortest_win
from cluewise.advice import Advice, advise
from cluewise.boards import Boards
from cluewise.errors import CluewiseError, FormatError, IllegalError, LimitError, NoCandidatesError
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
