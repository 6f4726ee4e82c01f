"""Building, refusing and rebuilding a database's file, with nothing lost."""

import contextlib
import functools
import operator
import re
import shutil
import signal
import sqlite3
import struct
import subprocess
from pathlib import Path

import duckdb
import pytest
from support.databases import (
    WORDS,
    everything,
    execute,
    execute_and_die,
    rebuild,
    select,
    slow_on_duckdb,
)
from support.paths import ROOT
from support.processes import CLUEWISE, wait_until

from cluewise.model.errors import CluewiseError
from cluewise.sql import database
from cluewise.sql.database import check_is_damage
from cluewise.sql.engine import SqlError


def test_a_word_file_is_never_replaced(db, run):
    before = everything()
    for command in ("db build --resetup --dbfile", "suggest --resetup --dbfile", "solve --out"):
        assert "also an input" in run(f"{command} ./words.txt --vocabfile words.txt").err
    assert everything() == before


@pytest.mark.parametrize("db", ["game.duckdb"], indirect=True)
def test_duckdb_files_suit_the_oldest_duckdb_that_is_admitted(db):
    oldest = re.search(r'"duckdb>=([\d.]+)"', (ROOT / "pyproject.toml").read_text())[1]
    [(tags,)] = select(db, "SELECT tags FROM duckdb_databases() WHERE NOT internal")
    assert tags["storage_version"] == f"v{oldest}.0+"


@pytest.mark.parametrize("db", ["game.duckdb"], indirect=True)
def test_a_file_of_a_later_duckdb_is_not_called_damaged(db, run):
    content = bytearray(db.read_bytes())
    struct.pack_into("<Q", content, 12, 2000)  # The version, and then the header's checksum.
    hashes = (word * 0xBF58476D1CE4E5B9 % 2**64 for word in struct.unpack("<511Q", content[8:4096]))
    struct.pack_into("<Q", content, 0, functools.reduce(operator.xor, hashes, 5381))
    db.write_bytes(content)
    for line in ("db query 'SELECT 1'", "db build", "db build --resetup", "suggest"):
        ran = run(f"{line} --dbfile {db}")
        assert (ran.code, "is from a later DuckDB" in ran.err) == (2, True), ran.err
    assert db.read_bytes() == content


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
@slow_on_duckdb
def test_a_wrong_file_is_refused_unless_it_is_set_up_again(spoil, options, cause, db, run):
    Path("one.txt").write_text(WORDS[1])
    execute(db, spoil) if isinstance(spoil, str) else spoil(db)
    before = everything()
    for command in ("db build", "suggest --by parts"):
        ran = run(f"{command} --vocabfile words.txt --dbfile {db} {options}")
        _, error = ran.err.splitlines()  # The first line tells how the weights were read.
        assert (ran.code, cause in error) == (2, True), error
        assert everything() == before
    again = run(f"suggest --by parts --vocabfile words.txt --dbfile {db} {options} --resetup")
    needs_force = "--resetup and --force" in ran.err or "upgrade" in ran.err
    assert again.code == (2 if needs_force else 0), again.err
    if needs_force:
        assert everything() == before
        rebuild(db, force=True)
    assert everything().keys() == before.keys()


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (id, None),
        ("DROP VIEW feedback; DROP TABLE pairs", None),
        (foreign, "was not made by cluewise"),
        (lambda path: path.write_text("my notes"), "is not a database"),
        ("UPDATE meta SET value = '2' WHERE name = 'version'", "is from a later cluewise"),
        (lambda path: path.write_bytes(path.read_bytes()[:200]), database.TOO_DAMAGED),
    ],
)
@slow_on_duckdb
def test_only_a_database_of_ours_is_rebuilt(spoil, reason, db):
    execute(db, spoil) if isinstance(spoil, str) else spoil(db)
    assert database.why_not_ours(db) == reason
    if reason:
        with pytest.raises(CluewiseError, match=f"{reason}.*`resetup=True` and `force=True`"):
            rebuild(db, pytest.fail)
    rebuild(db, force=bool(reason))


NOTES = """
CREATE TABLE notes (word TEXT PRIMARY KEY, stars INTEGER CHECK (stars < 6));
INSERT INTO notes VALUES ('crane', 5);
"""


