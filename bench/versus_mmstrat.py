"""Time cluewise beside mmstrat on Mastermind: whole processes, one thread."""

import argparse
import json
import sys
from pathlib import Path

from timing import CLUEWISE, median_runs, print_header, print_row, run

TARGET = 10
TARGET_SIZE = (4, 7)
SIZES = [(4, 6), (5, 4), (3, 9), TARGET_SIZE]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mmstrat", type=Path, help="from github.com/widmaN/mastermind-strategy")
    mmstrat = parser.parse_args().mmstrat.resolve()
    if not mmstrat.is_file():
        parser.error(f"{mmstrat} is not a file")
    print_header("Pegs × colours", "Total", "cluewise", "mmstrat", "Ratio")
    missed = False
    for pegs, colors in SIZES:
        size = [f"--pegs={pegs}", f"--colors={colors}"]
        solve = [CLUEWISE, "solve", "--game=mastermind", *size, "--threads=1", "--json"]
        (ours,) = median_runs([solve], 5)
        theirs = run([str(mmstrat), "-r", f"p{pegs}c{colors}r", "-s", "optimal", "-S", "-q"])
        solution = json.loads(ours.output)
        if not (solution["proven"] and theirs.output.startswith(f"{solution['total']}:")):
            sys.exit(f"The two disagree on {pegs}×{colors}:\n{ours.output}\n{theirs.output}")
        ratio = theirs.seconds / ours.seconds
        missed |= (pegs, colors) == TARGET_SIZE and ratio < TARGET
        times = f"{ours.seconds:.2f} s", f"{theirs.seconds:.2f} s"
        print_row(f"{pegs}×{colors}", solution["total"], *times, f"{ratio:.1f}")
    sys.exit(f"The ratio is below {TARGET}." if missed else 0)


if __name__ == "__main__":
    main()
