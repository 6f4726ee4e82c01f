"""What differs between SQLite and DuckDB."""

import abc
import contextlib
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from cluewise.errors import CluewiseError, needing
from cluewise.lexicon import Ids
from cluewise.watching import watch

Row = tuple[Any, ...]

_ROWS_AT_ONCE = 16_384
_Result = TypeVar("_Result")


class SqlError(CluewiseError):
    """The engine's own message, for a caller to put in context."""


@dataclass
class _Statement:
    connection: Any
    is_running: bool = True
    was_stopped: bool = False

    def stop(self) -> None:
        if self.is_running:  # Afterwards, it would cut off the rows that are yet to be fetched.
            self.was_stopped = True
            self.connection.interrupt()


class Engine(abc.ABC):
    """A connection. Ctrl-C stops any statement."""

    name: ClassVar[str]
    has_keys: ClassVar[bool]
    guesses_in_a_band: ClassVar[int]
    """Pairs are stored by band of guesses, then by secret, then by guess."""
    companions: ClassVar[tuple[str, ...]]
    """The endings of the files that the engine may keep beside a database."""

    _connection: Any

    @abc.abstractmethod
    def __init__(self, path: Path, *, writable: bool = False) -> None:
        """Unless it is writable, no statement can change the file or touch another."""

    @classmethod
    @abc.abstractmethod
    def check_usable(cls, path: Path, *, writable: bool) -> None: ...

    def bound(self, parameter: str) -> object:
        """A parameter as it was typed, in the type that the engine needs."""
        return parameter

    @classmethod
    @abc.abstractmethod
    def bytes_for_a_row(cls, codes: int) -> float:
        """Of pairs or of the opening, at most."""

    @abc.abstractmethod
    def insert(self, table: str, columns: Sequence[Sequence[Any] | NDArray[Any]]) -> None: ...

    @abc.abstractmethod
    def insert_pairs(self, secrets: Ids, guesses: Ids, codes: NDArray[np.uint16]) -> None:
        """`codes` has a row for each secret. The guesses are consecutive."""

    @abc.abstractmethod
    def _translated(self) -> contextlib.AbstractContextManager[None]: ...

    def select(
        self, sql: str, parameters: Sequence[object] = ()
    ) -> tuple[list[str], Iterator[Row]]:
        """The names of the columns, and the rows as they come."""
        cursor = self._call(lambda: self._connection.execute(sql, parameters))

        def rows() -> Iterator[Row]:
            while some := self._call(lambda: cursor.fetchmany(_ROWS_AT_ONCE)):
                yield from some

        return [column[0] for column in cursor.description or ()], rows()

    def run(self, sql: str, parameters: Sequence[object] = ()) -> list[Row]:
        return list(self.select(sql, parameters)[1])

    def _call(self, work: Callable[[], _Result]) -> _Result:
        """On a thread, since neither engine looks out for Ctrl-C during a long statement."""
        statement = _Statement(self._connection)
        results: list[_Result] = []

        def job() -> None:
            try:
                results.append(work())
            except Exception:
                if not statement.was_stopped:
                    raise
            finally:
                statement.is_running = False

        with self._translated():
            if watch(job, statement, None):
                raise KeyboardInterrupt
        return results[0]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._translated():
            self._connection.close()


