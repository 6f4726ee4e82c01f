"""Sweeps on a real Dask scheduler and real worker processes, on loopback."""

import contextlib
import http.client
import json
import os
import re
import signal
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import dask
import distributed
import psutil
import pytest
from support.marks import slow
from support.paths import ROOT
from support.processes import CLUEWISE, free_port, wait_until

import cluewise
from cluewise import CluewiseError, Sweep
from cluewise.model import wordlists
from cluewise.sweeping.cluster import _security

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


@pytest.mark.slow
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


@pytest.mark.parametrize("joins_late", [False, slow(True)])
def test_a_worker_with_another_version(joins_late, cluster, tmp_path, monkeypatch):
    other = tmp_path / "other"
    (other / "cluewise-0.9.dist-info").mkdir(parents=True)
    (other / "cluewise-0.9.dist-info/METADATA").write_text("Name: cluewise\nVersion: 0.9\n")
    # Its code lacks what a task needs. An older Dask asks the module for its version.
    (other / "sitecustomize.py").write_text(
        "import sys, cluewise; cluewise.__version__ = '0.9'\n"
        "sys.modules['cluewise.sweeping'] = None"
    )
    if joins_late:
        sweep = cluster.sweep(f"{SWEEP} --out log.jsonl")
        assert "waiting for a worker" in sweep.stderr.readline()
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONPATH", str(other))
        cluster.add_worker()
    if not joins_late:
        cluster.client.wait_for_workers(1, timeout=120)
        sweep = cluster.sweep(f"{SWEEP} --out log.jsonl")
    _, err = sweep.communicate(timeout=120)
    assert (sweep.returncode, err.count("\n")) == (2, 1), err
    assert f"has cluewise 0.9, and this machine has {cluewise.__version__}" in err


@pytest.mark.parametrize("kind", [slow("closed"), slow("silent"), "nonsense"])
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


class Recipe:
    """The manual's own commands, with loopback for HOST and a folder of ours for the home."""

    def __init__(self, home):
        page = (ROOT / "docs" / "analysis.md").read_text("utf-8")
        port = free_port()
        section = page.partition("## On a cluster")[2]
        section = section.replace("HOST", "127.0.0.1").replace("8786", str(port))
        self.make_key, self.settings, commands = re.findall(r"```sh\n(.*?)```", section, re.S)
        self.scheduler, worker, self.sweep = commands.splitlines()
        self.worker = f"{worker} --host 127.0.0.1 --nthreads 1"
        self.address = f"tls://127.0.0.1:{port}"
        self.home = home
        self.pem = str(home / ".cluewise-cluster" / "tls.pem")
        self.processes = []
        assert self.finish(self.make_key)[0] == 0

    def start(self, script, output):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        return subprocess.Popen(
            ["sh", "-c", script],
            cwd=self.home,
            env=os.environ | {"HOME": str(self.home), "PATH": path},
            stdout=output,
            stderr=output,
            text=True,
            start_new_session=True,
        )

    def finish(self, script):
        with self.start(script, subprocess.PIPE) as process:
            try:
                _, err = process.communicate(timeout=120)
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
                raise
        return process.returncode, err


def certificates(trusted, shown):
    tls = "distributed.comm.tls"
    return dask.config.set({f"{tls}.ca-file": trusted, f"{tls}.client.cert": shown})


@pytest.fixture(scope="module")
def recipe(tmp_path_factory):
    recipe = Recipe(tmp_path_factory.mktemp("home"))
    try:
        for command in (recipe.scheduler, recipe.worker):
            recipe.processes.append(recipe.start(recipe.settings + command, subprocess.DEVNULL))
        with (
            certificates(recipe.pem, recipe.pem),
            distributed.Client(recipe.address, timeout=120, set_as_default=False) as client,
        ):
            client.wait_for_workers(1, timeout=120)
        yield recipe
    finally:
        for process in recipe.processes:
            with process:
                os.killpg(process.pid, signal.SIGKILL)


@pytest.fixture(scope="module")
def strangers_pem(tmp_path_factory):
    return Recipe(tmp_path_factory.mktemp("stranger")).pem


def test_a_sweep_by_the_manuals_recipe_equals_a_local_one(recipe, run):
    few = "--words common --openers crate,trace"
    code, err = recipe.finish(recipe.settings + recipe.sweep.replace("--words nyt", few))
    assert code == 0, err
    with certificates(recipe.pem, recipe.pem):
        game = cluewise.wordle("common")
        cluewise.sweep(game, "far.jsonl", openers=["crate", "trace"], cluster=recipe.address)
    assert run(f"sweep {few} --out near.jsonl").code == 0
    near = Sweep.load("near.jsonl")
    assert Sweep.load(recipe.home / "nyt.jsonl") == Sweep.load("far.jsonl") == near


def test_the_recipes_key_is_private_and_never_replaced(recipe):
    key = Path(recipe.pem)
    assert (key.parent.stat().st_mode & 0o077, key.stat().st_mode & 0o077) == (0, 0)
    before = key.read_bytes()
    assert recipe.finish(recipe.make_key)[0] != 0
    assert key.read_bytes() == before


