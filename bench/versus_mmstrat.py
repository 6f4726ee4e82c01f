"""Time cluewise beside mmstrat on Mastermind: whole processes, one thread."""

import argparse
import json
import sys
from pathlib import Path

from timing import CLUEWISE, median_runs, print_header, print_row

# With the least ratio of its time to ours, and the runs whose median is taken.
SIZES = {(4, 6): (1, 11), (5, 4): (1, 11), (3, 9): (1, 11), (4, 7): (10, 1)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mmstrat", type=Path, help="from github.com/widmaN/mastermind-strategy")
    mmstrat = parser.parse_args().mmstrat.resolve()
    if not mmstrat.is_file():
        parser.error(f"{mmstrat} is not a file")
    print_header("Pegs × colours", "Total", "cluewise", "mmstrat", "Ratio")
    missed = False
    for (pegs, colors), (target, runs) in SIZES.items():
        size = [f"--pegs={pegs}", f"--colors={colors}"]
        solve = [CLUEWISE, "solve", "--game=mastermind", *size, "--threads=1", "--json"]
        peer = [str(mmstrat), "-r", f"p{pegs}c{colors}r", "-s", "optimal", "-S", "-q"]
        ours, theirs = median_runs([solve, peer], runs)
        solution = json.loads(ours.output)
        if not (solution["proven"] and theirs.output.startswith(f"{solution['total']}:")):
            sys.exit(f"The two disagree on {pegs}×{colors}:\n{ours.output}\n{theirs.output}")
        ratio = theirs.seconds / ours.seconds
        missed |= ratio < target
        times = f"{ours.seconds:.2f} s", f"{theirs.seconds:.2f} s"
        print_row(f"{pegs}×{colors}", solution["total"], *times, f"{ratio:.2f}")
    sys.exit("A ratio is below its target." if missed else 0)


if __name__ == "__main__":
    main()
