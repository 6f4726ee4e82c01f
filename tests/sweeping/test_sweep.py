"""Sweeps: their rows against brute force, and their journals against every way of stopping."""

import csv
import gzip
import json
import math
import random
import re
import resource
import signal
import subprocess
from pathlib import Path

import pytest
from support.games import RULES_AND_MODES, random_game
from support.marks import slow
from support.oracle import Oracle
from support.processes import CLUEWISE, wait_until

import cluewise
from cluewise import Sweep
from cluewise.model import wordlists

WORDS = random.Random(5).sample(wordlists.read("original-secrets"), 250)
SMALL = "sweep --vocabfile words.txt --out log.jsonl"
FEW = f"{SMALL} --openers {','.join(WORDS[:6])}"


@pytest.fixture
def log(run):
    Path("words.txt").write_text("\n".join(WORDS))
    return Path("log.jsonl")


@pytest.fixture(scope="module")
def whole():
    return cluewise.sweep(cluewise.Game(cluewise.TILES, WORDS, turns=6))


def changed(command, options):
    """An option may be given only once."""
    for flag in re.findall(r"--[a-z]+", options):
        command = re.sub(rf" {flag} \S+", "", command)
    return f"{command} {options}"


def openers(log):
    return [json.loads(line)["opener"] for line in log.read_text().splitlines()[1:]]


@pytest.mark.parametrize(("rule", "mode"), RULES_AND_MODES, ids=str)
def test_rows_match_brute_force(rule, mode, tmp_path):
    for seed in range(5):
        game = random_game(seed, rule, mode, secrets=(1, 10), others=(0, 4), turns=(2, 3, 4))
        oracle, start = Oracle(game), Oracle(game).start
        for goal in ("average", "depth", "three", "chance"):
            path = tmp_path / f"{seed}{goal}"
            found = cluewise.sweep(game, path, goal=goal, workers=2)
            assert Sweep.load(path) == found
            assert sorted(row.opener for row in found.rows) == list(game.guesses)
            for row in found.rows:
                misses = {n: oracle.misses_with(start, n, row.opener) for n in range(1, 5)}
                total = oracle.total_with(start, game.turns, row.opener)
                best = {
                    "average": None if total == math.inf else total,
                    "depth": next((n for n in range(1, game.turns + 1) if not misses[n]), None),
                    "three": oracle.weight(start) - misses[min(3, game.turns)],
                    "chance": oracle.weight(start) - misses[game.turns],
                }[goal]
                assert (row.lower, row.upper, row.solvable) == (best, best, total < math.inf)
                sizes = {
                    reply: len(part[0]) for reply, part in oracle.after(start, row.opener).items()
                }
                left = {reply: then.candidates for reply, then in row.second_guesses.items()}
                assert left == (sizes if row.tally else {})
            values = [row.upper for row in found.rows if row.upper is not None]
            assert values == sorted(values, reverse=goal in ("three", "chance"))


def test_a_row_is_what_solve_gives(whole):
    solver = cluewise.Solver(cluewise.Game(cluewise.TILES, WORDS, turns=6))
    for row in whole.rows[::50]:
        best = solver.solve(opener=row.opener)
        assert (row.tally, row.finish) == (best.tally, best.strategy.finish)
        seconds = {feedback: branch.guess for feedback, branch in best.strategy.branches.items()}
        assert {feedback: then.guess for feedback, then in row.second_guesses.items()} == seconds
    assert whole.finish.count == max(row.finish.count for row in whole.rows)


