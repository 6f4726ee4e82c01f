"""Sweeps on a real Dask scheduler and real worker processes, on loopback."""

import json
import signal
import socket
import subprocess
import sys
from pathlib import Path

import distributed
import pytest
from processes import CLUEWISE, free_port, wait_until

from cluewise import Sweep
from cluewise.vocabulary import wordlists

OPENERS = ",".join(["aback", *wordlists.read("common")[50::150]])
SWEEP = f"sweep --words common --openers {OPENERS} --json"


class Cluster:
    def __init__(self):
        self.processes = []
        port = free_port()
        self.address = f"tcp://127.0.0.1:{port}"
        self.scheduler = self._dask("scheduler", "--port", str(port))

    def _dask(self, *arguments):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        return self.start([sys.executable, "-m", "dask", *arguments, *local], subprocess.DEVNULL)

    def start(self, command, output):
        self.processes.append(subprocess.Popen(command, stdout=output, stderr=output, text=True))
        return self.processes[-1]

    def add_worker(self):
        return self._dask("worker", self.address, "--nthreads", "1", "--no-nanny")

    def sweep(self, arguments):
        command = [*CLUEWISE, *arguments.split(), "--cluster", self.address]
        return self.start(command, subprocess.PIPE)


def executing(client):
    return list(client.run(lambda dask_worker: dask_worker.state.executing_count).values())


@pytest.fixture
def cluster(run):
    cluster = Cluster()
    try:
        with distributed.Client(cluster.address, timeout=120, set_as_default=False) as client:
            cluster.client = client
            yield cluster
    finally:
        for process in cluster.processes:
            with process:
                process.kill()


def rows_in(path):
    return Path(path).read_bytes().count(b"\n") - 1 if Path(path).exists() else 0


def test_a_worker_dies_and_the_rows_equal_a_local_runs(cluster, run):
    doomed, _ = cluster.add_worker(), cluster.add_worker()
    cluster.client.wait_for_workers(2, timeout=120)
    sweep = cluster.sweep(f"{SWEEP} --out far.jsonl --trees far")
    wait_until(lambda: rows_in("far.jsonl") >= 5 and executing(cluster.client) == [1, 1])
    doomed.kill()
    assert rows_in("far.jsonl") < len(OPENERS.split(","))
    out, err = sweep.communicate()
    assert (sweep.returncode, "Traceback" in err) == (0, False), err

    assert json.loads(out) == run(f"{SWEEP} --out near.jsonl --trees near").json
    assert Sweep.load("far.jsonl") == Sweep.load("near.jsonl")
    assert Path("far/aback.json").read_text() == Path("near/aback.json").read_text()

    def solvers_made():
        from cluewise.sweeping.cluster import _warm_solver

        return _warm_solver.cache_info().misses

    assert list(cluster.client.run(solvers_made).values()) == [1]


def test_waiting_for_a_worker_leaving_it_and_losing_the_scheduler(cluster):
    endless = "sweep --game hurdle --openers cones --out log.jsonl"
    sweep = cluster.sweep(endless)
    assert "waiting for a worker" in sweep.stderr.readline()
    cluster.add_worker()
    wait_until(lambda: executing(cluster.client) == [1])
    sweep.send_signal(signal.SIGINT)
    err = sweep.stderr.read()
    assert (sweep.wait(), "Traceback" in err) == (130, False), err
    wait_until(lambda: executing(cluster.client) == [0])

    sweep = cluster.sweep(endless)
    wait_until(lambda: executing(cluster.client) == [1])
    cluster.client.close()
    cluster.scheduler.kill()
    _, err = sweep.communicate()
    assert (sweep.returncode, "Traceback" in err) == (2, False)
    assert err.splitlines()[-1].startswith("Error: lost the scheduler at")


@pytest.mark.parametrize("kind", ["closed", "silent", "nonsense"])
def test_a_scheduler_that_cannot_be_reached(kind, run):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if kind == "silent":
            ours.listen()
        address = (
            f"{'nonsense' if kind == 'nonsense' else 'tcp'}://127.0.0.1:{ours.getsockname()[1]}"
        )
        command = [*CLUEWISE, *SWEEP.split(), "--out", "log.jsonl", "--cluster", address]
        ran = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1), ran.stderr
    assert f"cannot reach a Dask scheduler at '{address}'" in ran.stderr
