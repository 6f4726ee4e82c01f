"""Prints the search's signature: the results, trees and node counts of some fixed solves.

A change that is meant to leave the search alone must leave signature.json alone. After one that is
meant to alter it, run `make signature`: only the node counts of finished searches should move.

The site's tests copy this one file into Pyodide, so it imports nothing else of the tests.
"""

import json

import cluewise
from cluewise.engine.request import Request
from cluewise.model import wordlists

WORK = 200_000_000


def cases():
    """Name, position, opener, goal, and a limit on work."""
    original = cluewise.wordle("original").start()
    yield "original salet", original, "salet", "average", None
    yield "original salet, depth", original, "salet", "depth", None
    yield "original trace, three", original, "trace", "three", None
    yield "original, cut short", original, None, "average", WORK
    for mode in ("hard", "strict"):
        start = cluewise.wordle("original", mode=mode).start()
        yield f"original salet, {mode}", start, "salet", "average", None
    yield "original mount, in batches", original.after("mount", "....."), None, "average", None
    daily = cluewise.wordle().start()
    yield "daily after crane ....y", daily.after("crane", "....y"), None, "average", None
    hurdle = cluewise.hurdle().start().after("cones", "1,2")
    yield "hurdle, 43 candidates", hurdle.after("nears", "0,2"), None, "average", None
    yield "hurdle, cut short", hurdle, None, "average", WORK
    jotto = cluewise.jotto().start().after("least", "4").after("crane", "1").after("moist", "3")
    yield "jotto", jotto, None, "average", None
    yield "mastermind 3x5", cluewise.mastermind(3, 5).start(), None, "average", None
    yield (
        "six tiles",
        cluewise.Game(cluewise.TILES, cluewise.mastermind(6, 3).secrets[::3]).start(),
        None,
        "average",
        None,
    )


def signature():
    rows = {}
    for name, position, opener, goal, work in cases():
        solver = cluewise.Solver(position.game, threads=1)
        solution = solver.run(Request(position, opener, goal, work=work))
        paths = (" ".join(step.guess for step in line.steps) for line in solution.strategy.lines())
        rows[name] = {
            "guess": solution.guess,
            "lower": solution.lower,
            "upper": solution.upper,
            "tree": wordlists.fingerprint(paths),
            "nodes": solution.nodes,
        }
    return rows


if __name__ == "__main__":
    lines = (f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in signature().items())
    print("{\n" + ",\n".join(lines) + "\n}")
