"""Limits, interruption and progress. test_search.py checks the results."""

import signal
import subprocess
import sys
import threading

import pytest

import cluewise
from cluewise.engine.request import Request

NYT = cluewise.wordle("nyt")


@pytest.mark.parametrize("seconds", [0, 0.5])
def test_out_of_time_there_is_a_real_strategy_between_true_bounds(seconds):
    solution = cluewise.Solver(cluewise.wordle("nyt", turns=None)).solve(seconds=seconds)
    verdict = solution.strategy.verify()
    assert (solution.proven, verdict.valid, verdict.tally) == (False, True, solution.tally)
    assert solution.lower <= 11219 <= solution.upper == solution.total


def test_ctrl_c_carries_the_best_strategy_so_far():
    seen = []

    def interrupt_once_there_is_a_strategy(progress):
        seen.append(progress)
        if progress.upper is not None and progress.nodes:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt) as caught:
        cluewise.Solver(NYT, threads=2).solve(
            seconds=60, progress=interrupt_once_there_is_a_strategy
        )
    solution = caught.value.solution
    assert solution.strategy.verify().valid
    assert not solution.proven
    assert all(progress.lower <= 11219 <= (progress.upper or 11219) for progress in seen)


def test_a_failing_progress_callback_ends_the_search():
    threads = threading.active_count()
    with pytest.raises(ZeroDivisionError):
        cluewise.Solver(NYT).solve(progress=lambda _: 1 / 0)
    assert threading.active_count() == threads


def test_ctrl_c_on_the_command_line_saves_and_exits_130(tmp_path):
    # The first line of progress shows that the search has begun.
    program = (
        "from cluewise.cli import main, progress; progress._SECONDS_BETWEEN_LINES = 0.01; main()"
    )
    tree = tmp_path / "so-far.json"
    command = [sys.executable, "-c", program, "solve", "--turns=0", "--json", f"--out={tree}"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as child:
        assert "best total from" in child.stderr.readline()
        child.send_signal(signal.SIGINT)
        out, err = child.communicate(timeout=60)
    assert (child.returncode, "Traceback" in err, '"proven": false' in out) == (130, False, True)
    assert cluewise.verify(tree).valid


def test_the_cache_keeps_to_its_cap():
    game = cluewise.wordle("original")
    small, large = (cluewise.Solver(game, cache_mb=size) for size in (0.05, 100))
    assert small.solve(opener="adieu").strategy == large.solve(opener="adieu").strategy
    assert small._cache.bytes <= 0.05 * 2**20 < large._cache.bytes


def test_words_that_tell_nothing_apart():
    def solve(count):
        words = [chr(0x4E00 + i) * 2 for i in range(count)]
        return cluewise.Solver(cluewise.Game(cluewise.TILES, words)).solve(seconds=0)

    assert solve(1000).total == 1000 * 1001 // 2
    with pytest.raises(cluewise.LimitError, match="over 1000 guesses"):
        solve(1001)


def test_most_wins_in_three_loses_no_game_for_nothing():
    position = NYT.start().after("crane", "..y.y").after("splat", "...y.")
    assert cluewise.Solver(NYT).solve(opener="crane", goal="three").strategy.verify().valid
    assert cluewise.Solver(NYT).solve(position, opener="abbey").solvable is False


def test_advice_keeps_its_greedy_plan_when_no_sure_win_is_found():
    request = Request(cluewise.wordle("common", turns=4).start(), work=1, or_chance=True)
    solution = cluewise.Solver(request.position.game).run(request)
    assert (solution.goal, solution.solvable) == ("chance", None)
    assert solution.wins > 0.95 * 2315


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cluewise.Solver(NYT, threads=0), "threads"),
        (lambda: cluewise.Solver(NYT, cache_mb=-1), "cache"),
        (lambda: cluewise.Solver(NYT).solve(goal="fast"), "average, depth, three or chance"),
        (lambda: cluewise.Solver(NYT).solve(seconds=float("nan")), "nan seconds"),
        (lambda: cluewise.Solver(NYT).solve(cluewise.wordle().start()), "another game"),
        (lambda: cluewise.Solver(NYT).solve(NYT.start().after("refix", "yggg.")), "no word fits"),
    ],
)
def test_a_bad_request_is_refused(call, message):
    with pytest.raises(cluewise.CluewiseError, match=message):
        call()


def test_a_clue_with_an_unlisted_guess_is_still_of_the_solvers_game(tmp_path):
    game = cluewise.nerdle(6)
    solver, position = cluewise.Solver(game, threads=1), game.start().after("0+05=5", "....g.")
    solver.solve()
    best = solver.solve(position)
    assert best.proven
    assert best.strategy == cluewise.Solver(position.game, threads=1).solve(position).strategy
    solver.certify(best).save(tmp_path / "proof.txt")
    assert cluewise.check(tmp_path / "proof.txt").total == best.total
    with pytest.raises(cluewise.IllegalError, match="another game"):
        cluewise.Solver(game.replace(turns=5)).solve(position)
