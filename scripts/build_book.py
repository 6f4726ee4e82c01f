"""Rebuild the opening book, src/cluewise/data/book.json. It takes about five minutes on two cores.

Usage: python scripts/build_book.py

Each search gets a fixed amount of work on one thread, so every machine makes the same book. A move
is kept only if its strategy passes a replay.
"""

import dataclasses
import json
from concurrent.futures import ProcessPoolExecutor

import cluewise
from cluewise import advice, book
from cluewise.files import write_text
from cluewise.solver import Request

WORK = 45 * 10**9
# The early list is left out: this much work finds no strategy for it that wins every game.
GAMES = [
    *(cluewise.wordle(words) for words in ("daily", "nyt", "original", "common", "sgb")),
    *(cluewise.wordle(words, mode="hard") for words in ("daily", "nyt", "original", "common")),
]


def search(position: cluewise.Position, work: int) -> cluewise.Solution:
    return cluewise.Solver(position.game, threads=1)._solve(Request(position, work=work))


def entry(position: cluewise.Position, best: cluewise.Solution) -> dict[str, object]:
    if best.strategy is None or best.total is None or not best.strategy.verify().valid:
        raise SystemExit(f"no sure win was found for {position}")
    move = book.Move(str(position.game), best.strategy.guess, best.total, best.proven)
    print(*position.clues, move, flush=True)
    return {book.key(position): dataclasses.asdict(move)}


def moves_of(game: cluewise.Game) -> dict[str, object]:
    """The first move, and those replies to it that advice cannot prove by itself."""
    opening = search(game.start(), WORK)
    moves = entry(game.start(), opening)
    for later in game.start().split(opening.guess or "").values():
        if not later.won and not advice.search(later).proven:
            moves |= entry(later, search(later, WORK // 3))
    return moves


def main() -> None:
    with ProcessPoolExecutor() as pool:
        moves = {key: move for found in pool.map(moves_of, GAMES) for key, move in found.items()}
    write_text(book.PATH, json.dumps({"version": book.VERSION, "moves": moves}, indent=1) + "\n")


if __name__ == "__main__":
    main()
