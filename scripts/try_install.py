"""Use the cluewise that is on PATH as a new user would. It runs on any system, with no test tools.

Usage: python scripts/try_install.py [plot] [sql] [web]

Name the extras that are installed. The others must be missing.
"""

import contextlib
import datetime
import functools
import http.server
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from collections.abc import Iterator
from importlib import resources
from pathlib import Path

import cluewise

CLUES = "crane y.y.. sloth ...yg"
PATIENCE_SECONDS = 300


def expect(wanted: str, command: str, typed: str = "", encoding: str = "utf-8") -> None:
    """Fails unless the command prints the text. An argument has a tilde in place of a space."""
    ran = subprocess.run(
        ["cluewise", *(word.replace("~", " ") for word in command.split())],
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding=encoding,
        env=os.environ | {"PYTHONIOENCODING": encoding},
        timeout=PATIENCE_SECONDS,
    )
    if wanted not in ran.stdout or "Traceback" in ran.stdout:
        sys.exit(f"Expected {wanted!a} from cluewise {command!a}, but got:\n{ran.stdout!a}")


@contextlib.contextmanager
def running(command: str) -> Iterator["subprocess.Popen[str]"]:
    """It is killed when the block ends. On Windows, killing the launcher might spare its Python."""
    arguments = [sys.executable, "-m", "cluewise", *command.split()]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as child:
        try:
            yield child
        finally:
            child.kill()


def advice() -> None:
    package = resources.files("cluewise")
    assert all((package / name).is_file() for name in ("py.typed", "_core.pyi", "data/NOTICE"))
    version = subprocess.check_output([sys.executable, "-m", "cluewise", "--version"], text=True)
    expect(version.strip(), "--version")
    expect("Best guess: blimp", f"suggest {CLUES}")
    expect("Best guess: blimp", "assist", "crane y.y..\nsloth ...yg\n")
    expect("_CLUEWISE_COMPLETE", "completion bash")


def pipes_in_other_encodings() -> None:
    for encoding, row in [("utf-8", "🟨⬛🟨⬛⬛"), ("cp1252", "\ny.y.."), ("cp437", "\ny.y..")]:
        expect(row, "play --secret watch", "crane\nwatch\n", encoding)


def proofs() -> None:
    salet = "solve --words original --opener salet --threads 2 --out é~и/salet.json"
    Path("é и").mkdir()
    for _ in ("written", "replaced"):
        expect("Total 7920", salet)
    expect("Valid.", "verify é~и/salet.json")
    small = "--game mastermind --pegs 3 --colors 4"
    expect("Total 206", f"solve {small} --certificate proof.gz --checkpoint state.json")
    expect("the least total is 206", "check proof.gz")


def a_killed_sweep() -> None:
    openers = "crate,trace,slate,crane,least,stale,react,carte,heart,house,money,fuzzy"
    sweep, journal = f"sweep --words original --openers {openers}", Path("sweep.jsonl")
    with running(f"sweep --words original --out {journal} --workers 2"):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not journal.exists() or journal.read_bytes().count(b"\n") < 3:
            assert time.monotonic() < deadline
            time.sleep(0.05)
        expect("another sweep", f"{sweep} --out {journal}")
    before = journal.read_bytes().rpartition(b"\n")[0]
    expect("crate", f"{sweep} --out {journal} --csv sweep.csv --trees trees")
    assert journal.read_bytes().startswith(before)
    expect("Total 7926", "verify trees/crate.json")
    assert b"\r\r" not in Path("sweep.csv").read_bytes()


def the_history() -> None:
    """The store lacks only yesterday, which a stand-in for the publisher has."""
    yesterday = datetime.date.today() - datetime.timedelta(1)
    days = (yesterday - datetime.date(2021, 6, 19)).days
    words = random.Random(0).choices(cluewise.wordle("original").secrets, k=days)
    Path("answers.txt").write_text("".join(f"#{day} {word}\n" for day, word in enumerate(words)))
    expect(f"holds {days:,} answers", "history import answers.txt")
    record = {"solution": "watch", "print_date": str(yesterday)}
    Path(f"{yesterday}.json").write_text(json.dumps(record))
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=Path.cwd())
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as publisher:
        threading.Thread(target=publisher.serve_forever, daemon=True).start()
        source = f"http://127.0.0.1:{publisher.server_port}/"
        expect(f"holds {days + 1:,} answers", f"history update --source {source}")
        publisher.shutdown()
    expect("Wordle on today", f"suggest {CLUES}")
    expect("hard", "config set hard true")
    expect("hard mode", f"suggest {CLUES}")


def database(name: str) -> None:
    for words in (["batch", "hatch", "crane"], ["batch", "hatch", "match", "crane"]):
        Path("words.txt").write_text("\n".join(words))
        expect(name, f"db build --vocabfile words.txt --dbfile {name} --resetup")
        count = "SELECT~'pairs:'~||~count(*)~FROM~feedback"
        expect(f"pairs:{len(words) ** 2}", f"db query --dbfile {name} {count}")


def sqlite() -> None:
    database("words#é.db")


def sql() -> None:
    database("words.duckdb")


def plot() -> None:
    expect("salet.svg", "plot histogram é~и/salet.json --out salet.svg")
    assert b"<svg" in Path("salet.svg").read_bytes()


def web() -> None:
    with running("serve --port 0") as server:
        assert server.stdout is not None
        address = server.stdout.readline().split()[-1]
        fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        assert b"<title>" in fetch(address).read()
        assert "javascript" in fetch(f"{address}static/main.js").headers["Content-Type"]
        asked, headers = json.dumps({"clues": CLUES}).encode(), {"Content-Type": "application/json"}
        reply = fetch(urllib.request.Request(f"{address}api/suggest", asked, headers))
        assert json.load(reply)["best"]["guess"] == "blimp"


def main() -> None:
    jobs = [advice, pipes_in_other_encodings, proofs, a_killed_sweep, sqlite]
    extras = {
        sql: "db build --dbfile words.duckdb",
        plot: "plot radial é~и/salet.json --out salet.png",
        web: "serve",
    }
    jobs += [*(extra for extra in extras if extra.__name__ in sys.argv), the_history]
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ |= {"CLUEWISE_HOME": str(Path(folder, "home")), "NO_PROXY": "127.0.0.1"}
        for job in jobs:
            job()
            print(f"Works: {job.__name__.replace('_', ' ')}", flush=True)
        for extra, command in extras.items():
            if extra not in jobs:
                expect(f"needs the {extra.__name__} extra", command)


if __name__ == "__main__":
    main()