@pytest.mark.parametrize("force", [False, True])
def test_a_rebuild_keeps_what_the_user_added(force, db):
    own = {
        ".sqlite": """
        CREATE TRIGGER watch AFTER INSERT ON Words BEGIN INSERT INTO log VALUES (1); END;
        CREATE TRIGGER ask INSTEAD OF DELETE ON secrets BEGIN SELECT 1; END;
        CREATE TABLE liked (id INTEGER REFERENCES words ON DELETE CASCADE);
        INSERT INTO liked (rowid, id) VALUES (3, 150);
        CREATE VIRTUAL TABLE diary USING fts5 (line); INSERT INTO diary VALUES ('a b');
        PRAGMA user_version = 4;
        CREATE VIEW extras AS SELECT liked.rowid, (SELECT count(*) FROM diary('b')) FROM liked""",
        ".duckdb": """
        CREATE SCHEMA mine; CREATE TABLE mine.words AS SELECT 1 AS n;
        CREATE SEQUENCE serial; SELECT nextval('serial'); SELECT nextval('serial');
        CREATE TYPE mood AS ENUM ('glad'); CREATE MACRO thrice(n) AS 3 * n;
        COMMENT ON COLUMN words.word IS 'it''s mine'; ALTER TABLE codes ADD PRIMARY KEY (code);
        CREATE VIEW extras AS SELECT thrice(n), n FROM mine.words""",
    }
    execute(
        db,
        f"""{NOTES} CREATE TABLE log (n INTEGER); INSERT INTO meta VALUES ('owner', 'me');
        CREATE VIEW how_many AS SELECT count(*) FROM secrets; {own[db.suffix]};
        CREATE INDEX by_weight ON words (weight); CREATE INDEX by_stars ON notes (stars)""",
    )
    if db.suffix == ".duckdb" and int(duckdb.__version__.split(".")[0]) > 1:
        with duckdb.connect() as upgrading:  # Triggers need its own storage version.
            upgrading.execute(f"ATTACH '{db}' AS db (STORAGE_VERSION 'v2.0.0')")
            upgrading.execute("CREATE TABLE db.x (n INTEGER); DROP TABLE db.x; CHECKPOINT db")
        for table, source in (("words", "notes"), ("notes", "words"), ("mine.words", "codes")):
            body = f"INSERT INTO log SELECT count(*) FROM {source}"
            execute(db, f"CREATE TRIGGER t AFTER INSERT ON {table} FOR EACH STATEMENT {body}")

    def entries():
        with database.engine_of(db)(db, "inspect") as engine:
            return sorted(engine.entries())

    before = entries()
    rebuild(db, force=force)
    assert entries() == before
    assert select(db, "SELECT * FROM notes, how_many, extras") == [("crane", 5, 50, 3, 1)]
    assert select(db, "SELECT * FROM log") == []
    assert select(db, "SELECT value FROM meta WHERE name = 'owner'") == [("me",)]
    with pytest.raises((sqlite3.Error, duckdb.Error), match="CHECK"):
        execute(db, "INSERT INTO notes VALUES ('slate', 9)")
    if db.suffix == ".duckdb":
        execute(db, "CREATE TABLE next AS SELECT nextval('serial')")
        assert select(db, "SELECT * FROM next") == [(3,)]


@pytest.mark.parametrize(
    "sql", ["CREATE SCHEMA x", "CREATE MACRO x() AS 1", "CREATE SEQUENCE x", "CREATE TYPE x AS INT"]
)
@pytest.mark.slow
def test_duckdb_keeps_an_addition_that_is_no_table(sql, tmp_path):
    rebuild(path := tmp_path / "game.duckdb")
    execute(path, sql)
    rebuild(path)
    with pytest.raises(duckdb.Error, match="already exists"):
        execute(path, sql)


@pytest.mark.parametrize(
    ("sql", "loss"),
    [
        ("ALTER TABLE words ADD COLUMN mine TEXT", "your column mine"),
        ("DROP VIEW secrets; CREATE TABLE secrets (word TEXT)", "your table secrets"),
        ("DELETE FROM pairs; CREATE UNIQUE INDEX mine ON pairs (code)", "your index mine"),
    ],
)
@slow_on_duckdb
def test_what_cannot_be_kept_goes_only_by_force(sql, loss, db):
    execute(db, NOTES + sql)
    before = everything()
    with pytest.raises(CluewiseError, match=f"without losing {loss}"):
        rebuild(db)
    assert everything() == before
    rebuild(db, force=True)
    assert select(db, "SELECT * FROM notes") == [("crane", 5)]


def smash(path, text):
    """Zeros over the 16 KB that hold some text."""
    content = bytearray(path.read_bytes())
    start = content.index(text.encode()) // 2**14 * 2**14
    content[start : start + 2**14] = bytes(2**14)
    path.write_bytes(content)


def test_damage_to_our_tables_costs_the_user_nothing(db, run):
    execute(db, NOTES)
    smash(db, WORDS[100] if db.suffix == ".sqlite" else "cluewise-db")
    assert "is damaged" in run(f"db build --vocabfile words.txt --dbfile {db}").err
    rebuild(db)
    assert select(db, "SELECT * FROM notes") == [("crane", 5)]


def test_damage_to_the_users_tables_is_refused(db):
    execute(db, "CREATE TABLE notes AS SELECT 'my own line' AS line")
    smash(db, "my own line")
    before = everything()
    with pytest.raises(CluewiseError, match="`resetup=True` and `force=True`"):
        rebuild(db)
    assert everything() == before
    rebuild(db, force=True)


