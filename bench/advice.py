"""How prompt and how good the advice is, on the daily list. Times are of whole processes."""

import json
import sys
import tempfile
from pathlib import Path

from timing import CLUEWISE, median_runs, print_header, print_row, run

import cluewise
from cluewise.engine import advice

NUMPY = [sys.executable, "-c", "import numpy"]
# With the most NumPy imports that each may take.
TWO_CLUES = {
    "crane y.y.. sloth ...yg": 1,
    "crane ..... moist .....": 1,
    "adieu ..... xylyl .....": 1,
}
# The opening with the book and without, large classes of good and bad openers, and traps.
ANY_POSITION = [
    "",
    "tarse .....",
    "adieu ...y.",
    "fuzzy .....",
    "qajaq .....",
    "xviii .....",
    "qajaq ..... xviii .....",
    "--turns 7",
    "--hard",
    "--hard slate ..y.y",
    "--hard qajaq .....",
]
MOST_MEGABYTES = 150


def time_advice(clues: str, most_ratio: float, most_megabytes: float = float("inf")) -> bool:
    numpy, ours = median_runs([NUMPY, [CLUEWISE, "suggest", *clues.split()]], 9)
    ratio = ours.seconds / numpy.seconds
    count = len(
        json.loads(run([CLUEWISE, "suggest", "--json", *clues.split()]).output)["candidates"]
    )
    figures = (
        f"{ours.seconds:.2f}",
        f"{ratio:.2f}",
        f"{most_ratio:g}".replace("inf", "none"),
        f"{ours.megabytes:.0f}",
    )
    print_row(f"`{clues}`" if clues else "the opening", count, *figures)
    return ratio <= most_ratio and ours.megabytes < most_megabytes


def share_proven_after(opener: str) -> float:
    game = cluewise.wordle()
    classes = [later for later in game.start().split(opener).values() if not later.won]
    unproven = sum(len(later.candidates) for later in classes if not advice.search(later).proven)
    return 1 - unproven / len(game.secrets)


def simulate(label: str, *arguments: str) -> dict[str, float]:
    ran = run([CLUEWISE, "simulate", "--json", *arguments])
    tally = json.loads(ran.output)
    figures = f"{tally['mean']:.4f}", tally["depth"], tally["lost"], f"{ran.seconds:.1f}"
    print_row(label, tally["games"], *figures)
    return dict(tally)


def safety_is_cheap(mode: str, least_mean: float, most_lost: int, folder: Path) -> bool:
    game, flags = cluewise.wordle(), ["--hard"] if mode == "hard" else []
    unlisted = set(cluewise.wordle("sgb").secrets).intersection(game.fallback)
    unlisted = {word for word in unlisted if not word.endswith(("s", "ed"))}
    (folder / "unlisted").write_text("\n".join(sorted(unlisted)))
    (folder / "all").write_text("\n".join(game.guesses))
    likely = simulate(f"{mode}: the likely words", *flags)
    outside = simulate(f"{mode}: unlisted words", f"--against={folder}/unlisted", *flags)
    simulate(f"{mode}: every legal word", f"--against={folder}/all", *flags)
    is_cheap = likely["lost"] == 0 and likely["mean"] <= least_mean + 0.02
    return is_cheap and outside["lost"] <= most_lost


def main() -> None:
    print_header("cluewise suggest", "Candidates", "Seconds", "NumPy imports", "Target", "MB")
    met = [time_advice(clues, most, MOST_MEGABYTES) for clues, most in TWO_CLUES.items()]
    met += [time_advice(clues, 8) for clues in ANY_POSITION]
    # Every guess a secret, and no target: the table alone takes 221 MB.
    time_advice("--blind", float("inf"))

    share = share_proven_after("tarse")
    print(f"\nAfter tarse, a search proves the second guess for {share:.1%} of the secrets.")
    met.append(share >= 0.9)

    print_header("cluewise simulate", "Games", "Mean", "Depth", "Lost", "Seconds")
    with tempfile.TemporaryDirectory() as folder:
        met.append(safety_is_cheap("normal", 3.4682, 3, Path(folder)))
        met.append(safety_is_cheap("hard", 3.5856, 85, Path(folder)))
    sys.exit(0 if all(met) else "A target is missed.")


if __name__ == "__main__":
    main()
