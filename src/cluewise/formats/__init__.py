"""Strategy trees as files. Reading checks the form only; `replay` checks the content."""

from collections.abc import Sequence
from pathlib import Path

from cluewise import files, presets
from cluewise.errors import CluewiseError, FormatError, IllegalError, LimitError, check_choice
from cluewise.files import StrPath
from cluewise.formats import nested, text
from cluewise.formats.lines import MAX_TREE_DEPTH, Line, Origin, Step, TreeFile
from cluewise.game import Game
from cluewise.position import Position
from cluewise.rules import TILES

__all__ = ["FORMATS", "Line", "Step", "TreeFile", "choose_format", "position_of", "read", "write"]

_TEXT_WRITERS = {
    "selby": text.write_selby,
    "leaderboard": text.write_leaderboard,
    "deepwordle": text.write_deepwordle,
}
FORMATS = (*_TEXT_WRITERS, "json")


def read(path: StrPath) -> TreeFile:
    content = files.read_text(path)
    try:
        if content.lstrip().startswith(("{", "[")):
            origin, lines = nested.parse(content)
            return TreeFile("json", lines, origin)
        return TreeFile(*text.parse(content))
    except CluewiseError as error:
        raise type(error)(f"cannot read {files.shown(path)} as a tree: {error}") from error


def choose_format(path: StrPath, name: str | None, game: Game) -> str:
    """The format asked for, if the game can be written in it; by default, one to suit the path."""
    if name is None:
        suffix = Path(path).suffix.lower()
        if suffix == ".tree" and game.rule is TILES:
            return "selby"
        return "leaderboard" if suffix == ".csv" else "json"
    check_choice("tree format", name, FORMATS)
    if name in ("selby", "deepwordle") and game.rule is not TILES:
        raise IllegalError(f"the {name} format holds only tiles: choose leaderboard or json")
    return name


def write(path: StrPath, name: str | None, position: Position, lines: Sequence[Line]) -> None:
    name = choose_format(path, name, position.game)
    if max(len(line.steps) for line in lines) > MAX_TREE_DEPTH:
        raise LimitError(f"a tree file holds at most {MAX_TREE_DEPTH} guesses a line")
    if name == "json":
        files.write_text(path, nested.write(lines, Origin.of(position.game, position.clues)))
    else:
        files.write_text(path, _TEXT_WRITERS[name](lines))


def position_of(tree: TreeFile) -> Position:
    """The position that a tree was made for, if it names a built-in game."""
    origin = tree.origin
    if origin is None:
        raise FormatError(f"a {tree.format} tree does not name its game: say which it is")
    if origin.name is not None and origin.words is not None:
        game = presets.named(origin.name, origin.words)._with(turns=origin.turns, mode=origin.mode)
        game = game.blind() if origin.blind else game
        if game.fingerprint == origin.fingerprint:
            return Position(game, origin.clues)
    raise FormatError("the tree was not made for a built-in list: give the same word files again")
