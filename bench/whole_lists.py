"""Time proofs over every opener: the built-in lists, a second thread, and lists of growing size."""

import json
import random
import sys
import tempfile
from pathlib import Path

from timing import CLUEWISE, Run, median_runs, print_header, print_row, run

import cluewise

# With Alex Selby's totals. None is published for daily.
LISTS = {
    "--words original": 7920,
    "--words original --hard": 8122,
    "--words nyt": 11219,
    "--words daily": None,
}
# With the number of runs whose median is taken.
THREADED = {"--words nyt --opener adieu": 9, "--words original": 1}
SIZES = (300, 600, 1000, 1500, 2000, 2500, 3000)
BLIND = "--words nyt --blind --seconds 120"


def solve(*arguments: str, threads: int = 2) -> list[str]:
    return [CLUEWISE, "solve", *arguments, f"--threads={threads}", "--json"]


def print_proof(name: object, ran: Run, published: int | None = None) -> None:
    found = json.loads(ran.output)
    if not found["proven"] or published not in (None, found["total"]):
        sys.exit(f"{name} is not proven to be {published}: {ran.output}")
    figures = found["guess"], found["total"], f"{found['mean']:.4f}", found["depth"]
    print_row(name, *figures, f"{ran.seconds:.1f}", f"{ran.megabytes:.0f}")


def built_in_lists() -> None:
    print_header("cluewise solve", "Best opener", "Total", "Mean", "Depth", "Seconds", "MB")
    for arguments, published in LISTS.items():
        print_proof(f"`{arguments}`", run(solve(*arguments.split())), published)


def second_thread() -> None:
    print_header("cluewise solve", "One thread, s", "Two threads, s", "Ratio")
    for arguments, times in THREADED.items():
        commands = [solve(*arguments.split(), threads=threads) for threads in (1, 2)]
        one, two = (ran.seconds for ran in median_runs(commands, times))
        print_row(f"`{arguments}`", f"{one:.2f}", f"{two:.2f}", f"{one / two:.2f}")


def growth() -> None:
    """Each list holds the one before it, and all have every guess of nyt."""
    secrets = list(cluewise.wordle("nyt").secrets)
    random.Random(0).shuffle(secrets)
    print_header("Secrets", "Best opener", "Total", "Mean", "Depth", "Seconds", "MB")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "secrets.txt"
        for size in SIZES:
            path.write_text("\n".join(secrets[:size]))
            print_proof(size, run(solve("--words=nyt", f"--secrets={path}")))


def blind() -> None:
    print_header("cluewise solve", "Opener", "Total", "Depth", "Lower bound", "Seconds", "MB")
    ran = run(solve(*BLIND.split()))
    figures = [json.loads(ran.output)[key] for key in ("guess", "total", "depth", "lower")]
    print_row(f"`{BLIND}`", *figures, f"{ran.seconds:.1f}", f"{ran.megabytes:.0f}")


if __name__ == "__main__":
    built_in_lists()
    second_thread()
    growth()
    blind()
