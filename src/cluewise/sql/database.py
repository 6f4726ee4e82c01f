"""Opening a game's database, and making sure that it is one."""

import contextlib
import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from cluewise.io import file_kinds, files
from cluewise.io.files import StrPath
from cluewise.model.errors import CluewiseError, FormatError, IllegalError, check_version, needing
from cluewise.model.game import Game
from cluewise.model.phrases import printable
from cluewise.model.rules import asking_for
from cluewise.sql import schema
from cluewise.sql.engine import BUSY, Engine, Row, SqlError
from cluewise.sql.sqlite import SQLite

# Checking so many takes no time that anyone would notice.
_MOST_PAIRS_ALWAYS_CHECKED = 500_000

EMPTY = "is empty"
TOO_DAMAGED = "is too damaged to tell whether it holds tables of yours"
REPLACING = "replace it, and all that it holds, with `resetup=True` and `force=True`"
_FOREIGN = "was not made by cluewise"
_LATER_DUCKDB = "is from a later DuckDB than the one installed (pip install --upgrade duckdb)"
_LOCKS = (BUSY, "could not set lock", "with a different configuration", "used by another process")
_SYSTEM_FAILURES = (
    *("disk is full", "no space left", "not enough space", "quota exceeded", "file too large"),
    *("out of memory", "disk i/o error", "unable to open database"),
)


def engine_for_name(path: StrPath) -> type[Engine]:
    return _duckdb() if Path(path).suffix.lower() == ".duckdb" else SQLite


def engine_of(path: StrPath) -> type[Engine]:
    """It goes by the file's first bytes, so that a renamed file still opens."""
    start = _start(path)
    if reason := _why_no_database(start):
        raise refusal(path, reason)
    return SQLite if file_kinds.database_engine(start) == "sqlite" else _duckdb()


def _duckdb() -> type[Engine]:
    with needing("sql", "a DuckDB file"):
        from cluewise.sql.duck import DuckDB
    return DuckDB


def _why_no_database(start: bytes) -> str | None:
    return None if file_kinds.database_engine(start) else "is not a database" if start else EMPTY


def why_not_ours(path: StrPath) -> str | None:
    """A phrase to follow the file's name, or None for a database of ours, even a damaged one.

    Raises an error if there is no telling, as when another program has locked the file.
    """
    if reason := _why_no_database(_start(path)):
        return reason
    names = set()
    try:
        with engine_of(path)(Path(path), "inspect") as engine:
            names = {entry.table for entry in engine.entries()}
            meta = _read_meta(engine)
    except SqlError as error:
        check_is_damage(path, error)
        if names.issuperset(schema.NAMES):
            return None
        return _LATER_DUCKDB if _is_of_later_duckdb(error) else TOO_DAMAGED
    if meta.get("format") != schema.FORMAT:
        return _FOREIGN
    if (_version(meta) or 0) > schema.VERSION:
        return "is from a later cluewise"
    return None if _version(meta) == schema.VERSION else TOO_DAMAGED


def _is_of_later_duckdb(error: SqlError) -> bool:
    return error.mentions("newer version")


def check_is_damage(path: StrPath, error: SqlError) -> None:
    """Raises an error if the cause lies outside the file, so that none is replaced for it."""
    if error.mentions(*_LOCKS):
        raise CluewiseError(
            f"another program has {files.shown(path)} open: close it there, and try again"
        ) from error
    if error.mentions(*_SYSTEM_FAILURES):
        raise CluewiseError(f"cannot use {files.shown(path)}: {printable(str(error))}") from error


def refusal(path: StrPath, reason: str, remedy: str = "") -> FormatError:
    if not remedy:
        is_rebuilt = why_not_ours(path) in (None, EMPTY)
        remedy = "rebuild it with `resetup=True`" if is_rebuilt else REPLACING
    return FormatError(
        f"{files.shown(path)} {reason}. It is left as it was: name another file, or {remedy}"
    )


def _damaged(path: StrPath, detail: object) -> FormatError:
    if isinstance(detail, SqlError):
        check_is_damage(path, detail)
        if _is_of_later_duckdb(detail):
            return refusal(path, _LATER_DUCKDB)
    return refusal(path, f"is damaged ({printable(str(detail)[:200])})")


def _start(path: StrPath) -> bytes:
    if files.is_device(path):
        raise CluewiseError(f"{files.shown(path)} is not a file, so it is no database")
    with files.reporting("read", path), Path(path).open("rb") as file:
        return file.read(100)


