"""Writes certificates and checks them. All five take half an hour on two cores."""

import argparse
import json
import resource
import sys
import tempfile
from pathlib import Path

from timing import CLUEWISE, print_header, print_row, run

MOST_MEGABYTES, MOST_CORE_SECONDS = 20, 360
# Each has its options, and its least total if it can be won.
JOBS = {
    "original": ("--words original", 7920),
    "mastermind": ("--game mastermind", 5625),
    "hard": ("--words original --hard", 8122),
    "daily": ("--words daily", 34904),
    "four": ("--words original --turns 4", None),
}


def core_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(name: str, path: Path) -> bool:
    options, total = JOBS[name]
    writing = run([CLUEWISE, "solve", *options.split(), "--certificate", str(path)])
    before = core_seconds()
    found = json.loads(run([CLUEWISE, "check", str(path), "--json"]).output)
    checking, size = core_seconds() - before, path.stat().st_size
    shown = (found["total"] or "no win") if found["valid"] else "not valid"
    figures = found["claims"], f"{size / 1000:.0f}", f"{writing.seconds:.0f}", f"{checking:.0f}"
    print_row(f"`{options}`", shown, *figures)
    is_in_limits = size <= MOST_MEGABYTES * 10**6 and checking <= MOST_CORE_SECONDS
    return (found["valid"], found["total"]) == (True, total) and (
        is_in_limits or name != "original"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help=f"some of: {' '.join(JOBS)}")
    names = parser.parse_args().jobs or JOBS
    print_header("`solve`", "Shown", "Claims", "kB", "Proof and writing, s", "Check, core-s")
    with tempfile.TemporaryDirectory() as folder:
        met = [measure(name, Path(folder, f"{name}.gz")) for name in names]
    sys.exit(0 if all(met) else "A certificate misses its target.")


if __name__ == "__main__":
    main()
