"""Clues as they are typed in a row: `crane y.y.. sloth ...yg`, or `crane=y.y..`."""

import re
from collections import deque

from cluewise.errors import FormatError
from cluewise.game import Game
from cluewise.position import Position
from cluewise.rules import PEGS, TILES, read_tiles
from cluewise.share import is_share_text, parse_share


def after_typed(position: Position, text: str) -> Position:
    """The position after these clues. Share text may turn its game to hard mode."""
    if position.game.rule is TILES and is_share_text(text):
        return _after_share(position, text)
    tokens = deque(_tokens(text))
    while tokens:
        position._check_open()
        guess = position.game._check_word(tokens.popleft())
        if not tokens:
            example = example_clue(position.game)
            raise FormatError(f"{guess} lacks its feedback: a clue looks like {example}")
        position = position.after(guess, _take_feedback(position.game, tokens))
    return position


def example_clue(game: Game) -> str:
    guess, secret = (game.secrets * 2)[:2]
    return f"{guess} {game._score(guess, secret)}"


def is_feedback(game: Game, text: str) -> bool:
    """Whether the text is meant as feedback alone, be it right or wrong."""
    if game.rule is TILES:
        return bool(read_tiles(text)) and "\n" not in text
    return re.fullmatch(r"win|\d[\d\s,gy]{0,8}", text.strip().lower()) is not None and (
        not any(token in game._lexicon.ids for token in _tokens(text))
    )


def has_feedback(game: Game, text: str) -> bool:
    """Whether the text holds clues, and not guesses alone."""
    tokens = _tokens(text)
    return any(
        token.lower() not in game._lexicon.ids and is_feedback(game, token) for token in tokens
    )


def _tokens(text: str) -> list[str]:
    """Without the commas and semicolons that people put between clues."""
    tokens = (token.strip(",;") for token in re.split(r"[\s=]+", text))
    return [token for token in tokens if token]


def _after_share(position: Position, text: str) -> Position:
    share = parse_share(text, position.game.length)
    position = Position._unchecked(share.as_played(position.game), position.clues)
    for number, row in enumerate(share.rows, 1):
        if row.guess is None:
            raise FormatError(
                f"row {number} of the grid has no word, so it says nothing of letters"
            )
        position = position.after(row.guess, row.feedback)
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
    return game.rule is PEGS and re.fullmatch(r"\d[gyGY]?", token) is not None
