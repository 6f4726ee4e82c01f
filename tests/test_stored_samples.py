"""Programs and files from every release keep working. docs/compatibility.md has the promises."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from support.paths import SAMPLES

import cluewise

RELEASES = sorted(SAMPLES.iterdir())
OWN = "--vocabfile words.txt"


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def stored(request, run):
    """The current folder gets a copy of what one release stored."""
    shutil.copytree(request.param, ".", dirs_exist_ok=True)
    for packed in Path().glob("*.gz"):
        packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
    return request.param


@pytest.mark.usefixtures("stored")
class TestStoredFiles:
    @pytest.mark.parametrize(
        ("name", "options", "game"),
        [
            ("own.json", OWN, OWN),
            ("own-selby.txt", OWN, OWN),
            ("own-leaderboard.txt", OWN, OWN),
            ("own-deepwordle.txt", OWN, OWN),
            ("daily.json", "", "--hard crane y.y.."),
            ("mastermind.json", "", "--game mastermind --pegs 3 --colors 3"),
        ],
    )
    def test_a_tree_is_whole(self, name, options, game, run):
        verdict, best = (
            run(f"{line} --json").json for line in (f"verify {name} {options}", f"solve {game}")
        )
        assert verdict["valid"]
        assert (verdict["games"], verdict["total"]) == (best["games"], best["total"])

    def test_a_journal_is_read_and_resumed(self, run):
        before, rows = Path("sweep.jsonl").read_bytes(), cluewise.Sweep.load("sweep.jsonl").rows
        assert {row.opener for row in rows} == {"crane", "blimp", "éclat"}
        for row in rows:
            assert row.total == run(f"solve {OWN} --opener {row.opener} --json").json["total"]
            assert row.second_guesses
            assert row.finish.candidates

        resumed = run(f"sweep {OWN} --out sweep.jsonl --openers crane,blimp,éclat,watch --json")
        added = Path("sweep.jsonl").read_bytes().removeprefix(before)
        assert (len(resumed.json["rows"]), added.count(b"\n")) == (4, 1)

    @pytest.mark.parametrize("name", ["words.db", "words.duckdb"])
    def test_a_database_is_checked_queried_and_advises(self, name, stored, run):
        if (stored.name, name) == ("1.0.0", "words.duckdb"):
            pytest.importorskip("duckdb", "2", "it has the storage of DuckDB 2, which wrote it")
        assert run(f"db build {OWN} --dbfile {name} --json").json["built"] is False
        rows = run(f"db query --dbfile {name} 'SELECT * FROM feedback' --json").json["rows"]
        assert len(rows) == 10 * 9
        assert all(cluewise.TILES.score(guess, secret) == tiles for guess, secret, tiles in rows)
        advice = f"suggest {OWN} crane y.y.. --by mean_n"
        assert run(f"{advice} --dbfile {name}") == run(advice)


def stored_as(name):
    """Runs a test on each release that has stored such a file."""
    releases = [folder for folder in RELEASES if (folder / name).exists()]
    return pytest.mark.parametrize("stored", releases, ids=lambda one: one.name, indirect=True)


@stored_as("certificate.txt")
def test_a_certificate_is_checked(stored):
    found = cluewise.check("certificate.txt")
    assert (found.valid, found.total) == (True, 206)


@stored_as("checkpoint.json")
def test_a_checkpoint_is_resumed(stored, run):
    before = json.loads(Path("checkpoint.json").read_text())["searches"]
    ran = run("solve --game mastermind --pegs 3 --colors 4 --checkpoint checkpoint.json --json")
    assert (ran.json["total"], ran.json["proven"]) == (206, True)
    after = json.loads(Path("checkpoint.json").read_text())["searches"]
    assert before
    assert all(trials.keys() <= after[name].keys() for name, trials in before.items())


@stored_as("home")
def test_the_history_and_the_settings_are_read(stored, home):
    shutil.copytree("home", home)
    answers = cluewise.load_history().answers
    assert [(one.puzzle, one.word) for one in answers] == [(0, "cigar"), (265, "watch")]
    assert cluewise.load_config() == {"hard": True, "opener": "crane"}


@stored_as("sweep.csv")
def test_the_csv_of_a_sweep_is_still_ours_to_replace(stored, run):
    before = Path("sweep.csv").read_text(encoding="utf-8")
    assert run(f"sweep {OWN} --out sweep.jsonl --openers watch --csv sweep.csv").code == 0
    assert Path("sweep.csv").read_text(encoding="utf-8").count("\n") == before.count("\n") + 1
