"""A proof that is killed three times, and one that loses a worker, in about five minutes."""

import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import distributed
from timing import CLUEWISE, print_header, print_row, run

from cluewise.engine.solver.ledger import SECONDS_BETWEEN_SAVES

SECONDS_TO_START = 4


def killed_three_times(solve: list[str], folder: Path) -> bool:
    """Returns whether each kill came while the proof was running."""
    command, were_running = [*solve, "--checkpoint", "state.json"], []
    for _ in range(3):
        with subprocess.Popen([*command, "--threads", "1"], cwd=folder) as proof:
            time.sleep(SECONDS_BETWEEN_SAVES + SECONDS_TO_START)
            were_running.append(proof.poll() is None)
            proof.kill()
    run(command, folder)
    return all(were_running)


def with_a_lost_worker(solve: list[str], folder: Path) -> bool:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    address = f"tcp://127.0.0.1:{port}"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = ["worker", address, "--nthreads", "1", "--no-nanny"]
    processes = [
        subprocess.Popen([sys.executable, "-m", "dask", *role, *local], stderr=subprocess.DEVNULL)
        for role in (["scheduler", "--port", str(port)], worker, worker)
    ]
    try:
        with distributed.Client(address, timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
        command = [*solve, "--cluster", address]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as proof:
            time.sleep(2 * SECONDS_TO_START)
            was_running = proof.poll() is None
            processes[-1].kill()
        return was_running and proof.returncode == 0
    finally:
        for process in processes:
            with process:
                process.kill()


def main() -> None:
    print_header("List", "Disturbance", "The same tree")
    are_same = []
    for words, disturb in [("original", with_a_lost_worker), ("daily --hard", killed_three_times)]:
        with tempfile.TemporaryDirectory() as name:
            folder, solve = Path(name), [CLUEWISE, "solve", "--words", *words.split(), "--out"]
            was_disturbed = disturb([*solve, "disturbed.json"], folder)
            run([*solve, "calm.json"], folder)
            trees = {(folder / file).read_text() for file in ("disturbed.json", "calm.json")}
            are_same.append(was_disturbed and len(trees) == 1)
            print_row(words, disturb.__name__.replace("_", " "), "yes" if are_same[-1] else "no")
    sys.exit(0 if all(are_same) else "A disturbed proof ends otherwise.")


if __name__ == "__main__":
    main()
