import click

from cluewise.application import league_sheet
from cluewise.application.league import League, from_exports
from cluewise.cli import pictures
from cluewise.cli.options import force_option, json_option
from cluewise.cli.output import Exit, print_report, warn
from cluewise.cli.parsing import PATH
from cluewise.cli.prompt import piped_bytes
from cluewise.io import endings, files, outputs
from cluewise.io.chats.exports import Export
from cluewise.model.errors import IllegalError
from cluewise.views import league as view


@click.command()
@click.argument("paths", type=PATH, metavar="FILE...", nargs=-1, required=True)
@click.option("--csv", type=PATH, metavar="FILE", help="Save the table for a spreadsheet.")
@click.option("--plot", type=PATH, metavar="FILE", help="Draw it, as .png, .svg or .pdf.")
@force_option
@click.option("--encoding", metavar="NAME", help="That of your files. Default: detected.")
@json_option
def league(
    paths: tuple[str, ...],
    csv: str | None,
    plot: str | None,
    force: bool,
    encoding: str | None,
    as_json: bool,
) -> Exit:
    """Rank everyone's Wordle results in a group chat.

    Each FILE is an export from WhatsApp, Telegram, Discord or Slack: a file, a folder or a zip, or
    - for the standard input. A game counts once, however often it was posted, quoted or exported.

    \b
    Example:
      cluewise league "WhatsApp Chat - Family.zip" --csv league.csv --plot league.png
    """
    _check_outputs(csv, plot, outputs.Safeguards(force, paths))
    found = from_exports(list(map(_export, paths)), encoding)
    if found.players:
        _save(found, csv, plot, force)
    print_report(as_json, view.document(found), view.blocks(found))
    return Exit.DONE if found.players else Exit.NO


def _export(path: str) -> Export:
    return Export("the standard input", piped_bytes()) if path == "-" else Export(path)


def _check_outputs(csv: str | None, plot: str | None, safeguards: outputs.Safeguards) -> None:
    if {"-", ""} & {csv, plot}:
        raise IllegalError("--csv and --plot need names")
    outputs.check_apart([csv, plot])
    if csv:
        endings.TABLE.check_name(csv)
        outputs.check(csv, league_sheet.inspector(), safeguards)
    if plot:
        pictures.check(plot, safeguards)


def _save(found: League, csv: str | None, plot: str | None, force: bool) -> None:
    if csv:  # If the table has to be kept, the picture is not written either.
        outputs.check(csv, league_sheet.inspector(found.players), outputs.Safeguards(force))
    if plot:
        from cluewise import plots

        pictures.save(plots.league(found), plot, force)
    if csv:
        found.save_csv(csv, force=force)
        warn(f"Saved {files.shown(csv)}")
