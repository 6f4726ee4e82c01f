"""Solving many openers, resumably."""

import contextlib
import dataclasses
import itertools
import math
import queue
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path

from cluewise.engine.polling import processors
from cluewise.engine.request import Goal, Request
from cluewise.engine.solver import DEFAULT_CACHE_MB, MAX_THREADS, Solver
from cluewise.io import endings, outputs
from cluewise.io.files import StrPath
from cluewise.io.trees import formats
from cluewise.model import openings
from cluewise.model.errors import IllegalError, LimitError, needing
from cluewise.model.game import Game
from cluewise.model.phrases import counted, listed, quoted
from cluewise.sweeping import journal
from cluewise.sweeping.journal import Journal
from cluewise.sweeping.report import Sweep
from cluewise.sweeping.rows import SecondGuess, SweepRow
from cluewise.sweeping.sheet import SheetInspector
from cluewise.sweeping.trees import TreeFolder
from cluewise.sweeping.work import Found, Job, Pool, local_pool

__all__ = ["SecondGuess", "Settings", "Sweep", "SweepRow", "after_opening", "run", "sweep"]

# This is enough to keep any cluster busy, and few enough to hand over in a moment.
_MOST_PENDING = 2048
_SECONDS_BETWEEN_TICKS = 0.2


def sweep(
    game: Game,
    out: StrPath | None = None,
    *,
    openers: Iterable[str] | None = None,
    opening: Iterable[str] | str | None = None,
    goal: Goal = "average",
    seconds: float | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    trees: StrPath | None = None,
    progress: Callable[[int, int], object] | None = None,
    force: bool = False,
) -> Sweep:
    """Solve each opener, by default every legal guess. `out` is a journal, to start or to resume.

    `opening` is played first, and then each of `openers`. Without those, it is the only row.
    `seconds` limits each opener. `cluster` is the address of a Dask scheduler. `trees` is a folder
    for the strategies. `progress` gets how many of the openers are done, and how many there are.
    `force` replaces a journal or a tree that is not ours, or that holds other results.
    """
    safeguards = outputs.Safeguards(force)
    openers = after_opening(openings.text_of(None, opening), openers)
    settings = Settings(game, out, openers, goal, seconds, workers, cluster, trees, safeguards)
    found, interrupted = run(settings, progress or (lambda *_: None), lambda _: None)
    if interrupted:
        raise KeyboardInterrupt
    return found


def after_opening(opening: str | None, openers: Iterable[str] | None) -> Iterable[str] | None:
    """The text of each row's opening."""
    if opening is None or openers is None:
        return openers if opening is None else [opening]
    played = openings.words_of(opening.lower())
    return [f"{opening},{word}" for word in openers if word not in played]


@dataclass(frozen=True)
class Settings:
    game: Game
    out: StrPath | None
    openers: Iterable[str] | None
    goal: Goal
    seconds: float | None
    workers: int | None
    cluster: str | None
    trees: StrPath | None
    safeguards: outputs.Safeguards
    tree_format: str = "json"
    cache_mb: float = DEFAULT_CACHE_MB
    csv: StrPath | None = None
    """A file that the caller will save the rows in. It is checked before any work."""

    def __post_init__(self) -> None:
        """Whatever would fail each opener fails here, before any file is touched."""
        if self.workers is not None and not 1 <= self.workers <= MAX_THREADS:
            raise LimitError(f"workers must be from 1 to {MAX_THREADS}, not {self.workers}")
        Request(self.game.start(), None, self.goal, self.seconds)
        Solver(self.game, cache_mb=self.cache_mb)
        formats.choose_format("", self.tree_format, self.game)
        if self.csv is not None:
            endings.TABLE.check_name(self.csv)


