import random
from pathlib import Path

import pytest
from support.games import at, random_game
from support.oracle import Oracle

import cluewise
from cluewise.engine import grading

ORIGINAL = cluewise.wordle("original")
GRID = "🟨⬛🟨⬛⬛\n⬛⬛⬛🟨🟩\n🟩🟩🟩🟩🟩\n"
FEEDBACK = ["y.y..", "...yg", "ggggg"]
DORDLE = (
    "Daily Dordle #31 3/7\n🟨⬛🟨⬛⬛ ⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩 ⬛⬛🟨⬛⬛\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩\n"
)


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_loss_and_luck_agree_with_brute_force(mode):
    for seed in range(12):
        rng = random.Random(seed)
        game = random_game(seed, cluewise.TILES, mode, secrets=(8, 14), turns=[None])
        naive, secret = Oracle(game), rng.choice(game.secrets)

        def value(state, guess=None, naive=naive):
            turns = len(state[0]) + 1
            total = naive.total_with(state, turns, guess) if guess else naive.total(state, turns)
            return total / naive.weight(state)

        state, guesses, expected = naive.start, [], []
        while secret not in guesses:
            guess = secret if len(guesses) == 3 else rng.choice(sorted(state[1]))
            later = naive.after(state, guess).get(naive.score(guess, secret))
            luck = value(state, guess) - 1 - (value(later) if later else 0)
            counts = len(state[0]), len(later[0]) if later else 1
            expected += [*counts, value(state, guess) - value(state), luck]
            state = later
            guesses.append(guess)
        turns = cluewise.review(game, guesses)
        found = [x for turn in turns for x in (turn.before, turn.after, turn.loss, turn.luck)]
        assert found == pytest.approx(expected, abs=1e-8)
        assert not any(turn.estimate for turn in turns)


def test_equal_guesses_get_equal_marks():
    game = ORIGINAL.excluding(word for word in ORIGINAL.secrets if "a" not in word)
    marks = set()
    for word in ("abamp", "blimp", "whomp"):
        turn = cluewise.review(game, ["crane", "sloth", word, "hatch"])[2]
        marks.add((turn.before, turn.best, turn.loss, turn.estimate))
    assert marks == {(5, "blimp", 0, False)}


def test_an_opener_is_graded_against_the_proven_one(run):
    first, _, _ = run("review crane moist joist --words original --json").json["turns"]
    assert first["loss"] == pytest.approx((7930 - 7920) / 2315)
    assert (first["best"], first["estimate"]) == ("salet", False)
    assert (first["before"], first["after"], round(first["mean_n"], 1)) == (2315, 263, 78.7)


def test_estimates_are_marked(run):
    line = "review crane moist joist --words original --turns 7"  # The book lacks this game.
    assert [turn["estimate"] for turn in run(f"{line} --json").json["turns"]] == [
        True,
        False,
        False,
    ]
    assert "~0.002" in run(line).out


def test_a_lost_game_shows_where_the_sure_win_went(run):
    ran = run("review crane sloth batch hatch match patch --secret watch --words common")
    assert "Not solved" in ran.out
    assert "match left a 66.7% chance to win" in ran.out


def test_a_secret_from_the_fallback_can_be_reviewed():
    turns = cluewise.review(cluewise.wordle(), ["tarse", "refix", "kefir"])
    assert [(turn.after, turn.loss == 0) for turn in turns] == [(164, True), (1, False), (1, True)]


def test_every_way_to_give_a_game_gets_the_same_review(run):
    Path("grid").write_bytes(f"Wordle 1,010 3/6\r\n{GRID}".encode("utf-16"))
    with_words = "".join(
        f"{row} {word}\n"
        for row, word in zip(GRID.split(), ["CRANE", "SLOTH", "WATCH"], strict=True)
    )
    expected = run("review --words common --json crane sloth watch").json["turns"]
    assert [turn["feedback"] for turn in expected] == FEEDBACK
    for arguments, typed in [
        ("crane y.y.. sloth ---yg watch ggggg", ""),
        ("crane,sloth,watch --share grid --secret watch", ""),
        ("--share -", with_words),
        (f"'my game today\n{with_words}'", ""),
    ]:
        assert run(f"review --words common --json {arguments}", typed).json["turns"] == expected


@pytest.mark.parametrize(
    ("text", "typed", "puzzle", "mode"),
    [
        (
            "Wordle 1’204 3/6*\n🟨⬛🟨⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩",
            "crane latch watch",
            1204,
            "hard",
        ),
        ("🟨❌🟨❌❌ `crane`\n❌❌❌🟨🟩 `sloth`\n🟩🟩🟩🟩🟩 `watch`", "", None, "normal"),
        (f"Wordle 640 3/6\n{GRID}\ncrane\nsloth\nwatch", "", 640, "normal"),
        (f"Sam got 4/6 today\nWordle 640 3/6\n{GRID}", "crane sloth watch", 640, "normal"),
    ],
)
def test_share_text_is_reviewed_as_it_was_meant(text, typed, puzzle, mode, run):
    found = run(f"review --words original --json --share - {typed}", text).json
    assert (found["puzzle"], found["mode"], found["solved"]) == (puzzle, mode, True)
    assert [turn["guess"] for turn in found["turns"]] == (typed or "crane sloth watch").split()


