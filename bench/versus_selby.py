"""Time cluewise beside Alex Selby's prover: whole processes, the same word lists.

The prover takes about half an hour over these jobs.
"""

import argparse
import json
import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from timing import CLUEWISE, Run, median_runs, print_header, print_row, run

import cluewise

_THEIR_IMPOSSIBLE = 10**9


@dataclass(frozen=True)
class Job:
    ours: str
    theirs: str
    target: int  # The least ratio of their time to ours.


TARSE = Job("--words nyt --opener tarse", "-w tarse", 200)
NYT_JOBS = [
    Job("--words nyt stare .....", "-w stare.BBBBB", 15),
    Job("--words nyt crane ....y", "-w crane.BBBBY", 15),
    TARSE,
    Job("--words nyt --opener crane", "-w crane", 200),
    Job("--words nyt --opener adieu", "-w adieu", 200),
    Job("--words nyt --hard --opener tarse", "-H -w tarse", 100),
    Job("--words nyt --hard --opener crane", "-H -w crane", 100),
    Job("--words nyt --hard --opener least", "-H -w least", 100),
    Job("--words nyt --hard plast .....", "-H -w plast.BBBBB", 20),
]
DEEP_WORDLE_JOBS = [
    Job(f"--words original --turns 5 --goal depth --opener {word}", f"-g5 -d -w {word}", 20)
    for word in ("mummy", "yummy", "shush")
]


def run_theirs(prover: Path, job: Job, game: cluewise.Game) -> Run:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "secrets").write_text("\n".join([*game.secrets, ""]))
        (folder / "guesses").write_text("\n".join([*game.guesses, ""]))
        return run([str(prover), "-a", "guesses", "-h", "secrets", *job.theirs.split()], folder)


def agreed_result(job: Job, ours: Run, theirs: Run) -> str:
    solution = json.loads(ours.output)
    # Asked only whether a win is sure, the prover gives a bound, and writes "<=".
    score = re.search(r"^Best first guess score (<?)= (\d+)", theirs.output, re.MULTILINE)
    if solution["proven"] and score:
        if int(score[2]) >= _THEIR_IMPOSSIBLE and solution["solvable"] is False:
            return "impossible"
        if score[1] and solution["solvable"]:
            return "possible"
        if int(score[2]) == solution["total"]:
            return score[2]
    sys.exit(f"The two disagree on {job.ours}:\n{ours.output}\n{theirs.output}")


def report(arguments: str, result: object, ours: Run, theirs: Run, target: int) -> bool:
    ratio = theirs.seconds / ours.seconds
    times = f"{ours.seconds:.2f} s", f"{theirs.seconds:.1f} s"
    print_row(f"`{arguments}`", result, *times, f"{ratio:.{int(ratio < 10)}f}", target)
    return ratio >= target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prover", type=Path, help="the built program of github.com/alex1770/wordle")
    parser.add_argument("--deep-wordle", type=Path, help="the Deep Wordle study's guesses")
    options = parser.parse_args()
    prover = options.prover.resolve()
    if not prover.is_file():
        parser.error(f"{prover} is not a file")
    jobs: list[tuple[Job, cluewise.Game, list[str]]]
    jobs = [(job, cluewise.wordle("nyt"), []) for job in NYT_JOBS]
    if options.deep_wordle:
        secrets = cluewise.wordle("original").secrets
        game = cluewise.Game(cluewise.TILES, secrets, options.deep_wordle.read_text().split())
        jobs += [(job, game, ["--guesses", str(options.deep_wordle)]) for job in DEEP_WORDLE_JOBS]

    print_header("cluewise solve", "Result", "cluewise", "Selby", "Ratio", "Target")
    met, their_runs = [], {}
    for job, game, extra in jobs:
        solve = [CLUEWISE, "solve", *job.ours.split(), *extra, "--threads=1", "--json"]
        (ours,) = median_runs([solve], 5)
        theirs = their_runs[job] = run_theirs(prover, job, game)
        shown = job.ours + (" --guesses FILE" if extra else "")
        met.append(report(shown, agreed_result(job, ours, theirs), ours, theirs, job.target))

    print_header("cluewise solve", "Result", "cluewise", "Selby, tarse on nyt", "Ratio", "Target")
    every_opener = "--words original --threads 2"
    ours = run([CLUEWISE, "solve", *every_opener.split(), "--json"])
    solution = json.loads(ours.output)
    result = f"{solution['guess']} {solution['total']}"
    met.append(report(every_opener, result, ours, their_runs[TARSE], 1) and solution["proven"])
    sys.exit(0 if all(met) else "A ratio is below its target.")


if __name__ == "__main__":
    main()
