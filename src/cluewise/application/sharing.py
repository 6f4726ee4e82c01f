"""Share text, read into a position and written from one."""

from cluewise.io.share import is_share_text, writing
from cluewise.model import presets
from cluewise.model.errors import FormatError, IllegalError
from cluewise.model.game import Game
from cluewise.model.position import Position
from cluewise.variants.base import Variant
from cluewise.variants.plain import Plain, variant_of


def read_share(game: Game, text: str) -> Position:
    """The position that share text shows. It needs its words. A `*` turns hard mode on."""
    if not game.marks:
        raise IllegalError("share text is made of tiles, and this game's rule has none")
    if not is_share_text(text):
        raise FormatError("the text has no rows of squares")
    return Plain(game).after_typed(text).position


def share_text(position: Position | Variant, *, colorblind: bool = False) -> str:
    """A game as a grid without its words."""
    end = variant_of(position)
    name = end.game.name or end.game.rule.name
    preset = presets.PRESETS.get(end.game.name or "")
    name = (preset and preset.titles.get(end.game.words or "")) or name.capitalize()
    titles = preset.variant_titles if preset else {}
    if end.keeps_secrets:
        name = titles.get(end.board_count, name)
    else:
        name = titles.get(end.host_name, f"Absurd {name}")
    squares = (preset and preset.squares) or end.game.rule.squares
    return writing.share_text(
        f"{name} {end.edition}".strip(), end, end.positions, squares, colorblind=colorblind
    )
