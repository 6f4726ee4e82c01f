"""What reaches a pipe, a terminal or a spreadsheet."""

import csv
import io
import subprocess
from pathlib import Path
from unittest import mock

import pytest
from support.inprocess import Keyboard
from support.processes import CLUEWISE
from terminal import Terminal

from cluewise.cli import prompt, streams

HOSTILE = [
    *("\x1b[31mred", "\x1b]0;ti\x1b\\", "\x9b31mab", "ab\u202ecd", "[red]", "<b>ab"),
    *("=1+11", "+1+11", "-1+11", "@SUM1"),
]
WORDS = ["batch", "hatch", "match", "crane"]


@pytest.mark.parametrize("arguments", ["words --list guesses", "suggest --json", "--help", "play"])
def test_a_closed_pipe_ends_quietly(arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*CLUEWISE, *arguments.split()], **pipes) as child:
        child.stdout.close()
        child.stdin.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("redirection", "code", "message"),
    [
        ("<&- >&- 2>&-", 0, ""),
        pytest.param(
            ">/dev/full",
            2,
            "Error: No space left on device\n",
            marks=pytest.mark.skipif(not Path("/dev/full").exists(), reason="it is Linux's"),
        ),
    ],
)
def test_a_stream_that_cannot_be_used(redirection, code, message):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *CLUEWISE, "score", "speed", "abide"]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (ran.returncode, ran.stderr) == (code, message)


@pytest.fixture
def hostile_file(tmp_path):
    path = tmp_path / "[red]\x1b[31m.txt"
    path.write_text("\n".join(WORDS * 4 + HOSTILE), encoding="utf-8")
    return str(path)


@pytest.mark.parametrize("command", ["words", "suggest", "solve", "simulate", "verify"])
def test_a_word_file_cannot_restyle_the_terminal(command, hostile_file):
    tree = [hostile_file] if command == "verify" else []
    terminal = Terminal(command, *tree, "--vocabfile", hostile_file, env={"NO_COLOR": "1"})
    assert terminal.exit_code() == (2 if tree else 0)
    screen = terminal.screen
    colours = {cell.fg for row in screen.buffer.values() for cell in row.values()}
    assert (colours, screen.title, "\u202e" in terminal.text) == ({"default"}, "", False)
    assert "[red]\\x1b[31m.txt" in terminal.text.replace("\n", "")


def test_no_exported_word_is_a_formula(run, hostile_file):
    game = f"--vocabfile '{hostile_file}'"
    run(f"sweep {game} --out sweep.jsonl --csv sweep.csv")
    run(f"solve {game} --out tree.csv")
    for name in ("sweep.csv", "tree.csv"):
        cells = {cell for row in csv.reader(Path(name).read_text().splitlines()) for cell in row}
        assert set(WORDS) <= cells
        assert not any(cell.startswith(tuple("=+-@\t")) for cell in cells)


def test_a_pipe_on_windows_gets_utf8(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    with mock.patch.multiple("sys", platform="win32", stdout=pipe, stderr=pipe):
        streams.prepare()
    pipe.write("שלום")
    assert pipe.buffer.getvalue().decode() == "שלום"


@pytest.mark.parametrize(("platform", "key"), [("win32", "Ctrl-Z"), ("darwin", "Ctrl-D")])
def test_pasting_names_the_key_that_ends_it(platform, key):
    with (
        mock.patch.multiple(
            "sys", platform=platform, stdin=Keyboard(io.BytesIO(b"crane"), "utf-8")
        ),
        mock.patch.object(prompt, "warn") as warn,
    ):
        assert prompt.piped_bytes() == b"crane"
    assert key in warn.call_args.args[0]