def test_every_port_of_the_recipe_wants_the_key_or_serves_nothing(recipe, strangers_pem):
    def greeting(address, pem):
        """Dask speaks first to a client that it has let in."""
        context = ssl.create_default_context(cafile=recipe.pem)
        context.check_hostname = False
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
        if pem:
            context.load_cert_chain(pem)
        try:
            with socket.create_connection(address, 120) as plain, context.wrap_socket(plain) as tls:
                return tls.recv(1)
        except (ssl.SSLError, ConnectionError):
            return b""

    def pages(address):
        with contextlib.closing(http.client.HTTPConnection(*address, timeout=120)) as connection:
            connection.request("GET", "/sitemap.json")
            return json.load(connection.getresponse())["paths"]

    shells = [psutil.Process(process.pid) for process in recipe.processes]
    ports = {
        tuple(connection.laddr)
        for shell in shells
        for process in (shell, *shell.children(recursive=True))
        for connection in process.net_connections()
        if connection.status == psutil.CONN_LISTEN
    }
    assert {host for host, _ in ports} == {"127.0.0.1"}
    with (
        certificates(recipe.pem, recipe.pem),
        distributed.Client(recipe.address, set_as_default=False) as client,
    ):
        (worker,) = client.scheduler_info()["workers"].values()
        (address,) = client.nthreads()
    guarded = {
        distributed.comm.get_address_host_port(each)
        for each in (recipe.address, address, worker["nanny"])
    }
    for port in guarded:
        answers = [bool(greeting(port, pem)) for pem in (recipe.pem, None, strangers_pem)]
        assert answers == [True, False, False]
    assert [pages(port) for port in ports - guarded] == [["/sitemap.json"]] * 2


def test_the_recipe_starts_nothing_without_its_settings(recipe):
    for command in (recipe.scheduler, recipe.worker):
        code, err = recipe.finish(command)
        assert (code, "TLS expects a `ssl_context`" in err) == (1, True), err


@pytest.mark.parametrize(
    ("trusted", "shown", "message"),
    [
        (None, None, "Dask's settings name none"),
        ("ours", None, "Dask's settings name none"),
        ("ours", "absent", "cannot be read"),
        ("ours", "garbage", "cannot be read"),
        ("ours", "stranger's", "need the same certificate"),
        ("stranger's", "ours", "need the same certificate"),
    ],
)
def test_a_missing_or_wrong_certificate(
    trusted, shown, message, recipe, strangers_pem, run, caplog
):
    Path("garbage").write_text("no key")
    files = {"ours": recipe.pem, "stranger's": strangers_pem}
    with certificates(files.get(trusted), files.get(shown, shown)):
        ran = run(f"{SWEEP} --out log.jsonl --cluster {recipe.address}")
    assert (ran.code, ran.err.count("\n"), caplog.text) == (2, 1, ""), ran.err
    assert message in ran.err


@pytest.mark.parametrize(
    "address",
    [
        "tcp://192.0.2.1:8786",
        "192.0.2.1:8786",
        "tcp://0.0.0.0:8786",
        "tcp://:8786",
        "tcp://[2001:db8::1]:8786",
        "tcp://127.0.0.1.invalid:8786",
        "ws://host.invalid:8786",
        "tls://tcp://host.invalid:8786",
    ],
)
def test_a_plain_address_elsewhere_is_refused(address):
    # This function only reads the address, so even a broken one connects to nothing.
    with pytest.raises(CluewiseError, match="is not a tls:// address"):
        _security(address)


def test_a_sweep_checks_its_address_first(run):
    ran = run(f"{SWEEP} --out log.jsonl --cluster no-such-scheme://")
    assert (ran.code, "is not a tls:// address" in ran.err) == (2, True)


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:1", "localhost:1", "tcp://[::1]:1"])
def test_plain_loopback_is_allowed_unless_dask_requires_encryption(address):
    assert not _security(address).require_encryption
    with (
        dask.config.set({"distributed.comm.require-encryption": True}),
        pytest.raises(CluewiseError, match="is not a tls:// address"),
    ):
        _security(address)


@pytest.mark.slow
def test_a_proof_outlives_a_worker_and_gives_the_tree_of_one_machine(cluster, run):
    doomed, _ = cluster.add_worker(), cluster.add_worker()
    cluster.client.wait_for_workers(2, timeout=120)
    proof = cluster.sweep("solve --words common --json --out far.json --checkpoint far.state")
    wait_until(lambda: executing(cluster.client) == [1, 1])
    doomed.kill()
    out, err = proof.communicate()
    assert (proof.returncode, "Traceback" in err) == (0, False), err
    assert (json.loads(out)["total"], json.loads(out)["proven"]) == (7956, True)
    assert (
        json.loads(out)["nodes"]
        < run("solve --words common --json --out near.json").json["nodes"] / 2
    )
    assert Path("far.json").read_text() == Path("near.json").read_text()
