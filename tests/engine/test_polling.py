"""A search hears of a stop, and reports its progress, on the thread that started it."""

import signal
import threading

import pytest

import cluewise
from cluewise._core import Control
from cluewise.engine.polling import AbandonedError, abandoning, in_parallel
from cluewise.engine.solver.budget import Budget

NYT = cluewise.wordle("nyt")


@pytest.mark.parametrize("threads", [1, 3, 50])
def test_each_job_runs_once_and_the_results_keep_their_order(threads):
    assert list(in_parallel(str, range(20), threads, Control(1, None))) == list(map(str, range(20)))


@pytest.mark.parametrize("threads", [1, 2])
def test_progress_comes_on_the_callers_thread_and_no_other_watches(threads):
    seen, before = [], threading.active_count()

    def report(_):
        seen.append((threading.current_thread(), threading.active_count() <= before))
        if len(seen) == 3:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(cluewise.Interrupted) as interruption:
        cluewise.Solver(NYT, threads=threads).solve(progress=report)
    assert seen == [(threading.current_thread(), True)] * 3
    assert interruption.value.solution.strategy.tally.games == 3158
    assert not interruption.value.solution.proven
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_a_search_that_nobody_waits_for_ends():
    reports = []
    with pytest.raises(AbandonedError), abandoning(lambda: len(reports) > 1):
        cluewise.Solver(NYT).solve(progress=reports.append)
    assert len(reports) == 2


@pytest.mark.parametrize("threads", [1, 2])
def test_the_end_of_a_slice_does_not_end_the_search(threads):
    budget = Budget(threads, None, None)
    with budget.slice(10**6):
        list(in_parallel(budget.control.spend, [10**6] * 9, threads, budget.control))
        pytest.fail("the slice did not end")
    assert not budget.control.poll()
