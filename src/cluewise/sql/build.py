"""Writing a game's database. It is drafted elsewhere, and gets its name only once it is whole."""

import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cluewise import _core
from cluewise.io import drafts, endings, files, outputs
from cluewise.io.files import StrPath
from cluewise.model.errors import CluewiseError, IllegalError, LimitError
from cluewise.model.game import Game
from cluewise.sql import database, replacing, schema
from cluewise.sql.engine import Engine, Ids, SqlError

MAX_PAIRS = 10**10
_PAIRS_AT_ONCE = 2**22
_BYTES_OF_OVERHEAD = 2 * 2**20
_BYTES_FOR_A_WORD = 100
# The opening's rows are wider than those of pairs, and compress less.
_MORE_BYTES_FOR_A_SPLIT = 5


def in_units(size: float) -> str:
    if size < 1e6:
        return f"{size / 1e3:.0f} kB"
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


def estimate(game: Game, path: StrPath) -> int:
    """The most bytes that the file is expected to take. Raises an error if it cannot be built."""
    engine = database.engine_for_name(path)
    engine.check_usable(Path(path), writable=True)
    with files.reporting("write", path):
        outputs.check_writable(path)
    if files.is_device(path) or os.fspath(path).endswith(("/", os.sep)):
        raise IllegalError(f"{files.shown(path)} cannot hold a database: name a file")
    if not Path(path).exists() or database.why_not_ours(path):  # Ours is rebuilt under any name.
        endings.DATABASE.check_name(path)
        if files.is_named_gzip(path):
            raise IllegalError(
                f"a database is read in place, so {files.shown(path)} cannot be gzipped"
            )
    return _size(game, engine)


def _size(game: Game, engine: type[Engine]) -> int:
    pairs, codes = len(game.secrets) * len(game.guesses), len(game.lexicon.feedbacks)
    if pairs > MAX_PAIRS:
        raise LimitError(f"the game has {pairs:,} pairs of words; a database holds {MAX_PAIRS:,}")
    if codes > _core.MAX_CODES:
        raise LimitError(
            f"a database holds {_core.MAX_CODES:,} feedbacks, and this game has {codes:,}"
        )
    splits = len(game.guesses) * min(codes, len(game.secrets))
    row = engine.bytes_for_a_row(codes)
    rows = pairs * row + splits * (row + _MORE_BYTES_FOR_A_SPLIT)
    return int(rows) + _BYTES_FOR_A_WORD * len(game.guesses) + _BYTES_OF_OVERHEAD


def build(
    game: Game, path: StrPath, progress: Callable[[float], object], *, force: bool = False
) -> None:
    """`progress` gets the share done, from the moment it starts.

    A database of ours keeps what the user added to it. Any other file is refused, and so is one
    with additions that cannot be kept, unless `force` is set.
    """
    estimate(game, path)
    busy = f"another process is building {files.shown(path)}"
    with (
        files.reporting("write", path),
        drafts.folder_for(Path(path).resolve(), busy) as folder,
        replacing.held(path, force) as old,
    ):
        size = old.room_for(_size(game, old.kind))
        if size > (free := shutil.disk_usage(folder).free):
            raise _no_room(path, size, free)
        draft = folder / "draft"
        try:
            with old.drafted(draft) as engine:
                progress(0)
                _fill(engine, game, progress)
            old.replace_with(draft)
        except SqlError as error:
            raise CluewiseError(f"cannot write {files.shown(path)}: {error}") from error


def _no_room(path: StrPath, size: int, free: int) -> CluewiseError:
    needed, left = in_units(size), in_units(free)
    if needed == left:
        needed, left = f"{size:,} bytes", f"{free:,}"
    state = f"has {left} free" if free else "is full"
    return CluewiseError(f"{files.shown(path)} needs about {needed}, and its disk {state}")


def _fill(engine: Engine, game: Game, progress: Callable[[float], object]) -> None:
    for statement in schema.statements(engine.has_keys):
        engine.run(statement)
    if engine.has_keys:
        engine.run("BEGIN")
    checksums = _fill_pairs(engine, game, lambda done: progress(0.95 * done))
    codes = _fill_opening(engine, game, lambda done: progress(0.95 + 0.05 * done))
    engine.insert("codes", [codes, [game.lexicon.feedbacks[code] for code in codes]])
    engine.insert("words", [*map(list, zip(*schema.word_rows(game), strict=True)), checksums])
    engine.insert("logs", [*map(list, zip(*schema.log_rows(game), strict=True))])
    # This comes last, so that even a draft that is given the name never passes for whole.
    engine.insert("meta", [*map(list, zip(*schema.meta(game).items(), strict=True))])
    if engine.has_keys:
        for statement in ("COMMIT", "ANALYZE words", "ANALYZE codes"):
            engine.run(statement)


def _pieces(ids: Ids, size: int) -> Iterator[Ids]:
    return (ids[start : start + size] for start in range(0, len(ids), size))


def _score(game: Game, guesses: Ids, secrets: Ids) -> NDArray[np.uint16]:
    """Returns the codes, with a row for each guess."""
    return np.array(
        [game.lexicon.core.score(guess, secrets) for guess in guesses.tolist()], np.uint16
    )


def _fill_pairs(engine: Engine, game: Game, progress: Callable[[float], object]) -> list[int]:
    """Returns each word's checksum."""
    lexicon, done = game.lexicon, 0
    checksums = np.zeros(len(lexicon.all), dtype=np.int64)
    for guesses in _pieces(np.asarray(lexicon.all), engine.guesses_in_a_band):
        factors = guesses.astype(np.int64) % schema.CHECK_MODULUS + 1
        for secrets in _pieces(np.sort(lexicon.secrets), _PAIRS_AT_ONCE // len(guesses) + 1):
            codes = _score(game, guesses, secrets)
            checksums[secrets] += factors @ codes
            engine.insert_pairs(secrets, guesses, codes.T)
            done += codes.size
            progress(done / (len(lexicon.all) * len(lexicon.secrets)))
    return [int(checksum) for checksum in checksums]


def _fill_opening(engine: Engine, game: Game, progress: Callable[[float], object]) -> list[int]:
    """Returns the codes that occur."""
    lexicon, occurring = game.lexicon, set()
    secrets = np.asarray(lexicon.secrets)
    weights = np.asarray(lexicon.weights)[secrets]
    for guesses in _pieces(np.asarray(lexicon.all), _PAIRS_AT_ONCE // len(weights) + 1):
        rows = []
        for guess, replies in zip(guesses, _score(game, guesses, secrets), strict=True):
            sizes = np.bincount(replies)
            codes = np.flatnonzero(sizes)
            # Sums of weights are below 2^53, so they are exact as floats.
            weighed = np.bincount(replies, weights)[codes].astype(np.int64)
            rows.append([np.full(len(codes), guess), codes, sizes[codes], weighed])
        columns = [np.concatenate(column) for column in zip(*rows, strict=True)]
        engine.insert("opening", columns)
        occurring.update(np.unique(columns[1]).tolist())
        progress((int(guesses[-1]) + 1) / len(lexicon.all))
    return sorted(occurring)
