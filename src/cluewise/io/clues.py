"""Clues as they are typed in a row: `crane y.y.. sloth ...yg`, or `crane=y.y..`."""

import itertools
import re
from collections import deque
from collections.abc import Callable, Container, Iterator

from cluewise.io.share import boards_shown, is_share_text, parse_share
from cluewise.model.errors import FormatError, IllegalError
from cluewise.model.game import Game
from cluewise.model.phrases import counted, quoted
from cluewise.model.rules.tiles import echoes_letters, read_tiles
from cluewise.model.spelling import Spelling
from cluewise.model.state import AnyState, GameState
from cluewise.model.words import is_word, pieces


def after_typed(state: AnyState, text: str) -> AnyState:
    """The position after these clues. Share text may turn its game to hard mode."""
    if state.game.marks and is_share_text(text):
        return _after_share(state, text)

    def check_word(typed: str) -> str:
        state.check_open()
        return state.admitting(typed).check_word(typed)

    names_colours = state.game.rule.traits.has_tiles and _names_colours(text)
    for guess, feedback in typed_pairs(state, text, check_word):
        state = state.after(guess, (names_colours and read_tiles(feedback)) or feedback)
    return state


def _names_colours(text: str) -> bool:
    """Whether some clue shows that letters in the feedback are colours, and not the guess's own."""
    return any(
        is_word(guess)
        and len(guess) == len(tiles)
        and re.search("[a-z]", tiles, re.IGNORECASE)
        and read_tiles(tiles)
        and not echoes_letters(tiles, guess.lower())
        and not read_tiles(guess)
        for guess, tiles in itertools.pairwise(_tokens(text))
    )


def typed_pairs(
    state: GameState, text: str, check_word: Callable[[str], str] | None = None
) -> Iterator[tuple[str, str]]:
    """Each guess, and its feedback as it was typed."""
    tokens = deque(_tokens(text, state.game.lexicon.codes))
    check_word = check_word or state.game.spelling.normalize
    while tokens:
        guess = check_word(tokens.popleft())
        if not tokens:
            shown = guess if is_word(guess) else quoted(guess)
            raise FormatError(
                f"{shown} lacks its feedback: a clue looks like {example_clue(state)}"
            )
        yield guess, _take_feedback(state, tokens)


def words_played(text: str, spelling: Spelling) -> list[str]:
    """Finds the guesses where the game is not known yet. Each is as long as the first."""
    tokens = [spelling.normalize(token) for token in _tokens(text)]
    return [
        token
        for before, token in zip(["", *tokens], tokens, strict=False)
        if is_word(token)
        and len(token) == len(tokens[0])
        and not (is_word(before) and read_tiles(token))
    ]


def split_at_guess(text: str, guess: str, spelling: Spelling) -> tuple[str, str]:
    """The clues before this guess is first played, and the others."""
    tokens = text.split()
    plays = (guess in map(spelling.normalize, _tokens(token)[:1]) for token in tokens)
    before = tokens[: next((at for at, is_it in enumerate(plays) if is_it), None)]
    return " ".join(before), " ".join(tokens[len(before) :])


def after_edit(state: AnyState, text: str) -> AnyState:
    """The text is a row's number, and then another word, other feedback, or both."""
    match = re.fullmatch(r"(\d{1,4})[ :]+(.+)", text)
    if match is None:
        raise FormatError("edit needs a row's number, and then a word, feedback or both")
    row, change, clues = int(match[1]), match[2], state.told
    if not 1 <= row <= len(clues):
        raise IllegalError(f"there is no row {row}: you have {counted(len(clues), 'row')}")
    guess, feedback = clues[row - 1]
    if is_bare_feedback(state.game, change):
        change = f"{guess} {change}"
    elif is_word(change):
        change = f"{change} {feedback}"
    return after_typed(state.first(row - 1), change).after_all(clues[row:])


def count_boards(game: Game, text: str) -> int:
    """How many boards the first clue has feedback for."""
    if is_share_text(text):
        return boards_shown(text, game.length)
    feedback = itertools.takewhile(
        lambda token: _is_part(game, token), _tokens(text, game.lexicon.codes)[1:]
    )
    return "".join(feedback).count("/") + 1


def example_clue(state: GameState) -> str:
    secrets = itertools.cycle(state.game.secrets)
    guess, boards = next(secrets), state.boards_shown
    parts = [state.game.feedback(guess, next(secrets)) for _ in range(min(boards, 4))]
    return f"{guess} {'/'.join(parts)}{'/…' * (boards > len(parts))}"


def is_feedback(game: Game, text: str) -> bool:
    """Whether the text is meant as feedback alone, be it right or wrong."""
    if "/" in text and not is_word(text):
        parts = [part for part in text.split("/") if part.strip()]
        return bool(parts) and all(is_feedback(game, part) for part in parts)
    if game.rule.traits.kernel and game.marks:
        # A word that is spelled with g and y could be meant as either.
        return game.rule.resembles_feedback(text)
    is_known = (
        game.rule.resembles_feedback(text) or text.strip() in game.lexicon.codes or text == "win"
    )
    is_known |= bool(game.marks and read_tiles(text))
    return is_known and not any(token in game.lexicon.ids for token in _tokens(text))


def is_bare_feedback(game: Game, text: str) -> bool:
    """Whether it is feedback, and no word of the game as well."""
    return text.lower() not in game.lexicon.ids and is_feedback(game, text)


def has_feedback(game: Game, text: str) -> bool:
    """Whether the text holds clues, and not guesses alone."""
    return any(is_bare_feedback(game, token) for token in _tokens(text, game.lexicon.codes))


def _tokens(text: str, feedbacks: Container[str] = ()) -> list[str]:
    """Drops the signs that people put in and between clues, unless they are the rule's own."""
    tokens = []
    for token in text.split():
        guess, *rest = pieces(token.strip(",;"))
        if token in feedbacks:
            tokens.append(token)
        elif rest and (feedback := token.partition(f"{guess}=")[2]) in feedbacks:
            tokens += [guess, feedback]
        else:
            tokens += [piece.strip(",;") for piece in (guess, *rest)]
    return list(filter(None, tokens))


def _after_share(state: AnyState, text: str) -> AnyState:
    share = parse_share(text, state.game.admitting(text), state.board_count)
    share.check_boards(state.board_count)
    if not share.rows and any(
        len(read_tiles(one) or "") == state.game.length for one in _tokens(text)
    ):
        raise FormatError("a share header goes with rows of squares: type the clue by itself")
    state = state.in_game(share.as_played(state.game))
    for number, row in enumerate(share.rows, 1):
        if row.guess is None:
            raise FormatError(
                f"row {number} of the grid has no word, so it says nothing of letters"
            )
        state = state.after(row.guess, row.feedback)
    return state


def _take_feedback(state: GameState, tokens: deque[str]) -> str:
    """Spaces may part tiles and counts, so feedback can take several tokens."""
    game, feedback = state.game, tokens.popleft()
    if state.board_count > 1:
        while tokens and _is_part(game, tokens[0]):
            feedback += " " + tokens.popleft()
        return feedback
    while tokens and game.rule.continues(feedback, tokens[0], game.length):
        feedback += " " + tokens.popleft()
    if "/" in feedback:
        raise FormatError(
            "slashes part the feedback of several boards, and this game has one. "
            "Advice, play and simulations take `boards`"
        )
    return feedback


def _is_part(game: Game, token: str) -> bool:
    """Whether the token belongs to the feedback for several boards, which runs to the next word."""
    return ("/" in token and not is_word(token)) or is_bare_feedback(game, token)
