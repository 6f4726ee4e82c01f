"""The adversary, and the shortest wins against it."""

import random

import pytest
from support import oracle
from support.games import random_game

import cluewise
from cluewise._core import Stopped
from cluewise.engine import adversary as win_search, advice
from cluewise.engine.adversary import WinSearch
from cluewise.variants.absurdle import Absurdle

ORIGINAL = cluewise.wordle("original", turns=None)
each_rule = pytest.mark.parametrize(
    "rule", [cluewise.TILES, cluewise.PEGS, cluewise.SHARED], ids=str
)


def played(game, guesses):
    position = game.start()
    for guess in guesses:
        position = position.after(guess, cluewise.adversary()(position, guess))
    return position


def small_game(seed, rule):
    secrets = (1, 9) if rule is cluewise.SHARED else (1, 22)
    return random_game(seed, rule, "normal", secrets, (0, 6), (None, None, 3, 4), (2, 3, 3, 4, 6))


@each_rule
def test_the_host_keeps_what_the_rules_say(rule):
    for seed in range(60):
        game = random_game(seed, rule, "normal")
        for guess in game.guesses:
            expected, _ = oracle.absurdle_keeps(oracle.RULES[rule.name], guess, game.secrets)
            assert cluewise.adversary()(game.start(), guess) == expected


@pytest.mark.parametrize(
    ("secrets", "kept"),
    [
        (["axx", "bcx"], ".yy"),  # Fewer greens, whatever the yellows.
        (["xxa", "bcx"], "y.."),  # Fewer yellows, though its pattern is the larger.
        (["xxa", "xxb"], ".y."),  # The smaller pattern.
        (["abc", "abx"], "gg."),  # Never the win, while anything else is left.
    ],
)
def test_ties(secrets, kept):
    game = cluewise.Game(cluewise.TILES, {secrets[0]: 9, secrets[1]: 1}, ["abc"])
    assert cluewise.adversary()(game.start(), "abc") == kept


@each_rule
def test_shortest_wins_agree_with_brute_force(rule, monkeypatch):
    lengths = set()
    for seed in range(50):
        monkeypatch.setattr(win_search, "processors", lambda seed=seed: 1 + seed % 2)
        game = small_game(seed, rule)
        for target in (None, random.Random(seed).choice(game.secrets)):
            expected = oracle.shortest_absurdle_wins(game, target)
            win = cluewise.shortest_win(game.start(), target=target, every=True)
            assert (list(win.every), win.count) == (expected, len(expected))
            assert (win.proven, win.complete) == (True, True)
            assert win.guesses in (expected or [None])
            assert win.lower == (len(expected[0]) if expected else None)
            lengths.add(win.lower)
    assert lengths >= {None, 1, 2, 3, 4}


def test_wins_beyond_the_list_are_still_counted(monkeypatch):
    monkeypatch.setattr(win_search, "MAX_WINS_LISTED", 5)
    for seed in range(30):
        game = small_game(seed, cluewise.PEGS)
        expected = oracle.shortest_absurdle_wins(game)
        win = cluewise.shortest_win(game.start(), every=True)
        assert (win.count, len(set(win.every))) == (len(expected), min(5, len(expected)))
        assert set(win.every) <= set(expected)


def test_a_search_cut_short_claims_no_proof():
    start = cluewise.hurdle(turns=None).start()
    win = advice.against_adversary(start)
    assert played(start.game, win.guesses).won
    assert (win.proven, win.lower < len(win.guesses)) == (False, True)
    nothing = cluewise.shortest_win(start, seconds=0)
    assert (nothing.guesses, nothing.proven, nothing.complete) == (None, False, False)


def test_a_list_cut_short_says_so(run, monkeypatch):
    def run_out(*_):
        raise Stopped

    monkeypatch.setattr(WinSearch, "_find_every", run_out)
    document = run("absurdle --all --json").json
    assert (document["all"], document["wins"], document["complete"]) == (
        [document["win"]],
        1,
        False,
    )
    assert "cut short" in run("absurdle --all").out


def test_no_win_in_three_and_one_in_four(run):
    document = run("absurdle --json").json
    assert (len(document["win"]), document["lower"], document["proven"]) == (4, 4, True)
    assert played(ORIGINAL, document["win"]).won
    ran = run("absurdle --turns 3 --json")
    assert (ran.code, ran.json["win"], ran.json["proven"]) == (1, None, True)


@pytest.mark.parametrize(
    ("guesses", "counts", "length"),
    [("agile snort dumpy chuck", [263, 14, 1, 1], 0), ("jazzy rouse kited", [1111, 77, 7], 2)],
)
def test_published_games(run, guesses, counts, length):
    document = run(f"absurdle {guesses} --json").json
    assert [reply["count"] for reply in document["replies"]] == counts
    assert (len(document["win"]), document["proven"]) == (length, True)
    assert played(ORIGINAL, guesses.split() + document["win"]).won


