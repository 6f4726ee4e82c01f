"""Clues as they are typed in a row: `crane y.y.. sloth ...yg`, or `crane=y.y..`."""

import re
from collections import deque
from collections.abc import Iterable

from cluewise.errors import FormatError
from cluewise.game import Game
from cluewise.position import Position
from cluewise.rules import PEGS, TILES, read_tiles


def after_typed(position: Position, texts: Iterable[str]) -> Position:
    """The position after the clues in these texts, wherever they are broken into pieces."""
    tokens = deque(token for text in texts for token in re.split(r"[\s=]+", text) if token)
    while tokens:
        position._check_open()
        guess = position.game._check_word(tokens.popleft())
        if not tokens:
            example = position.game.rule.score(guess, position.game.secrets[0])
            raise FormatError(f"{guess} lacks its feedback: a clue looks like {guess} {example}")
        position = position.after(guess, _take_feedback(position.game, tokens))
    return position


def _take_feedback(game: Game, tokens: deque[str]) -> str:
    """Spaces may part tiles and counts, so feedback can take several tokens."""
    feedback = tokens.popleft()
    while tokens and _continues(game, feedback, tokens[0]):
        feedback += " " + tokens.popleft()
    return feedback


def _continues(game: Game, feedback: str, token: str) -> bool:
    if game.rule is TILES:
        have, more = read_tiles(feedback), read_tiles(token)
        if have is None or more is None:
            return False
        # A lone tile is no word, so even one too many belongs here, to be reported.
        return len(have) + len(more) <= game.length or len(more) == 1
    return game.rule is PEGS and re.fullmatch(r"\d?[gyGY]?,?", token) is not None
