"""Putting a draft in the place of a file, with all that the user added to it."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from cluewise.io import drafts, files, outputs
from cluewise.io.files import StrPath
from cluewise.model.errors import CluewiseError
from cluewise.model.phrases import printable
from cluewise.sql import database, schema
from cluewise.sql.engine import Engine, Row, SqlError

_OUR_KINDS = {name: "view" if name in schema.VIEWS else "table" for name in schema.NAMES}


@contextlib.contextmanager
def held(path: StrPath, force: bool) -> Iterator["OldFile"]:
    """Other programs can read a database of ours meanwhile, but not write to it."""
    reason = database.why_not_ours(path) if Path(path).exists() else database.EMPTY
    if reason and reason != database.EMPTY and not force:
        raise database.refusal(path, reason)
    with contextlib.ExitStack() as stack:
        try:
            engine = None
            if reason is None:
                engine = stack.enter_context(database.engine_of(path)(Path(path), "hold"))
            old = OldFile(path, engine, force)
        except SqlError as error:
            database.check_is_damage(path, error)
            if not force:
                raise database.refusal(path, database.TOO_DAMAGED, database.REPLACING) from error
            old = OldFile(path, None, force)
        yield old


class OldFile:
    """What is at a path, if anything. Without an engine, nothing of it is kept but its mode."""

    def __init__(self, path: StrPath, engine: Engine | None, force: bool) -> None:
        self._path, self._target, self._force = path, Path(path).resolve(), force
        self._engine, self._status = engine, self._status_now()
        entries = engine.entries() if engine else []
        self._on_ours = [entry for entry in entries if entry.table in schema.NAMES]
        self._attached = [
            entry
            for entry in self._on_ours
            if entry.kind not in ("table", "view") and entry.name != schema.INDEX
        ]
        self._notes: list[Row] = []
        self._in_place = bool(engine and engine.is_updated_in_place)
        if engine:
            self._read_our_tables(engine)
        is_copied = self._attached or self._in_place or len(entries) > len(self._on_ours)
        self._source = engine if is_copied else None
        # A file that was renamed has another engine than its name says.
        self.kind = type(self._source) if self._source else database.engine_for_name(path)

    def _read_our_tables(self, engine: Engine) -> None:
        for entry in self._on_ours:
            if entry.kind not in ("table", "view"):
                continue
            if entry.kind != _OUR_KINDS[entry.table]:
                self._refuse_to_lose(f"your {entry.kind} {entry.name}, whose name cluewise needs")
            with self._despite_damage():
                names, _ = engine.select(f"SELECT * FROM {entry.table} LIMIT 0")
                if added := sorted(set(names) - set(schema.columns(entry.table))):
                    self._refuse_to_lose(
                        f"your column {added[0]} in cluewise's {entry.kind} {entry.name}"
                    )
        with self._despite_damage():
            rows = engine.run("SELECT name, value FROM meta")
            self._notes = [row for row in rows if row[0] not in schema.META_NAMES]

    @contextlib.contextmanager
    def _despite_damage(self) -> Iterator[None]:
        try:
            yield
        except SqlError as error:
            database.check_is_damage(self._path, error)

    def _refuse_to_lose(self, what: str, error: SqlError | None = None) -> None:
        """With `force`, it accepts the loss instead."""
        if error:
            database.check_is_damage(self._path, error)
        if not self._force:
            cause = f" ({str(error)[:200]})" if error else ""
            raise database.refusal(
                self._path,
                printable(f"cannot be rebuilt without losing {what}{cause}"),
                "accept that loss with `resetup=True` and `force=True`",
            )

    def _status_now(self) -> tuple[int, ...]:
        if not self._target.exists():
            return ()
        status = self._target.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns

    def room_for(self, size: int) -> int:
        """The bytes that it takes to replace the file, if our tables take `size`."""
        copy = self._target.stat().st_size if self._source else 0
        # In place, the draft passes through the log on its way into the file.
        return (size + copy) * (2 if self._in_place else 1)

    @contextlib.contextmanager
    def drafted(self, draft: Path) -> Iterator[Engine]:
        """Opens a draft that holds the user's objects, for our tables to be made in."""
        if self._source:
            try:
                self._attached += self._source.copy(draft, without=self._on_ours)
            except SqlError as error:
                self._refuse_to_lose("all that you added to it", error)
                drafts.clear(draft.parent)
                self._attached, self._in_place = [], False
        with self.kind(draft, "write") as engine:
            outputs.inherit_permissions(draft, self._target)
            yield engine
            for note in self._notes:
                engine.run("INSERT INTO meta VALUES (?, ?)", note)
            for entry in self._attached:  # They come last, so that our rows fire no trigger.
                try:
                    engine.run(entry.sql)
                except SqlError as error:
                    self._refuse_to_lose(f"your {entry.kind} {entry.name}", error)
            if not engine.has_keys:
                engine.run("CHECKPOINT")

    def replace_with(self, draft: Path) -> None:
        if self._source and self._in_place:
            self._source.update(draft)
            return
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        if self._status_now() != self._status:
            raise CluewiseError(
                f"another program wrote {files.shown(self._path)} meanwhile, so it is left as it is"
            )
        outputs.inherit_permissions(draft, self._target)
        if self._engine and sys.platform == "win32":  # There, no open file can be replaced.
            self._engine.__exit__()
        for ending in self.kind.side_files:  # The old file's log would be replayed onto the new.
            Path(f"{self._target}{ending}").unlink(missing_ok=True)
        drafts.put_in_place(draft, self._target)
