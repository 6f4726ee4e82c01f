"""How well and how fast the games other than Wordle are played. It takes about 20 minutes."""

import argparse
import json
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from timing import CLUEWISE, Run, print_header, print_row, run

import cluewise
from cluewise.variants.absurdle import Absurdle

# The most total and depth that each game may have.
RECORD_TARGETS = {"hurdle": (29_000, 8), "jotto": (42_000, 12)}
KNOWN_ABSURDLE_WINS = 9387


def ask(line: str) -> tuple[dict[str, Any], Run]:
    ran = run([CLUEWISE, *line.split(), "--json"])
    return json.loads(ran.output), ran


def cost(ran: Run) -> tuple[str, str]:
    return f"{ran.seconds:.1f}", f"{ran.megabytes:.0f}"


def records() -> bool:
    print_header("cluewise solve", "Total", "Depth", "Lower bound", "Seconds", "MB")
    met = True
    for game, (most_total, most_depth) in RECORD_TARGETS.items():
        arguments = f"--game {game} --seconds 240"
        with tempfile.TemporaryDirectory() as folder:
            best, ran = ask(f"solve {arguments} --out {folder}/tree.json")
            replayed, _ = ask(f"verify {folder}/tree.json")
        print_row(f"`{arguments}`", best["total"], best["depth"], best["lower"], *cost(ran))
        met &= replayed["valid"] and replayed["total"] == best["total"] <= most_total
        met &= replayed["depth"] <= most_depth
    return met


def simulate(arguments: str, label: str = "") -> tuple[dict[str, Any], Run]:
    tally, ran = ask(f"simulate {arguments}")
    figures = tally["games"], tally["total"], f"{tally['mean']:.3f}", tally["depth"], tally["lost"]
    print_row(label or f"`{arguments}`", *figures, *cost(ran))
    return tally, ran


def simulation_header() -> None:
    print_header("cluewise simulate", "Games", "Total", "Mean", "Depth", "Lost", "Seconds", "MB")


def advice() -> bool:
    simulation_header()
    met = True
    for game, (most_total, most_depth) in RECORD_TARGETS.items():
        simulate(f"--game {game} --by mean_entropy")
        tally, _ = simulate(f"--game {game}")
        met &= tally["total"] <= most_total and tally["depth"] <= most_depth
    print_header("cluewise suggest", "Seconds", "MB")
    large = "--game mastermind --pegs 5 --colors 8"
    for arguments in [
        "--game hurdle cones 1,1",
        "--game jotto cones 2",
        large,
        f"{large} 11234 0,1",
        "--boards 4 crane y.y../..gg./..g../.....",
        "--host absurdle",
    ]:
        print_row(f"`{arguments}`", *cost(ask(f"suggest {arguments}")[1]))
    return met


def boards() -> bool:
    simulation_header()
    simulate("--words original --boards 2 --games 200")
    tally, _ = simulate("--words original --boards 4 --games 2000 --seed 2027")
    simulate("--words original --boards 8 --games 200")
    return bool(tally["mean"] <= 6.85 and tally["lost"] == 0)


def slowest_open_move(games: int) -> float:
    """The games hardly ever share a move, so little of an earlier one is remembered."""
    rng, times = random.Random(0), []
    for _ in range(games):
        host = cluewise.keeper("".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=5)))
        state = cluewise.OpenPosition(cluewise.hurdle())
        while not state.won:
            started = time.perf_counter()
            guess = state.best_guess()
            times.append(time.perf_counter() - started)
            state = state.after(guess, host(state, guess))
    return max(times)


def open_vocabulary() -> bool:
    simulation_header()
    strings, ran = simulate("--game hurdle --open --games 500")
    unlisted = sorted(set(cluewise.wordle().guesses) - set(cluewise.hurdle().secrets))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "words").write_text("\n".join(random.Random(0).sample(unlisted, 500)))
        line = f"--game hurdle --open --against {folder}/words"
        words, _ = simulate(line, "the same against words of `nyt` that `sgb` lacks")
    slowest = slowest_open_move(20)
    print(f"\nThe slowest move of 20 games took {slowest:.2f} s.")
    is_good = words["mean"] < strings["mean"] <= 10 and strings["depth"] <= 14
    return is_good and slowest < 1 and ran.megabytes < 500


def absurdle() -> bool:
    print_header("cluewise absurdle", "Length", "Proven", "Wins", "Seconds", "MB")
    for arguments in ["", "--target chuck", "--target mummy", "--all"]:
        found, ran = ask(f"absurdle {arguments}")
        label = f"`{arguments}`" if arguments else "from the start"
        print_row(label, len(found["win"]), found["proven"], found.get("wins", ""), *cost(ran))
    start = cluewise.wordle("original").start()
    wins = {" ".join(win) for win in found["all"]}
    are_real = all(Absurdle.at(start).after_typed(win).won for win in wins)
    is_whole = found["complete"] and len(wins) == found["wins"] >= KNOWN_ABSURDLE_WINS
    return bool(are_real and is_whole and ran.seconds < 180)


def main() -> None:
    parts: dict[str, Callable[[], bool]] = {
        "records": records,
        "advice": advice,
        "boards": boards,
        "open": open_vocabulary,
        "absurdle": absurdle,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, help="run one part")
    asked = parser.parse_args()
    missed = [name for name, part in parts.items() if asked.only in (None, name) and not part()]
    sys.exit(f"Targets are missed in: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
