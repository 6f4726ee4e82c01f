import json
from pathlib import Path

from signature import signature


def test_results_and_node_counts_are_as_tracked():
    assert signature() == json.loads((Path(__file__).parent / "signature.json").read_text())
