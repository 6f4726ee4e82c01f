import contextlib
import functools
import itertools
import time
from collections.abc import Callable
from pathlib import Path

import click

from cluewise.application.setup import Setup
from cluewise.cli.gameoptions import game_options
from cluewise.cli.options import clues_argument, force_option, opener_option
from cluewise.cli.output import Exit, print_report, warn
from cluewise.cli.parsing import PATH, ClueCommand
from cluewise.cli.progress import counting_bar, progress_bar
from cluewise.cli.searchoptions import cache_option, check_tree_output, format_option, goal_option
from cluewise.engine.repairs import find_clash, find_repairs
from cluewise.engine.request import Goal, Request
from cluewise.engine.results import Interrupted, Progress, Solution
from cluewise.engine.solver import Solver
from cluewise.io import files, outputs
from cluewise.io.trees import formats, storage
from cluewise.io.trees.saving import TreeInspector
from cluewise.model.errors import IllegalError
from cluewise.model.position import Position
from cluewise.views import positions, results

_Search = Callable[..., Solution]


@click.command(cls=ClueCommand)
@clues_argument
@opener_option("Fix the next guess")
@click.option("--fixed", type=int, help="Find the best opening of 2 or 3 fixed words.")
@click.option("--everyday", is_flag=True, help="With --fixed: choose among everyday words.")
@goal_option
@click.option("--seconds", type=click.FloatRange(min=0), help="Stop after this long, with bounds.")
@click.option("--threads", type=int, help="Default: one for each processor.")
@cache_option
@click.option("--out", type=PATH, metavar="TREE", help="Save the strategy.")
@format_option()
@click.option(
    "--certificate", type=PATH, metavar="FILE", help="Save the proof, for cluewise check."
)
@click.option("--checkpoint", type=PATH, metavar="FILE", help="Keep the work there, and resume it.")
@click.option("--cluster", metavar="ADDRESS", help="Share the proof out over this Dask scheduler.")
@force_option
@game_options
def solve(
    setup: Setup,
    clues: tuple[str, ...],
    opener: str | None,
    fixed: int | None,
    goal: Goal,
    seconds: float | None,
    threads: int | None,
    cache_mb: float,
    out: str | None,
    format_name: str | None,
    certificate: str | None,
    checkpoint: str | None,
    cluster: str | None,
    force: bool,
    as_json: bool,
) -> Exit:
    """Find the best strategy, and prove it.

    Ctrl-C ends the search and reports the best strategy so far.

    \b
    Examples:
      cluewise solve --words original --opener salet --out salet.tree
      cluewise solve --words original --opener crane --fixed 2
    """
    position = setup.position(" ".join(clues))
    check_tree_output(out, format_name)
    safeguards = outputs.Safeguards(force, setup.files)
    if out is not None:
        format_name = formats.choose_format(out, format_name, position.game)
        outputs.check(out, TreeInspector(position, goal), safeguards)
    solver = Solver(position.game, threads=threads, cache_mb=cache_mb)
    if not position.candidates:
        print_report(
            as_json,
            results.unsolved_document(position, goal),
            positions.slips(find_clash(position), find_repairs(position)),
        )
        return Exit.NO

    outputs.check_apart([out, certificate, checkpoint])
    has_ledger = (checkpoint, cluster) != (None, None)
    if has_ledger and (fixed is not None or setup.everyday):
        raise IllegalError("`fixed` has no `checkpoint` and no `cluster`")
    request = Request(position, opener, goal, seconds, fixed=fixed)
    if certificate is not None:
        _check_certificate(request, certificate, safeguards)
    search: _Search = functools.partial(
        solver.solve,
        position,
        opener=opener,
        fixed=fixed,
        everyday=setup.everyday,
        goal=goal,
        seconds=seconds,
    )
    with contextlib.ExitStack() as stack:
        if has_ledger:
            from cluewise.sweeping.proving import ledger

            kept = ledger(position.game, checkpoint, cluster, safeguards, cache_mb, setup.note)
            search = functools.partial(solver.run, request, ledger=stack.enter_context(kept))
        solution, interrupted = _search(search, position, goal, seconds)
    try:  # Neither a closed pipe nor a full disk may cost the other output.
        print_report(as_json, results.solution_document(solution), results.solution(solution))
    finally:
        if out is not None:
            _save(solution, out, format_name, safeguards)
        if certificate is not None:
            _certify(solver, solution, certificate, force)
    if interrupted:
        return Exit.INTERRUPTED
    return Exit.NO if solution.solvable is False else Exit.DONE


def _check_certificate(request: Request, path: str, safeguards: outputs.Safeguards) -> None:
    from cluewise.engine.solver.certifying import check_goal
    from cluewise.io.certificates import check_output

    check_goal(request.goal, request.fixed is not None)
    check_output(request.position, request.opening, path, safeguards)


def _certify(solver: Solver, solution: Solution, path: str, force: bool) -> None:
    if not solution.proven:
        warn(f"The proof is not finished, so {files.shown(path)} was not written.")
        return
    with counting_bar("parts certified") as advance:
        solver.certify(solution, advance).save(path, force=force)
    warn(f"Saved {files.shown(path)}")


def _search(
    solve: _Search, position: Position, goal: Goal, seconds: float | None
) -> tuple[Solution, bool]:
    """The solution, and whether Ctrl-C cut it short."""
    started = time.monotonic()

    def advance(now: Progress) -> None:
        timed = min((time.monotonic() - started) / seconds, 1) if seconds else 0
        bounds = results.bounds(position, goal, now.lower, now.upper)
        report(max(now.done, timed), f"{bounds}, {now.nodes:,} nodes")

    try:
        with progress_bar() as report:
            found = solve(progress=advance)
    except Interrupted as interruption:
        has_one = interruption.solution.strategy is not None
        warn("Interrupted." + " This is the best strategy so far." * has_one)
        return interruption.solution, True
    return found, False


def _save(
    solution: Solution, out: str, format_name: str | None, safeguards: outputs.Safeguards
) -> None:
    strategy = solution.strategy
    if strategy is None:
        warn(f"There is no strategy, so {files.shown(out)} was not written.")
        return
    try:
        storage.save(strategy, out, format_name, safeguards)
    except outputs.KeptError as refusal:
        if refusal.reason == outputs.BETTER and (
            solution.opener is None or formats.read(out).lines[0].steps[0].guess == strategy.guess
        ):
            warn(f"{refusal.finding}, so it is kept.")  # It answers the same question.
            return
        # Only the finished search showed that the file must stay, so its tree gets another name.
        names = (Path(out).with_name(f"{n}-{Path(out).name}") for n in itertools.count(2))
        spare = next(name for name in names if not name.exists())
        storage.save(strategy, spare, format_name, safeguards)
        raise IllegalError(f"{refusal}. The new tree is in {files.shown(spare)}") from refusal
    warn(f"Saved {files.shown(out)}")
