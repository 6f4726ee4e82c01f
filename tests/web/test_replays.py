"""Games that each request rebuilds."""

import json

import pytest
from support import chats
from support.oracle import tiles

import cluewise
from cluewise.api import limits, replays
from cluewise.api.requests import Replay, ReplayHint
from cluewise.application.league import from_exports
from cluewise.io.chats.exports import Export
from cluewise.io.share import parse_share
from cluewise.model.errors import IllegalError
from cluewise.web import responses


def replay(**asked):
    answer = replays.show(Replay.of({"id": "1-2-3"} | asked))
    responses.MatchState.model_validate(answer)
    return answer


def test_an_id_keeps_its_secrets_from_one_version_to_the_next():
    """If this changes, an update gives each game in play other secrets."""
    assert replay(words="original", boards=2, gave_up=True)["secrets"] == ("femme", "spoof")


def test_a_race_is_the_same_when_asked_again_and_hides_its_secret():
    asked = {"words": "original", "strength": 6, "guesses": "pzazz xylyl"}
    answer = replay(**asked)
    replays._rival_guesses.cache_clear()
    assert replay(**asked) == answer
    (secret,) = replay(**asked, gave_up=True)["secrets"]
    assert secret not in json.dumps(answer)
    assert answer["rows"][1] == {"guess": "xylyl", "feedback": tiles("xylyl", secret)}


def test_it_stops_at_the_first_guess_that_is_refused():
    answer = replay(guesses="pzazz zzzzz xylyl")
    assert ([row["guess"] for row in answer["rows"]], "zzzzz" in answer["refused"]) == (
        ["pzazz"],
        True,
    )


def test_other_lists_are_refused():
    fingerprint = replay(words="original")["fingerprint"]
    assert replay(words="original", fingerprint=fingerprint)["refused"] is None
    with pytest.raises(IllegalError, match="the words have changed"):
        replay(words="nyt", fingerprint=fingerprint)


def test_a_game_without_a_turn_limit_says_why_it_ends():
    answer = replay(game="jotto", guesses="fuzzy " * (limits.CLUES + 1))
    assert len(answer["rows"]) == answer["most_guesses"] == limits.CLUES
    assert answer["wording"]["status"][0] == "A game here ends after 40 guesses."


def test_hints_speak_of_codes_and_digits():
    first, second = (
        replays.hint(ReplayHint(id="1", game="mastermind", step=step))["hint"] for step in (1, 2)
    )
    assert (first, "as digit 1" in second) == ("1,296 codes left.", True)


@pytest.mark.parametrize(
    ("asked", "header"),
    [
        ({"mode": "hard"}, "Wordle X/6*"),
        ({"boards": 8}, "Octordle X/13"),
        ({"boards": 3}, "Wordle X/8"),
        ({"host": "absurdle"}, "Absurdle X/-"),
        ({"host": "absurdle", "game": "hurdle"}, "Absurd Hurdle X/-"),
        ({"game": "hurdle"}, "Hurdle X/8"),
        ({"game": "bulls"}, "Bulls & Cows X/-"),
    ],
)
def test_share_text_names_its_game_and_no_puzzle(asked, header):
    share = replay(**asked, gave_up=True)["share"]
    assert share.splitlines()[0] == f"cluewise {header}"
    assert parse_share(share, cluewise.wordle()).puzzle is None


def test_a_won_game_can_be_reviewed_and_is_not_the_daily_wordle():
    (secret,) = replay(gave_up=True)["secrets"]
    share = replay(guesses=f"pzazz {secret}")["share"]
    assert [row.feedback for row in parse_share(share, cluewise.wordle()).rows] == [
        tiles("pzazz", secret),
        "ggggg",
    ]
    posts = [("Mole", chats.share(1010, 3)), ("Toad", share), ("Ratty", f"Day 1,010: {share}")]
    league = from_exports([Export("chat", chats.android(posts).encode())])
    assert [player.name for player in league.players] == ["Mole"]


def test_a_race_does_not_depend_on_one_from_other_clues():
    asked = {"words": "original", "strength": 3, "gave_up": True}
    replays._rival_guesses.cache_clear()
    alone = replay(**asked, clues="crane y.y..")
    replays._rival_guesses.cache_clear()
    replay(**asked, clues="sloth ...yg")
    assert replay(**asked, clues="crane y.y..") == alone
