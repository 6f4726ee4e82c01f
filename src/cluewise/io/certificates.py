"""The certificate of a proof: its file, and the checker that reads it. See docs/proofs.md."""

import gzip
import re
import subprocess
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, Literal, NamedTuple, cast

from cluewise import __version__, _core
from cluewise.io import endings, files, outputs
from cluewise.io.files import StrPath
from cluewise.model import presets, wordlists
from cluewise.model.errors import CluewiseError
from cluewise.model.game import Game
from cluewise.model.position import Position
from cluewise.model.strategy import Strategy

VERSION = 1
CHECKER = Path(_core.__file__).with_name("check.exe" if sys.platform == "win32" else "check")
_START = f"cluewise-certificate {VERSION}\nby "

Kind = Literal["total", "depth", "no-win"]


class Claim(NamedTuple):
    """The class of `secret` after `guess`, in an earlier claim's state, costs at least this."""

    parent: int
    guess: int
    secret: int
    cost: int


@dataclass(frozen=True)
class Certificate:
    position: Position
    opening: tuple[str, ...]
    kind: Kind
    strategy: Strategy | None = field(repr=False)
    claims: Sequence[Claim] = field(repr=False)
    """They count from 1, since claim 0 is the statement."""

    def save(self, path: StrPath, *, force: bool = False) -> None:
        """It is gzipped if the name ends in `.gz`."""
        safeguards = outputs.Safeguards(force)
        inspector = check_output(self.position, self.opening, path, safeguards)
        outputs.write(path, "\n".join([*_lines(self), ""]), inspector, safeguards)


def spelled(game: Game, word: str) -> str:
    """Commas part the letters, unless each is one byte."""
    letters = game.spelling.split(word)
    return word if word.isascii() and len(letters) == len(word) else ",".join(letters)


def rule_of(game: Game) -> str:
    """The checker orders letters by their bytes, and a language may order them otherwise."""
    traits = game.rule.traits
    is_known = traits.is_symmetric or traits.has_tiles or game.spelling.is_plain
    return traits.kernel if traits.kernel and is_known else "table"


def _question(position: Position, opening: Sequence[str]) -> str:
    """It tells the certificates of different questions apart. The checker pays it no heed."""
    asked = [position.game.fingerprint, *map(str, position.clues), *opening]
    return wordlists.digest(" ".join(asked).encode())


def _lines(proof: Certificate) -> Iterator[str]:
    position, game = proof.position, proof.position.game
    names = {word: spelled(game, word) for word in game.guesses}
    words = sorted(names, key=lambda word: names[word].encode())
    weights = game.fallback_weights if position.fallback else game.secret_weights
    yield f"{_START}cluewise-{__version__}/{_question(position, proof.opening)}"
    yield from (f"rule {rule_of(game)}", f"mode {game.mode}", f"words {len(words)}")
    yield from (f"{names[word]} {weights.get(word, 0)}" for word in words)
    if rule_of(game) == "table":
        yield "table"
        yield from _table(game, words, [w for w in words if w in weights or game.mode == "strict"])
    yield f"clues {len(position.clues)}"
    yield from (f"{names[clue.guess]} {names[position.candidates[0]]}" for clue in position.clues)
    yield f"turns {position.turns_left or 0}"
    yield " ".join([f"opening {len(proof.opening)}", *map(names.__getitem__, proof.opening)])
    if proof.strategy is None:
        yield f"shows {proof.kind}"
    else:
        lines = proof.strategy.lines()
        yield from (
            f"shows {proof.kind} {getattr(proof.strategy.tally, proof.kind)}",
            f"games {len(lines)}",
        )
        for line in lines:
            yield " ".join([str(len(line.steps)), *(names[step.guess] for step in line.steps)])
    yield f"claims {len(proof.claims)}"
    by_id = [names[word] for word in game.lexicon.words]
    for parent, guess, secret, cost in proof.claims:
        least = cost if cost < _core.IMPOSSIBLE else "never"
        yield f"{parent} {by_id[guess]} {by_id[secret]} {least}"
    yield "end"


