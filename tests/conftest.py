import json
import shlex
from dataclasses import dataclass

import pytest
from hypothesis import settings

from cluewise import cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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

    def run(line):
        code = cli.run(shlex.split(line))
        return Ran(code, *capsys.readouterr())

    return run
