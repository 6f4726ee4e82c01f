"""Which position a tree file was made for."""

import contextlib
from collections.abc import Iterable, Iterator

from cluewise.errors import CluewiseError, FormatError
from cluewise.games import presets
from cluewise.games.game import Game
from cluewise.games.position import Position
from cluewise.trees.formats.lines import Origin, TreeFile
from cluewise.vocabulary import wordlists

# Of two lists with the same secrets, the one that results are published for comes first.
_LIKELY_LISTS = ("original", "nyt", "early", "sgb")


def position_of(tree: TreeFile) -> Position:
    """The position that it names, if that is in a built-in game."""
    origin = tree.origin
    if origin is None:
        raise FormatError(f"a {tree.format} tree does not name its game: say which it is")
    if origin.name is not None and origin.words is not None:
        game = presets.named(origin.name, origin.words)._with(turns=origin.turns, mode=origin.mode)
        game = game.blind() if origin.blind else game
        if game.fingerprint == origin.fingerprint:
            return Position(game, origin.clues)
    raise FormatError("the tree was not made for a built-in list: give the same word files again")


def game_name(origin: Origin) -> str | None:
    """Its own, or else that of a game with its rule."""
    by_rule = (name for name, rule in presets.RULES.items() if rule.name == origin.rule)
    return origin.name or next(by_rule, None)


def infer_position(tree: TreeFile, name: str | None = None, played: Iterable[str] = ()) -> Position:
    """A position that a tree fits, for those who want to look at it and not to check it.

    That is the one it names; or the start of a built-in game with its secrets; or else of a game
    of the tree's own words, all equally likely. `name` is the game of a tree that names none,
    and `played` are guesses from before its first.
    """
    with contextlib.suppress(FormatError):
        return position_of(tree)
    origin, secrets = tree.origin, tree.secrets
    guesses = {step.guess for line in tree.lines for step in line.steps}.union(played)
    if origin is None:
        name = name or "wordle"
        for game in _built_in_games(name, secrets):
            if set(game.secrets) == secrets and guesses <= set(game.guesses):
                return game.start()
        return Game(presets.RULES[name], secrets, guesses)._named(name).start()
    name = origin.name if origin.name in presets.RULES else None
    rules = {rule.name: rule for rule in presets.RULES.values()}
    if origin.rule not in rules:
        raise FormatError('the "rule" of the tree is not one that cluewise knows')
    game = Game(
        rules[origin.rule], secrets, [*guesses, *(guess for guess, _ in origin.clues)]
    )._named(name)
    return Position(game._with(turns=origin.turns, mode=origin.mode), origin.clues)


def _built_in_games(name: str, secrets: set[str]) -> Iterator[Game]:
    if name == "mastermind":
        with contextlib.suppress(CluewiseError):
            yield presets.named(name, f"{len(max(secrets))}x{max(secrets)[0]}")
    elif name == "bulls":
        yield presets.bulls()
    elif words := list_with(secrets):
        yield presets.named(name, words)


def list_with(secrets: set[str]) -> str | None:
    """The built-in list that has just these secrets."""
    return next((name for name in _LIKELY_LISTS if secrets == set(wordlists.load(name)[0])), None)
