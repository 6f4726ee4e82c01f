"""A write that is killed or fails leaves the old file, and nothing for ever."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from cluewise.io import drafts, outputs

# Going past the limit on a file's size kills the process, in the middle of its write.
KILLED = """
import resource, signal, sys
from cluewise.io import outputs
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
outputs.write(sys.argv[1], "x" * 1000, lambda _: None, outputs.Safeguards())
"""


def write(path, text="new"):
    outputs.write(path, text, lambda _: None, outputs.Safeguards())


def age(folder):
    for path in folder.rglob("*"):
        os.utime(path, (0, 0))


@pytest.fixture
def killed(tmp_path):
    target = tmp_path / "tree.json"
    target.write_text("old")
    assert subprocess.run([sys.executable, "-B", "-c", KILLED, target]).returncode < 0
    assert (target.read_text(), len(list(tmp_path.glob(".*/draft")))) == ("old", 1)
    return target


def test_the_next_write_of_the_file_clears_its_draft(killed):
    write(killed)
    assert (list(killed.parent.iterdir()), killed.read_text()) == ([killed], "new")


def test_a_later_write_of_any_file_clears_it_too(killed):
    (killed.parent / ".cluewise-cluster").mkdir()
    age(killed.parent)
    write(killed.with_name("other.json"))
    names = sorted(path.name for path in killed.parent.iterdir())
    assert names == [".cluewise-cluster", "other.json", "tree.json"]


def test_a_draft_in_use_stays_however_old(tmp_path):
    with drafts.folder_for(tmp_path / "slow.sqlite") as folder:
        age(tmp_path)
        drafts._drafts_in.cache_clear()
        write(tmp_path / "other.json")
        assert folder.exists()


def test_writers_of_one_file_leave_one_whole_text(tmp_path):
    target, texts = tmp_path / ("x" * 255), [str(n) * 1000 for n in range(40)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda text: write(target, text), texts))
    assert (list(tmp_path.iterdir()), target.read_text() in texts) == ([target], True)


def test_a_draft_in_use_stays_on_a_disk_without_locks(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("filelock.lock_descriptor", refuse)
    with drafts.folder_for(tmp_path / "tree.json") as folder:
        (folder / "draft").write_text("half")
        drafts._drafts_in.cache_clear()
        write(tmp_path / "tree.json")
        assert (folder / "draft").exists()
