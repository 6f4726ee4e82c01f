"""Ending another program."""

from unittest import mock

import psutil

from cluewise.io import programs


def test_on_windows_a_child_that_has_ended_spares_no_other(monkeypatch):
    program, ended, running, process = (mock.Mock() for _ in range(4))
    ended.kill.side_effect = psutil.NoSuchProcess(1)
    process.children.return_value = [ended, running]
    monkeypatch.setattr(programs, "sys", mock.Mock(platform="win32"))
    monkeypatch.setattr(psutil, "Process", lambda _: process)
    programs._kill_with_children(program)
    assert (running.kill.called, program.kill.called) == (True, True)
