"""A player guesses and a host answers. Both are plain callables, and a game is one loop of them."""

import random
from collections.abc import Callable, Iterator

import numpy as np

from cluewise import ranking
from cluewise.advice import advise
from cluewise.errors import IllegalError, check_choice
from cluewise.game import Game
from cluewise.position import Position
from cluewise.strategy import Strategy

Player = Callable[[Position], str]
"""Gives its guess."""
Host = Callable[[Position, str], str]
"""Gives the feedback for a guess."""

MAX_STRENGTH = 10


def play(game: Game, player: Player, host: Host) -> Position:
    """Play until the game is won or its turns are used up, and return the last position."""
    *_, end = moves(game.start(), player, host)
    return end


def moves(position: Position, player: Player, host: Host) -> Iterator[Position]:
    """The position after each guess."""
    while not position._is_over:
        guess = position.check_guess(player(position))
        position = position.after(guess, host(position, guess))
        yield position


def keeper(secret: str) -> Host:
    """The host that keeps to one secret."""
    return lambda position, guess: position.game.rule.score(guess, secret)


def draw_secret(game: Game, rng: random.Random) -> str:
    return rng.choices(game.secrets, game.weights)[0]


def greedy(by: str = "mean_entropy", *, candidates_only: bool = False) -> Player:
    """The player who takes the top guess by one measure of the split."""
    check_choice("criterion", by, ranking.CRITERIA)

    def player(position: Position) -> str:
        # Two candidates are best split by one of them, under every criterion.
        narrow = candidates_only or len(position._candidates) <= 2
        return position.rank(by, 1, candidates_only=narrow)[0].guess

    return player


def optimal(*, candidates_only: bool = False) -> Player:
    """The player who follows the advice."""
    # A proven strategy holds the advice for each position in it, which saves searching again.
    proven: dict[Position, Strategy] = {}
    overtime = greedy(candidates_only=candidates_only)

    def player(position: Position) -> str:
        strategy = proven.pop(position, None)
        if strategy is None:
            if position.turns_left == 0:
                return overtime(position)
            advice = advise(position, candidates_only=candidates_only)
            if candidates_only or not (advice.strategy and advice.proven and advice.solvable):
                return advice.guess
            strategy = advice.strategy
        proven.update((branch.position, branch) for branch in strategy.branches.values())
        return strategy.guess

    return player


def opponent(strength: int, rng: random.Random) -> Player:
    """Strength 10 follows the advice. The others take the best of some words drawn at random.

    Strength 1 draws one candidate, and each step up draws more candidates and more other words.
    Strength 0 is like 1, but wastes every other guess or so on any word at all.
    """
    if not 0 <= strength <= MAX_STRENGTH:
        raise IllegalError(f"the strength must be from 0 to {MAX_STRENGTH}, not {strength}")
    if strength == MAX_STRENGTH:
        return optimal()

    def player(position: Position) -> str:
        lexicon = position.game._lexicon
        candidates, legal = position._candidates.tolist(), position._legal.tolist()
        if strength == 0 and rng.random() < 0.5:
            return rng.choice(position.guesses)
        level = max(strength, 1) - 1
        drawn = rng.choices(candidates, lexicon.weights[candidates].tolist(), k=2**level)
        drawn += rng.sample(legal, min(3**level - 1, len(legal)))
        guesses = np.array(sorted(set(drawn)), dtype=np.uint32)
        return ranking.rank(lexicon, guesses, position._candidates, "mean_entropy", 1)[0].guess

    return player
