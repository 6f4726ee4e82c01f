import dataclasses

import click

from cluewise import absurdle, formats, presets, wordlists
from cluewise.cli.absurdle import replies_document, replies_table
from cluewise.cli.options import GameOptions, clues_argument, game_options, host_option, json_option
from cluewise.cli.output import Exit, dim, say, say_json, say_tally, tally_json, warn
from cluewise.cli.parsing import ClueCommand
from cluewise.errors import IllegalError, counted
from cluewise.formats import TreeFile
from cluewise.game import Game
from cluewise.position import Position
from cluewise.replay import replay

_PROBLEMS_SHOWN = 5


@click.command(cls=ClueCommand)
@click.argument("path", metavar="TREE")
@clues_argument
@host_option
@json_option
@game_options
def verify(
    options: GameOptions, path: str, clues: tuple[str, ...], host: str, as_json: bool
) -> Exit:
    """Replay a tree against every secret, without the search.

    A JSON tree names its own game. For the other formats, give the options and the CLUES that the
    tree was made with. With --host absurdle, a valid tree also plays a game against the adversary.

    \b
    Example:
      cluewise verify salet.tree --words original
    """
    tree = formats.read(path)
    position = _position(options if tree.origin else options.for_host(host), tree, clues)
    verdict = replay(tree.lines, position)
    replies = _against_adversary(tree, position) if host == "absurdle" and verdict.valid else []
    if as_json:
        document = {"valid": verdict.valid, "problems": verdict.problems}
        game = {"replies": replies_document(replies)} if host == "absurdle" else {}
        say_json(document | tally_json(verdict.tally) | game)
    else:
        say(dim(str(position.game)))
        count = len(verdict.problems)
        say("Valid." if verdict.valid else f"Not valid: {counted(count, 'problem')}.")
        for problem in verdict.problems[:_PROBLEMS_SHOWN]:
            say(f"  {problem}")
        if count > _PROBLEMS_SHOWN:
            say(f"  and {count - _PROBLEMS_SHOWN:,} more")
        if verdict.tally:
            say_tally(verdict.tally, weighted=position._weight != verdict.tally.games)
        if replies:
            say(f"\nAgainst Absurdle it wins in {len(replies)}:\n{replies_table(replies)}")
    if not verdict.valid and (hint := _hint(tree, position)):
        warn(f"Note: {hint}")
    return Exit.DONE if verdict.valid else Exit.NO


def _against_adversary(tree: TreeFile, position: Position) -> list[Position]:
    paths = [[step.guess for step in line.steps] for line in tree.lines]
    later: list[Position] = []
    while not position.won:
        guess = paths[0][len(later)]
        position = position._then(guess, absurdle.reply(position, guess))
        kept = set(position.candidates)
        paths = [path for path in paths if path[-1] in kept]
        later.append(position)
    return later


def _position(options: GameOptions, tree: TreeFile, clues: tuple[str, ...]) -> Position:
    """What a JSON tree says of its game holds, except where an option says otherwise."""
    origin = tree.origin
    if origin is None:
        return options.position(clues)
    by_rule = (name for name in presets.RULES if presets.RULES[name].name == origin.rule)
    name = options.game or origin.name or next(by_rule, None)
    has_lists = options.has_own_lists or options.words or options.pegs or options.colors
    if not has_lists:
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


def _with_lists_of(options: GameOptions, game: Game, blind: bool) -> GameOptions:
    options = dataclasses.replace(options, blind=options.blind or blind)
    if game.name == "mastermind":
        return dataclasses.replace(options, pegs=game.length, colors=int(game.secrets[-1][0]))
    return dataclasses.replace(options, words=game.words if game.words in wordlists.LISTS else None)


def _hint(tree: TreeFile, position: Position) -> str | None:
    """The usual reason for a failure is that the tree belongs to another list or position."""
    secrets = {line.secret for line in tree.lines}
    if secrets == set(position.candidates):
        return None
    for name in ("original", "nyt", "early", "sgb"):
        if secrets == set(wordlists.load(name)[0]):
            return f"this tree has the secrets of --words {name}."
    if (tree.lines[0].steps[0].turn or 1) > 1 and not position.clues:
        return "this tree starts in the middle of a game: give the clues so far after its name."
    if tree.origin and tree.origin.fingerprint != position.game.fingerprint:
        return "this tree was made with other words or options, such as --exclude."
    return None
