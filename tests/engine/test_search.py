"""Each device of the search against brute force. The conformance suite covers every rule."""

import math
import random

import pytest
from support.brute_force import GOALS, SETUPS, Question, check_every_goal
from support.games import RULES_AND_MODES, random_game, random_words
from support.marks import slow, slow_but
from support.oracle import Oracle
from support.pruning_oracle import PruningOracle

import cluewise
from cluewise.engine.request import Request
from cluewise.engine.solver import budget

each_kind = pytest.mark.parametrize(("rule", "mode"), RULES_AND_MODES, ids=str)


@pytest.mark.parametrize("mode", ["normal", slow("hard"), slow("strict")])
def test_many_guesses_of_which_most_are_dominated(mode):
    for seed in range(2):
        rng = random.Random(seed)
        secrets = {word: rng.choice([1, 1, 3]) for word in random_words(rng, 20, 3, "abcdefg")}
        guesses = random_words(rng, 150 if mode == "normal" else 110, 3, "abcdefgxy")
        game = cluewise.Game(cluewise.TILES, secrets, guesses, turns=4, mode=mode)
        check_every_goal(game, seed)


@pytest.mark.parametrize(
    ("rule", "mode"),
    slow_but(lambda rule, mode: mode == "strict" and rule is not cluewise.PEGS, RULES_AND_MODES),
    ids=str,
)
def test_a_search_cut_short_is_honest_and_leaves_no_false_bound(rule, mode):
    unproven = 0
    for seed in range(3):
        # Short words say little, so even a small game takes some searching.
        secrets = (22, 26) if rule is cluewise.SHARED else (40, 46)
        if rule in (cluewise.TILES, cluewise.PEAKS) and mode == "strict":  # These are the quickest.
            secrets = (110, 130) if rule is cluewise.TILES else (400, 420)
        elif rule is cluewise.PEAKS:
            secrets = (80, 86)
        game = random_game(seed, rule, mode, secrets, others=(2, 6), turns=(5, 6), lengths=[3])
        question = Question(game, random.Random(seed))
        solver = cluewise.Solver(game, **SETUPS[seed % 3])
        for goal in GOALS:
            for limits in [{"seconds": 0}, {"work": 1}, {"work": 10**5}, {"work": 10**6}, {}]:
                solution = solver.run(Request(question.position, None, goal, **limits))
                question.check(solution, None)
                unproven += not solution.proven
            assert solution.proven
    assert unproven


@each_kind
def test_slices_and_narrow_searches_change_no_result(rule, mode, monkeypatch):
    for seed in range(3):
        game = random_game(seed, rule, mode, secrets=(60, 90), others=(50, 150), turns=(None, 6))
        for goal in ("average", "three"):
            whole = cluewise.Solver(game, threads=1).solve(goal=goal)
            with monkeypatch.context() as patch:
                patch.setattr(budget, "_FIRST_SLICE", 100_000)
                sliced = cluewise.Solver(game, threads=1 + seed % 2).solve(goal=goal, seconds=600)
            assert sliced.proven
            assert (sliced.lower, sliced.strategy) == (whole.lower, whole.strategy)


@pytest.mark.parametrize(
    ("rule", "mode"), slow_but(lambda rule, _: rule is cluewise.TILES, RULES_AND_MODES), ids=str
)
def test_ties_go_to_the_likelier_candidate_then_to_the_alphabet(rule, mode):
    for seed in range(15):
        game = random_game(seed, rule, mode, secrets=(3, 22), others=(6, 12), turns=(4, 5))
        oracle = Oracle(game)

        def preferred(state, guesses, oracle=oracle, turns=game.turns):
            def merit(guess):
                chance = oracle.weights[guess] if guess in state[0] else 0
                return oracle.total_with(state, turns, guess), -chance, guess

            return min(guesses, key=merit)

        if oracle.total(oracle.start, game.turns) < math.inf:
            assert cluewise.Solver(game).solve().guess == preferred(oracle.start, game.guesses)
        candidate = preferred(oracle.start, game.secrets)
        if oracle.total_with(oracle.start, game.turns, candidate) < math.inf:
            assert cluewise.advise(game.start(), candidates_only=True).guess == candidate


@pytest.mark.parametrize("mode", [slow("hard"), "strict"])
def test_families_that_differ_in_one_letter(mode):
    for seed in range(12):
        rng = random.Random(seed)
        letters = "abcdefghij"
        secrets = [first + rest for rest in ("abc", "adc") for first in rng.sample(letters, 7)]
        guesses = random_words(rng, 25, 4, letters) + [
            word + "c" for word in random_words(rng, 10, 3, letters)
        ]
        weights = {word: rng.choice([1, 1 + seed % 3]) for word in secrets}
        check_every_goal(
            cluewise.Game(cluewise.TILES, weights, guesses, turns=4 + seed % 3, mode=mode), seed
        )