@contextlib.contextmanager
def connected(path: StrPath) -> Iterator[tuple[Engine, dict[str, str]]]:
    """Gives a read-only connection to a file of ours, whatever its game, and its `meta` table."""
    kind = engine_of(path)
    page_size = int.from_bytes(_start(path)[16:18]) if kind is SQLite else 1
    if Path(path).stat().st_size % max(page_size, 1):
        raise _damaged(path, "it ends in the middle of a page")
    with contextlib.ExitStack() as stack:
        try:
            engine = stack.enter_context(kind(Path(path)))
            meta = _read_meta(engine)
        except SqlError as error:
            raise _damaged(path, error) from error
        if meta.get("format") != schema.FORMAT:
            raise refusal(path, _FOREIGN)
        with files.adding_to_errors(f"cannot use {files.shown(path)}: "):
            check_version(_version(meta), schema.VERSION)
        yield engine, meta


def _read_meta(engine: Engine) -> dict[str, str]:
    if not engine.run("SELECT 1 FROM sqlite_master WHERE name = 'meta' AND type = 'table'"):
        return {}
    names, rows = engine.select("SELECT * FROM meta LIMIT 100")
    return {str(row[0]): str(row[1]) for row in rows} if names[:2] == ["name", "value"] else {}


def _version(meta: dict[str, str]) -> int | None:
    version = meta.get("version", "")
    return int(version) if version.isdecimal() and len(version) < 9 else None


class Database:
    """A database that is known to hold the game's words. Its pairs are checked as they are read."""

    def __init__(self, engine: Engine, game: Game, path: StrPath) -> None:
        self.engine = engine
        self.game = game
        self._path = path
        words = self.run("SELECT id, word, weight, checksum FROM words ORDER BY id")
        self.require([row[:3] for row in words] == schema.word_rows(game), "words")
        self.checksums = [row[3] for row in words]
        self.require(all(type(checksum) is int for checksum in self.checksums), "words")
        stored, logs = self.run("SELECT n, bits FROM logs ORDER BY n"), schema.log_rows(game)
        self.require(len(stored) == len(logs) and all(map(_is_close, stored, logs)), "logs")

    def run(self, sql: str, parameters: Sequence[object] = ()) -> list[Row]:
        try:
            return self.engine.run(sql, parameters)
        except SqlError as error:
            raise _damaged(self._path, error) from error

    def require(self, holds: bool, table: str) -> None:
        if not holds:
            raise _damaged(self._path, f"its table {table} is not as it was written")

    def check_whole(self) -> None:
        """Reads every row."""
        for view in schema.VIEWS:
            self.run(f"SELECT * FROM {view} LIMIT 0")
        factor = f"CAST(guess_id % {schema.CHECK_MODULUS} + 1 AS BIGINT)"
        guesses, secrets = len(self.game.guesses), sorted(self.game.lexicon.secrets.tolist())
        found = self.run(
            f"SELECT secret_id, count(*), sum({factor} * code) FROM pairs GROUP BY 1 ORDER BY 1"
        )
        self.require(found == [(one, guesses, self.checksums[one]) for one in secrets], "pairs")
        found = self.run(
            f"SELECT sum(n), sum(weight), sum({factor} * code * n) FROM opening GROUP BY guess_id"
        )
        sums = {row[:2] for row in found} == {(len(secrets), sum(self.game.weights))}
        self.require(sums and sum(row[2] or 0 for row in found) == sum(self.checksums), "opening")
        feedbacks = dict(enumerate(iter(self.game.lexicon.feedbacks)))
        codes = self.run("SELECT DISTINCT code FROM opening ORDER BY code")
        self.require(all(type(code) is int for (code,) in codes), "opening")
        stored = self.run("SELECT code, feedback FROM codes ORDER BY code")
        self.require(stored == [(code, feedbacks.get(code)) for (code,) in codes], "codes")


def _is_close(stored: Row, ours: tuple[int, float]) -> bool:
    """Another machine's logarithm may differ in its last bit."""
    return (
        stored[0] == ours[0]
        and type(stored[1]) is float
        and math.isclose(stored[1], ours[1], rel_tol=1e-14)
    )


@contextlib.contextmanager
def opened(path: StrPath, game: Game) -> Iterator[Database]:
    with connected(path) as (engine, meta):
        if meta.get("fingerprint") != schema.fingerprint(game):
            if asking := asking_for(meta.get("rule"), game.rule):
                raise IllegalError(f"{files.shown(path)} {asking}")
            title = meta.get("title", "")[:200]
            differs = title.isprintable() and title != game.lists_title
            detail = f"({title})" if differs else "or weights"
            raise refusal(path, f"was made for other words {detail}")
        database = Database(engine, game, path)
        if len(game.secrets) * len(game.guesses) <= _MOST_PAIRS_ALWAYS_CHECKED:
            database.check_whole()
        yield database
