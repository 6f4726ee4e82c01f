"""The command line, run in this process."""

import contextlib
import io
import json
import shlex
from dataclasses import dataclass
from unittest import mock

from cluewise import cli


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(line, typed=""):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with (
        mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8")),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        code = cli.run(shlex.split(line))
    return Ran(code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
