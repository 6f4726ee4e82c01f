"""SQLite, from the standard library."""

import contextlib
import json
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cluewise.sql.engine import BUSY, READ_ONLY, Engine, Entry, Ids, Mode, SqlError, quoted

# With this, SQLite opens a file that was cut short.
_DESPITE_DAMAGE = "PRAGMA writable_schema = ON"
_READ_PRAGMAS = (
    *("table_info", "table_xinfo", "table_list", "index_list", "index_info"),
    *("quick_check", "integrity_check"),
)


def _address(path: Path) -> str:
    """SQLite takes no server in an address, but takes a share as a path with two slashes."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


class SQLite(Engine):
    name = "SQLite"
    has_keys = True
    guesses_in_a_band = 2**31
    side_files = ("-journal", "-wal", "-shm")

    def __init__(self, path: Path, mode: Mode = "read") -> None:
        self._path = path.resolve()
        with self.translating_errors():
            access = {"write": "mode=rwc", "hold": "mode=rw"}.get(mode) or self._for_reading()
            self.connection = self._connect(access)
            try:
                self._set_up(mode)
            except sqlite3.Error:
                self.connection.close()
                raise

    def _connect(self, access: str) -> sqlite3.Connection:
        address = f"{_address(self._path)}?{access}"
        return sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)

    def _for_reading(self) -> str:
        if Path(f"{self._path}-journal").exists():
            # A program may have died while it wrote, and only a writer can undo that.
            with contextlib.closing(self._connect("mode=rw")) as connection:
                connection.execute("PRAGMA schema_version")
        with self._path.open("rb") as file:
            keeps_a_log = file.read(19)[18:] == b"\2"
        # A reader would make the missing log and leave it there. Immutable does not.
        is_idle = keeps_a_log and not Path(f"{self._path}-wal").exists()
        return f"mode=ro&immutable={int(is_idle)}"

    def _set_up(self, mode: Mode) -> None:
        execute = self.connection.executescript
        if mode == "write":
            # A draft that fails is thrown away, so it needs no journal.
            execute("PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            # Otherwise some builds follow the user's foreign keys as our tables are filled.
            execute("PRAGMA foreign_keys = OFF")
        elif mode == "read":
            self.connection.set_authorizer(self._allow_reading)
        else:
            execute(_DESPITE_DAMAGE)
            if mode == "hold":
                execute("BEGIN IMMEDIATE")

    def _allow_reading(self, action: int, subject: str | None, *_: object) -> int:
        """The file is read-only, but ATTACH and VACUUM INTO would make others."""
        is_harmless = action == sqlite3.SQLITE_PRAGMA and (subject or "").lower() in _READ_PRAGMAS
        reading = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION)
        # A table-valued function such as json_each asks to update the schema, and does not.
        is_virtual = action == sqlite3.SQLITE_UPDATE and subject == "sqlite_master"
        allowed = action in (*reading, sqlite3.SQLITE_RECURSIVE) or is_virtual or is_harmless
        return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY

    def define(self, name: str, function: Callable[[int, str], bool]) -> None:
        self.connection.create_function(name, 2, function)

    @classmethod
    def bytes_for_a_row(cls, codes: int) -> float:
        return 14 if codes < 2**15 else 16

    def insert(self, table: str, columns: Sequence[Sequence[Any] | NDArray[Any]]) -> None:
        lists = [
            column.tolist() if isinstance(column, np.ndarray) else column for column in columns
        ]
        sql = f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
        self.call(lambda: self.connection.executemany(sql, zip(*lists, strict=True)))

    def insert_pairs(self, secrets: Ids, guesses: Ids, codes: NDArray[np.uint16]) -> None:
        # One array for each secret is three times faster than binding each row.
        sql = "INSERT INTO pairs SELECT ?, ? + key, value FROM json_each(?)"
        for secret, row in zip(secrets.tolist(), codes, strict=True):
            self.run(sql, (secret, int(guesses[0]), json.dumps(row.tolist())))

    def entries(self) -> list[Entry]:
        rows = self.run(
            "SELECT type, name, lower(tbl_name), sql FROM sqlite_master "
            "WHERE ifnull(name, '') NOT GLOB 'sqlite_*' ORDER BY rowid"
        )
        if not all(str(row[3]).upper().startswith("CREATE ") for row in rows):
            raise SqlError("its list of tables is malformed")
        marks = [
            Entry("setting", name, "", "")
            for name in ("user_version", "application_id")
            if self.run(f"PRAGMA {name}") != [(0,)]
        ]
        return [*(Entry(*row) for row in rows), *marks]

    def copy(self, draft: Path, without: Sequence[Entry]) -> list[Entry]:
        whole = draft.with_name("whole")
        whole.touch(0o600)
        # A connection that holds the lock cannot be the source.
        with SQLite(whole, "write") as copy, contextlib.closing(self._connect("mode=ro")) as source:
            copy.call(lambda: source.execute(_DESPITE_DAMAGE))
            copy.call(lambda: source.backup(copy.connection))
            # DROP would have to walk our tables, which may be damaged.
            copy.run(_DESPITE_DAMAGE)
            for table in {entry.table for entry in without}:
                copy.run("DELETE FROM sqlite_master WHERE lower(tbl_name) = ?", [table])
        with SQLite(whole, "write") as copy:
            copy.run("PRAGMA ignore_check_constraints = ON")
            stored = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
            for (name,) in copy.run(stored):
                if copy.run(f"PRAGMA integrity_check({quoted(name)})") != [("ok",)]:
                    raise SqlError(f"the table {name} is damaged")
            draft.touch(0o600)
            copy.run("VACUUM INTO ?", [_address(draft)])  # A plain VACUUM may change rowids.
        whole.unlink()
        return []

    @property
    def is_updated_in_place(self) -> bool:
        """A program that has the file open would go on writing to the log of the old one."""
        return self.run("PRAGMA journal_mode") == [("wal",)]

    def update(self, draft: Path) -> None:
        with (
            self.translating_errors(),
            SQLite(draft) as source,
            contextlib.closing(self._connect("mode=ro")) as watcher,
        ):
            before = watcher.execute("PRAGMA data_version").fetchall()

            def check(status: int, pages_left: int, _: int) -> None:
                is_changed = watcher.execute("PRAGMA data_version").fetchall() != before
                if status == sqlite3.SQLITE_BUSY or (pages_left and is_changed):
                    raise SqlError(BUSY)

            # The backup takes the lock anew, and another writer may get in between.
            self.connection.execute("ROLLBACK")
            source.connection.backup(self.connection, pages=1, progress=check)

    @contextlib.contextmanager
    def translating_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeError) as error:
            code = getattr(error, "sqlite_errorcode", None)
            is_write = code in (sqlite3.SQLITE_AUTH, sqlite3.SQLITE_READONLY)
            is_write |= "not authorized" in str(error) or "it is a view" in str(error)
            raise SqlError(READ_ONLY if is_write else str(error)) from error
