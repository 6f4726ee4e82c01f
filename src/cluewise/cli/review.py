import dataclasses
import sys

import click

from cluewise import files, grading
from cluewise.absurdle import after_guesses
from cluewise.cli.misfit import misfit_document, say_repairs
from cluewise.cli.options import GameOptions, game_options, host_option, json_option
from cluewise.cli.output import Exit, dim, percent, say, say_json, table, warn, wrapped
from cluewise.cli.parsing import ClueCommand
from cluewise.cli.progress import progress_bar
from cluewise.cli.situation import heading
from cluewise.clues import after_typed, has_feedback
from cluewise.errors import FormatError, IllegalError, counted, listed
from cluewise.game import Game
from cluewise.grading import Turn
from cluewise.position import Position
from cluewise.repairs import find_repairs
from cluewise.rules import TILES
from cluewise.share import Share, is_share_text, parse_share

_GUESSES_SHOWN = 8


@click.command(cls=ClueCommand)
@click.argument("played", metavar="[GUESSES]...", nargs=-1)
@click.option("--secret", metavar="WORD", help="Default: the last guess.")
@click.option("--share", "share_path", metavar="FILE", help="Share text; - to paste or pipe it.")
@host_option
@json_option
@game_options
def review(
    options: GameOptions,
    played: tuple[str, ...],
    secret: str | None,
    share_path: str | None,
    host: str,
    as_json: bool,
) -> Exit:
    """Grade a finished game: what each guess cost, and what luck gave.

    Give its GUESSES, with their feedback or without, or its share text. For a grid without words,
    give --secret to see which guesses could have made each row.

    \b
    Example:
      cluewise review crane moist joist
    """
    game = options.for_host(host).build()
    typed = options.typed(" ".join(played))
    if host == "absurdle":
        if secret is not None or share_path is not None:
            raise IllegalError("against Absurdle the guesses say it all: drop --secret and --share")
        return _review_against_adversary(game, typed, as_json)
    secret = None if secret is None else options.typed(secret)
    share = None
    if share_path is not None:
        share = _read_share(game, options.typed(_share_text(share_path)))
    elif is_share_text(typed):
        share, typed = _read_share(game, typed), ""
    game = share.as_played(game) if share else game
    if share and not typed and not all(row.guess for row in share.rows):
        return _explain_grid(game, share, secret, as_json)

    end = _played(game, typed, share, secret)
    turns = graded_turns(end) if end.candidates else []
    repairs = [] if end.candidates else find_repairs(end)
    puzzle = share.puzzle if share else None
    if as_json:
        document = _document(game, puzzle, bool(turns) and end.won, turns)
        say_json(document | misfit_document(end, repairs))
    elif turns:
        say(dim(f"{game}, puzzle {puzzle}" if puzzle else str(game)))
        say_review(end, turns)
    else:
        say_repairs(end, repairs)
    return Exit.DONE if turns else Exit.NO


def _review_against_adversary(game: Game, typed: str, as_json: bool) -> Exit:
    end = after_guesses(game.start(), typed)
    if not end.clues:
        raise IllegalError("there are no guesses to review")
    turns = graded_turns(end, "absurdle")
    if as_json:
        say_json(_document(game, None, end.won, turns))
    else:
        say(dim(heading(end, "absurdle")))
        say_review(end, turns, "absurdle")
    return Exit.DONE


def _document(game: Game, puzzle: int | None, solved: bool, turns: list[Turn]) -> dict[str, object]:
    rows = [dataclasses.asdict(turn) for turn in turns]
    return {"turns": rows, "solved": solved, "mode": game.mode, "puzzle": puzzle}


def _share_text(path: str) -> str:
    if path != "-":
        return files.read_text(path)
    if sys.stdin.isatty():
        warn("Paste the share text, then press Enter and Ctrl-D.")
    return files.decode_text(sys.stdin.buffer.read(files.MAX_FILE_BYTES + 1), "the input")


