"""Both engines: their rows against the native ones and the oracle's, and the safety of files."""

import contextlib
import csv
import io
import random
import shlex
import shutil
import signal
import sqlite3
import subprocess
from pathlib import Path

import duckdb
import pytest
from games import RULES_AND_MODES, random_game
from oracle import RULES
from processes import CLUEWISE, wait_until

import cluewise
from cluewise.games.ranking import CRITERIA
from cluewise.sql import build, database, ranking
from cluewise.vocabulary import wordlists

WORDS = wordlists.read("original-secrets")[::12]
ENGINES = pytest.mark.parametrize("name", ["game.sqlite", "game.duckdb"])


@pytest.fixture(params=["game.sqlite", "game.duckdb"])
def db(request, run):
    Path("words.txt").write_text("\n".join(f"{word} {n % 4}" for n, word in enumerate(WORDS)))
    assert run(f"db build --vocabfile words.txt --dbfile {request.param}").code == 0
    return Path(request.param)


def execute(path, sql):
    """As another program would."""
    connect = duckdb.connect if path.suffix == ".duckdb" else sqlite3.connect
    with contextlib.closing(connect(str(path))) as connection:
        connection.execute(sql)
        connection.commit()


def everything():
    return {path.name: path.is_file() and path.read_bytes() for path in Path().iterdir()}


def played(stage, secrets, rng):
    while not stage._is_over:
        yield stage
        guess = rng.choice(getattr(stage, "guesses", stage.game.guesses))
        stage = stage.after(guess, stage._answer(guess, secrets))


@ENGINES
@pytest.mark.parametrize(("rule", "mode"), RULES_AND_MODES, ids=str)
def test_rankings_equal_the_native_ones(name, rule, mode, tmp_path):
    for seed in range(3):
        game = random_game(seed, rule, mode, secrets=(3, 30), turns=(3,))
        rng = random.Random(seed)
        build.build(game, tmp_path / name, lambda _: None)
        stages = [*played(game.start(), (rng.choice(game.secrets),), rng)]
        if mode == "normal":
            stages += played(
                cluewise.Boards(game, 3, turns=2), tuple(rng.sample(game.secrets, 3)), rng
            )
        with database.opened(tmp_path / name, game) as opened:
            for stage in stages:
                for by in CRITERIA:
                    only = rng.random() < 0.3
                    native = stage.rank(by, candidates_only=only)
                    assert ranking.rank(opened, stage, by, 1000, only) == native
            pairs = opened.run("SELECT guess, secret, feedback FROM feedback")
            assert sorted(pairs) == [
                (guess, secret, RULES[rule.name](guess, secret))
                for guess in game.guesses
                for secret in game.secrets
            ]


@pytest.mark.parametrize(
    "options", ["", "--hard crane ..y..", "--turns 9 crane ....y --by parts", "crane gggg."]
)
def test_suggest_gives_the_same_document(options, db, run):
    command = f"suggest --vocabfile words.txt --top 50 --json {options}"
    assert run(f"{command} --dbfile {db}") == run(command)


@ENGINES
def test_more_guesses_than_a_band_and_unlikely_words(name, run):
    kept = wordlists.read("nyt-secrets")[::100]
    Path("past.txt").write_text("\n".join(set(wordlists.read("nyt-secrets")) - set(kept)))
    for clues in ("", "crane ....y", "refix yggg."):
        command = f"suggest --exclude past.txt --by mean_n --json {clues}"
        assert run(f"{command} --sqlitefile {name}").json == run(command).json
    size = Path(name).stat().st_size
    game = cluewise.wordle().excluding(Path("past.txt").read_text().split())
    assert size <= build.estimate(game, name) < 4 * size


def test_the_views(db, run):
    game = cluewise.Game(cluewise.TILES, {word: n % 4 for n, word in enumerate(WORDS)})
    best = game.start().rank("mean_n", 1)[0]
    (row,) = run(
        f"db query --dbfile {db} 'SELECT * FROM openers ORDER BY mean_n LIMIT 1' --json"
    ).json["rows"]
    assert row == pytest.approx([*list(vars(best).values())[:-1], int(best.is_candidate)])
    sql = "SELECT feedback, n FROM splits WHERE guess = ?"
    rows = run(f"db query --dbfile {db} '{sql}' {WORDS[0]} --json").json["rows"]
    assert dict(rows) == {
        reply: len(at.candidates) for reply, at in game.start().split(WORDS[0]).items()
    }
    counted = run(f"db query --dbfile {db} --csv", "-- all\nSELECT count(*) AS n FROM secrets;")
    assert counted.out == f"n\n{len(game.secrets)}\n"


def test_a_number_as_a_parameter_is_compared_as_one(db, run):
    def count(condition, *parameters):
        sql = f"SELECT count(*) FROM openers WHERE {condition}"
        return run(f"db query --dbfile {db} --csv {shlex.join([sql, *parameters])}").out

    assert count("max_n < ?", "20") == count("max_n < 20") != count("max_n > ?", "-1")
    assert count("mean_n < ?", "6.5") == count("mean_n < 6.5")


def test_a_word_file_is_never_replaced(db, run):
    before = everything()
    for command in ("db build --resetup --dbfile", "suggest --resetup --dbfile", "solve --out"):
        assert "one of the word files" in run(f"{command} ./words.txt --vocabfile words.txt").err
    assert everything() == before


