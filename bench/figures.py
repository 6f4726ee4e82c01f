"""Reproduce every published result in tests/figures.toml, each as a whole process on one thread."""

import argparse
import json
import sys
import tomllib
from pathlib import Path

from timing import CLUEWISE, print_header, print_row, run

FIGURES = Path(__file__).resolve().parent.parent / "tests" / "figures.toml"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deep-wordle", metavar="FILE", help="the Deep Wordle study's guesses")
    guesses = parser.parse_args().deep_wordle
    groups = tomllib.loads(FIGURES.read_text())
    jobs: list[tuple[dict[str, object], list[str]]]
    jobs = [(figure, []) for figure in groups["quick"] + groups["slow"]]
    if guesses:
        jobs += [(figure, ["--guesses", guesses]) for figure in groups["deep_wordle"]]

    print_header("cluewise solve", "Result", "Seconds", "MB")
    wrong = 0
    for figure, extra in jobs:
        arguments = str(figure.pop("solve"))
        ran = run([CLUEWISE, "solve", *arguments.split(), *extra, "--threads=1", "--json"])
        document = json.loads(ran.output)
        result = ", ".join(f"{key} {json.dumps(document[key])}" for key in figure)
        if not (document["proven"] and figure.items() <= document.items()):
            wrong += 1
            result += f" WRONG: expected {figure}, proven"
        shown = f"`{arguments}{' --guesses FILE' if extra else ''}`"
        print_row(shown, result, f"{ran.seconds:.2f}", f"{ran.megabytes:.0f}")
    if not guesses:
        print(f"\nSkipped {len(groups['deep_wordle'])} results: set DEEP_WORDLE=FILE to run them.")
    sys.exit(1 if wrong else 0)


if __name__ == "__main__":
    main()
