"""What all pictures share: their look, their heading, and how they are saved."""

import contextlib
import importlib.metadata
import io
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import matplotlib.style
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.text import Text

from cluewise import files, palette
from cluewise.errors import IllegalError
from cluewise.files import StrPath

SANS, MONO = "DejaVu Sans", "DejaVu Sans Mono"
MARGIN = 0.45
"""In inches, as all places are."""
HEADING = 1.15
"""The room that the title and the subtitle take."""

_NOTEBOOK_PIXELS = 1400
# Each format's keys for the program's name, and for the date, which would make files differ.
_METADATA = {
    "png": ("Software", None),
    "svg": ("Creator", "Date"),
    "pdf": ("Creator", "CreationDate"),
}
_STYLE: dict[str, Any] = {
    "font.family": SANS,
    "font.size": 10,
    "text.color": palette.INK,
    "text.parse_math": False,
    "axes.edgecolor": palette.MUTED,
    "axes.labelcolor": palette.MUTED,
    "axes.linewidth": 0.6,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "axes.formatter.useoffset": False,
    "grid.color": "#E6E8EB",
    "grid.linewidth": 0.6,
    "xtick.color": palette.MUTED,
    "ytick.color": palette.MUTED,
    "ytick.major.size": 0,
    "legend.frameon": False,
    "pdf.fonttype": 42,
    "svg.hashsalt": "cluewise",
}


def file_format(path: StrPath) -> str:
    name = Path(path).suffix.lower().removeprefix(".")
    if name not in _METADATA:
        raise IllegalError(f"{files.shown(path)} must end in .png, .svg or .pdf")
    return name


@contextlib.contextmanager
def styled() -> Iterator[None]:
    """The same look, whatever the user's own settings for Matplotlib."""
    with matplotlib.style.context(_STYLE, after_reset=True):
        yield


class Picture(Figure):
    def save(self, path: StrPath) -> None:
        """As PNG, SVG or PDF, by the name's ending."""
        files.write_bytes(path, self._rendered(file_format(path), self.dpi))

    def _repr_png_(self) -> bytes:
        return self._rendered("png", _NOTEBOOK_PIXELS / self.get_figwidth())

    def _rendered(self, name: str, dpi: float) -> bytes:
        program, date = _METADATA[name]
        metadata: dict[str, str | None] = {date: None} if date else {}
        metadata[program] = f"cluewise {importlib.metadata.version('cluewise')}"
        content = io.BytesIO()
        with styled(), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
            self._find_fonts()
            self.savefig(content, format=name, dpi=dpi, metadata=metadata)
        return content.getvalue()

    def _find_fonts(self) -> set[str]:
        """Lets installed fonts draw the letters that ours lack. Returns those that none has."""
        texts = [text for text in self.findobj(Text) if not text.get_text().isascii()]
        wanted = {sign for text in texts for sign in text.get_text() if sign.isprintable()}
        families, missing = _covering(wanted)
        for text in texts:
            text.set_fontfamily(list(dict.fromkeys([*text.get_fontfamily(), *families])))
        return missing

    def _place(self, left: float, top: float, width: float, height: float) -> Axes:
        """Axes, by inches from the top left."""
        across, down = self.get_size_inches()
        return self.add_axes(
            (left / across, 1 - (top + height) / down, width / across, height / down)
        )

    def _write(self, left: float, top: float, text: str, **look: Any) -> Text:  # noqa: ANN401
        across, down = self.get_size_inches()
        look.setdefault("va", "top")
        return self.text(left / across, 1 - top / down, text, **look)

    def _head(self, title: str, *lines: str) -> None:
        self._write(MARGIN, 0.35, title, size=16, weight="bold")
        self._write(MARGIN, 0.7, "\n".join(lines), color=palette.MUTED, linespacing=1.5)

    def _explain_tiles(self, feedback: str, **look: Any) -> None:  # noqa: ANN401
        handles = [
            Patch(facecolor=palette.TILE_COLOURS[tile], label=meaning)
            for tile, meaning in palette.meanings(feedback).items()
        ]
        self.legend(handles=handles, handlelength=1, handleheight=1.1, **look)


def _covering(signs: Iterable[str]) -> tuple[list[str], set[str]]:
    """Some font families, and the signs that none of them has."""
    missing, families = set(signs), []
    regular = (font for font in font_manager.fontManager.ttflist if font.style == "normal")
    for font in sorted(
        regular, key=lambda font: (font.name != SANS, "Sans" not in font.name, font.name)
    ):
        if not missing:
            break
        if font.name.startswith(("Last Resort", "cm", "STIX")):  # Boxes, and TeX's symbols.
            continue
        with contextlib.suppress(OSError, RuntimeError):
            has = font_manager.get_font(font.fname).get_charmap()
            if found := {sign for sign in missing if ord(sign) in has}:
                families.append(font.name)
                missing -= found
    return families, missing
