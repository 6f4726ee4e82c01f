"""A position too large for the time or the memory gets a real strategy, and true bounds."""

import contextlib
import pickle
import re
import resource
import subprocess
from types import SimpleNamespace

import pytest
from support.games import RULES_AND_MODES, at, random_game
from support.inprocess import run
from support.processes import CLUEWISE

import cluewise
from cluewise import _core
from cluewise.engine import memory
from cluewise.engine.request import MEASURES, Request
from cluewise.engine.solver import sketch
from cluewise.engine.solver.plan import Plan
from cluewise.model import ranking
from cluewise.views import results

GB = 2**30


def sketched(position, **asked):
    return cluewise.Solver(position.game, threads=1).run(Request(position, most_pairs=0, **asked))


@pytest.mark.parametrize("goal", MEASURES)
@pytest.mark.parametrize(("rule", "mode"), RULES_AND_MODES)
def test_a_sketch_claims_only_what_the_exhaustive_search_confirms(rule, mode, goal):
    for seed in range(30):
        game = random_game(seed, rule, mode, secrets=(1, 30))
        for opener in (None, game.guesses[seed % len(game.guesses)]):
            best = cluewise.Solver(game, threads=1).solve(opener=opener, goal=goal)
            found = sketched(game.start(), opener=opener, goal=goal)
            assert (found.opener, found.solvable in (None, best.solvable)) == (opener, True)
            assert not found.proven or found.lower == best.lower
            if best.lower is not None:
                assert found.lower <= best.lower
                assert found.upper is None or best.upper <= found.upper
            if found.strategy:
                # This replays it past the turn limit, and refuses an illegal guess.
                replayed = cluewise.Strategy.of(found.strategy.lines(), game.start(), goal)
                assert replayed.tally == found.tally


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_a_set_is_cut_into_pieces_with_legal_guesses(mode):
    start = cluewise.wordle("original", turns=None, mode=mode).start()
    moves = sketch.sketch(start, start.legal_ids, 9, sketch.Effort(), _core.Control(1, None))
    verdict = Plan(moves, start.game.lexicon).strategy(start).verify()
    assert (verdict.valid, verdict.tally.mean < 3.6) == (True, True)


def test_more_work_gives_a_better_sketch():
    start = cluewise.wordle("original").start()
    first, later = (sketched(start, work=work) for work in (1, 2 * 10**8))
    assert first.lower == later.lower < 7920 < later.total < first.total
    assert later == sketched(start, work=2 * 10**8) == pickle.loads(pickle.dumps(later))
    assert not later.proven


def test_an_opener_that_fails_proves_nothing_of_the_others():
    found = sketched(cluewise.wordle("original", turns=4).start(), work=1)
    assert (found.solvable, found.proven, found.upper) == (None, False, None)


def test_a_large_list_gets_a_close_chance_that_is_called_a_bound():
    line = "suggest --words nyt --blind --top 0"
    assert re.search(r"wins at least 99\.\d%, a lower bound", run(line).out)


def test_only_an_unproven_chance_is_called_a_bound():
    unsure = run("suggest --words original --turns 3 --json").json["best"]
    sure = run("suggest --words original --turns 3 crane y.y.. --json").json["best"]
    assert (unsure["is_chance_bound"], sure["is_chance_bound"]) == (True, False)
    assert (sure["proven"], sure["chance"] < 1) == (True, True)


@pytest.mark.parametrize("by", ranking.CRITERIA)
def test_a_shortlist_has_true_figures_and_a_good_guess(by):
    position = at(cluewise.wordle("original"), "fuzzy .....")
    lexicon, sets = position.game.lexicon, position.candidate_sets
    kept = ranking.shortlist(lexicon, lexicon.all, sets, by, 3, 15_000_000)
    assert 3 <= len(kept) < len(lexicon.all) / 4
    assert ranking.rank(lexicon, kept, sets, by, 1)[0] in position.rank(by, 3)


def test_symmetry_keeps_a_ranking_whole():
    start = cluewise.mastermind(5, 8).start()
    assert start.rank_promptly("parts", 5, False) == (start.rank("parts", 5), False)


def test_a_shortlist_is_called_one(tmp_path):
    path = tmp_path / "many.txt"
    path.write_text("\n".join(f"{number * 7919 % 10**5:05}" for number in range(17_000)))
    line = f"suggest --vocabfile {path} --seconds 0"
    assert "on a sample of the candidates" in run(line).out
    assert run(f"{line} --by parts --json").json["is_shortlist"]


def test_without_the_memory_for_a_proof_it_says_so_and_still_solves():
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (GB // 2, GB // 2))

    # With two turns, the sketches soon come to their end.
    line = "solve --game mastermind --pegs 5 --colors 8 --turns 2 --goal chance"
    ran = subprocess.run(
        [*CLUEWISE, *line.split()], capture_output=True, text=True, preexec_fn=cap, check=False
    )
    assert "Not proven" in ran.stdout, ran.stderr
    assert "A proof needs 1.0 GB for its table, and there is room for 0." in ran.stdout


def test_the_figures_of_a_shortage_differ():
    found = sketched(cluewise.wordle("common").start(), work=1)
    vars(found).update(shortage=memory.Shortage(2 * GB + 1, 2 * GB))
    assert "needs 2.1 GB for its table, and there is room for 2.0 GB" in "".join(
        results.claims(found)
    )


def test_searches_share_the_memory():
    with contextlib.ExitStack() as stack:
        size = memory.available() // 2
        first, second = (stack.enter_context(memory.claiming(size)) for _ in range(2))
        assert (first, second.needed > second.room) == (None, True)
    with memory.claiming(size) as shortage:
        assert shortage is None


@pytest.mark.parametrize(
    ("cgroup", "files", "left"),
    [
        ("0::/a/b", {"a/b/memory.max": "max"}, 8 * GB),
        ("0::/a/b", {"a/memory.max": 3 * GB, "a/memory.stat": f"file 7\nanon {GB}"}, 2 * GB),
        ("0::/", {"memory.max": GB}, GB),
        ("3:cpu:/\n4:memory:/docker/1", {"memory/memory.limit_in_bytes": GB}, GB),
        ("4:memory:/", {"memory/memory.limit_in_bytes": 2**63 - 4096}, 8 * GB),
    ],
)
def test_the_memory_at_hand_heeds_cgroups(cgroup, files, left, tmp_path, monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=8 * GB))
    texts = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    texts |= {"proc/self/cgroup": cgroup}
    for name, text in texts.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert memory.available(tmp_path) == left