def test_published_totals_with_their_trees_and_csv(run):
    Path("openers.txt").write_bytes(
        "\ufeffWord,Total\r\nCRATE,1\r\nsalet,2\r\nraise,0\r\n".encode()
    )
    ran = run("sweep --words original --openers openers.txt --out j --csv c.csv --trees t --json")
    totals = [("salet", 7920), ("crate", 7926), ("raise", 8014)]
    assert [(row["opener"], row["total"]) for row in ran.json["rows"]] == totals
    with Path("c.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert [(row["opener"], int(row["total"])) for row in rows] == totals
    assert sum(int(rows[0][f"in_{turn}"]) for turn in range(1, 7)) == 2315
    assert (rows[0]["proven"], rows[0]["wins"]) == ("true", "")
    assert run("verify t/salet.json --json").json["total"] == 7920
    shown = run("sweep --words original --openers salet --out j --top 1").out
    assert "Best\nrank  opener  total    mean  depth  status\n   1  salet    7920" in shown
    assert "Worst\nrank  opener  total    mean  depth  status\n   3  raise    8014" in shown


@pytest.mark.parametrize("how", [signal.SIGINT, slow(signal.SIGKILL)], ids=["Ctrl-C", "kill -9"])
def test_a_stopped_sweep_resumes(how, run, log, whole):
    command = [*CLUEWISE, *SMALL.split(), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as first:
        wait_until(lambda: log.exists() and log.read_bytes().count(b"\n") > 20)
        first.send_signal(signal.SIGSTOP)
        kept = log.read_bytes()
        second = run(SMALL)
        assert (second.code, second.err) == (2, "Error: another sweep has log.jsonl open\n")
        assert log.read_bytes() == kept
        first.send_signal(how)
        first.send_signal(signal.SIGCONT)
        out, _ = first.communicate()
    if how == signal.SIGINT:
        assert (first.returncode, len(json.loads(out)["rows"]) >= 20) == (130, True)
    assert len(Sweep.load(log).rows) < len(WORDS)
    assert len(run(f"{SMALL} --json").json["rows"]) == len(WORDS)
    assert log.read_bytes().startswith(kept)
    assert sorted(openers(log)) == sorted(WORDS)
    assert Sweep.load(log).rows == whole.rows


def test_a_full_disk_loses_no_row(run, log):
    ran = subprocess.run(
        [*CLUEWISE, *FEW.split()],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (7000, 7000)),
    )
    kept = openers(log)
    assert (ran.returncode, ran.stderr.count("\n"), 0 < len(kept) < 6) == (2, 1, True)
    assert f"cannot write log.jsonl: file too large. It keeps {len(kept)} finished" in ran.stderr
    assert run(FEW).code == 0
    assert (openers(log)[: len(kept)], len(openers(log))) == (kept, 6)


@pytest.mark.slow
def test_a_journal_cut_anywhere_resumes(run, log):
    rows = run(f"{FEW} --json").json["rows"]
    content = log.read_bytes()
    ends = [at for at, byte in enumerate(content) if byte == ord("\n")]
    for cut in [0, 1, 100, *(end + step for end in ends[:3] for step in (-1, 0, 1, 2))]:
        for tail in [b"", b"\0" * 50, b"\n", b"\xe2\x82"] if cut > ends[0] else [b""]:
            log.write_bytes(content[:cut] + tail)
            assert run(f"{FEW} --json").json["rows"] == rows, (cut, tail)
            assert log.read_bytes().startswith(content[: content.rfind(b"\n", 0, cut) + 1])
            assert len(Sweep.load(log).rows) == 6


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"),
        lambda text: b"# my sweep\n\n" + text.rstrip(),
        lambda text: text + text,
        lambda text: text[:-30] + text,
    ],
)
def test_a_journal_as_people_save_it_resumes(resave, run, log):
    run(FEW)
    saved = resave(log.read_bytes())
    log.write_bytes(saved)
    assert len(run(f"{SMALL} --openers {WORDS[6]} --json").json["rows"]) == 7
    assert (log.read_bytes().startswith(saved), len(Sweep.load(log).rows)) == (True, 7)


