"""A game as a SQLite or DuckDB file: to query, and to filter and rank with. See docs/sql.md."""
