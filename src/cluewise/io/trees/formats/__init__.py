"""Strategy trees as files. Reading checks the form only; `replay` checks the content."""

from collections.abc import Sequence

from cluewise.io import file_kinds, files, literals
from cluewise.io.files import StrPath
from cluewise.io.trees.formats import guess_map, nested, text
from cluewise.io.trees.formats.contents import (
    MAX_TREE_DEPTH,
    TreeFile as TreeFile,
    check_guess_count,
)
from cluewise.model.errors import FormatError, IllegalError, LimitError, check_choice
from cluewise.model.game import Game
from cluewise.model.lines import Line
from cluewise.model.position import Position

TEXT_WRITERS = {
    "selby": text.write_selby,
    "leaderboard": text.write_leaderboard,
    "deepwordle": text.write_deepwordle,
}
SUFFIXES = {"selby": ".tree", "leaderboard": ".csv", "deepwordle": ".txt", "json": ".json"}
FORMATS = tuple(SUFFIXES)


def read(path: StrPath, encoding: str | None = None) -> TreeFile:
    content = files.read_text(path, encoding)
    with files.adding_to_errors(f"cannot read {files.shown(path)} as a tree: "):
        if file_kinds.is_journal(content):
            raise FormatError("it is a sweep's journal. A sweep saves its trees with `trees`")
        return parse(content, literals.SYNTAXES.get(files.ending(path), "c"))


def parse(content: str, syntax: literals.Syntax = "c") -> TreeFile:
    """The content tells the format, since `--format` writes any of them under any name."""
    if "{" not in content:
        return TreeFile(*text.parse(content))
    is_ours = file_kinds.TREE_FORMAT in content
    return nested.parse(content) if is_ours else guess_map.parse(content, syntax)


def names_for(game: Game) -> tuple[str, ...]:
    """Two of the formats hold only tiles."""
    return FORMATS if game.rule.traits.has_tiles else ("leaderboard", "json")


def choose_format(path: StrPath, name: str | None, game: Game) -> str:
    """The format asked for, if the game can be written in it; by default, one to suit the path."""
    if name is None:
        ending = files.ending(path)
        if ending == "tree" and game.rule.traits.has_tiles:
            return "selby"
        return "leaderboard" if ending == "csv" else "json"
    check_choice("tree format", name, FORMATS)
    if name not in names_for(game):
        raise IllegalError(f"the {name} format holds only tiles: choose leaderboard or json")
    return name


def write(name: str, position: Position, lines: Sequence[Line], goal: str | None) -> str:
    """The text of a file in a format that `choose_format` gave."""
    if max(len(line.steps) for line in lines) > MAX_TREE_DEPTH:
        raise LimitError(f"a tree file holds at most {MAX_TREE_DEPTH} guesses a line")
    check_guess_count(sum(len(line.steps) for line in lines))
    content = nested.write(lines, position, goal) if name == "json" else TEXT_WRITERS[name](lines)
    files.check_readable(content, f"the tree, as {name},")
    return content
