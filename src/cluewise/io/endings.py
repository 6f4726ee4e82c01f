"""What the ending of a name promises, so that no file is written that its program cannot open."""

from typing import NamedTuple

from cluewise.io import files
from cluewise.io.files import StrPath
from cluewise.model.errors import IllegalError

# Any other ending, such as .txt, .out or .2026, promises nothing.
_ENDINGS = {
    "a web page": ".html .htm .xhtml",
    "a picture": ".png .svg .jpg .jpeg .gif .webp .eps",
    "a document": ".pdf .doc .docx .odt .rtf .tex .ipynb",
    "Markdown": ".md .markdown",
    "a spreadsheet": ".xls .xlsx .ods",
    "an archive": ".zip .tar .tgz .bz2 .xz .zst .7z",
    "source code": ".js .mjs .ts .py .sql",
    "a database": ".db .sqlite .sqlite3 .duckdb",
    "CSV": ".csv",
    "JSON": ".json",
    "JSON Lines": ".jsonl .ndjson",
    "another format": ".tsv .xml .yaml .yml .toml .dot .gv .parquet .arrow .pkl .pickle .npy .npz",
}
_PROMISES = {ending: kind for kind, endings in _ENDINGS.items() for ending in endings.split()}


class Output(NamedTuple):
    name: str
    kinds: tuple[str, ...]
    """The promises that it keeps."""
    usual_endings: str

    def check_name(self, path: StrPath) -> None:
        ending = f".{files.ending(path)}"
        if ending in _PROMISES and _PROMISES[ending] not in self.kinds:
            raise IllegalError(
                f"{files.shown(path)} would hold {self.name}, but {ending} stands for "
                f"{_PROMISES[ending]}: end the name in {self.usual_endings}"
            )


TREE = Output("a tree", ("JSON", "CSV"), ".json, .tree or .csv")
TABLE = Output("a table as CSV", ("CSV",), ".csv")
JOURNAL = Output("a sweep's journal", ("JSON", "JSON Lines"), ".jsonl")
SHEET = Output("a sheet", ("a web page", "Markdown"), ".html or .md")
CERTIFICATE = Output("a certificate", (), ".txt or .gz")
CHECKPOINT = Output("a checkpoint", ("JSON",), ".json")
DATABASE = Output("a database", ("a database",), ".sqlite or .duckdb")
