import dataclasses
from collections.abc import Sequence

import click

from cluewise.advice import Advice, advise
from cluewise.cli.options import ClueCommand, GameOptions, clues_argument, game_options, json_option
from cluewise.cli.output import Exit, bold, percent, say, say_json, table, warn
from cluewise.errors import counted, listed
from cluewise.position import Position
from cluewise.ranking import RankedGuess
from cluewise.simulation import POLICIES
from cluewise.solver import Interrupted

_CANDIDATES_SHOWN = 10


@click.command(cls=ClueCommand)
@clues_argument
@click.option(
    "--by",
    type=click.Choice(POLICIES),
    default="optimal",
    help="Search for the best guess (the default), or only rank by one measure.",
)
@click.option("--top", type=click.IntRange(min=0), default=10, help="Rows to show. Default: 10.")
@click.option("--candidates-only", is_flag=True, help="Keep to words that could win now.")
@click.option(
    "--seconds",
    type=click.FloatRange(min=0),
    help="Search for up to this long, instead of for a fixed amount of work.",
)
@json_option
@game_options
def suggest(
    options: GameOptions,
    clues: tuple[str, ...],
    by: str,
    top: int,
    candidates_only: bool,
    seconds: float | None,
    as_json: bool,
) -> Exit:
    """Say what to guess now.

    CLUES are guesses, each with its feedback: g for green, y for yellow and . for absent.

    \b
    Example:
      cluewise suggest crane y.y.. sloth ...yg
    """
    position = options.position(clues)
    ranking: list[RankedGuess] = []
    advice, interrupted = None, False
    is_open = bool(position.candidates) and not position.won and position.turns_left != 0
    if is_open:
        criterion = "mean_entropy" if by == "optimal" else by
        if by == "optimal":
            advice, interrupted = _advise(position, seconds, candidates_only)
        ranking = position.rank(criterion, max(top, 1), candidates_only=candidates_only)

    if as_json:
        say_json(
            {
                "count": len(position.candidates),
                "candidates": position.candidates,
                "fallback": position.fallback,
                "best": _best_json(advice, ranking),
                "ranking": [dataclasses.asdict(row) for row in ranking[:top]],
            }
        )
    else:
        say(_situation(position))
        if is_open:
            say(
                _verdict(advice, candidates_only)
                if advice
                else f"Best by {by}: {bold(ranking[0].guess)}"
            )
        if ranking[:top]:
            say("\n" + _table(ranking[:top]))
    if interrupted:
        return Exit.INTERRUPTED
    return Exit.DONE if is_open or (position.won and position.candidates) else Exit.NO


def _advise(position: Position, seconds: float | None, only: bool) -> tuple[Advice, bool]:
    """The advice, and whether Ctrl-C cut it short."""
    try:
        return advise(position, seconds=seconds, candidates_only=only), False
    except Interrupted as interruption:
        warn("Interrupted. This is the best guess so far.")
        return Advice._of(interruption.solution), True


def _best_json(advice: Advice | None, ranking: list[RankedGuess]) -> dict[str, object] | None:
    keys = ("guess", "expected", "proven", "chance", "solvable")
    if advice:
        return {key: getattr(advice, key) for key in keys}
    return dict.fromkeys(keys) | {"guess": ranking[0].guess, "proven": False} if ranking else None


def _situation(position: Position) -> str:
    if not position.candidates:
        return "No word fits these clues."
    if position.won:
        return f"Solved: {position.candidates[0]}."
    count = counted(len(position.candidates), "candidate")
    text = f"{count}: {listed(position.candidates, _CANDIDATES_SHOWN)}"
    if position.fallback:
        text = f"No likely answer fits, so every legal word counts.\n{text}"
    return f"{text}\nNo turns are left." if position.turns_left == 0 else text


def _verdict(advice: Advice, candidates_only: bool) -> str:
    guess = bold(advice.guess)
    status = "proven" if advice.proven else "an estimate"
    scope = " among the candidates" if candidates_only else ""
    if advice.chance == 1:
        return f"Best guess{scope}: {guess} ({advice.expected:.3f} guesses expected, {status})"
    doubt = "A win is not certain" if advice.solvable is False else "No sure win was found"
    return f"{doubt}{scope}. Best chance: {guess} (wins {percent(advice.chance)}, {status})"


def _table(ranking: Sequence[RankedGuess]) -> str:
    header = ["guess", "max_n", "mean_n", "mean_entropy", "parts", "could win"]
    rows = [
        [
            row.guess,
            str(row.max_n),
            f"{row.mean_n:.1f}",
            f"{row.mean_entropy:.3f}",
            str(row.parts),
            "yes" if row.is_candidate else "",
        ]
        for row in ranking
    ]
    return table(header, rows, "<>>>><")