def test_text_stays_text(db, run):
    nasty = ["=1+1", 'a,"b"\n', "\x1b[2J", "'; DROP TABLE words; --"]
    sql = "SELECT ? AS a, ? AS b, ? AS c, ? AS d, -1 AS e, NULL AS f"
    command = f"db query --dbfile {db} {shlex.join([sql, *nasty])}"
    assert run(f"{command} --json").json == {
        "columns": list("abcdef"),
        "rows": [[*nasty, -1, None]],
    }
    rows = list(csv.reader(io.StringIO(run(f"{command} --format csv").out)))
    assert rows[1] == ["'=1+1", *nasty[1:], "-1", ""]
    assert "\\x1b[2J" in run(command).out


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM words",
        "DROP VIEW secrets",
        "CREATE TEMP TABLE notes (n INTEGER)",
        "SELECT 1; DELETE FROM words",
        "ATTACH 'other.db' AS other",
        "VACUUM INTO 'copy.db'",
        "COPY words TO 'words.csv'",
        "EXPLAIN ANALYZE COPY words TO 'words.csv'",
        "SELECT * FROM read_text('words.txt')",
        "PRAGMA user_version = 3",
        "SELEKT 1",
        "SELECT '\udcff'",
        "",
    ],
)
def test_a_query_changes_nothing(sql, db, run):
    before = everything()
    ran = run(f"db query --dbfile {db} {shlex.quote(sql)}")
    assert (ran.code, ran.out, ran.err.count("\n")) == (2, "", 1), ran.err
    assert everything() == before


def foreign(path):
    path.unlink()
    execute(path, "CREATE TABLE judges (input_word TEXT)")


def overwritten(path):
    content = bytearray(path.read_bytes())
    for at in range(len(content) // 3, len(content), 5000):
        content[at] ^= 0x15
    path.write_bytes(content)


@pytest.mark.parametrize(
    ("spoil", "options", "cause"),
    [
        (id, "--exclude one.txt", "was made for other words (Wordle: 144 secrets, 193 guesses)"),
        (id, "--game hurdle", "was made for other words"),
        (foreign, "", "was not made by cluewise"),
        (lambda path: path.write_text("my notes"), "", "is not a database"),
        (lambda path: path.write_bytes(b""), "", "is empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:100_000]), "", "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-500]), "", "is damaged"),
        ("DROP VIEW feedback", "", "is damaged"),
        (overwritten, "", "is damaged"),
        ("UPDATE pairs SET code = 7 WHERE secret_id = 5 AND guess_id = 9", "", "table pairs"),
        ("DELETE FROM opening WHERE guess_id = 3", "", "table opening"),
        ("UPDATE words SET weight = 9 WHERE id = 1", "", "table words"),
        ("DELETE FROM meta", "", "was not made by cluewise"),
        ("UPDATE meta SET value = '2' WHERE name = 'version'", "", "upgrade cluewise"),
    ],
)
def test_a_wrong_file_is_refused_unless_it_is_set_up_again(spoil, options, cause, db, run):
    Path("one.txt").write_text(WORDS[1])
    execute(db, spoil) if isinstance(spoil, str) else spoil(db)
    before = everything()
    for command in ("db build", "suggest --by parts"):
        ran = run(f"{command} --vocabfile words.txt --dbfile {db} {options}")
        assert (ran.code, ran.err.count("\n"), cause in ran.err) == (2, 1, True), ran.err
        assert everything() == before
    assert (
        run(f"suggest --by parts --vocabfile words.txt --dbfile {db} {options} --resetup").code == 0
    )
    assert everything().keys() == before.keys()


@pytest.mark.parametrize("table", ["pairs", "opening"])
def test_a_large_file_is_checked_as_it_is_read(table, db, run, monkeypatch):
    monkeypatch.setattr(database, "_MOST_PAIRS_ALWAYS_CHECKED", 0)
    execute(db, f"UPDATE {table} SET code = code + 1000 WHERE guess_id = 9 AND code = 0")
    clues = f"{WORDS[0]} ....." if table == "pairs" else ""
    assert "is damaged" in run(f"suggest --vocabfile words.txt --dbfile {db} {clues}").err


def test_a_disk_without_room_is_refused(db, run, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=1_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    before = everything()
    ran = run(f"db build --dbfile {db} --resetup")
    assert (ran.code, "and its disk has 1 MB free" in ran.err) == (2, True)
    assert everything() == before


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=["Ctrl-C", "kill -9"])
def test_a_build_that_is_stopped_leaves_the_old_file(how, db, run):
    before = everything()
    command = [*CLUEWISE, "db", "build", "--dbfile", str(db), "--resetup"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as building:
        wait_until(lambda: sum(path.stat().st_size for path in Path().glob(".*/draft")) > 10**6)
        assert "another process is building" in run(f"db build --dbfile {db} --resetup").err
        building.send_signal(how)
        _, err = building.communicate()
    if how == signal.SIGINT:
        assert (building.returncode, err.splitlines()[-1]) == (130, "Interrupted.")
        assert everything() == before
    assert db.read_bytes() == before[db.name]
    assert run(f"db build --vocabfile words.txt --dbfile {db} --resetup").code == 0
    assert everything().keys() == before.keys()


def test_ctrl_c_stops_a_query(db):
    endless = "SELECT count(*) FROM pairs a, pairs b, pairs c WHERE a.code + b.code + c.code = 7"
    script = "import signal; from cluewise.cli import main; import duckdb, os, threading; "
    script += "threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT]).start(); main()"
    command = [CLUEWISE[0], "-c", script, "db", "query", "--dbfile", str(db), endless]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stderr) == (130, "Interrupted.\n")


def test_no_file_is_written_unasked(run):
    run("--words original --resetup", "s\nu crane 10100\ne\n")
    assert "make it with db build" in run("db query --dbfile none.db 'SELECT 1'").err
    assert everything() == {}