@pytest.mark.parametrize(
    ("text", "typed"), [(DORDLE, "crane watch joist"), (f"{DORDLE}crane watch joist", "")]
)
def test_share_text_tells_how_many_boards_there_are(text, typed, run):
    found = run(f"review --words original --json --share - {typed}", text).json
    assert [turn["feedback"] for turn in found["turns"]] == ["y.y../.....", "ggggg/..y..", "/ggggg"]
    assert found["solved"]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (f"{GRID.strip()} lucky", "", "no words: give the guesses, or the secret (--secret)"),
        (GRID.replace("\n", " CRANE\n", 1), "", "no word for rows 2 and 3"),
        (GRID, "crane watch", "3 rows, for 2 guesses"),
        (DORDLE, "", "no words: give the guesses"),
        (DORDLE, "--boards 1", "2 boards, and this game has 1: give --boards 2"),
        (DORDLE, "crane watch joist --secret joist,watch", "row 1 has"),
    ],
)
def test_share_text_that_leaves_something_open(text, options, message, run):
    assert message in run(f"review --words original --share - {options}", text).err


def test_a_grid_without_words_lists_the_guesses_that_could_have_made_it(run):
    rows = run("review --words original --secret watch --share - --json", GRID).json["rows"]
    for row, played in zip(rows, ["crane", "sloth", "watch"], strict=True):
        giving = {
            w for w in ORIGINAL.guesses if cluewise.TILES.score(w, "watch") == row["feedback"]
        }
        assert (set(row["guesses"]), row["count"]) == (giving, len(giving))
        assert played in giving
    assert run("review --secret fuzzy --share -", "🟨🟨🟨🟨🟨").code == 1


def test_one_string_is_not_taken_for_a_list_of_words():
    game = cluewise.wordle("original")
    with pytest.raises(cluewise.IllegalError, match="not the string 'crane moist'"):
        cluewise.review(game, "crane moist")
    with pytest.raises(cluewise.IllegalError, match="not the string 'crane'"):
        cluewise.simulate(game, against="crane")


def test_scores_follow_their_definitions(run):
    found = run("review crane sloth abamp watch --words original --json").json
    scores = [(turn["scores"]["skill"], turn["scores"]["luck"]) for turn in found["turns"]]
    assert scores == [(98, 51), (77, 21), (99, 35), (99, 75)]
    assert found["scores"] == {"skill": 93, "luck": 32}
    assert [turn["expected"] for turn in found["turns"]][2:] == [1.4, 1.0]
    end = cluewise.play(ORIGINAL, cluewise.optimal(), cluewise.keeper("watch"))
    assert found["bot"] == [clue.guess for clue in end.clues]


def test_the_bots_own_game_has_full_skill_and_a_wasted_guess_none(run):
    bot = run("review crane moist joist --json").json["bot"]
    assert cluewise.game_scores(cluewise.review(cluewise.wordle(), bot)).skill == 99
    wasted = cluewise.review(ORIGINAL, ["salet", "salet", "blunt"])[1]
    assert wasted.scores == cluewise.Scores(0, 50)
    assert cluewise.review(ORIGINAL, ["blunt"])[0].scores.luck == 99


def test_on_the_last_turn_only_the_chance_counts():
    game = cluewise.wordle("original", turns=3)
    skills = {
        word: cluewise.review(game, ["crane", "sloth", word], "watch")[2].scores.skill
        for word in ("batch", "hatch", "watch", "blimp")
    }
    assert skills == {"batch": 99, "hatch": 99, "watch": 99, "blimp": 0}


def test_there_is_no_bot_where_the_secret_is_unknown(run):
    assert run("review crane y.y.. sloth ...yg --words original --json").json["bot"] == []


def test_several_boards(run):
    line = "review --words original --json"
    found = run(f"{line} --boards 2 --secret joist,watch crane moist joist blimp hatch watch").json
    turns = found["turns"]
    assert [turn["feedback"] for turn in turns][2:4] == ["ggggg/....y", "/....."]
    assert [(turn["before"], turn["after"]) for turn in turns][:2] == [(4630, 290), (290, 9)]
    assert [turn["estimate"] for turn in turns] == [True] * 3 + [False] * 3
    assert (found["solved"], {"joist", "watch"} <= set(found["bot"])) == (True, True)
    clues = " ".join(f"{turn['guess']} {turn['feedback']}" for turn in turns)
    assert run(f"{line} {clues}").json == found
    assert "--secret" in run("review --boards 2 crane moist").err
    assert "row 1 has" in run(f"{line} {clues} --secret watch,joist").err


def test_guesses_that_split_the_likely_words_alike_get_one_skill():
    position = at(cluewise.wordle(), "carte g...g snarf ..... shiny .gg..")
    assert set(position.candidates) == {"chive", "chide", "chime"}
    assert len({grading.grade(position, word).skill for word in ("blond", "reedy")}) == 1


def test_the_report_says_where_the_likely_words_ran_out(run):
    said = "After brief no likely answer fits, so every legal word counts."
    assert run("review tarse filon brief kefir").out.count(said) == 1
    on_boards = run("review --boards 2 tarse filon brief kefir watch --secret watch,kefir").out
    assert said.replace("fits", "fits on board 2") in on_boards