@pytest.mark.parametrize("pack", [gzip.compress, lambda text: text.decode().encode("utf-16")])
def test_a_packed_journal_is_read_but_not_appended_to(pack, run, log):
    run(FEW)
    plain, packed = Sweep.load(log), pack(log.read_bytes())
    log.write_bytes(packed)
    assert Sweep.load(log) == plain
    assert ("must be plain UTF-8" in run(FEW).err, log.read_bytes()) == (True, packed)


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        (bytes, "--hard", "is the journal of another game (Wordle: 250 secrets"),
        (bytes, "--turns 5", "another game"),
        (bytes, "--game hurdle", "another game"),
        (bytes, "--goal depth", "a sweep for the goal average, not depth"),
        (bytes, "--vocabfile other.txt", "other words or weights"),
        (lambda _: b"my notes", "", "is no sweep's journal"),
        (lambda _: b'{"format": "cluewise-tree"}', "", "is no sweep's journal"),
        (lambda _: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "", "not a text file"),
        (lambda text: text.replace(b'"version":1', b'"version":2'), "", "upgrade cluewise"),
        (lambda text: text.replace(b'"goal"', b'"gaol"'), "", "header is damaged"),
        (lambda text: text.replace(b'"total":', b'"total":9', 1), "", "line 2 is damaged"),
        (lambda text: text.replace(b'"lower":', b'"lower":9', 1), "", "line 2 is damaged"),
        (lambda text: text.replace(b"]}}", b"", 1), "", "line 2 is damaged"),
        (lambda text: text[:-9] + text.replace(b"average", b"depth"), "", "line 7 starts a sweep"),
        (lambda text: text + text.replace(b"average", b"depth"), "", "line 8 starts a sweep of"),
    ],
)
def test_another_file_is_refused_and_left_alone(change, options, cause, run, log):
    Path("other.txt").write_text("\n".join([*WORDS[:-1], "zzzzz"]))
    run(FEW)
    log.write_bytes(content := change(log.read_bytes()))
    ran = run(changed(FEW, f"{options} --trees trees"))
    assert (ran.code, ran.err.count("\n"), cause in ran.err) == (2, 1, True), ran.err
    assert (log.read_bytes(), Path("trees").exists()) == (content, False)


def test_a_journal_for_other_weights_is_refused_and_left_alone(run, log):
    Path("weighted.txt").write_text("\n".join(f"{word} 2" for word in WORDS))
    run(FEW)
    content = log.read_bytes()
    ran = run(changed(FEW, "--vocabfile weighted.txt --trees trees"))
    _, error = ran.err.splitlines()  # The first line tells how the weights were read.
    assert (ran.code, "other words or weights" in error) == (2, True), error
    assert (log.read_bytes(), Path("trees").exists()) == (content, False)


def test_a_mangled_journal_is_read_or_refused(run, log):
    run(f"{SMALL} --openers {WORDS[0]},{WORDS[1]}")
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    oddities = [None, True, -1, 0, 10**400, 1.5, "", "\x1b[2J", [], [[]], {}, {"a": []}, {"1": 1}]
    refused = 0
    for line in lines[:2]:
        for key, value in list(line.items()):
            for line[key] in oddities:
                log.write_text("".join(json.dumps(one) + "\n" for one in lines))
                try:
                    assert "\x1b" not in Sweep.load(log)._repr_html_()
                except cluewise.FormatError:
                    refused += 1
            line[key] = value
    assert 200 < refused < len(oddities) * len([*lines[0], *lines[1]])


def test_a_longer_run_improves_a_row_that_was_cut_off(run):
    command = "sweep --words common --openers fuzzy --out log.jsonl --trees trees --json"
    (hasty,) = run(f"{command} --seconds 0").json["rows"]
    assert (hasty["proven"], hasty["lower"] < hasty["total"]) == (False, True)
    assert run(f"{command} --seconds 0").json["rows"] == [hasty]
    assert openers(Path("log.jsonl")) == ["fuzzy"]
    (best,) = run(command).json["rows"]
    assert hasty["lower"] < best["lower"] == best["total"] < hasty["total"]
    assert run("verify trees/fuzzy.json --json").json["total"] == best["total"]

    Path("trees/fuzzy.json").unlink()
    again = run(f"{command} --seconds 0")
    assert (again.json["rows"], list(Path("trees").iterdir())) == ([best], [])
    assert "no tree was written for 1 opener" in again.err


def test_trees_can_be_asked_for_later(run, log):
    rows = run(f"{FEW} --json").json["rows"]
    Path("trees").mkdir()
    Path(f"trees/{WORDS[0]}.tree").write_text("left by another sweep")
    assert run(f"{FEW} --trees trees --format selby --force --json").json["rows"] == rows
    for row in rows:
        replayed = run(f"verify trees/{row['opener']}.tree --vocabfile words.txt --json").json
        assert (replayed["valid"], replayed["total"]) == (True, row["total"])
    content = log.read_bytes()
    run(f"{FEW} --trees trees --format selby")
    assert log.read_bytes() == content