def run(
    settings: Settings, progress: Callable[[int, int], object], note: Callable[[str], object]
) -> tuple[Sweep, bool]:
    """Returns the rows, with those of earlier runs, and whether Ctrl-C cut the sweep short."""
    openers = _checked_openers(settings.game, settings.openers)
    game, goal, safeguards, trees = settings.game, settings.goal, settings.safeguards, None
    if settings.trees is not None:
        suffix = formats.SUFFIXES[settings.tree_format]
        trees = TreeFolder(Path(settings.trees), suffix, game.start(), goal, safeguards)
    outputs.check_apart([settings.out, settings.csv], map(trees.file, openers) if trees else ())
    with journal.opened(settings.out, game, goal, safeguards) as log:
        if log.torn_bytes:
            note("the journal's last line was cut short, so its opener is solved again")
        todo = [one for one in openers if _needs_work(log.rows.get(one), settings.seconds, trees)]
        if trees:
            trees.check(todo)
        if settings.csv is not None:
            inspector = SheetInspector(log.header, log.rows.values(), todo)
            outputs.check(settings.csv, inspector, safeguards)
        done, without_tree, interrupted = len(openers) - len(todo), 0, False
        progress(done, len(openers))
        try:
            with contextlib.closing(_solved(settings, todo, note)) as results:
                for found in results:
                    if found:
                        without_tree += not _record(found, log, trees)
                        done += 1
                    progress(done, len(openers))
        except KeyboardInterrupt:
            interrupted = True
        if without_tree:
            note(
                f"no tree was written for {counted(without_tree, 'opener')}, since an earlier run "
                "found a better one: allow more seconds"
            )
        return Sweep.of(log), interrupted


def _checked_openers(game: Game, openers: Iterable[str] | None) -> list[str]:
    if openers is None:
        return list(game.guesses)
    given = [",".join(map(game.spelling.normalize, openings.words_of(text))) for text in openers]
    if not given:
        raise IllegalError("there are no openers to solve")
    illegal = [
        word for text in given for word in openings.words_of(text) if word not in game.lexicon.ids
    ]
    if len(illegal := list(dict.fromkeys(illegal))) > 1:
        examples = listed([*map(quoted, illegal[:3]), *illegal[3:]], most=3)
        raise IllegalError(f"these openers are not among the game's guesses: {examples}")
    start = game.start()
    return list(dict.fromkeys(",".join(openings.checked(start, text)) for text in given))


def _needs_work(row: SweepRow | None, seconds: float | None, trees: TreeFolder | None) -> bool:
    if row is None or (trees is not None and trees.lacks(row)):
        return True
    is_settled = row.proven and row.solvable is not None
    return not is_settled and (math.inf if seconds is None else seconds) > row.seconds


def _record(found: Found, log: Journal, trees: TreeFolder | None) -> bool:
    """Saves a result. Returns False if a tree is wanted and none matches the row."""
    row = log.merged(found.row)
    if trees and found.tree and row.tally is found.row.tally:
        digest = trees.save(row.opener, found.tree, log.rows.get(row.opener))
        row = dataclasses.replace(row, tree_digest=digest)
    log.append(row)
    return not (trees and trees.lacks(row))


def _solved(
    settings: Settings, openers: list[str], note: Callable[[str], object]
) -> Generator[Found | None, None, None]:
    """Yields each result as it comes, and None whenever a moment passes without one."""
    if not openers:
        return
    finished: queue.SimpleQueue[Future[Found]] = queue.SimpleQueue()
    waiting, pending = iter(openers), set[Future[Found]]()
    with _pool(settings, len(openers), note) as pool:
        while True:
            for opener in itertools.islice(waiting, _MOST_PENDING - len(pending)):
                pending.add(future := pool.submit(opener))
                future.add_done_callback(finished.put)
            if not pending:
                return
            try:
                future = finished.get(timeout=_SECONDS_BETWEEN_TICKS)
            except queue.Empty:
                pool.threads()
                yield None
            else:
                pending.remove(future)
                yield future.result()


def _pool(
    settings: Settings, openers: int, note: Callable[[str], object]
) -> contextlib.AbstractContextManager[Pool]:
    tree_format = None if settings.trees is None else settings.tree_format
    job = Job(settings.goal, settings.seconds, tree_format, settings.cache_mb)
    if settings.cluster is None:
        workers = settings.workers or min(processors(), MAX_THREADS)
        return local_pool(settings.game, job, workers, openers)
    with needing("cluster", "a cluster"):
        from cluewise.sweeping.cluster import cluster_pool
    return cluster_pool(settings.cluster, settings.game, job, note)
