"""Rebuild the opening book, src/cluewise/data/book.json. It takes half an hour on two cores.

Usage: python scripts/build_book.py [TITLE...]

With titles such as "Nerdle" or "Hurdle on wide", it makes only the moves of those games.
Each search runs to its end, or on one thread for a fixed amount of work, so every machine makes the
same book. A move is kept only if its strategy passes a replay. The proofs of openers keep
checkpoints in build/book: delete those to prove them afresh.
"""

import functools
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import cluewise
from cluewise.engine import advice, book
from cluewise.engine.request import Request
from cluewise.model.game import Mode
from cluewise.model.presets import TIERS
from cluewise.model.ranking import CRITERIA

CHECKPOINTS = Path(__file__).parents[1] / "build" / "book"
WORK = 45 * 10**9
MODES: tuple[Mode, ...] = ("normal", "hard")
# Each with the work for its opener; None where the proof ends within minutes.
# The early list is left out: few play it, and none of its moves would be proven.
WORDLES = [
    *(
        (cluewise.wordle(words, mode=mode), None)
        for mode in MODES
        for words in ("daily", "nyt", "original", "common")
    ),
    (cluewise.wordle("sgb"), WORK),
    (cluewise.peaks(), None),
    *((cluewise.nerdle(6, mode=mode), None) for mode in MODES),
    *((make(), None) for make in (cluewise.nerdle, cluewise.primel)),
    *((make(mode="hard"), 3 * WORK) for make in (cluewise.nerdle, cluewise.primel)),
]
EVERYDAY_GAMES = [cluewise.wordle(mode=mode) for mode in MODES]
EVERYDAY_OPENERS = 6
"""So many are tried from the top of each ranking."""
COUNT_GAMES = [
    (cluewise.jotto(), 8 * WORK),
    (cluewise.hurdle(), WORK),
    *((cluewise.hurdle("wide", tier=tier), WORK) for tier in TIERS),
    (cluewise.bulls(), WORK),
    (cluewise.mastermind(), WORK),
]


def search(
    position: cluewise.Position, work: int | None, candidates_only: bool = False
) -> cluewise.Solution:
    request = Request(position, work=work, candidates_only=candidates_only)
    return cluewise.Solver(position.game, threads=1).run(request)


def best_candidate(
    position: cluewise.Position, best: str | None, work: int | None
) -> dict[str, book.Move]:
    """The best guess that could win now, where that is another, and advice cannot prove it."""
    if best in position.candidates or advice.search(position, candidates_only=True).proven:
        return {}
    found = search(position, work, candidates_only=True)
    return entry(found.strategy, found.proven, candidates_only=True) if found.solvable else {}


def entry(
    strategy: cluewise.Strategy | None, proven: bool, candidates_only: bool = False
) -> dict[str, book.Move]:
    verdict = strategy and strategy.verify()
    if not (strategy and verdict and verdict.valid and verdict.tally):
        raise SystemExit("no sure win was found")
    position = strategy.position
    move = book.Move(str(position.game), strategy.guess, verdict.tally.total, proven)
    print(*position.clues, move, flush=True)
    return {book.key(position, candidates_only): move}


def wordle_moves(game: cluewise.Game, work: int | None) -> dict[str, book.Move]:
    """The first move, and those replies to it that advice cannot prove by itself."""
    if work is None:
        CHECKPOINTS.mkdir(parents=True, exist_ok=True)
        opening = cluewise.prove(game, checkpoint=CHECKPOINTS / f"{game.fingerprint}.json")
    else:
        opening = search(game.start(), work)
    moves = entry(opening.strategy, opening.proven)
    moves |= best_candidate(game.start(), opening.guess, work and 3 * work)
    for later in game.start().split(opening.guess or "").values():
        if later.won:
            continue
        quick = advice.search(later)
        guess: str | None = quick.guess
        if not quick.proven:
            best = search(later, WORK // 3)
            moves |= entry(best.strategy, best.proven)
            guess = best.guess
        moves |= best_candidate(later, guess, WORK // 3)
    return moves


def everyday_move(game: cluewise.Game) -> dict[str, book.Move]:
    """The best of some openers, by playing the advice itself against every secret.

    A search does not keep to everyday words exactly, so only play can show what is lost.
    """
    start = game.with_everyday(True).start()
    openers = {row.guess for by in CRITERIA for row in start.rank(by, EVERYDAY_OPENERS)}
    tallies = {one: cluewise.simulate(game, opener=one, everyday=True) for one in sorted(openers)}
    lost, total, guess = min((tally.lost, tally.total, one) for one, tally in tallies.items())
    print(move := book.Move(str(game), guess, total, False, lost), flush=True)
    return {book.key(start): move}


def count_game_moves(game: cluewise.Game, work: int) -> dict[str, book.Move]:
    """The moves of one long search, down to the positions that advice proves by itself."""
    opening = search(game.start(), work)
    moves = entry(opening.strategy, opening.proven)
    waiting = list(opening.strategy.branches.values()) if opening.strategy else []
    while waiting:
        stored = waiting.pop()
        if not advice.search(stored.position).proven:
            moves |= entry(stored, opening.proven)
            waiting += stored.branches.values()
    return moves


def main() -> None:
    titles = tuple(sys.argv[1:]) or ("",)
    tasks = [
        *((game, functools.partial(count_game_moves, game, work)) for game, work in COUNT_GAMES),
        *((game, functools.partial(wordle_moves, game, work)) for game, work in WORDLES),
        *((game, functools.partial(everyday_move, game)) for game in EVERYDAY_GAMES),
    ]
    stored = json.loads(book.PATH.read_text())["moves"]
    moves = {key: move for key, move in stored.items() if not move["game"].startswith(titles)}
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(task) for game, task in tasks if str(game).startswith(titles)]
        moves |= {key: move.stored() for job in jobs for key, move in job.result().items()}
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(move)}" for key, move in moves.items())
    book.PATH.write_text(f'{{"version": {book.VERSION}, "moves": {{\n{lines}\n}}}}\n')


if __name__ == "__main__":
    main()
