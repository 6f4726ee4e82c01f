"""A connection to either engine."""

import abc
import contextlib
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from cluewise.model.errors import CluewiseError

Ids = NDArray[np.uint32]
Row = tuple[Any, ...]
Mode = Literal["read", "inspect", "hold", "write"]
"""The mode "inspect" reads what it can of a damaged file. "hold" does too, and keeps other programs
from writing. "write" is only for a draft."""

READ_ONLY = "the database is read-only: give a query, such as SELECT"
BUSY = "database is locked"
_SECONDS_OF_A_WAIT = 0.02
_ROWS_AT_ONCE = 16_384
_Result = TypeVar("_Result")


class SqlError(CluewiseError):
    """The engine's own message, for a caller to put in context."""

    def mentions(self, *causes: str) -> bool:
        return any(cause in str(self).lower() for cause in causes)


class Entry(NamedTuple):
    """Something that a database holds."""

    kind: str
    name: str
    table: str
    """The table or view of the main schema that it is, or is attached to, in lower case."""
    sql: str


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


class Engine(abc.ABC):
    """A connection. Ctrl-C stops any statement."""

    name: ClassVar[str]
    has_keys: ClassVar[bool]
    guesses_in_a_band: ClassVar[int]
    """Pairs are stored by band of guesses, then by secret, then by guess."""
    side_files: ClassVar[tuple[str, ...]]
    """The endings of the files that the engine may keep beside a database."""

    connection: Any

    @abc.abstractmethod
    def __init__(self, path: Path, mode: Mode = "read") -> None:
        """In the mode "read", no statement can change the file or touch another."""

    @classmethod  # noqa: B027
    def check_usable(cls, path: Path, *, writable: bool) -> None:
        """Refuses a path that the engine cannot take. By default it takes any."""

    @abc.abstractmethod
    def define(self, name: str, function: Callable[[int, str], bool]) -> None:
        """Makes a function available to SQL."""

    @classmethod
    @abc.abstractmethod
    def bytes_for_a_row(cls, codes: int) -> float:
        """Returns the most bytes that a row of `pairs` or of `opening` takes."""

    @abc.abstractmethod
    def insert(self, table: str, columns: Sequence[Sequence[Any] | NDArray[Any]]) -> None: ...

    @abc.abstractmethod
    def insert_pairs(self, secrets: Ids, guesses: Ids, codes: NDArray[np.uint16]) -> None:
        """`codes` has a row for each secret. The guesses are consecutive."""

    @abc.abstractmethod
    def entries(self) -> list[Entry]:
        """Lists all that the database holds, except the engine's own objects."""

    @abc.abstractmethod
    def copy(self, draft: Path, without: Sequence[Entry]) -> list[Entry]:
        """Copies a file that is in the mode "hold". Raises an error if any of it is unreadable.

        Returns what else had to be left out, to be made anew.
        """

    @property
    def is_updated_in_place(self) -> bool:
        """Whether `update` must stand in for renaming a draft."""
        return False

    def update(self, draft: Path) -> None:
        """Takes the content of a draft that began as its copy, in one transaction."""
        raise NotImplementedError

    @abc.abstractmethod
    def translating_errors(self) -> contextlib.AbstractContextManager[None]: ...

    def select(
        self, sql: str, parameters: Sequence[object] = ()
    ) -> tuple[list[str], Iterator[Row]]:
        """Returns the names of the columns, and the rows as they come."""
        cursor = self.call(lambda: self.connection.execute(sql, parameters))

        def rows() -> Iterator[Row]:
            while some := self.call(lambda: cursor.fetchmany(_ROWS_AT_ONCE)):
                yield from some

        return [column[0] for column in cursor.description or ()], rows()

    def run(self, sql: str, parameters: Sequence[object] = ()) -> list[Row]:
        return list(self.select(sql, parameters)[1])

    def call(self, work: Callable[[], _Result]) -> _Result:
        """Works on a thread, since neither engine looks out for Ctrl-C during a long statement."""
        with self.translating_errors(), futures.ThreadPoolExecutor(1) as pool:
            # Ctrl-C during a thread's start hides it from the pool, which then does not wait for
            # it. With work in hand, that thread would use the connection as it is closed.
            pool.submit(int).result()
            running = pool.submit(work)
            try:
                while not futures.wait([running], _SECONDS_OF_A_WAIT).done:
                    pass  # On Windows, Ctrl-C does not end a wait.
                return running.result()
            except KeyboardInterrupt:
                # An interrupt is lost if the statement has not begun, so it is repeated.
                while not futures.wait([running], _SECONDS_OF_A_WAIT).done:
                    self.connection.interrupt()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self.translating_errors():
            self.connection.close()
