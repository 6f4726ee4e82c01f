"""Games full of words that differ in a letter or two, where the search learns lost sets."""

import itertools
import math
import random

import pytest
from support.games import random_words
from support.marks import slow_but
from support.pruning_oracle import PruningOracle

import cluewise
from cluewise import _core
from cluewise.engine.request import Request
from cluewise.engine.solver.budget import Budget
from cluewise.engine.solver.ledger import Ledger
from cluewise.engine.solver.scouting import Scouting


def game_of_families(rng, mode, turns):
    letters = "abcdefghijkl"
    words = set(random_words(rng, 25, 4, letters))
    for stem in rng.sample(sorted(words), 4):
        for place in rng.sample(range(4), 2):
            some = rng.sample(letters, rng.randint(2, 5))
            words |= {stem[:place] + letter + stem[place + 1 :] for letter in some}
    secrets = {word: rng.choice([1, 3]) for word in sorted(words) if rng.random() < 0.85}
    return cluewise.Game(cluewise.TILES, secrets, sorted(words), turns=turns, mode=mode)


@pytest.mark.parametrize(
    ("mode", "seeds"),
    slow_but(
        lambda _, seeds: seeds.start == 0,
        itertools.product(["normal", "hard"], [range(6), range(6, 40)]),
    ),
)
def test_a_trap_refutes_only_guesses_that_lose(mode, seeds):
    outcomes = set()
    for seed, turns in itertools.product(seeds, (3, 4, 5)):
        game = game_of_families(random.Random(seed), mode, turns)
        # One solver tries every opener, so that each inherits the traps of those before it.
        naive, solver = PruningOracle(game), cluewise.Solver(game, threads=1)
        for number, opener in enumerate(game.guesses):
            total = solver.solve(opener=opener).total or math.inf
            assert naive.total_with(naive.start, turns, number) == total, (seed, turns, opener)
            outcomes.add(total == math.inf)
        assert naive.total(naive.start, turns) == (solver.solve().total or math.inf), (seed, turns)
    assert outcomes == {True, False}


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_scouting_for_a_sure_opener_changes_no_proof(mode, monkeypatch):
    monkeypatch.setattr("cluewise.engine.solver.scouting._SHARE_OF_GOOD_OPENERS", 1)
    scouted = 0
    for seed, turns in itertools.product(range(30), (3, 4)):
        game = game_of_families(random.Random(seed), mode, turns)
        request, budget = Request(game.start(), work=10**11), Budget(2, None, 10**11)
        course = Scouting(request, _core.Cache(2**22), budget, Ledger())
        course.run()
        found, plain = course.solution(), cluewise.Solver(game).solve()
        assert found.proven
        assert (found.total, found.strategy) == (plain.total, plain.strategy), (seed, turns)
        scouted += course._chosen is not None
    assert scouted
