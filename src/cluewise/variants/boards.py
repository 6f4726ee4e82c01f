"""Several boards at once, as in Dordle, Quordle and Octordle: each guess is played on them all."""

import functools
import itertools
import math
import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from cluewise import _core
from cluewise.engine import book, grading, guard
from cluewise.engine.advice import Advice, advise
from cluewise.engine.repairs import Clash, Repair, find_clash, find_repairs
from cluewise.io.files import adding_to_errors
from cluewise.model import ranking
from cluewise.model.arguments import type_checked
from cluewise.model.errors import FormatError, IllegalError, LimitError, check_seconds
from cluewise.model.game import Game
from cluewise.model.lexicon import Ids
from cluewise.model.phrases import counted, listed, quoted
from cluewise.model.position import Position
from cluewise.model.state import Clue, Secrets
from cluewise.model.wordlists import slurs
from cluewise.variants.base import DEFAULT_SAMPLE, Memory, Progress, Variant, draw_different
from cluewise.variants.plain import Plain

MAX_BOARDS = 32

# The core counts work in units of about a nanosecond.
_WORK = 100_000_000
_MOST_SECONDS = 1
# Other words than candidates make the play-outs' lengths truer, but their choice no better.
_PROBES_FOR_AN_ESTIMATE = 400
# A sample of games in which none was lost shows no certainty.
BEST_SAMPLED_CHANCE = 0.999
_MOST_DEALS_TO_PLAY = 64


