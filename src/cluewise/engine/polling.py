"""How a search hears of Ctrl-C or of a caller who has left, and reports its progress.

The core polls a callback on the thread that started the search, so no thread has to watch it.
"""

import contextlib
import contextvars
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from types import FrameType
from typing import TypeVar

from cluewise._core import Control, Stopped

Item = TypeVar("Item")
Result = TypeVar("Result")

_SECONDS_BETWEEN_POLLS = 0.05

_is_abandoned = contextvars.ContextVar[Callable[[], bool]]("is_abandoned", default=lambda: False)
_has_enough = contextvars.ContextVar[Callable[[], bool]]("has_enough", default=lambda: False)


class AbandonedError(Exception):
    """Nobody waits for the result any more."""


@contextlib.contextmanager
def abandoning(is_abandoned: Callable[[], bool]) -> Iterator[None]:
    """A search in this block raises AbandonedError once the function returns true."""
    token = _is_abandoned.set(is_abandoned)
    try:
        _check_wanted()
        yield
    finally:
        _is_abandoned.reset(token)


@contextlib.contextmanager
def hurrying(has_enough: Callable[[], bool]) -> Iterator[None]:
    """A search in this block returns its best so far once the function returns true."""
    token = _has_enough.set(has_enough)
    try:
        yield
    finally:
        _has_enough.reset(token)


def _check_wanted() -> None:
    if _is_abandoned.get()():
        raise AbandonedError


@dataclass
class Polled:
    interrupted: bool = False


@contextlib.contextmanager
def polling(control: Control, report: Callable[[], object] | None) -> Iterator[Polled]:
    """Runs a search. An error in `report` stops it, and is raised at the end of the block.

    Ctrl-C only stops the control. A KeyboardInterrupt could land between two updates of the
    search's state, and leave bounds that are false.
    """
    polled, usual = Polled(), signal.getsignal(signal.SIGINT)

    def poll() -> None:
        _check_wanted()
        if _has_enough.get()():
            control.stop()
        if report:
            report()

    def interrupt(number: int, frame: FrameType | None) -> None:
        try:
            assert callable(usual)
            usual(number, frame)
        except KeyboardInterrupt:
            polled.interrupted = True
            control.stop()

    _check_wanted()
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(ValueError):  # Only the main thread gets signals.
            if callable(usual):
                signal.signal(signal.SIGINT, interrupt)
                stack.callback(signal.signal, signal.SIGINT, usual)
        control.start_polling(poll)
        stack.callback(control.end_polling)
        stack.callback(control.stop)
        yield polled


def in_parallel(
    job: Callable[[Item], Result], items: Iterable[Item], threads: int, control: Control
) -> Generator[Result, None, None]:
    """Yields the results in order, and polls while it waits. One thread needs no pool."""
    if threads <= 1:
        yield from map(job, items)
        return
    from concurrent import futures  # It is slow to load, and advice never gets here.

    pool = futures.ThreadPoolExecutor(threads, thread_name_prefix="cluewise-search")
    try:
        for future in [pool.submit(job, item) for item in items]:
            while not futures.wait([future], _SECONDS_BETWEEN_POLLS).done:
                control.poll()
            control.poll()
            yield future.result()
    except Exception as error:
        # The caller goes on to read what the jobs change, so none may be left running. A limit
        # stops them all by itself, and may be only that of a slice, after which the work goes on.
        if not isinstance(error, Stopped):
            control.stop()
        pool.shutdown(cancel_futures=True)
        raise
    finally:  # If the caller has enough, jobs under way end when the control stops.
        pool.shutdown(wait=False, cancel_futures=True)


def processors() -> int:
    if sys.platform == "emscripten":  # No thread can start in a browser.
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
