"""Playing a policy against many secrets at once."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from cluewise.advising.advice import check_absurdle_policy
from cluewise.errors import IllegalError, check_choice, check_collection
from cluewise.games.boards import Boards
from cluewise.games.game import Game
from cluewise.games.position import Position
from cluewise.games.ranking import CRITERIA
from cluewise.games.stage import Stage
from cluewise.games.strings import OpenPosition
from cluewise.playing import players
from cluewise.playing.players import Player
from cluewise.trees.replay import Tally
from cluewise.wording import counted

POLICIES = ("optimal", *CRITERIA)
MAX_GAMES = 10_000_000
DEFAULT_SAMPLE = 100

Deal = tuple[str, ...]
"""The secret of each board."""


def simulate(
    game: Game | Boards | OpenPosition,
    by: str = "optimal",
    *,
    opener: str | None = None,
    against: Iterable[str] | None = None,
    games: int | None = None,
    seed: int = 0,
    candidates_only: bool = False,
    progress: Callable[[int, int], object] | None = None,
) -> Tally:
    """Play the advice, or the top guess by a criterion, to the end of each game.

    By default each secret is played once, and counts by its weight. `against` gives other secrets.
    `games` draws a sample instead, with replacement and by weight. Such games all count alike.
    Several boards and open vocabulary have too many games to play all, and draw 100 by default.
    `progress` is told how many different games have ended, and how many there are.
    """
    check_choice("criterion", by, POLICIES)
    start = game.start() if isinstance(game, Game) else game
    if start.clues:
        raise IllegalError("a simulation begins before the first guess")
    if isinstance(start, OpenPosition) and (by != "optimal" or candidates_only):
        raise IllegalError("open vocabulary has one policy: drop --by and --candidates-only")
    if games is not None and not 1 <= games <= MAX_GAMES:
        raise IllegalError(f"the number of games must be from 1 to {MAX_GAMES:,}, not {games}")
    opener = None if opener is None else start.check_guess(opener)
    weights = start.game._weighted if against is None else _given(start, against)
    deals: list[tuple[Deal, int]]
    if games is None and (
        isinstance(start, Position) or (against and isinstance(start, OpenPosition))
    ):
        deals = [((word,), weight) for word, weight in weights.items()]
    else:
        rng = random.Random(seed)
        pool = None if isinstance(start, OpenPosition) and against is None else weights
        deals = [(deal, 1) for deal in _sample(start, pool, games or DEFAULT_SAMPLE, rng)]

    only = candidates_only
    player: Player[Any] = (
        players.optimal(candidates_only=only)
        if by == "optimal"
        else players.greedy(by, candidates_only=only)
    )
    guesses = _play_all(start, player, opener, list(Counter(deal for deal, _ in deals)), progress)
    return Tally._of(((guesses[deal], weight) for deal, weight in deals), start.game.turns)


def play_adversary(
    game: Game, by: str = "optimal", *, opener: str | None = None, candidates_only: bool = False
) -> Position:
    """The one game that the adversary gives a policy, played to its end."""
    check_choice("criterion", by, POLICIES)
    check_absurdle_policy(by, candidates_only)
    greedy = None if by == "optimal" else players.greedy(by, candidates_only=candidates_only)
    player, position = greedy or players.besieger(), game.start()
    while not position.won:
        guess = position.check_guess(opener if opener and not position.clues else player(position))
        position = position._then(guess, players.adversary()(position, guess))
    return position


def _given(start: Stage, words: Iterable[str]) -> dict[str, int]:
    check_collection("secrets", words)
    secrets = dict.fromkeys(map(start._check_secret, words), 1)
    if not secrets:
        raise IllegalError("there are no secrets to play against")
    if isinstance(start, Boards) and len(secrets) < start.count:
        given = counted(len(secrets), "word")
        raise IllegalError(f"{start.count} boards need different secrets, and there are {given}")
    return secrets


def _sample(
    start: Stage, pool: dict[str, int] | None, games: int, rng: random.Random
) -> list[Deal]:
    """Without a pool, any string is as likely as any other."""
    if pool is None:
        assert isinstance(start, OpenPosition)
        vocabulary = start._vocabulary
        return [(vocabulary.word(rng.randrange(vocabulary.size)),) for _ in range(games)]
    words, weights = list(pool), list(pool.values())
    if isinstance(start, Boards):
        return [players.draw_secrets(words, weights, start.count, rng) for _ in range(games)]
    return [(word,) for word in rng.choices(words, weights, k=games)]


def _play_all(
    start: Stage,
    player: Player[Any],
    opener: str | None,
    deals: list[Deal],
    progress: Callable[[int, int], object] | None,
) -> dict[Deal, int]:
    """How many guesses each game takes. Games that have gone alike share their next guess."""
    guesses: dict[Deal, int] = {}
    waiting = [(start, deals)]
    while waiting:
        stage, alike = waiting.pop()
        guess = opener if opener and not stage.clues else player(stage)
        for later, rest in _outcomes(stage, guess, alike):
            if later.won:
                guesses |= dict.fromkeys(rest, len(later.clues))
            else:
                waiting.append((later, rest))
        if progress:
            progress(len(guesses), len(deals))
    return guesses


def _outcomes(stage: Stage, guess: str, deals: list[Deal]) -> list[tuple[Stage, list[Deal]]]:
    """Each game's next position. Not `split` alone: a fallback secret may be no candidate yet."""
    groups: dict[str, list[Deal]] = defaultdict(list)
    for deal in deals:
        groups[stage._answer(guess, deal)].append(deal)
    known = stage.split(guess) if isinstance(stage, Position) else {}
    return [
        (known.get(feedback) or stage._then(guess, feedback), group)
        for feedback, group in groups.items()
    ]