def test_a_target(run):
    document = run("absurdle agile --target chuck --all --json").json
    assert ["snort", "dumpy", "chuck"] in document["all"]
    assert document["wins"] == len(document["all"])
    assert all(
        played(ORIGINAL, ["agile", *win]).candidates == ("chuck",) for win in document["all"]
    )
    ran = run("absurdle agile --target label")
    assert (ran.code, "ruled out label" in ran.out) == (1, True)


def test_feedback_may_come_with_the_guesses(run):
    assert run("absurdle agile ..... snort ..... --json").json["replies"][1]["count"] == 14
    ran = run("absurdle agile ..y..")
    assert (ran.code, "answers agile with ....., not ..y.." in ran.err) == (2, True)


def test_play(run):
    ran = run("play --host absurdle --json", "agile\nsnort\nhint\nhint\nhint\ndumpy\nchuck\ny\n")
    assert (ran.json["secret"], ran.json["solved"]) == ("chuck", True)
    assert "263 words left" in ran.err
    assert "Solved in 4. Skill 99, out of 99." in ran.err


def test_the_challenge_ends_when_its_word_is_ruled_out(run):
    ran = run("play --host absurdle --secret label", "agile\nsnort\n")
    assert "Force it to label" in ran.out
    assert "ruled out label" in ran.out
    assert "snort" not in ran.out.lower()
    assert "Force it to" in run("play --host absurdle --challenge --seed 1").out


def test_advice_and_simulation(run):
    best = run("suggest --host absurdle agile ..... snort ..... --json").json["best"]
    assert (best["expected"], best["proven"]) == (2, True)
    ran = run("assist --host absurdle", "agile\ntry snort\n")
    assert "263 candidates" in ran.out
    assert "leaves 14 words and a win in 2 more" in ran.out
    assert run("simulate --host absurdle --json").json["total"] == 4
    document = run("simulate --host absurdle --by max_n --opener jazzy --json").json
    assert played(ORIGINAL, document["guesses"]).won
    assert (document["guesses"][0], document["total"]) == ("jazzy", len(document["guesses"]))


def test_words_alone_get_its_replies(run):
    expected = run("suggest --host absurdle fuzzy snort --top 5 --json").json
    assert run("assist --host absurdle agile snort --json", "edit 1 fuzzy\n").json == expected
    assert expected["count"] == len(played(ORIGINAL, ["fuzzy", "snort"]).candidates)


def test_review(run):
    turns = run("review --host absurdle jazzy rouse kited belie whelp --json").json["turns"]
    assert [turn["loss"] for turn in turns] == [1, 0, 0, 0, 0]
    assert not any(turn["estimate"] for turn in turns)


def test_a_saved_tree_plays_against_it(run):
    run("solve --words original --opener salet --out salet.tree")
    document = run("verify salet.tree --host absurdle --json").json
    guesses = [reply["guess"] for reply in document["replies"]]
    assert (document["valid"], guesses[0], played(ORIGINAL, guesses).won) == (True, "salet", True)
    assert f"wins in {len(guesses)}" in run("verify salet.tree --host absurdle").out


@pytest.mark.parametrize(
    "command", ["absurdle", "review --host absurdle", "suggest --host absurdle"]
)
def test_its_hard_mode_is_the_strict_one_in_every_command(run, command):
    # Wordle's hard mode would let the grey letters of the first guess return.
    ran = run(f"{command} --hard agile angry")
    assert (ran.code, "not legal in strict mode" in ran.err) == (2, True)


def test_a_win_in_hard_mode_is_played_and_taken_by_the_host(run):
    win = run("absurdle --hard aiery --json").json
    assert (len(win["win"]), win["proven"]) == (3, True)
    typed = "\n".join(["aiery", "angry", *win["win"], ""])
    played = run("play --host absurdle --hard --json", typed, by_hand=True).json
    assert (played["guesses"], played["solved"]) == (["aiery", *win["win"]], True)


@pytest.mark.parametrize("rule", [cluewise.TILES, cluewise.PEAKS], ids=["tiles", "peaks"])
def test_long_words_have_the_same_ties(rule):
    game = random_game(1, rule, "normal", (30, 40), (5, 9), [None], [13])
    for guess in game.guesses:
        feedback, _ = oracle.absurdle_keeps(oracle.scorer(rule), guess, game.secrets)
        assert cluewise.adversary()(game.start(), guess) == feedback


def test_verify_takes_its_hard_mode_to_be_strict(run):
    run("solve --game mastermind --pegs 3 --colors 3 --strict --out tree.json")
    assert "strict mode" in run("verify tree.json --host absurdle --hard").out


def test_a_guess_is_not_graded_as_if_there_were_a_secret():
    game = cluewise.Game(cluewise.TILES, ["batch", "catch", "hatch"], ["fuzzy"])
    assert Absurdle(game).grade("fuzzy", None) is None