def _read_share(game: Game, text: str) -> Share:
    if game.rule is not TILES:
        raise IllegalError("share text is made of tiles, and this game gives only counts")
    share = parse_share(text, game.length)
    if not share.rows:
        raise FormatError("the share text has no rows of squares")
    return share


def _played(game: Game, typed: str, share: Share | None, secret: str | None) -> Position:
    """The game's last position, from whichever of the three were given. They must agree."""
    guesses = typed.replace(",", " ").split()
    if has_feedback(game, typed):
        end = after_typed(game.start(), typed)
    elif share:
        guesses = guesses or [row.guess or "" for row in share.rows]
        if len(guesses) != len(share.rows):
            given = counted(len(guesses), "guess", "guesses")
            raise IllegalError(f"the grid has {counted(len(share.rows), 'row')}, for {given}")
        end = Position(game, zip(guesses, (row.feedback for row in share.rows), strict=True))
    else:
        return grading.played_out(game, guesses, secret)
    if secret is not None:
        secret = game._check_secret(secret)
        for row, clue in enumerate(end.clues, 1):
            if (right := game.rule.score(clue.guess, secret)) != clue.feedback:
                raise IllegalError(f"row {row} has {clue}, but the secret {secret} gives {right}")
    return end


def _explain_grid(game: Game, share: Share, secret: str | None, as_json: bool) -> Exit:
    last = share.rows[-1]
    won = set(last.feedback) == {"g"}
    secret = secret or (last.guess if won else None)
    if secret is None:
        raise IllegalError("the grid has no words: give the guesses, or the secret with --secret")
    found = [grading.guesses_giving(game, row.feedback, secret) for row in share.rows]
    rows = list(zip(share.rows, found, strict=True))
    if as_json:
        listing = [{"feedback": r.feedback, "count": len(g), "guesses": g} for r, g in rows]
        say_json(_document(game, share.puzzle, won, []) | {"rows": listing})
    else:
        cells = [[r.feedback, str(len(g)), listed(g, _GUESSES_SHOWN) or "none"] for r, g in rows]
        say(table(["feedback", "guesses", "that could have made it"], cells, "<><"))
        if not all(found):
            say("No guess makes some rows, so the secret or the grid is wrong.")
    return Exit.DONE if all(found) else Exit.NO


def graded_turns(end: Position, host: str = "secret") -> list[Turn]:
    grade = grading.review_against_adversary if host == "absurdle" else grading.review_clues
    with progress_bar() as report:
        return grade(
            end, progress=lambda done, count: report(done / count, f"{done} of {count} turns")
        )


def say_review(end: Position, turns: list[Turn], host: str = "secret") -> None:
    def mark(turn: Turn, figure: str) -> str:
        return f"~{figure}" if turn.estimate else figure

    header = ["guess", "feedback", "before", "after", "expected", "best", "loss", "luck"]
    rows = [
        [
            turn.guess,
            turn.feedback,
            str(turn.before),
            str(turn.after),
            f"{turn.expected:.1f}",
            turn.best,
            mark(turn, f"{turn.loss:.3f}"),
            mark(turn, f"{turn.luck:+.3f}"),
        ]
        for turn in turns
    ]
    say(table(header, rows, "<<>>><>>"))
    loss, luck = (sum(getattr(turn, name) for turn in turns) for name in ("loss", "luck"))
    result = f"Solved in {len(turns)}" if end.won else "Not solved"
    fortune = f", and luck saved {luck:.2f}" if luck >= 0 else f", and luck cost {-luck:.2f}"
    fortune = fortune if host == "secret" else ""
    say("\n" + wrapped(f"{result}. Your choices cost {loss:.2f} guesses{fortune}."))
    for turn in turns:
        if turn.chance < turn.best_chance:
            mine, best = percent(turn.chance), percent(turn.best_chance)
            say(wrapped(f"{turn.guess} left a {mine} chance to win; {turn.best} had {best}."))
    if any(turn.estimate for turn in turns):
        say(dim("~ marks an estimate: a search behind it stopped short of a proof."))
