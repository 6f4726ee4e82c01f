"""The folder that gets a tree file for each opener."""

from pathlib import Path

from cluewise import files
from cluewise.files import StrPath
from cluewise.sweeping.rows import SweepRow
from cluewise.trees import formats
from cluewise.vocabulary import wordlists


class TreeFolder:
    """A row holds the digest of its tree, so a file left by another sweep never passes for it."""

    def __init__(self, path: StrPath, format_name: str) -> None:
        self._folder = Path(path)
        self._suffix = formats.SUFFIXES[format_name]
        with files.reporting("make the folder", path):
            nearest = next(one for one in (self._folder, *self._folder.parents) if one.exists())
            if not nearest.is_dir():
                raise NotADirectoryError(f"{files.shown(nearest)} is a file")
        files.check_writable(nearest / f"tree{self._suffix}")

    def lacks(self, row: SweepRow) -> bool:
        if row.tally is None:
            return False
        try:
            text = self._file(row.opener).read_text(encoding="utf-8")
        except (OSError, UnicodeError):
            return True
        return wordlists.fingerprint([text]) != row._tree

    def save(self, opener: str, text: str) -> str:
        """Returns the digest."""
        with files.reporting("make the folder", self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
        files.write_text(self._file(opener), text)
        return wordlists.fingerprint([text])

    def _file(self, opener: str) -> Path:
        return self._folder / f"{opener}{self._suffix}"
