"""Playing a policy against many secrets at once."""

import random
from collections import Counter
from collections.abc import Callable, Iterable

from cluewise.errors import IllegalError, check_choice
from cluewise.game import Game
from cluewise.players import greedy, optimal
from cluewise.position import Position
from cluewise.ranking import CRITERIA
from cluewise.replay import Tally

POLICIES = ("optimal", *CRITERIA)
MAX_GAMES = 10_000_000


def simulate(
    game: Game,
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
    `progress` is told how many different secrets have been found, and how many there are.
    """
    check_choice("criterion", by, POLICIES)
    start = game.start()
    opener = None if opener is None else start.check_guess(opener)
    weights = game._weighted if against is None else dict.fromkeys(_secrets(game, against), 1)
    plays = Counter(weights.keys())
    if games is not None:
        if not 1 <= games <= MAX_GAMES:
            raise IllegalError(f"the number of games must be from 1 to {MAX_GAMES:,}, not {games}")
        plays = Counter(random.Random(seed).choices(list(weights), list(weights.values()), k=games))
        weights = dict.fromkeys(plays, 1)

    only = candidates_only
    player = optimal(candidates_only=only) if by == "optimal" else greedy(by, candidates_only=only)
    guesses: dict[str, int] = {}
    # Games that have gone alike so far share their next guess.
    waiting = [(start, list(plays))]
    while waiting:
        position, secrets = waiting.pop()
        guess = opener if opener and not position.clues else player(position)
        for later, rest in _outcomes(position, guess, secrets):
            if later.won:
                guesses[guess] = len(later.clues)
            else:
                waiting.append((later, rest))
        if progress:
            progress(len(guesses), len(plays))
    return Tally.of(((guesses[word], weights[word]) for word in plays.elements()), game.turns)


def _secrets(game: Game, given: Iterable[str]) -> list[str]:
    secrets = [game._check_secret(word) for word in given]
    if not secrets:
        raise IllegalError("there are no secrets to play against")
    return secrets


def _outcomes(
    position: Position, guess: str, secrets: list[str]
) -> list[tuple[Position, list[str]]]:
    """Each secret's next position. Not `split` alone: a fallback secret may be no candidate yet."""
    game = position.game
    codes = game._lexicon.core.score(game._lexicon.ids[guess], game._lexicon.encode(secrets))
    groups: dict[str, list[str]] = {}
    for secret, code in zip(secrets, codes.tolist(), strict=True):
        groups.setdefault(game.rule._write(code, game.length), []).append(secret)
    known = position.split(guess)
    return [
        (known.get(feedback) or position._then(guess, feedback), group)
        for feedback, group in groups.items()
    ]
