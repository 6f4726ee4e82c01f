from collections.abc import Iterator

import click

from cluewise.application.setup import Setup
from cluewise.cli import treefile
from cluewise.cli.gameoptions import game_options
from cluewise.cli.options import clues_argument, force_option
from cluewise.cli.output import Exit, bold, dim, say, say_json, show, tell, warn, writes_unicode
from cluewise.cli.parsing import PATH, ClueCommand
from cluewise.cli.searchoptions import check_tree_output, format_option
from cluewise.io import files, outputs
from cluewise.io.clues import split_at_guess, typed_pairs
from cluewise.io.trees import formats, inference, storage
from cluewise.model.errors import IllegalError
from cluewise.model.phrases import quoted
from cluewise.model.strategy import Strategy
from cluewise.views import results


@click.command(cls=ClueCommand)
@click.argument("path", type=PATH, metavar="TREE")
@clues_argument
@click.option("--levels", type=click.IntRange(min=0), help="Show only so many guesses ahead.")
@click.option("--out", type=PATH, metavar="TREE", help="Save the branch instead of showing it.")
@format_option()
@force_option
@game_options
def tree(
    setup: Setup,
    path: str,
    clues: tuple[str, ...],
    levels: int | None,
    out: str | None,
    format_name: str | None,
    force: bool,
    as_json: bool,
) -> Exit:
    """Show a tree's branch and dramatic finish, or convert it.

    CLUES lead from the tree's first guess to the branch. The finish is the guess that tells the
    most candidates apart, on the turn before the deepest.

    \b
    Examples:
      cluewise tree salet.tree salet ..y.g
      cluewise tree salet.tree --out salet.json
    """
    check_tree_output(out, format_name)
    file = formats.read(path, setup.encoding)
    opener = file.lines[0].steps[0].guess
    before, within = split_at_guess(" ".join(clues), opener, setup.spelling)
    # Clues before the tree's first guess say where it starts, which only JSON can say itself.
    says_where = before and not file.origin and not inference.list_with(file.secrets)
    reading = treefile.to_show(setup, file, before if says_where else "")
    whole = treefile.strategy(path, file, reading.position)
    if not says_where:
        _check_start(whole, before)
    branch = _follow(whole, within)
    if branch is None:
        if as_json:
            nothing: dict[str, object] = {"guess": None, "branches": [], "finish": None}
            say_json(nothing | results.game_document(whole.position) | results.tally_document(None))
        warn("None of the tree's secrets fits the clues.")
        return Exit.NO
    if out is not None:
        if formats.choose_format(out, format_name, whole.position.game) == "json":
            treefile.check_nameable(setup, file, reading)
        storage.save(branch, out, format_name, outputs.Safeguards(force, (*setup.files, path)))
        warn(f"Saved {files.shown(out)}")
    if as_json:
        say_json(_document(branch))
    else:
        _describe(branch, 0 if out is not None and levels is None else levels)
    for line in treefile.other_figures(file, reading):
        (warn if as_json else say)(line)
    return Exit.DONE


def _check_start(whole: Strategy, before: str) -> None:
    """The clues that a tree was made for may be typed again."""
    start = whole.position
    pairs = typed_pairs(start, before)
    typed = [(guess, start.parse(guess, feedback)) for guess, feedback in pairs if start.clues]
    if before and (not start.clues or tuple(typed) != start.clues):
        after = f", after {' '.join(map(str, start.clues))}" if start.clues else ""
        raise IllegalError(f"the tree opens with {whole.guess}{after}: start the clues there")


def _follow(branch: Strategy, typed: str) -> Strategy | None:
    """Returns the branch that the clues lead to, or None if they leave no secret."""
    for guess, feedback in typed_pairs(branch.position, typed):
        if guess != branch.guess:
            after = ", ".join(map(str, branch.position.clues))
            raise IllegalError(f"after {after}, the tree plays {branch.guess}, not {quoted(guess)}")
        feedback = branch.position.parse(guess, feedback)
        if branch.wins and feedback == branch.position.winning_feedback:
            raise IllegalError(f"the game is over: {guess} won it")
        if feedback not in branch.branches:
            return None
        branch = branch.branches[feedback]
    return branch


def _document(branch: Strategy) -> dict[str, object]:
    sizes = branch.sizes()
    branches = [
        {"feedback": feedback, "guess": to.guess, "count": sizes[id(to)]}
        for feedback, to in branch.branches.items()
    ]
    finish = branch.finish.document() if branch.finish else None
    document = {"guess": branch.guess, "branches": branches, "finish": finish}
    return document | results.game_document(branch.position) | results.tally_document(branch.tally)


def _describe(branch: Strategy, levels: int | None) -> None:
    position, tally = branch.position, branch.tally
    say(dim(str(position.game)))
    if position.clues:
        say(f"After {'; '.join(map(str, position.clues))}")
    if levels != 0 and branch.branches:
        say(dim("Each line: the feedback, the next guess, and the candidates. * could win."))
    say("\n".join(_drawn(branch, levels)) + "\n")
    if position.clues:
        say(dim("These figures count from here on."))
    show(results.tally(tally))
    if finish := branch.finish:
        tell("", *results.finish(finish))


def _drawn(root: Strategy, levels: int | None) -> Iterator[str]:
    fork, corner, stem = ("├─ ", "└─ ", "│  ") if writes_unicode() else ("|- ", "`- ", "|  ")
    sizes = root.sizes()
    waiting = [(root, "", "")]
    while waiting:
        node, lead, indent = waiting.pop()
        guess = f"{bold(node.guess)}{'*' * node.wins} ({sizes[id(node)]:,})"
        yield lead + (guess if node.branches else node.guess)
        if levels is None or root.turn(node) <= levels:
            for place, (feedback, to) in enumerate(reversed(list(node.branches.items()))):
                joint, below = (fork, stem) if place else (corner, "   ")
                waiting.append((to, f"{dim(indent + joint)}{feedback} ", indent + below))
