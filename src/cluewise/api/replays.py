"""Games that are rebuilt from a seed and their guesses, so that nothing has to be kept of them."""

import functools
import random
from collections.abc import Iterable

from cluewise.api import limits
from cluewise.api.answers import shape, wording
from cluewise.api.requests import NewMatch, Replay, ReplayHint, check_count
from cluewise.application import players
from cluewise.application.hints import hint as find_hint
from cluewise.application.keyboard import best_tiles, open_letters
from cluewise.application.match import Match
from cluewise.application.race import RaceTerms
from cluewise.model.errors import CluewiseError, IllegalError
from cluewise.model.position import Position
from cluewise.views import matches, positions
from cluewise.views.blocks import Document, unstressed

_STRENGTH_OF_AN_OPENER = 5


def show(asked: Replay) -> Document:
    """The game of this id after these guesses. Asking again changes nothing.

    The first guess that is not allowed is left out with all that follow, and `refused` says why.
    """
    match, refused = _resumed(asked)
    return document(asked.id, asked, match, refused)


def hint(asked: ReplayHint) -> Document:
    """A hint for that game, which is made from the clues alone."""
    return hint_document(_resumed(asked)[0], asked.step)


def coach(asked: Replay) -> Document:
    """What the last guess of that game lost. It is made from the clues alone."""
    grade = _resumed(asked)[0].last_grade()
    figures = {"loss": grade.loss, "best": grade.best.guess, "is_worse": grade.is_worse}
    return figures | wording(verdict=[matches.coaching(grade)])


def _resumed(asked: Replay) -> tuple[Match, str | None]:
    if asked.fingerprint not in (None, asked.start().game.fingerprint):
        raise IllegalError("the words have changed since this game began, so it cannot go on")
    return replayed(asked, asked.id, asked.guesses.split(), asked.gave_up)


def replayed(
    asked: NewMatch, seed: str, guesses: Iterable[str], gave_up: bool
) -> tuple[Match, str | None]:
    """The game up to the first guess that is not allowed, and the reason for that."""
    start = asked.start().after_typed(asked.clues) if asked.clues else asked.start()
    check_count(len(start.clues))
    if start.game.day:  # Its secret is drawn again for each request.
        raise IllegalError("a game in play may outlast the day: choose daily, not today")
    match = Match(
        start,
        random.Random(seed),
        challenge=asked.strength is not None,
        terms=RaceTerms(asked.strength),
        rival=functools.partial(_rival_guess, seed, asked.strength or 0, asked.clues),
    )
    refused = None
    try:
        for guess in guesses:
            match.play(guess)
            if _is_cut_short(match):
                match.give_up()
    except CluewiseError as refusal:
        refused = str(refusal)
    if gave_up:
        match.give_up()
    return match, refused


def _is_cut_short(match: Match) -> bool:
    return len(match.state.clues) >= limits.CLUES and not match.state.is_over


@functools.lru_cache(maxsize=limits.GAMES_IN_PLAY)
def _rival_guesses(seed: str, strength: int, fingerprint: str, given: str) -> dict[int, str]:
    """Saves searching again at each request. A cache of positions would keep their word lists."""
    return {}


def _rival_guess(seed: str, strength: int, given: str, position: Position) -> str:
    known = _rival_guesses(seed, strength, position.game.fingerprint, given)
    turn = len(position.clues)
    if turn not in known:
        # If its words could be foreseen, its tiles would give the secret away.
        strength = strength if turn else min(strength, _STRENGTH_OF_AN_OPENER)
        known[turn] = players.opponent(strength, random.Random(f"{seed} {turn}"))(position)
    return known[turn]


def document(key: str, asked: NewMatch, match: Match, refused: str | None) -> Document:
    state, race, is_over = match.state, match.race, match.is_over
    theirs = race and [
        {"guess": clue.guess if is_over else None, "feedback": clue.feedback}
        for clue in race.theirs.clues
    ]
    cut = [f"A game here ends after {limits.CLUES} guesses."] * _is_cut_short(match)
    status = [*cut, *matches.outcome(match)] if is_over else [matches.words_left(match)]
    return (
        shape(state)
        | wording(status=filter(None, status))
        | {
            "id": key,
            "setting": {name: vars(asked)[name] for name in vars(NewMatch())},
            "fingerprint": asked.start().game.fingerprint,
            "most_guesses": min(state.game.turns or limits.CLUES, limits.CLUES),
            "keys": list(
                map(best_tiles, state.in_play if len(state.in_play) == 1 else state.positions)
            ),
            "open_letters": open_letters(state.positions[0]) if state.board_count == 1 else [],
            "solved_boards": [board.won for board in state.positions],
            "given": match.given,
            "left": match.words_left,
            "computer": theirs,
            "refused": refused,
            "computer_solved": race and race.theirs.won,
            "over": is_over,
            "solved": state.won,
            "secrets": (match.secrets or state.candidates[:10]) if is_over else None,
            "winner": race.winner if race and is_over else None,
            "share": matches.share(match) if is_over else None,
        }
    )


def hint_document(match: Match, step: int) -> Document:
    if match.is_over:
        raise IllegalError("the game is over")
    return {"hint": unstressed(positions.hint(find_hint(match.state, step)))}
