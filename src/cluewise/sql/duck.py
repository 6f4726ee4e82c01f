"""DuckDB, from the `sql` extra."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
from numpy.typing import NDArray

from cluewise.errors import CluewiseError
from cluewise.games.lexicon import Ids
from cluewise.sql.engine import READ_ONLY, Engine, Row, SqlError


class DuckDB(Engine):
    name = "DuckDB"
    has_keys = False
    # It skips row groups by their least and greatest values, so bands let it skip by guess as well
    # as by secret. Within one of its vectors of 2048, ids that only count up take no room.
    guesses_in_a_band = 2048
    companions = (".wal",)

    def __init__(self, path: Path, *, writable: bool = False) -> None:
        self.check_usable(path, writable=writable)
        self._writable = writable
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
                raise SqlError(READ_ONLY)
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
        except (duckdb.Error, OverflowError, UnicodeError) as error:
            raise SqlError(" ".join(str(error).partition("\n\nLINE")[0].split())) from error
