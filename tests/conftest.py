import io
import json
import shlex
import signal
from dataclasses import dataclass

import pytest
from hypothesis import settings

from cluewise import cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _ctrl_c_works():
    """A background job starts with SIGINT ignored, and so would every process that it starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(line, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        code = cli.run(shlex.split(line))
        return Ran(code, *capsys.readouterr())

    return run
