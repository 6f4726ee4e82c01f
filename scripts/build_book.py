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
    best = cluewise.Solver(game, threads=1)._solve(Request(game.start(), work=WORK))
    if best.strategy is None or best.total is None or not best.strategy.verify().valid:
        return None
    return book.Opening(str(game), best.strategy.guess, best.total, best.proven)


def main() -> None:
    games = [cluewise.wordle(words) for words in wordlists.LISTS]
    # On the two long lists, no strategy is known to win every hard game in time.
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
