import contextlib
import dataclasses

import click

from cluewise.application.setup import HOSTS, Setup
from cluewise.cli import treefile
from cluewise.cli.gameoptions import game_options
from cluewise.cli.options import clues_argument, host_option
from cluewise.cli.output import Exit, print_report, say, warn
from cluewise.cli.parsing import PATH, ClueCommand
from cluewise.cli.progress import counting_bar
from cluewise.cli.searchoptions import audit_seconds_option
from cluewise.engine.audit import Audit, audit
from cluewise.io.trees import formats, storage
from cluewise.io.trees.formats import TreeFile
from cluewise.model.errors import IllegalError
from cluewise.model.position import Position
from cluewise.model.replay import replay
from cluewise.model.strategy import Strategy
from cluewise.variants.plain import Plain
from cluewise.views import audits, results
from cluewise.views.blocks import Aside
from cluewise.views.positions import replies_document, replies_table


@click.command(cls=ClueCommand)
@click.argument("path", type=PATH, metavar="TREE")
@clues_argument
@click.option("--audit", "is_audited", is_flag=True, help="List where the best play does better.")
@audit_seconds_option
@host_option
@game_options
def verify(
    setup: Setup, path: str, clues: tuple[str, ...], is_audited: bool, seconds: float, as_json: bool
) -> Exit:
    """Replay a tree against every secret, without the search.

    A JSON tree names its own game. One in another format is tried on the built-in lists, unless
    you give its options and CLUES. With --host absurdle, a valid tree also plays the adversary.

    \b
    Example:
      cluewise verify salet.tree --words original
    """
    tree = formats.read(path, setup.encoding)
    stated = setup
    if tree.origin:  # Its own lists and turn limit hold, and not those usual against the host.
        stated = dataclasses.replace(setup, host="secret", mode=setup.mode_played)
    reading = treefile.to_check(stated, tree, " ".join(clues))
    position = reading.position
    verdict, host = replay(tree.lines_at(position), position), HOSTS[setup.host].at(position)
    replies = _against(host, tree) if verdict.valid else []
    document = results.verdict_document(verdict)
    blocks = [Aside(str(position.game)), *results.verdict(verdict)]
    if not host.keeps_secrets:
        document["replies"] = replies_document(replies)
    if replies:
        blocks += [
            "",
            f"Against {host.host_name} it wins in {len(replies)}:",
            replies_table(replies),
        ]
    if is_audited:
        found = _audit(tree, position, seconds) if verdict.tally else None
        document |= audits.document(found)
        blocks += ["", *audits.blocks(found, None)] if found else []
    print_report(as_json, document, blocks)
    for line in treefile.other_figures(tree, reading):
        (warn if as_json else say)(line)
    if not verdict.valid and (cause := storage.likely_cause(tree, position)):
        warn(f"Note: {cause}")
    return Exit.DONE if verdict.valid else Exit.NO


def _audit(tree: TreeFile, position: Position, seconds: float) -> Audit | None:
    """A tree that only goes past the turn limit is still a strategy."""
    with contextlib.suppress(IllegalError), counting_bar("secrets") as advance:
        strategy = Strategy.of(tree.lines_at(position), position, tree.goal)
        return audit(strategy, seconds=seconds, progress=advance)
    return None


def _against(host: Plain, tree: TreeFile) -> list[Position]:
    """The position after each guess of the tree, for as long as the host answers by itself."""
    lines, later = tree.lines, list[Position]()
    while not host.won and (feedback := host.reply(guess := lines[0].steps[len(later)].guess)):
        host = host.then(guess, feedback)
        kept = set(host.candidates)
        lines = [line for line in lines if line.secret in kept]
        later.append(host.position)
    return later
