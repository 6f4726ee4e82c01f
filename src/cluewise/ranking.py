"""Ranking guesses by how they split the candidates, without looking further ahead."""

from dataclasses import dataclass

import numpy as np

from cluewise.errors import check_choice
from cluewise.lexicon import Ids, Lexicon

# In the order of the core's columns. More parts are better; of the others, less is.
CRITERIA = ("max_n", "mean_n", "mean_entropy", "parts")
# Ctrl-C is noticed only between calls to the core.
_PAIRS_BETWEEN_SIGNALS = 50_000_000


@dataclass(frozen=True)
class RankedGuess:
    """A guess and its split. The two means weigh each class by its probability."""

    guess: str
    max_n: int
    """The size of the largest class."""
    mean_n: float
    """How many candidates are left on average."""
    mean_entropy: float
    """How many bits of doubt are left on average: the mean of log2 of the class size."""
    parts: int
    """The number of classes, the winning one included."""
    is_candidate: bool


def rank(
    lexicon: Lexicon, guesses: Ids, candidates: Ids, by: str, top: int | None
) -> list[RankedGuess]:
    check_choice("criterion", by, CRITERIA)
    step = _PAIRS_BETWEEN_SIGNALS // len(candidates) + 1
    pieces = (guesses[start : start + step] for start in range(0, len(guesses), step))
    measures = np.concatenate([lexicon.core.measure(piece, candidates) for piece in pieces])
    chances = np.zeros_like(lexicon.weights)
    chances[candidates] = lexicon.weights[candidates]
    chances = chances[guesses]
    # Equal splits are summed in different orders, and must still tie.
    scores = measures[:, CRITERIA.index(by)].round(9)
    order = np.lexsort((guesses, -chances, -scores if by == "parts" else scores))[:top]
    return [
        RankedGuess(guess, int(max_n), mean_n, mean_entropy, int(parts), chance > 0)
        for guess, (max_n, mean_n, mean_entropy, parts), chance in zip(
            lexicon.decode(guesses[order]),
            measures[order].tolist(),
            chances[order].tolist(),
            strict=True,
        )
    ]
