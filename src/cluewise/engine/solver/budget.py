"""The time and work that one solve may spend, and slices of them."""

import contextlib
from collections.abc import Iterator

from cluewise._core import Control, Stopped

# Work is in the core's units, about a nanosecond each.
_SECOND = 10**9
_UNLIMITED = 2**62
_FIRST_SLICE = 4 * _SECOND
# A search that has run out gets this long to turn what it has learnt into a strategy.
_GRACE_SECONDS = 0.3


class Budget:
    def __init__(self, threads: int, seconds: float | None, work: int | None) -> None:
        self.control = Control(threads, seconds)
        self.threads = threads
        self.is_limited = seconds is not None or work is not None
        self._seconds, self._work = seconds, work
        self._limit = _UNLIMITED
        self.went_on_start = False
        """Whether the greedy start took so much that the rest of the work would gain nothing."""
        by_time = _UNLIMITED if seconds is None else seconds * _SECOND / 3
        self.first_slice = int(min(_FIRST_SLICE, by_time, (work or _UNLIMITED) * 3 // 4))
        """How much to spend on a proof before anything else is tried."""

    def work_on(self, threads: int) -> int:
        """About how much so many threads can do in all."""
        by_time = _UNLIMITED if self._seconds is None else self._seconds * threads * _SECOND
        return int(min(by_time, self._work or _UNLIMITED))

    def start_counting_work(self) -> None:
        """The greedy start is never cut short, but what it took comes off the limit."""
        work = self._work or _UNLIMITED
        self.went_on_start = self.control.work > work * 2 // 5
        self._limit = max(work, self.control.work + work // 4)
        self.control.limit_work(self._limit)

    @contextlib.contextmanager
    def slice(self, work: int) -> Iterator[None]:
        """Leaves the block quietly once it has done so much work."""
        outer = self._limit
        self._limit = min(self.control.work + work, outer)
        self.control.limit_work(self._limit)
        try:
            yield
        except Stopped:
            if self.control.poll() or self.control.work >= outer:
                raise
        finally:
            self._limit = outer
            self.control.limit_work(outer)

    def grace(self) -> Control:
        if self.control.poll() or self._work is None:
            return Control(1, _GRACE_SECONDS)
        # Under a limit on work no clock may have a say, or the result would not repeat.
        control = Control(1, None)
        control.limit_work(int(_GRACE_SECONDS * _SECOND))
        return control