@dataclass(frozen=True, init=False, repr=False)
class Boards(Variant):
    """`count` different secrets of one game, each of which must be guessed.

    Slashes part the boards' feedback, and a solved board's place is empty. By default each board
    after the first adds a turn to the game's limit. `turns` sets the limit instead; 0 for none.
    """

    count: int
    _single_game: Game = field(compare=False)
    """The game of one board, with its own turn limit."""

    @type_checked
    def __init__(self, game: Game, count: int, *, turns: int | None = None) -> None:
        if not 2 <= count <= MAX_BOARDS:
            raise LimitError(f"several boards means 2 to {MAX_BOARDS}, not {quoted(count)}")
        if game.mode != "normal":
            raise IllegalError(f"several boards have no {game.mode} mode: their hints would clash")
        if len(game.secrets) < count:
            secrets = counted(len(game.secrets), "secret")
            raise IllegalError(f"{count} boards need different secrets, and the list has {secrets}")
        if turns is None:
            turns = game.turns and game.turns + count - 1
        vars(self).update(
            game=game.replace(turns=turns), clues=(), count=int(count), _single_game=game
        )

    @functools.cached_property
    def positions(self) -> tuple[Position, ...]:
        """There is a position for each board. A solved board's clues end with its win."""
        rows = [(clue.guess, clue.feedback.split("/")) for clue in self.clues]
        return tuple(
            Position.unchecked(
                self.game, tuple(Clue(guess, parts[board]) for guess, parts in rows if parts[board])
            )
            for board in range(self.count)
        )

    @functools.cached_property
    def in_play(self) -> tuple[Position, ...]:
        return tuple(position for position in self.positions if not position.won)

    @property
    def board_count(self) -> int:
        return self.count

    @property
    def title(self) -> str:
        return f"{self.game}, {self.count} boards"

    @property
    def won(self) -> bool:
        return not self.in_play

    @functools.cached_property
    def fits(self) -> bool:
        return all(position.fits for position in self.positions) and not self._crowded

    @functools.cached_property
    def _crowded(self) -> list[int]:
        """Boards that have fewer words among them than they need to differ, if there are any."""
        # A board with a word for every board can always take one last.
        few = {
            board: {*position.candidates, *position.unlikely}
            for board, position in enumerate(self.positions)
            if 0 < len(position.candidate_ids) < self.count
        }
        holders: dict[str, int] = {}

        def place(board: int, asked: set[int]) -> bool:
            """Give it a word, if need be by moving the board that holds one."""
            asked.add(board)
            for word in sorted(few[board]):
                holder = holders.get(word)
                if holder is None or (holder not in asked and place(holder, asked)):
                    holders[word] = board
                    return True
            return False

        for board in few:
            asked: set[int] = set()
            if not place(board, asked):
                return sorted(asked)
        return []

    def clash(self) -> Clash | None:
        for number, position in enumerate(self.positions, 1):
            if clash := find_clash(position):
                return clash._replace(boards=(number,))
        if not self._crowded:
            return None
        words = {word for board in self._crowded for word in self.positions[board].candidates}
        boards = tuple(board + 1 for board in self._crowded)
        return Clash(dict(enumerate(self.clues, 1)), boards, tuple(sorted(words)))

    def repairs(self) -> list[Repair]:
        failing = (board for board, position in enumerate(self.positions) if not position.fits)
        return [] if (board := next(failing, None)) is None else list(self._repairs_of(board))

    def _repairs_of(self, board: int) -> Iterator[Repair]:
        """Yields the repairs that change nothing for the other boards, or for the later rows."""
        win = self.winning_feedback
        # A board's own clues leave out the rows in which it had no feedback.
        rows = [row for row, clue in enumerate(self.clues, 1) if clue.feedback.split("/")[board]]
        for found in find_repairs(self.positions[board]):
            repair = found._replace(row=rows[found.row - 1])
            guess, feedback = self.clues[repair.row - 1]
            parts = feedback.split("/")
            unsolves = parts[board] == win and repair.row < len(self.clues)
            wins_twice = repair.feedback == win and win in parts
            if repair.guess == guess and not unsolves and not wins_twice:
                parts[board] = repair.feedback
                whole = repair._replace(feedback="/".join(parts))
                if not whole.applied_to(self)._crowded:  # noqa: SLF001
                    yield whole

    def _is_in_play(self, position: Position) -> bool:
        return any(position is one for one in self.in_play)

    def parse(self, guess: str, feedback: str) -> str:
        parts = [part.strip() for part in feedback.split("/")]
        if len(parts) == len(self.in_play):
            given = iter(parts)
            parts = [
                next(given) if self._is_in_play(position) else "" for position in self.positions
            ]
        if len(parts) != self.count:
            unsolved = counted(len(self.in_play), "unsolved board")
            raise FormatError(
                f"{guess} has feedback for {counted(len(parts), 'board')}, with {unsolved} of "
                f"{self.count}: give one for each, parted by slashes"
            )
        return self._parse_parts(guess, parts)

    def _parse_parts(self, guess: str, parts: list[str]) -> str:
        read = [self._parse_board(board, guess, part) for board, part in enumerate(parts)]
        self._check_one_win(guess, read)
        return "/".join(read)

    def _check_one_win(self, guess: str, parts: list[str]) -> None:
        solved = [board for board, part in enumerate(parts, 1) if part == self.winning_feedback]
        if len(solved) > 1:
            raise IllegalError(f"{guess} cannot solve boards {listed(solved)}: the secrets differ")

    def _parse_board(self, board: int, guess: str, part: str) -> str:
        position = self.positions[board]
        if not part:
            if not self._is_in_play(position):
                return ""
            raise FormatError(f"board {board + 1} is not solved, and needs feedback for {guess}")
        with adding_to_errors(f"on board {board + 1}, "):
            feedback = self.game.read_feedback(guess, part)
        if not position.won:
            return feedback
        # A solved board may show its win again, or go on scoring. Anything else is misplaced.
        secret = position.clues[-1].guess
        if feedback not in (self.winning_feedback, self.game.feedback(guess, secret)):
            raise IllegalError(f"board {board + 1} is solved, by {secret}: leave its place empty")
        return ""

    def _check_secrets(self, secrets: Secrets) -> None:
        if len(secrets) != self.count:
            raise IllegalError(f"{self.count} boards need {self.count} secrets, not {len(secrets)}")

    def answer(self, guess: str, secrets: Secrets) -> str:
        self._check_secrets(secrets)
        pairs = zip(self.positions, secrets, strict=True)
        return "/".join(
            at.answer(guess, (secret,)) if self._is_in_play(at) else "" for at, secret in pairs
        )

    def games(
        self, pool: Mapping[str, int] | None, count: int | None, rng: random.Random
    ) -> list[tuple[Secrets, int]]:
        pool = pool or self.game.secret_weights
        if len(pool) < self.count:
            given = counted(len(pool), "word")
            raise IllegalError(f"{self.count} boards need different secrets, and there are {given}")
        return [(draw_different(pool, self.count, rng), 1) for _ in range(count or DEFAULT_SAMPLE)]

    def advise(
        self, guess: str | None = None, seconds: float | None = None, candidates_only: bool = False
    ) -> Advice:
        """Games that are played out give its figures, until the exact search takes the last board.

        Hasty play-outs take no fewer guesses than the advice, and a margin covers their sampling
        error, so `expected` is an upper bound.
        """
        check_seconds(seconds)
        self.check_open()
        self.check_candidates()
        boards = self.in_play
        if len(boards) == 1:
            return advise(boards[0], guess, seconds, candidates_only)
        guess = self.choose(candidates_only, seconds) if guess is None else self.check_guess(guess)
        guesses = self.game.lexicon.encode([guess])
        _, mean, error, lost = self.play_out(guesses, _PROBES_FOR_AN_ESTIMATE, _WORK // 2)
        # Each secret takes a guess, so with all of them known nothing does better.
        known = {board.candidates[0] for board in boards if len(board.candidates) == 1}
        settled = len(known) == len(boards) and guess in known
        return Advice(
            guess,
            mean + 2 * error,
            1 - lost if settled else min(1 - lost, BEST_SAMPLED_CHANCE),
            proven=settled,
            solvable=lost == 0 if settled else None,
            strategy=None,
            is_bound=not settled,
            share_kept=math.prod(guard.chance_to_keep(at, at.unlikely_weight) for at in boards),
            unlikely=sum(len(at.unlikely_ids) for at in boards),
        )

    def grade(self, guess: str, best: Advice | None = None) -> grading.Grade:
        """It is exact on the last board. Before that, it compares games that are played out."""
        if len(self.in_play) == 1:
            return grading.grade(self.in_play[0], guess, best)
        best = self._judged((best or self.advise()).guess)
        played = best if guess == best.guess else self._judged(guess)
        estimate = not (best.proven and played.proven)
        if played.expected < best.expected and guess not in slurs():
            return grading.Grade(played, played, 0.0, estimate)
        return grading.Grade(played, best, max(0.0, played.expected - best.expected), estimate)

    def _judged(self, guess: str) -> Advice:
        """Hasty play-outs walk into traps, so where it can, this plays the advice on every deal."""
        sampled = self.advise(guess)
        boards = [board.candidates for board in self.positions]
        if sampled.proven or math.prod(map(len, boards)) > _MOST_DEALS_TO_PLAY:
            return sampled
        deals = [deal for deal in itertools.product(*boards) if len(set(deal)) == self.count]
        if not deals:  # Only unlikely words let the secrets differ.
            return sampled
        memory: Memory = {}
        ends = self.play_each(deals, lambda state: state.best_guess(False, memory), (guess,))
        weights = {deal: math.prod(map(self.game.weight_of, deal)) for deal in deals}
        whole, limit = sum(weights.values()), self.game.turns or math.inf
        total = sum(len(ends[deal]) * weights[deal] for deal in deals)
        won = sum(weights[deal] for deal in deals if len(ends[deal]) <= limit)
        return replace(sampled, expected=total / whole - len(self.clues), likely_chance=won / whole)

    def review(self, progress: Progress | None) -> list[grading.Turn]:
        return grading.review_with(self, type(self).grade, type(self).advise, progress)

    def best_guess(self, candidates_only: bool = False, memory: Memory | None = None) -> str:
        self.check_candidates()
        if len(self.in_play) == 1:
            return Plain.at(self.in_play[0]).best_guess(candidates_only, memory)
        return self.choose(candidates_only, None)

    def choose(self, candidates_only: bool, seconds: float | None) -> str:
        """A shortlist by the splits, and then games played out. Nothing here is a proof."""
        if known := self.known_secret:
            return known
        opener = None if self.clues else book.opener_for_boards(self._single_game, self.count)
        if opener and (not candidates_only or opener in self.candidates):
            return opener
        work = _WORK if seconds is None else int(min(seconds, _MOST_SECONDS) * 1e9)
        lexicon, sets, most = self.game.lexicon, self.candidate_sets, ranking.MOST_PAIRS_TO_MEASURE
        guesses = self.guesses_to_offer(candidates_only)
        guesses = ranking.shortlist(lexicon, guesses, sets, self.criterion, 1, most)
        splits = ranking.splits_of(lexicon, guesses, sets)
        best, *_ = self.play_out(_core.board_shortlist(splits, work), 0, work)
        return lexicon.words[best]

    def play_out(self, guesses: Ids, probes: int, work: int) -> tuple[int, float, float, float]:
        turns = self.turns_left or _core.MAX_DEPTH
        sets = self.candidate_sets
        return _core.play_out(self.game.lexicon.core, sets, guesses, turns, probes, work)