class SQLite(Engine):
    name = "SQLite"
    has_keys = True
    guesses_in_a_band = 2**31
    companions = ("-journal", "-wal", "-shm")

    _HARMLESS_PRAGMAS = ("table_info", "table_xinfo", "table_list", "index_list", "index_info")

    def __init__(self, path: Path, *, writable: bool = False) -> None:
        import sqlite3

        self._sqlite = sqlite3
        with self._translated():
            # Immutable makes no file beside this one, but would miss another program's log.
            has_log = any(Path(f"{path.resolve()}{end}").exists() for end in self.companions)
            reading = f"?mode=ro&immutable={int(not has_log)}"
            address = path.resolve().as_uri() + ("" if writable else reading)
            self._connection = sqlite3.connect(
                address, uri=True, isolation_level=None, check_same_thread=False
            )
            if writable:
                # A draft that fails is thrown away, so it needs no journal.
                self._connection.executescript(
                    "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"
                )
            else:
                self._connection.set_authorizer(self._allow_reading)

    def _allow_reading(self, action: int, subject: str | None, *_: object) -> int:
        """The file is read-only, but ATTACH and VACUUM INTO would make others."""
        sqlite3 = self._sqlite
        is_pragma = action == sqlite3.SQLITE_PRAGMA
        harmless = (*self._HARMLESS_PRAGMAS, "quick_check", "integrity_check")
        reading = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION)
        # A table-valued function such as json_each asks to update the schema, and does not.
        is_virtual = action == sqlite3.SQLITE_UPDATE and subject == "sqlite_master"
        allowed = action in (*reading, sqlite3.SQLITE_RECURSIVE) or is_virtual
        allowed |= is_pragma and (subject or "").lower() in harmless
        return int(sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY)

    @classmethod
    def check_usable(cls, path: Path, *, writable: bool) -> None:
        """It comes with Python, and takes any name."""

    def bound(self, parameter: str) -> object:
        """SQLite ranks any text above any computed number, but compares a number with a word."""
        if not re.fullmatch(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?", parameter):
            return parameter
        return float(parameter) if "." in parameter else int(parameter)

    @classmethod
    def bytes_for_a_row(cls, codes: int) -> float:
        return 14 if codes < 2**15 else 16

    def insert(self, table: str, columns: Sequence[Sequence[Any] | NDArray[Any]]) -> None:
        lists = [
            column.tolist() if isinstance(column, np.ndarray) else column for column in columns
        ]
        sql = f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
        self._call(lambda: self._connection.executemany(sql, zip(*lists, strict=True)))

    def insert_pairs(self, secrets: Ids, guesses: Ids, codes: NDArray[np.uint16]) -> None:
        # One array for each secret is three times faster than binding each row.
        sql = "INSERT INTO pairs SELECT ?, ? + key, value FROM json_each(?)"
        for secret, row in zip(secrets.tolist(), codes, strict=True):
            self.run(sql, (secret, int(guesses[0]), json.dumps(row.tolist())))

    @contextlib.contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except (self._sqlite.Error, UnicodeError) as error:
            code = getattr(error, "sqlite_errorcode", None)
            is_write = code in (self._sqlite.SQLITE_AUTH, self._sqlite.SQLITE_READONLY)
            is_write |= "not authorized" in str(error) or "it is a view" in str(error)
            raise SqlError(_READ_ONLY if is_write else str(error)) from error


class DuckDB(Engine):
    name = "DuckDB"
    has_keys = False
    # It skips row groups by their least and greatest values, so bands let it skip by guess as well
    # as by secret. Within one of its vectors of 2048, ids that only count up take no room.
    guesses_in_a_band = 2048
    companions = (".wal",)

    def __init__(self, path: Path, *, writable: bool = False) -> None:
        self.check_usable(path, writable=writable)
        import duckdb

        self._duckdb, self._writable = duckdb, writable
        config: dict[str, Any] = {
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
        }
        with self._translated():
            self._connection = duckdb.connect(str(path.absolute()), not writable, config)
            self._connection.execute("SET enable_progress_bar = false")
            # Connections to one file in one process share these, and they cannot be set twice.
            setting = "SELECT current_setting('enable_external_access')"
            if not writable and self._connection.execute(setting).fetchall() == [(True,)]:
                self._connection.execute("SET temp_directory = ''")
                self._connection.execute("SET enable_external_access = false")

    @classmethod
    def check_usable(cls, path: Path, *, writable: bool) -> None:
        with needing("sql", "a DuckDB file"):
            import duckdb  # noqa: F401
        name = str(path.resolve())
        if re.search("[\ud800-\udfff]", name) or (writable and "?" in name):
            raise CluewiseError("DuckDB needs a path in UTF-8, and cannot write to one with a ?")

    @classmethod
    def bytes_for_a_row(cls, codes: int) -> float:
        return codes.bit_length() / 8 + 0.5

    def select(
        self, sql: str, parameters: Sequence[object] = ()
    ) -> tuple[list[str], Iterator[Row]]:
        if not self._writable:
            with self._translated():
                kinds = [
                    statement.type.name for statement in self._connection.extract_statements(sql)
                ]
            if len(kinds) > 1:
                raise SqlError("give one statement at a time")
            if not set(kinds) <= {"SELECT", "EXPLAIN"}:
                raise SqlError(_READ_ONLY)
            if not kinds:
                return [], iter(())
        return super().select(sql, parameters)

    def insert(self, table: str, columns: Sequence[Sequence[Any] | NDArray[Any]]) -> None:
        if not isinstance(columns[0], np.ndarray):
            self.run(
                f"INSERT INTO {table} SELECT {', '.join(['unnest(?)'] * len(columns))}", columns
            )
            return
        arrays = {f"c{number}": column for number, column in enumerate(columns)}
        self._call(lambda: self._connection.register("arrays", arrays))
        self.run(f"INSERT INTO {table} SELECT * FROM arrays")
        self._call(lambda: self._connection.unregister("arrays"))

    def insert_pairs(self, secrets: Ids, guesses: Ids, codes: NDArray[np.uint16]) -> None:
        ids = np.repeat(secrets, len(guesses)), np.tile(guesses, len(secrets))
        self.insert("pairs", [*ids, codes.ravel()])

    @contextlib.contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except (self._duckdb.Error, OverflowError, UnicodeError) as error:
            raise SqlError(" ".join(str(error).partition("\n\nLINE")[0].split())) from error


_READ_ONLY = "the database is read-only: give a query, such as SELECT"


def by_name(path: Path) -> type[Engine]:
    return DuckDB if path.suffix.lower() == ".duckdb" else SQLite


def by_content(start: bytes) -> type[Engine] | None:
    """From a file's first bytes, so that a renamed file still opens."""
    if start.startswith(b"SQLite format 3\0"):
        return SQLite
    return DuckDB if start[8:12] == b"DUCK" else None
