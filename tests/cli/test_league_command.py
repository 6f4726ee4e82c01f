"""`league`: what it prints, and the files that it writes."""

import csv
import json
from pathlib import Path

import pytest
from support import chats
from support.chats import share

POSTS = [("Toad", share(1, 3, hard=True)), ("Möle", share(1, "X")), ("Möle", share(2, 4))]


def save(posts, name="chat.txt"):
    Path(name).write_text(chats.android(posts), "utf-8")


def test_the_report(run):
    save([*POSTS, POSTS[0]])
    ran = run("league chat.txt")
    assert (ran.code, ran.err) == (0, "")
    assert ran.out.splitlines() == [
        "3 games by 2 players, puzzles 1 to 2.",
        "",
        "rank  name  games  mean  lost  hard  streak  longest",
        "   1  Toad      1  3.00     0     1       1        1",
        "   2  Möle      2  5.50     1     0       1        1",
        "",
        "Head to head: each row's wins and losses on common puzzles",
        "      Toad  Möle",
        "Toad         1-0",
        "Möle   0-1",
        "",
        "A lost game counts as 7 guesses. "
        "A streak is puzzles solved in a row: a loss or a missed day ends it.",
        "Skipped 1 share: 1 posted again.",
    ]


def test_json_from_a_pipe(run):
    found = run("league - --json", chats.ios(POSTS)).json
    figures = [[one[key] for key in ("name", "games", "mean", "lost")] for one in found["players"]]
    assert figures == [["Toad", 1, 3, 0], ["Möle", 2, 5.5, 1]]
    lost = {"player": "Möle", "puzzle": 1, "guesses": 6, "solved": False, "hard": False}
    assert found["games"][0] == lost


def test_a_chat_without_results_is_an_answer_of_no(run):
    save([("Toad", "Poop-poop!")])
    ran = run("league chat.txt --csv table.csv")
    assert (ran.code, "no Wordle result" in ran.out, Path("table.csv").exists()) == (1, True, False)


def test_the_encoding_can_be_given(run):
    Path("chat.txt").write_text(chats.android([("Жаба", "Wordle 1 3/6")]), "koi8-r")
    assert run("league chat.txt --encoding koi8-r --json").json["players"][0]["name"] == "Жаба"
    assert "--encoding" in run("league chat.txt --encoding utf-8").err


def test_a_name_cannot_restyle_the_terminal(run):
    names = ["\x1b[2JToad\x02", "Mole\n\ud800", "`force` 👩\u200d🌾"]
    posts = [chats.telegram_post(name, share(1, 3)) for name in names]
    Path("chat.json").write_text(json.dumps({"messages": posts}))
    shown = run("league chat.json").out
    assert all(name in shown for name in ("�[2JToad�", "Mole �", names[2]))


def test_names_stay_text_in_a_spreadsheet(run):
    changed = ["=1+1", "@x", "+49 170 000", "-x", "007", "1e5", "(5)", "May 5", "TRUE", "#N/A"]
    kept = ["Toad", "蛙", "Mole 2", "May", 'a;=1,"b"']
    save([(name, share(1, 3)) for name in changed + kept])
    run("league chat.txt --csv table.csv")
    content = Path("table.csv").read_text("utf-8")
    assert content.startswith("\ufeffname,rank,games,mean,lost,")
    names = {row[0] for row in csv.reader(content.splitlines()[1:])}
    assert names == {*(f"'{name}" for name in changed), *kept}


@pytest.mark.parametrize(("flag", "out"), [("--csv", "out.csv"), ("--plot", "out.svg")])
def test_only_an_earlier_output_of_this_league_is_replaced(flag, out, run):
    save(POSTS[:2], "early.txt")
    save(POSTS)
    save([("Stoat", share(1, 3))], "other.txt")
    Path(out).write_text("Notes")
    assert "was not made by cluewise" in run(f"league early.txt {flag} {out}").err
    assert run(f"league early.txt {flag} {out} --force").code == 0
    early = Path(out).read_bytes()
    assert (run(f"league other.txt {flag} {out}").code, Path(out).read_bytes()) == (2, early)
    assert run(f"league chat.txt {flag} {out}").code == 0
    assert Path(out).read_bytes() != early


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Missing argument"),
        ("gone.txt", "cannot read gone.txt"),
        ("chat.txt --csv chat.txt", "also an input"),
        ("chat.txt --csv -", "need names"),
        ("chat.txt --csv a.png --plot ./a.png", "a.png is named twice"),
        ("chat.txt --csv a.csv --plot a.gif", "must end in .png"),
    ],
)
def test_refusals_write_nothing(arguments, cause, run):
    save(POSTS)
    ran = run(f"league {arguments}")
    assert (ran.code, cause in ran.err, ran.out) == (2, True, ""), ran.err
    assert [path.name for path in Path().iterdir()] == ["chat.txt"]
