"""Advice for the daily game: the book, unlikely words, traps and repairs."""

import itertools
import json
import random

import pytest
from support import oracle
from support.games import RULES_AND_MODES, at, random_game
from support.marks import slow

import cluewise
from cluewise.engine import book
from cluewise.engine.repairs import find_clash, find_repairs
from cluewise.engine.traps import find_traps

DAILY = cluewise.wordle()
ORIGINAL = cluewise.wordle("original")


def test_every_move_in_the_book_belongs_to_a_built_in_game():
    lists = ["daily", "nyt", "original", "common", "early", "sgb"]
    games = [cluewise.wordle(name, mode=mode) for name in lists for mode in ("normal", "hard")]
    games += [cluewise.hurdle(), cluewise.jotto(), cluewise.mastermind(), cluewise.bulls()]
    games += [cluewise.hurdle("wide", tier=tier) for tier in ("advanced", "standard+", "standard")]
    for mode in ("normal", "hard"):
        games += [cluewise.nerdle(mode=mode), cluewise.nerdle(6, mode=mode)]
        games += [cluewise.primel(mode=mode), cluewise.peaks()]
    names = {game.fingerprint: str(game) for game in games}
    document = json.loads(book.PATH.read_text())
    assert document["version"] == book.VERSION
    assert all(names[key.split()[0]] == move["game"] for key, move in document["moves"].items())


@pytest.mark.parametrize(
    ("words", "mode", "clues", "against_all"),
    [
        slow("common", "normal", "", True),
        ("daily", "hard", "", False),
        ("daily", "normal", "", False),  # Against all openers, these would take minutes.
        ("original", "hard", "", False),
    ],
)
def test_a_fresh_search_confirms_the_book(words, mode, clues, against_all):
    position = at(cluewise.wordle(words, mode=mode), clues)
    move = book.look_up(position)
    fresh = cluewise.Solver(position.game).solve(
        position, opener=None if against_all else move.guess
    )
    assert (fresh.guess, fresh.total) == (move.guess, move.total)


def test_the_book_is_named_and_serves_only_its_own_game(run):
    assert (
        "tarse (3.468 guesses expected for the likely words, proven, from the opening book)"
        in run("suggest").out
    )
    assert "(3.586 guesses expected for the likely words, proven, from" in run("suggest --hard").out
    assert "an estimate from the opening book" in run("suggest --words sgb").out
    assert run("suggest --json").json["best"]["from_book"]
    assert not cluewise.advise(DAILY.start(), seconds=0).from_book
    assert book.look_up(DAILY.excluding(["cigar"]).start()) is None
    assert book.look_up(cluewise.wordle(turns=5).start()) is None


def test_a_last_likely_word_is_not_called_certain(run):
    ran = run("suggest crane ..gg. piano ..ggg")
    assert "1 likely word: guano\n1 legal but unlikely: llano\n" in ran.out
    assert "guano (likely, not certain)" in ran.out


def test_the_fallback_is_announced(run):
    ran = run("suggest refix yggg.")
    assert "No likely answer fits" in ran.out
    document = run("suggest refix yggg. --json").json
    assert (document["fallback"], document["best"]["guess"]) == (True, "kefir")


def test_plurals_and_past_tenses_rank_last_in_the_fallback():
    position = at(DAILY, "lords ggg.g")
    assert position.candidates == ("loris", "lores")
    assert cluewise.advise(position).guess == position.rank(top=1)[0].guess == "loris"
    weights = DAILY.fallback_weights
    assert weights["aahed"] == weights["aunts"] < weights["kefir"] == weights["dreed"]


@pytest.mark.slow
def test_the_daily_policy_loses_no_game():
    assert cluewise.simulate(DAILY).lost == 0
    assert cluewise.simulate(cluewise.wordle(mode="hard")).lost == 0
    assert cluewise.simulate(DAILY, against=["kefir", "loris"]).lost == 0


def test_the_count_alone_spoils_nothing(run):
    assert run("suggest crane y.y.. --words original --count").out == "27 words left.\n"
    assert run("suggest crane y.y.. --words original --count --json").json == {
        "count": 27,
        "fallback": False,
    }


def test_hard_mode_warns_of_a_trap_and_steers_round_it(run):
    ran = run("suggest crane y.y.. --words original --hard")
    assert "Trap: .atch fits 6 words, with 5 turns left" in ran.out
    best = run("suggest crane y.y.. --words original --hard --json").json["best"]
    assert (best["chance"], best["guess"].endswith("atch")) == (1, False)
    assert "Trap" not in run("suggest crane y.y.. --words original").out


