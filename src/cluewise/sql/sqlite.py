"""SQLite, from the standard library."""

import contextlib
import json
import re
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cluewise.games.lexicon import Ids
from cluewise.sql.engine import READ_ONLY, Engine, SqlError


class SQLite(Engine):
    name = "SQLite"
    has_keys = True
    guesses_in_a_band = 2**31
    companions = ("-journal", "-wal", "-shm")

    _HARMLESS_PRAGMAS = ("table_info", "table_xinfo", "table_list", "index_list", "index_info")

    def __init__(self, path: Path, *, writable: bool = False) -> None:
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
        is_pragma = action == sqlite3.SQLITE_PRAGMA
        harmless = (*self._HARMLESS_PRAGMAS, "quick_check", "integrity_check")
        reading = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION)
        # A table-valued function such as json_each asks to update the schema, and does not.
        is_virtual = action == sqlite3.SQLITE_UPDATE and subject == "sqlite_master"
        allowed = action in (*reading, sqlite3.SQLITE_RECURSIVE) or is_virtual
        allowed |= is_pragma and (subject or "").lower() in harmless
        return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY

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
        except (sqlite3.Error, UnicodeError) as error:
            code = getattr(error, "sqlite_errorcode", None)
            is_write = code in (sqlite3.SQLITE_AUTH, sqlite3.SQLITE_READONLY)
            is_write |= "not authorized" in str(error) or "it is a view" in str(error)
            raise SqlError(READ_ONLY if is_write else str(error)) from error