def _table(game: Game, words: list[str], secrets: list[str]) -> Iterator[str]:
    """Only equal feedback to one guess has to get equal numbers."""
    lexicon, columns = game.lexicon, []
    for guess in words:
        numbers: dict[int, int] = {}
        codes = lexicon.core.score(lexicon.ids[guess], lexicon.encode(secrets))
        columns.append([numbers.setdefault(code, len(numbers)) for code in codes])
    return (" ".join(map(str, row)) for row in zip(*columns, strict=True))


def _opened(path: StrPath) -> BinaryIO:
    with Path(path).open("rb") as file:
        is_packed = file.read(2) == b"\x1f\x8b"
    return cast(BinaryIO, gzip.open(path)) if is_packed else Path(path).open("rb")


def check_output(
    position: Position, opening: Sequence[str], path: StrPath, safeguards: outputs.Safeguards
) -> outputs.Inspector:
    """Refuses a file that could not be written, and returns the inspector for writing it."""

    def inspect(old: Path) -> str | None:
        with suppress(OSError, EOFError, zlib.error), _opened(old) as file:
            if found := re.match(rf"{_START}\S+/(\w+)\n", file.read(200).decode(errors="replace")):
                return None if found[1] == _question(position, opening) else outputs.OTHER_GAME
        return outputs.FOREIGN

    endings.CERTIFICATE.check_name(path)
    outputs.check(path, inspect, safeguards)
    return inspect


@dataclass(frozen=True)
class Checked:
    valid: bool
    lower: int | None
    """The least total, where that is what it shows. A valid certificate's strategy reaches it."""
    depth: int | None
    solvable: bool | None
    claims: int | None
    problems: tuple[str, ...]
    report: str
    """The checker's own words."""
    lists: tuple[str, ...]
    """The built-in lists that have these very secrets, weights and guesses."""

    @property
    def total(self) -> int | None:
        return self.lower


def check(path: StrPath) -> Checked:
    """Runs the checker, which shares no code with the search."""
    with files.reporting("read", path), _opened(path) as file:
        report = _run_checker(file)
    if not (valid := re.match(r"Valid\. Claims: (\d+)", report)):
        problem = report.removeprefix("Not valid: ").removesuffix(".")
        return Checked(False, None, None, None, None, (problem,), report, ())
    least = re.search(r"the least (total|depth) is (\d+)\.\Z", report)
    total, depth = (
        int(least[2]) if least and least[1] == kind else None for kind in ("total", "depth")
    )
    hashes = re.search(r"(?m)^Secrets: .*hash (\w+)\. Guesses: .*hash (\w+)\.$", report)
    assert hashes is not None
    return Checked(
        True, total, depth, bool(least), int(valid[1]), (), report, _lists(*hashes.groups())
    )


def _run_checker(file: BinaryIO) -> str:
    with subprocess.Popen([CHECKER], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as checker:
        assert checker.stdin is not None
        try:
            while chunk := file.read(2**16):
                try:
                    checker.stdin.write(chunk)
                except OSError:  # It has found a fault already.
                    break
            report = checker.communicate()[0].decode(errors="replace").replace("\r", "").strip()
        except (EOFError, zlib.error, gzip.BadGzipFile):
            return "Not valid: the gzip file is cut off or damaged."
        finally:
            checker.kill()
    if checker.returncode not in (0, 1):
        raise CluewiseError(f"the checker was ended, with status {checker.returncode}")
    return report


def _lists(secrets: str, guesses: str) -> tuple[str, ...]:
    games = [presets.wordle(name) for name in wordlists.LISTS]
    games += [
        presets.nerdle(),
        presets.nerdle(6),
        presets.primel(),
        presets.mastermind(),
        presets.bulls(),
    ]
    return tuple(
        str(game.words) if game.name == "wordle" else game.label
        for game in games
        if game.hashes == {"secrets": secrets, "guesses": guesses}
    )