def test_rows_in_a_log_are_kept(db):
    logging = "PRAGMA journal_mode = WAL;" if db.suffix == ".sqlite" else ""
    assert execute_and_die(db, logging + NOTES)
    assert list(Path().glob("*wal"))
    rebuild(db)
    assert select(db, "SELECT * FROM notes") == [("crane", 5)]


def test_a_write_that_was_cut_off_is_not_damage(tmp_path):
    rebuild(path := tmp_path / "game.sqlite")
    assert execute_and_die(
        path, f"{NOTES} PRAGMA cache_size = 1; BEGIN; DELETE FROM notes; UPDATE pairs SET code = 0"
    )
    assert list(tmp_path.glob("*-journal"))
    assert select(path, "SELECT * FROM notes") == [("crane", 5)]


@pytest.mark.parametrize("added", ["SELECT 1", NOTES], ids=["afresh", "copied"])
def test_no_other_program_can_write_during_a_rebuild(added, db):
    execute(db, added)
    sql = "PRAGMA busy_timeout = 0;" * (db.suffix == ".sqlite") + "CREATE TABLE late (n INTEGER)"
    written = []
    rebuild(db, lambda done: done or written.append(execute_and_die(db, sql)))
    assert [*written, execute_and_die(db, sql)] == [False, True]


@pytest.mark.slow
def test_a_file_that_another_program_is_writing_is_left_even_by_force(db):
    with contextlib.closing((duckdb if db.suffix == ".duckdb" else sqlite3).connect(db)) as other:
        other.execute("DELETE FROM logs")
        with pytest.raises(CluewiseError, match="another program has"):
            rebuild(db, force=True)


def test_a_program_that_keeps_a_log_goes_on_writing_after_a_rebuild(tmp_path):
    rebuild(path := tmp_path / "game.sqlite")
    with contextlib.closing(sqlite3.connect(path)) as other:
        other.executescript(f"PRAGMA journal_mode = WAL; {NOTES} DELETE FROM logs")
        rebuild(path)
        other.executescript("INSERT INTO notes VALUES ('slate', 4)")
    assert select(path, "SELECT count(*) FROM notes") == [(2,)]


def test_a_file_that_appears_during_a_build_is_left(tmp_path):
    path = tmp_path / "game.sqlite"
    with pytest.raises(CluewiseError, match="meanwhile"):
        rebuild(path, lambda _: path.write_text("my notes"))
    assert path.read_text() == "my notes"


@pytest.mark.parametrize("added", ["SELECT 1", NOTES], ids=["afresh", "copied"])
@pytest.mark.parametrize("mode", [0o600, 0o664], ids=oct)
@slow_on_duckdb
def test_a_rebuild_keeps_the_permissions(mode, added, db):
    execute(db, added)
    db.chmod(mode)
    seen = set()

    def look(_):
        (draft,) = Path().glob(".*/draft")
        seen.add((draft.parent.stat().st_mode & 0o777, draft.stat().st_mode & 0o777))

    rebuild(db, look)
    assert (seen, db.stat().st_mode & 0o777) == ({(0o700, mode)}, mode)


@pytest.mark.parametrize("table", ["pairs", "opening"])
def test_a_large_file_is_checked_as_it_is_read(table, db, run, monkeypatch):
    monkeypatch.setattr(database, "_MOST_PAIRS_ALWAYS_CHECKED", 0)
    execute(db, f"UPDATE {table} SET code = code + 1000 WHERE guess_id = 9 AND code = 0")
    clues = f"{WORDS[0]} ....." if table == "pairs" else ""
    assert "is damaged" in run(f"suggest --vocabfile words.txt --dbfile {db} {clues}").err


@pytest.mark.parametrize(("free", "state"), [(0, "is full"), (4096, "has 4 kB free")])
def test_a_disk_without_room_is_refused(free, state, db, run, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=free)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    before = everything()
    ran = run(f"db build --dbfile {db} --resetup")
    assert (ran.code, f"and its disk {state}" in ran.err) == (2, True)
    assert everything() == before


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=["Ctrl-C", "kill -9"])
@slow_on_duckdb
def test_a_build_that_is_stopped_leaves_the_old_file(how, db, run):
    execute(db, NOTES)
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


def test_no_file_is_written_unasked(run):
    run("--words original --resetup", "s\nu crane 10100\ne\n")
    assert "make it with db build" in run("db query --dbfile none.db 'SELECT 1'").err
    assert everything() == {}


@pytest.mark.parametrize(
    "message",
    [
        "The process cannot access the file because it is being used by another process.",
        "There is not enough space on the disk.",
    ],
)
def test_a_failure_in_the_words_of_windows_is_no_damage(message):
    with pytest.raises(CluewiseError):
        check_is_damage("game.duckdb", SqlError(f"IO Error: {message}"))
