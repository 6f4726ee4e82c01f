"""The instruction set is chosen when the core loads, so another one needs another process."""

import os
import subprocess
import sys

import pytest
from support.paths import TESTS

from cluewise import _core


def python_on(setting, *arguments):
    environment = os.environ | {"CLUEWISE_BASELINE": setting}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_the_baseline_can_be_forced():
    ran = python_on("1", "-c", "from cluewise import _core; print(_core.INSTRUCTION_SET)")
    assert ran.stdout in ("baseline\n", "neon\n")


@pytest.mark.parametrize("setting", ["1", "avx2"])
def test_narrower_vectors_give_the_same_feedback_and_signature(setting):
    if setting not in {"avx512": ("1", "avx2"), "avx2": ("1",)}.get(_core.INSTRUCTION_SET, ()):
        pytest.skip("the other tests run the widest vectors that this processor has")
    # `make sanitize` holds both instruction sets to the oracle. This checks the optimised build.
    tests = [
        TESTS / "conformance/test_every_rule.py::test_the_core_splits_as_the_rule_does",
        TESTS / "engine/test_signature.py",
    ]
    ran = python_on(setting, "-m", "pytest", "-qx", "-p", "no:cacheprovider", *tests)
    assert ran.returncode == 0, ran.stdout
