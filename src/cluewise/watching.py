"""Long native calls run on threads of their own, so that Ctrl-C reaches Python at once."""

import os
import threading
from collections.abc import Callable
from typing import Protocol

_SECONDS_BETWEEN_TICKS = 0.1


class Stoppable(Protocol):
    def stop(self) -> None: ...


def watch(job: Callable[[], object], control: Stoppable, tick: Callable[[], object] | None) -> bool:
    """Run a job to its end. Ctrl-C stops it through its control, and makes the result true."""
    failures: list[BaseException] = []
    ended = threading.Event()

    def work() -> None:
        try:
            job()
        except BaseException as error:
            failures.append(error)
        finally:
            ended.set()

    interrupted = False
    worker = threading.Thread(target=work, name="cluewise-search")
    try:
        worker.start()
        while not ended.is_set():
            try:
                if not ended.wait(_SECONDS_BETWEEN_TICKS) and tick and not interrupted:
                    tick()
            except KeyboardInterrupt:
                interrupted = True
                control.stop()
    finally:
        control.stop()
        if worker.is_alive():
            worker.join()
    if failures:
        raise failures[0]
    return interrupted


def processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
