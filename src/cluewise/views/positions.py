"""What is left in a position, or why nothing is, in words and as JSON."""

from collections.abc import Iterator

from cluewise.application.hints import Hint
from cluewise.engine.repairs import Clash, Repair
from cluewise.model.game import Game
from cluewise.model.phrases import counted, listed
from cluewise.model.position import Position
from cluewise.model.state import only_fitting
from cluewise.model.wordlists import slurs_last
from cluewise.variants.base import Variant
from cluewise.views.blocks import Aside, Document, Table, strong

_WORDS_SHOWN = 8
_WORDS_SHOWN_OF_A_BOARD = 5
_UNLIKELY_SHOWN = 5
_REPAIRS_SHOWN = 6
_LEAST_WHOLE_PERCENT = 0.0095


def what_is_left(state: Variant) -> Iterator[str]:
    boards = state.positions
    if len(boards) == 1:
        yield from _one_board(boards[0])
    elif boards and not state.clues:
        yield f"{len(boards)} boards, each with {candidates(boards[0], _WORDS_SHOWN)}"
    else:
        for number, board in enumerate(boards, 1):
            left = candidates(board, _WORDS_SHOWN_OF_A_BOARD) if board.fits else "no word fits"
            left = left if board.clues else "not shown yet"
            solved = board.won and board.fits
            yield f"Board {number}: {f'solved: {board.candidates[0]}' if solved else left}"
        if state.won and state.fits:
            yield f"Solved in {len(state.clues)}."
    if state.turns_left == 0 and state.fits and not state.won:
        yield "No turns are left."


def _one_board(board: Position) -> Iterator[str]:
    if board.won and board.fits:
        yield f"Solved in {len(board.clues)}: {strong(board.candidates[0])}."
    elif board.fits:
        if board.fallback:
            yield "No likely answer fits, so every legal word counts."
        yield candidates(board, _WORDS_SHOWN)
        if board.clues and board.unlikely:
            words = [with_odds(board, word) for word in board.unlikely[:_UNLIKELY_SHOWN]]
            words += board.unlikely[_UNLIKELY_SHOWN:]
            yield Aside(f"{len(words):,} legal but unlikely: {listed(words, _UNLIKELY_SHOWN)}")


def candidates(board: Position, most: int) -> str:
    kind = (
        "unlikely word" if board.fallback else "likely word" if board.unlikely_ids else "candidate"
    )
    words = slurs_last(board.candidates)
    words[:most] = (with_odds(board, word) for word in words[:most])
    return f"{counted(len(words), kind)}: {listed(words, most)}"


def with_odds(board: Position, word: str) -> str:
    """On one day's list, a candidate has its chance, and a past answer its date."""
    if (day := board.game.day) is None:
        return word
    chance = board.game.weight_of(word) / board.weight
    has_chance = len(board.candidate_ids) > 1 and word not in board.unlikely
    share = f"{min(chance, 0.99):.0%}" if chance >= _LEAST_WHOLE_PERCENT else f"{chance:.2%}"
    dates = day.played.get(word)
    return word + f" {share}" * has_chance + (f" (played {dates[-1]})" if dates else "")


def chances_document(board: Position) -> list[Document]:
    played = board.game.day.played if board.game.day else {}
    return [
        {
            "word": word,
            "chance": board.game.weight_of(word) / board.weight,
            "played": list(map(str, played.get(word, ()))),
        }
        for word in board.candidates
    ]


def day_document(game: Game) -> Document:
    if (day := game.day) is None:
        return {}
    known = {"answers": len(day.history), "missing": day.missing}
    return {"today": {"puzzle": day.puzzle, "date": str(day.date)} | known}


def count(state: Variant) -> str:
    boards, noun = state.positions, state.game.nouns[0]
    if len(boards) != 1:
        numbered = enumerate(boards, 1)
        counts = [
            f"{len(at.candidates):,} on board {n}"
            for n, at in numbered
            if any(at is one for one in state.in_play)
        ]
        left = f"{noun.capitalize()}s left: {', '.join(counts) or 'none'}."
        return left if boards else f"{state.left}."
    size = len(boards[0].candidates)
    if boards[0].fallback:
        return f"No likely answer is left, but {counted(size, 'other word')}."
    return f"{counted(size, 'likely word' if boards[0].unlikely_ids else noun)} left."


def hint(given: Hint) -> str:
    if given.letter:
        noun = given.state.game.nouns[1]
        return f"The best guess has {strong(given.letter[1])} as {noun} {given.letter[0]}."
    return f"The best guess is {strong(given.guess)}." if given.guess else count(given.state)


def why_nothing_fits(clash: Clash, *, name_words: bool = True) -> str:
    if clash.words:
        boards = listed(clash.boards, len(clash.boards))
        return f"the secrets differ, but boards {boards} have only {listed(clash.words)}"
    rows = [f"{row} ({clue})" for row, clue in clash.rows.items()]
    why = f"rows {listed(rows, len(rows))} clash" if rows[1:] else f"none gives row {rows[0]}"
    if clash.excluded:
        why = only_fitting(clash.excluded, name_words=name_words)
    return f"on board {clash.boards[0]}, {why}" if clash.boards else why


def slips(clash: Clash | None, repairs: list[Repair], *, name_words: bool = True) -> Iterator[str]:
    if clash and clash.excluded:
        why = why_nothing_fits(clash, name_words=name_words)
        yield f"{why[0].upper()}{why[1:]}."
        yield "If the clues are right, the list for `exclude` has a word too many."
    elif clash:
        yield f"No word fits: {why_nothing_fits(clash)}."
    if repairs:
        yield "If a clue was mistyped, it may have been:"
    for number, repair in enumerate(repairs[:_REPAIRS_SHOWN], 1):
        leaves = counted(
            len(repair.candidates), "unlikely word" if repair.is_fallback else "candidate"
        )
        words = f": {listed(slurs_last(repair.candidates), 3)}" if name_words else ""
        row = strong(f"{repair.guess} {repair.feedback}")
        yield f"  {number}. row {repair.row}: {row}  {leaves}{words}"
    if len(repairs) > _REPAIRS_SHOWN:
        yield f"  and {len(repairs) - _REPAIRS_SHOWN} more"


def slips_document(clash: Clash | None, repairs: list[Repair]) -> Document:
    if clash is None:
        return {}
    excluded = {"excluded": clash.excluded} if clash.excluded else {}
    return {"clash": list(clash.rows), "repairs": repair_documents(repairs)} | excluded


def repair_documents(repairs: list[Repair]) -> list[Document]:
    return [
        {"row": one.row, "guess": one.guess, "feedback": one.feedback, "count": len(one.candidates)}
        for one in repairs
    ]


def replies_document(replies: list[Position]) -> list[Document]:
    """`replies` has the position after each reply of a host."""
    return [later.clues[-1]._asdict() | {"count": len(later.candidates)} for later in replies]


def replies_table(replies: list[Position]) -> Table:
    rows = [[*later.clues[-1], f"{len(later.candidates):,}"] for later in replies]
    return Table(["guess", "feedback", "left"], rows, "<<>")
