"""The game of a tree file, from what it says of itself and from the options."""

import dataclasses

from cluewise import files
from cluewise.cli.gameoptions import GameOptions
from cluewise.errors import IllegalError
from cluewise.games import presets
from cluewise.games.clues import typed_pairs
from cluewise.games.game import Game
from cluewise.games.position import Position
from cluewise.trees.formats import TreeFile, inference
from cluewise.trees.strategy import Strategy
from cluewise.vocabulary import wordlists


def load(options: GameOptions, path: str, tree: TreeFile, clues: tuple[str, ...] = ()) -> Strategy:
    """Unless options name the lists, the tree's own words will do."""
    if _names_lists(options) or options.blind or options.exclude or (options.game and tree.origin):
        position = stated_position(options, tree, clues)
    else:
        position = inference.infer_position(tree, options.game)
        if clues:
            played = [guess for guess, _ in typed_pairs(position, " ".join(clues))]
            position = inference.infer_position(tree, options.game, played)
        game = options.adjusted(position.game)
        position = options.after(Position(game, position.clues), " ".join(clues))
    try:
        return Strategy._read(tree, position)
    except IllegalError as error:
        advice = hint(tree, position) or ""
        if tree.format == "leaderboard" and options.game is None and not advice:
            advice = "if it is not for Wordle, name its --game."
        more = f" Note: {advice}" if advice else ""
        raise IllegalError(f"{files.shown(path)} is no strategy: {error}.{more}") from error


def stated_position(options: GameOptions, tree: TreeFile, clues: tuple[str, ...]) -> Position:
    """What a JSON tree says of its game holds, except where an option says otherwise."""
    origin = tree.origin
    if origin is None:
        return options.position(clues)
    name = options.game or inference.game_name(origin)
    if not _names_lists(options):
        if origin.words is None:
            raise IllegalError(
                "the tree was made for your own lists: give the same word files again"
            )
        options = _with_lists_of(options, presets.named(name or "", origin.words), origin.blind)
    if not (options.hard or options.strict):
        options = dataclasses.replace(
            options, hard=origin.mode == "hard", strict=origin.mode == "strict"
        )
    turns = (origin.turns or 0) if options.turns is None else options.turns
    options = dataclasses.replace(options, game=name, turns=turns)
    return options.position(clues) if clues else Position(options.build(), origin.clues)


def _names_lists(options: GameOptions) -> bool:
    return bool(options.has_own_lists or options.words or options.pegs or options.colors)


def _with_lists_of(options: GameOptions, game: Game, blind: bool) -> GameOptions:
    options = dataclasses.replace(options, blind=options.blind or blind)
    if game.name == "mastermind":
        return dataclasses.replace(options, pegs=game.length, colors=int(game.secrets[-1][0]))
    return dataclasses.replace(options, words=game.words if game.words in wordlists.LISTS else None)


def hint(tree: TreeFile, position: Position) -> str | None:
    """The usual reason for a failure is that the tree belongs to another list or position."""
    if tree.secrets == set(position.candidates):
        return None
    if name := inference.list_with(tree.secrets):
        return f"this tree has the secrets of --words {name}."
    if (tree.lines[0].steps[0].turn or 1) > 1 and not position.clues:
        return "this tree starts in the middle of a game: give the clues so far after its name."
    if tree.origin and tree.origin.fingerprint != position.game.fingerprint:
        return "this tree was made with other words or options, such as --exclude."
    return None
