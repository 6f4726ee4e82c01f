"""Time whole sweeps on every processor, and hold their rows to other people's results."""

import argparse
import csv
import json
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from timing import CLUEWISE, print_header, print_row, run

Rows = dict[str, dict[str, Any]]

_ROUNDING = 0.000005  # The study gives five decimals.


def sweep(arguments: list[str], folder: Path, check: Callable[[Rows], str] | None = None) -> None:
    shown = " ".join("FILE" if "/" in argument else argument for argument in arguments)
    name = "-".join(Path(argument).stem.lstrip("-") for argument in arguments)
    journal = folder / f"{name}.jsonl"
    journal.unlink(missing_ok=True)
    ran = run([CLUEWISE, "sweep", *arguments, "--out", str(journal), "--json"])
    rows = {row["opener"]: row for row in json.loads(ran.output)["rows"]}
    if not all(row["proven"] for row in rows.values()):
        sys.exit(f"sweep {shown} left rows unproven")
    verdict = check(rows) if check else ""
    print_row(f"`{shown}`", len(rows), f"{ran.seconds:.0f}", f"{ran.megabytes:.0f}", verdict)


def equals_totals(path: Path) -> Callable[[Rows], str]:
    def check(rows: Rows) -> str:
        totals = {word: int(total) for word, total in map(str.split, path.read_text().splitlines())}
        if totals != {word: row["total"] for word, row in rows.items()}:
            sys.exit(f"the totals differ from {path}")
        return "every total is Selby's"

    return check


def beats_means(path: Path) -> Callable[[Rows], str]:
    def check(rows: Rows) -> str:
        with path.open(newline="") as file:
            means = {row["guess"]: float(row["ev"]) for row in csv.DictReader(file)}
        gains = [means[word] - row["mean"] for word, row in rows.items()]
        if min(gains) < -_ROUNDING:
            sys.exit(f"a mean is above that in {path}")
        lower = sum(gain > _ROUNDING for gain in gains)
        return f"no mean is above the study's; {lower} are below, by up to {max(gains):.3f}"

    return check


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--totals", type=Path, help="Selby's openers and totals on original")
    parser.add_argument("--hard-totals", type=Path, help="the same in hard mode")
    parser.add_argument("--deep-wordle", type=Path, help="the Deep Wordle study's guesses")
    parser.add_argument("--deep-wordle-means", type=Path, help="its summary, as CSV")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the journals here")
    given = parser.parse_args()
    print_header("cluewise sweep", "Openers", "Seconds", "MB", "Check")
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.keep or Path(scratch)
        for totals, mode in [(given.totals, []), (given.hard_totals, ["--hard"])]:
            if totals:
                openers = ["--openers", str(totals.resolve())]
                sweep(["--words", "original", *mode, *openers], folder, equals_totals(totals))
        if given.deep_wordle:
            means = given.deep_wordle_means and beats_means(given.deep_wordle_means)
            guesses = ["--guesses", str(given.deep_wordle.resolve())]
            sweep(["--words", "original", *guesses], folder, means)
        sweep(["--words", "common"], folder)
        sweep(["--words", "common", "--goal", "depth"], folder)


if __name__ == "__main__":
    main()
