"""Rebuild the opening book, src/cluewise/data/book.json. It takes about ten minutes.

Usage: python scripts/build_book.py

Each game gets the same amount of work on one thread, so every machine makes the same book. An
opening is kept only if its strategy passes a replay.
"""

import dataclasses
import json

import cluewise
from cluewise import book, wordlists
from cluewise.files import write_text
from cluewise.solver import Request

WORK = 45 * 10**9


def find_opening(game: cluewise.Game) -> book.Opening | None:
    """If the free search finds no sure win, the likeliest openers get a search each."""
    solver = cluewise.Solver(game, threads=1)
    likeliest = [row.guess for row in game.start().rank("max_n", top=5)]
    for opener in [None, *likeliest]:
        best = solver._solve(Request(game.start(), opener, work=WORK))
        if best.strategy and best.total and best.strategy.verify().valid:
            proven = best.proven and opener is None
            return book.Opening(str(game), best.strategy.guess, best.total, proven)
    return None


def main() -> None:
    games = [cluewise.wordle(words) for words in wordlists.LISTS]
    games += [cluewise.wordle(name, mode="hard") for name in ("daily", "nyt", "original", "common")]
    openings = {}
    for game in games:
        opening = find_opening(game)
        print(opening or f"{game}: no sure win was found", flush=True)
        if opening:
            openings[game.fingerprint] = dataclasses.asdict(opening)
    write_text(
        book.PATH, json.dumps({"version": book.VERSION, "openings": openings}, indent=1) + "\n"
    )


if __name__ == "__main__":
    main()