@pytest.mark.parametrize(
    ("mode", "seed"), [("hard", 211), ("hard", 339), ("strict", 36), ("strict", 122)]
)
def test_a_lost_class_refutes_no_guess_that_leaves_more_guesses_legal(mode, seed):
    # In these games the best opener keeps together a class that another opener loses.
    rng = random.Random(seed)
    letters = "abcdefghijkl"
    family = [first + "abc" for first in rng.sample(letters, rng.randint(6, 10))]
    secrets = family + random_words(rng, rng.randint(0, 8), 4, letters)
    guesses = random_words(rng, 30, 4, letters)
    game = cluewise.Game(
        cluewise.TILES, dict.fromkeys(secrets, 1), guesses, turns=4 + seed % 3, mode=mode
    )
    oracle = Oracle(game)
    assert cluewise.Solver(game, threads=1).solve().total == oracle.total(oracle.start, game.turns)


@pytest.mark.slow
def test_sets_too_large_for_pairwise_scans():
    # With two turns the oracle is quick, and the answer rests on one scan of the whole set.
    for length, weights in [(5, [1]), (5, [1, 4]), (7, [1, 2]), (4, [1, 10**9])]:
        rng = random.Random(length)
        words = random_words(rng, 330, length, "abcdefgh")
        secrets = {word: rng.choice(weights) for word in words[:270]}
        game = cluewise.Game(cluewise.TILES, secrets, words, turns=2)
        oracle = Oracle(game)
        heads = (
            secrets.get(guess, 0)
            + sum(
                max(map(secrets.get, part[0]))
                for part in oracle.after(oracle.start, guess).values()
            )
            for guess in words
        )
        assert cluewise.Solver(game).solve(goal="chance").upper == max(heads)


def test_an_alphabet_of_more_than_256_letters():
    rng = random.Random(1)
    rare = [chr(0x4E00 + i) + chr(0x4E00 + 300 + i) + "一" for i in range(150)]
    game = cluewise.Game(cluewise.TILES, random_words(rng, 10, 3, "一丁丂七丄"), rare, turns=4)
    check_every_goal(game, 1)


def large_game(seed, length, alphabet, weights, mode):
    """Enough secrets for the classes of the openers to be scanned in batches."""
    rng = random.Random(seed)
    # Longer words share an ending. If all their letters told something, no batch would pay.
    words = [word.ljust(length, "z") for word in random_words(rng, 420, 4, alphabet)]
    secrets = {word: rng.choice(weights) for word in words[:330]}
    return cluewise.Game(cluewise.TILES, secrets, words, turns=7, mode=mode)


@pytest.mark.parametrize(
    ("length", "alphabet", "weights", "mode"),
    [
        slow(4, "abcdefghijklmn", [1], "normal"),
        (4, "abcdefghijklmn", [1, 2, 7], "normal"),
        (4, "abcdefghijklmn", range(1, 500), "normal"),
        slow(4, "abcdefghijklmn", [3**power for power in range(20)], "normal"),
        slow(4, "abcdefghijklmn", range(70, 400), "hard"),
        slow(4, "abcdefghijklmn", [1, 4], "hard"),
        slow(4, "abcdefghijklmn", [1, 900], "strict"),
        slow(6, "abcdefghijklmnopqr", [1], "normal"),
    ],
)
def test_batches_leave_only_true_bounds(length, alphabet, weights, mode):
    game = large_game(length, length, alphabet, weights, mode)
    naive, solver = PruningOracle(game), cluewise.Solver(game, threads=2)
    best = solver.solve()
    assert (best.proven, best.strategy.verify().tally.total) == (True, best.total)
    # The bounds that the batches left in the cache would spoil these, if any were too high.
    for row in game.start().rank("parts", top=16):
        total = solver.solve(opener=row.guess).total or math.inf
        opener = game.guesses.index(row.guess)
        assert naive.total_with(naive.start, game.turns, opener, total + 1) == total >= best.total
    assert naive.total(naive.start, game.turns, best.total + 1) == best.total


@each_kind
def test_the_pruning_oracle_agrees_with_the_plain_one(rule, mode):
    for seed in range(10):
        game = random_game(seed, rule, mode, turns=(1, 2, 3, 4, 5))
        plain, pruning = Oracle(game), PruningOracle(game)
        assert pruning.total(pruning.start, game.turns) == plain.total(plain.start, game.turns)
