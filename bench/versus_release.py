"""Time cluewise beside an earlier release of itself: whole processes, on two threads."""

import argparse
import json
import random
import sys
import tempfile
from pathlib import Path

from timing import CLUEWISE, print_header, print_row, run

import cluewise

PROOFS = ["--words original", "--words nyt", "--words daily", "--words original --hard"]
TARGET_OF_A_PROOF, TARGET_OF_A_SWEEP, OPENERS = 2.5, 4, 200


def compare(name: str, arguments: list[str], earlier: str, target: float) -> bool:
    with tempfile.TemporaryDirectory() as own, tempfile.TemporaryDirectory() as other:
        places = (CLUEWISE, Path(own)), (earlier, Path(other))
        runs = [run([program, *arguments, "--json"], folder) for program, folder in places]
    results = [json.loads(ran.output) for ran in runs]
    ours, theirs = (
        {row.get("opener"): (row["total"], row["proven"]) for row in result.get("rows", [result])}
        for result in results
    )
    if ours != theirs or not all(proven for _, proven in ours.values()):
        sys.exit(f"The two disagree on {name}")
    ratio = runs[1].seconds / runs[0].seconds
    figures = *(f"{ran.seconds:.1f}" for ran in runs), f"{ratio:.2f}", target
    print_row(f"`{name}`", *figures, f"{runs[0].megabytes:.0f}")
    return ratio >= target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", type=Path, help="the cluewise program of release 1.0.0")
    earlier = str(parser.parse_args().earlier.absolute())
    print_header("cluewise", "Seconds", "1.0.0", "Ratio", "Target", "MB")
    met = [
        compare(f"solve {job}", ["solve", *job.split(), "--threads=2"], earlier, TARGET_OF_A_PROOF)
        for job in PROOFS
    ]
    with tempfile.TemporaryDirectory() as folder:
        openers = Path(folder, "openers.txt")
        drawn = random.Random(0).sample(cluewise.wordle("nyt").guesses, OPENERS)
        openers.write_text("\n".join(drawn))
        sweep = ["sweep", "--words=nyt", f"--openers={openers}", "--workers=2", "--out=sweep.jsonl"]
        met.append(compare("sweep --words nyt --openers FILE", sweep, earlier, TARGET_OF_A_SWEEP))
    sys.exit(0 if all(met) else "A ratio is below its target.")


if __name__ == "__main__":
    main()
