"""Time cluewise beside Alex Selby's prover: whole processes, one thread, the same word lists."""

import argparse
import json
import re
import sys
import tempfile
from pathlib import Path

from timing import CLUEWISE, median_runs, print_header, print_row, run

import cluewise

TARGET = 15
# What each program is asked, on the nyt list.
JOBS = [
    ("stare .....", "stare.BBBBB"),
    ("crane ....y", "crane.BBBBY"),
    ("--opener tarse", "tarse"),
    ("--opener crane", "crane"),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prover", type=Path, help="the built program of github.com/alex1770/wordle")
    prover = parser.parse_args().prover.resolve()
    if not prover.is_file():
        parser.error(f"{prover} is not a file")
    game = cluewise.wordle("nyt")
    print_header("cluewise solve --words nyt", "Total", "cluewise", "Selby", "Ratio")
    missed = False
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "secrets").write_text("\n".join([*game.secrets, ""]))
        (folder / "guesses").write_text("\n".join([*game.guesses, ""]))
        for arguments, state in JOBS:
            solve = [CLUEWISE, "solve", "--words=nyt", "--threads=1", "--json", *arguments.split()]
            (ours,) = median_runs([solve], 5)
            theirs = run([str(prover), "-a", "guesses", "-h", "secrets", "-w", state], folder)
            solution = json.loads(ours.output)
            their_total = re.search(r"^Best first guess score = (\d+)", theirs.output, re.MULTILINE)
            if not (
                solution["proven"] and their_total and int(their_total[1]) == solution["total"]
            ):
                sys.exit(f"The two disagree on {arguments}:\n{ours.output}\n{theirs.output}")
            ratio = theirs.seconds / ours.seconds
            missed |= ratio < TARGET
            times = f"{ours.seconds:.2f} s", f"{theirs.seconds:.1f} s"
            print_row(f"`{arguments}`", solution["total"], *times, f"{ratio:.0f}")
    sys.exit(f"A ratio is below {TARGET}." if missed else 0)


if __name__ == "__main__":
    main()