def test_guessing_any_word_of_a_trap_forfeits_the_sure_win():
    found = 0
    for seed, mode in itertools.product(range(60), ["hard", "strict"]):
        game = random_game(seed, cluewise.TILES, mode, secrets=(10, 25), turns=[2, 3])
        naive = oracle.Oracle(game)
        for trap in find_traps(game.start()):
            found += 1
            assert all(naive.misses_with(naive.start, game.turns, word) for word in trap.words)
    assert found > 10


def test_the_rows_that_clash_are_named(run):
    ran = run("suggest --game mastermind 2345 0,0 1111 1,0 1111 0,0")
    assert (ran.code, "rows 2 (1111 1,0) and 3 (1111 0,0) clash" in ran.out) == (1, True)
    assert "none gives row 1 (refix yggg.)" in run("suggest refix yggg. --words nyt").out


def test_a_mistyped_tile_and_a_mistyped_letter_are_repaired(run):
    for command in ("suggest", "solve", "review"):
        ran = run(f"{command} --words original crane y.y.. sloth ...yg match .g.gg --json")
        assert ran.code == 1
        assert {"row": 3, "guess": "match", "feedback": ".gggg", "count": 4} in ran.json["repairs"]
    repairs = run("suggest --words original crane y.y.. cloth ...yg --json").json["repairs"]
    assert {"row": 2, "guess": "sloth", "feedback": "...yg", "count": 5} in repairs


def test_an_unknown_word_gets_its_neighbours(run):
    assert "Did you mean crane" in run("suggest crnae y.y..").err
    assert "Did you mean crane, crate or crave?" in run("suggest crabe y.y..").err


@pytest.mark.parametrize(
    ("rule", "mode"), [kind for kind in RULES_AND_MODES if kind[1] == "normal"], ids=str
)
def test_clashes_and_repairs_agree_with_trying_everything(rule, mode):
    score = oracle.RULES[rule.name]

    def slip(old, new):
        if rule is cluewise.TILES or old.isalpha():
            return len(old) == len(new) and sum(a != b for a, b in zip(old, new, strict=False)) == 1
        counts = [[int(n) for n in text.split(",")] for text in (old, new) if text != "win"]
        return len(counts) == 2 and sum(abs(a - b) for a, b in zip(*counts, strict=True)) == 1

    misfits = 0
    for seed in range(40):
        rng = random.Random(seed)
        game = random_game(seed, rule, mode, secrets=(8, 16), turns=[None], lengths=[3, 4])
        clues = [
            (guess, score(guess, secret))
            for guess, secret in (rng.sample(game.guesses, 2) for _ in range(3))
        ]

        def count(rows, game=game):
            return sum(all(score(g, secret) == f for g, f in rows) for secret in game.secrets)

        if count(clues):
            continue
        misfits += 1
        position = cluewise.Position(game, clues)
        clash = [clues[row - 1] for row in find_clash(position).rows]
        assert count(clash) == 0
        assert all(count(rest) for rest in itertools.combinations(clash, len(clash) - 1))
        expected = set()
        for index, (guess, feedback) in enumerate(clues):
            changes = {(word, feedback) for word in game.guesses if slip(guess, word)}
            given = {
                score(guess, secret) for secret in game.secrets if secret != guess or index == 2
            }
            changes |= {(guess, other) for other in given if slip(feedback, other)}
            for change in changes:
                if left := count([*clues[:index], change, *clues[index + 1 :]]):
                    expected.add((index + 1, *change, left))
        assert {
            (r.row, r.guess, r.feedback, len(r.candidates)) for r in find_repairs(position)
        } == expected
    assert misfits > 10


def test_advice_names_the_familiar_word_among_equals():
    original = cluewise.wordle("original")
    position = at(original, "crane y.y.. sloth ...yg")
    solver = cluewise.Solver(original)
    assert {solver.solve(position, opener=word).total for word in ("abamp", "blimp", "whomp")} == {
        11
    }
    advice = cluewise.advise(position)
    assert (advice.guess, advice.expected, advice.proven, advice.chance) == (
        "blimp",
        11 / 5,
        True,
        1,
    )


def test_advice_maximises_the_chance_when_no_win_is_sure():
    advice = cluewise.advise(
        at(cluewise.wordle("original", mode="hard"), "crane y.y.. sloth ...yg")
    )
    assert (advice.solvable, advice.chance, advice.proven) == (False, 4 / 5, True)