@pytest.mark.parametrize("goal", ["depth", "three", "chance"])
def test_a_hasty_run_leaves_no_trace_in_a_finished_one(goal, tmp_path):
    words = [word for word in wordlists.read("original-secrets") if word.endswith("er")][:60]
    game = cluewise.Game(cluewise.TILES, words, turns=6, mode="strict")
    cluewise.sweep(game, tmp_path / "log", goal=goal, seconds=0)
    found = cluewise.sweep(game, tmp_path / "log", goal=goal, trees=tmp_path / "trees")
    assert found == cluewise.sweep(game, goal=goal) == Sweep.load(tmp_path / "log")
    assert len(list(tmp_path.glob("trees/*"))) == sum(bool(row.tally) for row in found.rows)


def test_rows_that_contradict_each_other_are_refused(run, log):
    run(FEW)
    run(changed(FEW, "--turns 2 --out short.jsonl"))
    log.write_text(log.read_text() + Path("short.jsonl").read_text().partition("\n")[2])
    assert "contradict each other" in run(FEW).err


@pytest.mark.parametrize("command", [changed(FEW, "--out new --csv"), "solve crane y.y.. --out"])
@pytest.mark.parametrize(
    "resave",
    [bytes, gzip.compress, lambda text: text.decode().replace('":', '": ').encode("utf-16")],
    ids=["plain", "gzip", "spaced"],
)
def test_nothing_replaces_a_journal(command, resave, run, log):
    run(FEW)
    Path("log").write_bytes(content := resave(log.read_bytes()))
    assert "is a sweep's journal" in run(f"{command} log").err
    assert Path("log").read_bytes() == content


def test_a_sweep_that_cannot_start_leaves_no_journal(run, log):
    assert (run(f"{FEW} --cluster nonsense://").code, log.exists()) == (2, False)


def test_wins_are_ranked_and_shown_by_weight(run):
    Path("heavy.txt").write_text("bat\ncat\nhat\nmat\nrat 9\n")
    out = run("sweep --vocabfile heavy.txt --turns 1 --goal chance --top 1 --out heavy.jsonl").out
    assert "the most wins in time by weight" in out
    assert re.search(r"rank +opener +weight won +wins .*\n +1 +rat +9 +1 ", out)


def test_openers_that_tie_for_best_are_not_called_worst(run):
    Path("alike.txt").write_text("bat\ncat\nhat\n")
    out = run("sweep --vocabfile alike.txt --top 1 --out alike.jsonl").out
    assert ("Best" in out, "Worst" in out) == (True, False)


def test_no_opener_wins(run, log):
    ran = run(f"{FEW} --turns 2")
    assert (ran.code, "6 openers cannot win every game in time (proven)" in ran.out) == (1, True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--openers zzzzz", "'zzzzz' is not in the word list"),
        ("--openers zzzzz,qqqqq", "not among the game's guesses: 'zzzzz' and 'qqqqq'"),
        ("--openers nowhere.txt", "cannot read nowhere.txt"),
        ("--workers 0", "workers must be from 1"),
        ("--seconds nan", "cannot take nan seconds"),
        ("--out log --csv ./log", "log is named twice"),
        ("--csv no/rows.csv", "there is no folder no"),
        ("--format selby", "--format needs --trees"),
        ("--game jotto --trees t --format selby", "holds only tiles"),
        ("--trees words.txt", "cannot make the folder words.txt"),
        ("--out /dev/null", "cannot be a journal"),
        ("--out .", "it is a folder"),
    ],
)
def test_bad_input_is_refused_before_any_work(options, cause, run, log):
    ran = run(changed(SMALL, options))
    assert (ran.code, ran.err.count("\n"), cause in ran.err) == (2, 1, True), ran.err
    assert not log.exists()


def test_typed_openers_may_be_longer_than_a_files_name(run, log):
    ran = run(f"{SMALL} --openers {','.join(WORDS[:2] * 30)} --json")
    assert len(ran.json["rows"]) == 2
