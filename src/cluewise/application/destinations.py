"""The files that one piece of work is to write."""

from collections.abc import Iterable
from pathlib import Path

from cluewise.io import files
from cluewise.io.files import StrPath
from cluewise.model.errors import IllegalError


def check_apart(paths: Iterable[StrPath | None], others: Iterable[Path] = ()) -> None:
    """Refuses a file that is named twice. `others` may be many, and differ from each other."""
    named = [Path(path).resolve() for path in paths if path is not None]
    names = {path.name for path in named}
    named += [file.resolve() for file in others if file.name in names]
    if twice := [path for path in named if named.count(path) > 1]:
        raise IllegalError(
            f"{files.shown(twice[0].name)} is named twice: each output needs a file of its own"
        )
