"""Which engine a file has."""

from pathlib import Path

from cluewise.errors import needing
from cluewise.sql.engine import Engine
from cluewise.sql.sqlite import SQLite


def by_name(path: Path) -> type[Engine]:
    return _duckdb() if path.suffix.lower() == ".duckdb" else SQLite


def by_content(start: bytes) -> type[Engine] | None:
    """From a file's first bytes, so that a renamed file still opens."""
    if start.startswith(b"SQLite format 3\0"):
        return SQLite
    return _duckdb() if start[8:12] == b"DUCK" else None


def _duckdb() -> type[Engine]:
    with needing("sql", "a DuckDB file"):
        from cluewise.sql.duck import DuckDB
    return DuckDB
