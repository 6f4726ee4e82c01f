"""Other people's players, as functions and as programs, and how they can fail."""

import shlex
import shutil
import sys
import time
from pathlib import Path
from unittest import mock

import pytest
from support.paths import ROOT

import cluewise

WORDS = cluewise.wordle("original").secrets[::20]
SIMULATE = "simulate --vocabfile words.txt"
FIRST_THAT_FITS = """
import os, sys, cluewise
start = cluewise.Game(cluewise.TILES, open(os.environ["CLUEWISE_SECRETS"]).read().split()).start()
for line in sys.stdin:
    clues = line.split()
    print(start.after_all(zip(clues[::2], clues[1::2])).candidates[0], flush=True)
"""


@pytest.fixture(autouse=True)
def _words(run):
    Path("words.txt").write_text("\n".join(WORDS))


def as_function(body):
    Path("bot.py").write_text(f"import random, time\ndef play(at):\n    {body}")
    return f"{SIMULATE} --player bot.py:play"


def as_program(source):
    Path("program.py").write_text(source)
    return f"{SIMULATE} --player-command {shlex.quote(f'{sys.executable} program.py')}"


def test_a_program_and_a_function_that_play_alike_get_one_report(run):
    ours = run(f"{as_function('print(at); return at.candidates[0]')} --out bot.json --json").json
    assert run(f"{as_program(FIRST_THAT_FITS)} --json").json == ours
    assert sum(fault["loss"] for fault in ours["audit"]) == ours["total"] - ours["optimum"] > 0
    assert len(ours["worst"][0]["guesses"]) == ours["depth"]
    assert run("verify bot.json --json").json["total"] == ours["total"]


def test_the_examples(run):
    found = run(f"{SIMULATE} --player {ROOT}/examples/bot.py:play --json").json
    assert found["total"] >= found["optimum"]
    if not shutil.which("node"):
        pytest.skip("Node is not installed")
    in_node = run(f"{SIMULATE} --player-command 'node {ROOT}/examples/bot.mjs' --json").json
    assert in_node == run(f"{as_function('return at.candidates[0]')} --json").json


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("'qqqqq'", "is not allowed"),
        ("7", "no string"),
        ("time.sleep(3)", "gave no guess"),
        ("'aback'", "has not won in 100 guesses"),
    ],
)
def test_a_function_that_fails_is_shown_the_game_so_far(run, failure, cause):
    line = as_function(f"return {failure} if at.clues else 'aback'")
    ran = run(f"{line} --player-seconds 1")
    assert (ran.code, ran.out) == (2, "")
    assert cause in ran.err
    assert "after aback " in ran.err


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        ("sys.exit(3)", "exit code 3"),
        ("print('qqqqq', flush=True); input()", "is not allowed"),
        ("time.sleep(60)", "gave no guess"),
    ],
)
def test_a_program_that_fails_leaves_no_process(run, failure, cause):
    child = "import time; [(open('alive', 'w'), time.sleep(0.02)) for _ in range(3000)]"
    source = f"""
import subprocess, sys, time
subprocess.Popen([sys.executable, "-c", {child!r}], stdout=subprocess.DEVNULL)
input(); print("aback", flush=True); input(); {failure}
"""
    ran = run(f"{as_program(source)} --player-seconds 2")
    assert (ran.code, cause in ran.err, "after aback " in ran.err) == (2, True, True), ran.err
    time.sleep(0.1)
    Path("alive").unlink(missing_ok=True)
    time.sleep(0.3)
    assert not Path("alive").exists()


def test_a_random_player_has_no_tree(run):
    ran = run(f"{as_function('return random.choice(at.candidates)')} --out bot.json")
    assert "does not always choose alike" in ran.err
    assert not Path("bot.json").exists()


def test_a_player_is_not_charged_for_the_opening():
    game = cluewise.Game(cluewise.TILES, WORDS, turns=6)
    solver = cluewise.Solver(game)
    found = cluewise.judge(game, lambda at: solver.solve(at).guess, opening=WORDS[:2]).audit
    assert (found.optimum, found.faults) == (solver.solve(opening=WORDS[:2]).total, [])


def test_the_tree_and_the_games_cannot_share_a_file(run):
    ran = run(f"{as_function('return at.candidates[0]')} --out bot.csv --csv bot.csv --force")
    assert (ran.code, "named twice" in ran.err, Path("bot.csv").exists()) == (2, True, False)


def test_ctrl_c_in_the_audit_keeps_the_games(run):
    with mock.patch("cluewise.application.judging.audit", side_effect=KeyboardInterrupt):
        ran = run(f"{as_function('return at.candidates[0]')} --out bot.json --json")
    assert (ran.code, ran.json["games"], ran.json["optimum"]) == (130, len(WORDS), None)
    assert Path("bot.json").exists()
