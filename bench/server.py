"""Clients on loopback ask the web app for advice after two clues, each as fast as it answers.

The clues are a common opener and a random word, against a secret drawn by weight, so that hardly
any request comes twice.
"""

import argparse
import asyncio
import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from urllib.parse import urlsplit

import psutil
from timing import CLUEWISE, print_header, print_row

import cluewise

OPENERS = ["crane", "slate", "adieu", "stare", "raise", "audio", "tarse", "house"]


def bodies() -> Iterator[bytes]:
    game, rng = cluewise.wordle(), random.Random(0)
    for secret in rng.choices(game.secrets, game.weights, k=100_000):
        guesses = rng.choice(OPENERS), rng.choice(game.secrets)
        if secret not in guesses:
            clues = " ".join(f"{guess} {game.rule.score(guess, secret)}" for guess in guesses)
            yield json.dumps({"clues": clues}).encode()


async def client(port: int, asked: Iterator[bytes], end: float) -> list[tuple[float, bool]]:
    """Each request's seconds, and whether it got advice."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    head = b"POST /api/suggest HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    results = []
    while (started := time.perf_counter()) < end:
        body = next(asked)
        writer.write(head + b"Content-Length: %d\r\n\r\n" % len(body) + body)
        headers = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(headers.split(b"content-length:")[1].split()[0]))
        is_good = headers.split()[1] == b"200" and b'"best":{"guess"' in answer
        results.append((time.perf_counter() - started, is_good))
    writer.close()
    return results


async def load(port: int, server: psutil.Process, clients: int, seconds: float) -> bool:
    asked, end = iter(list(bodies())), time.perf_counter() + seconds
    running = asyncio.gather(*(client(port, asked, end) for _ in range(clients)))
    megabytes = []
    for _ in range(6):
        await asyncio.sleep(seconds / 6)
        megabytes.append(f"{server.memory_info().rss / 2**20:.0f}")
    results = [result for each in await running for result in each]
    times = statistics.quantiles((1000 * taken for taken, _ in results), n=100)
    errors = sum(not is_good for _, is_good in results)
    percentiles = (f"{times[n - 1]:.0f}" for n in (50, 95, 99))
    print_row(clients, len(results), errors, *percentiles, ", ".join(megabytes))
    return errors == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=30)
    given = parser.parse_args()
    names = ["Clients", "Requests", "Errors", "Median, ms", "95%, ms", "99%, ms"]
    print_header(*names, "MB, at each sixth of the run")
    command = [CLUEWISE, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            port = urlsplit(server.stdout.readline().split()[-1]).port or 0
            is_good = asyncio.run(
                load(port, psutil.Process(server.pid), given.clients, given.seconds)
            )
        finally:
            server.terminate()
    sys.exit(0 if is_good else 1)


if __name__ == "__main__":
    main()
