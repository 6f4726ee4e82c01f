"""Playing a policy against many secrets at once."""

import random
from collections import Counter
from collections.abc import Callable, Iterable

from cluewise import words
from cluewise.advice import advise
from cluewise.errors import IllegalError, check_choice, listed, quoted
from cluewise.game import Game
from cluewise.position import Position
from cluewise.ranking import CRITERIA
from cluewise.replay import Tally
from cluewise.strategy import Strategy

POLICIES = ("optimal", *CRITERIA)
MAX_GAMES = 10_000_000

Player = Callable[[Position], str]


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

    player = _player(by, candidates_only)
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
    secrets = [words.normalize(word) for word in given]
    possible = {*game.secrets, *game.fallback}
    if unknown := [quoted(word) for word in secrets if word not in possible]:
        raise IllegalError(
            f"{listed(unknown)} cannot be the secret in this game, so no policy would guess it: "
            "use a longer list, or make every legal guess a secret (--blind)"
        )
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


def _player(by: str, candidates_only: bool) -> Player:
    proven: dict[Position, Strategy] = {}

    def greedy(position: Position) -> str:
        # Two candidates are best split by one of them, under every criterion.
        narrow = candidates_only or len(position._candidates) <= 2
        criterion = "mean_entropy" if by == "optimal" else by
        return position.rank(criterion, 1, candidates_only=narrow)[0].guess

    def optimal(position: Position) -> str:
        """A proven strategy holds the advice for each position in it, so it is followed."""
        strategy = proven.pop(position, None)
        if strategy is None:
            if position.turns_left == 0:
                return greedy(position)
            advice = advise(position, candidates_only=candidates_only)
            if candidates_only or not (advice.proven and advice.solvable):
                return advice.guess
            strategy = advice.strategy
        proven.update((branch.position, branch) for branch in strategy.branches.values())
        return strategy.guess

    return optimal if by == "optimal" else greedy
