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
    "--words nyt --hard": 11627,
}
# With the number of runs whose median is taken.
THREADED = {"--words nyt --opener adieu": 9, "--words original": 3, "--words nyt": 1}
SIZES = (300, 600, 1000, 1500, 2000, 2500, 3000)
# In hard mode on nyt, with Selby's totals. None means that no win is sure.
TRAPPED_OPENERS = {"sumps": 12570, "imido": None, "hyles": None}
WEIGHT_LEVELS = 500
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


def vectors() -> None:
    print_header("`CLUEWISE_BASELINE`", "Seconds")
    for setting in ("0", "avx2", "1"):
        command = ["env", f"CLUEWISE_BASELINE={setting}", *solve("--words=original")]
        print_row(setting, f"{median_runs([command], 3)[0].seconds:.1f}")


def trapped_openers() -> None:
    print_header("cluewise solve --words nyt --hard --opener", "Total", "Seconds")
    for opener, published in TRAPPED_OPENERS.items():
        ran = run(solve("--words=nyt", "--hard", f"--opener={opener}"))
        found = json.loads(ran.output)
        if not found["proven"] or found["total"] != published:
            sys.exit(f"{opener} is not proven to be {published}: {ran.output}")
        print_row(opener, published or "impossible", f"{ran.seconds:.1f}")


def many_weights() -> None:
    """Every opener of original. By rank, the weights fall as those of words in a text do."""
    secrets, rng = list(cluewise.wordle("original").secrets), random.Random(0)
    rng.shuffle(secrets)
    kinds = {
        "Equal": [1] * len(secrets),
        f"At random, from 1 to {WEIGHT_LEVELS}": [rng.randint(1, WEIGHT_LEVELS) for _ in secrets],
        "By rank": [10**6 // (rank + 100) for rank in range(len(secrets))],
    }
    print_header("Weights", "Levels", "Seconds", "Ratio")
    times = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "secrets.txt"
        for kind, weights in kinds.items():
            path.write_text("\n".join(map("{} {}".format, secrets, weights)))
            ran = run(solve("--words=original", f"--secrets={path}", "--weight-column=2"))
            if not json.loads(ran.output)["proven"]:
                sys.exit(f"{kind} is not proven: {ran.output}")
            times.append(ran.seconds)
            print_row(
                kind, len(set(weights)), f"{ran.seconds:.1f}", f"{ran.seconds / times[0]:.2f}"
            )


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
    vectors()
    trapped_openers()
    many_weights()
    growth()
    blind()
