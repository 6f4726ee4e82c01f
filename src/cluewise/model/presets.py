"""The games that have names."""

import contextlib
import copyreg
import functools
import itertools
import re
from collections.abc import Callable, Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple

from cluewise.model import languages, wordlists
from cluewise.model.errors import CluewiseError, IllegalError, LimitError, check_choice
from cluewise.model.game import Game, Mode
from cluewise.model.rules import PEAKS, PEGS, SHARED, TILES, Rule
from cluewise.model.spelling import Spelling, Tile
from cluewise.model.words import MAX_LENGTH, MAX_WORDS, MIN_LENGTH

_COLORS = "1234567890"
MAX_COLORS = len(_COLORS)
DEFAULT_PEGS, DEFAULT_COLORS = 4, 6
_NERDLES = {"8 signs": 8, "6 signs": 6}

TIERS = ("standard", "standard+", "advanced")
"""Word500's levels."""
_NOT_IN_STANDARD = {
    "en": "jqxz",
    "es": "kwx",
    "ca": "kwz",
    "fr": "kwz",
    "de": "qxy",
    "nl": "qxy",
    "it": "jkqwxy",
    "pt": "kqwy",
}


def wordle(words: str = "daily", *, turns: int | None = 6, mode: Mode = "normal") -> Game:
    """Wordle shows tiles. On `daily`, any legal guess is a candidate once no likely answer fits."""
    return _word_game("wordle", TILES, words, turns, mode)


def hurdle(
    words: str = "sgb", *, turns: int | None = 8, mode: Mode = "normal", tier: str = "advanced"
) -> Game:
    """Hurdle, or Word500, tells only how many tiles are green and how many yellow."""
    return at_tier(_word_game("hurdle", PEGS, words, turns, mode), tier)


def at_tier(game: Game, tier: str) -> Game:
    """Below `advanced`, no secret repeats a letter. In `standard`, none has a rare letter."""
    check_choice("tier", tier, TIERS)
    if tier == "advanced":
        return game
    rare = _NOT_IN_STANDARD.get(game.spelling.language or "en", "") if tier == "standard" else ""

    def kept(weights: dict[str, int]) -> dict[str, int]:
        letters = {word: set(game.spelling.split(word)).difference(rare) for word in weights}
        return {word: weights[word] for word in weights if len(letters[word]) == game.length}

    lists = {"secrets": kept(game.secret_weights), "fallback": kept(game.fallback_weights)}
    return game.replace(**lists).labelled(tier=tier)


def jotto(words: str = "sgb", *, turns: int | None = None, mode: Mode = "normal") -> Game:
    """Jotto tells only how many letters the guess shares with the secret."""
    return _word_game("jotto", SHARED, words, turns, mode)


def peaks(words: str = "original", *, turns: int | None = 6, mode: Mode = "normal") -> Game:
    """Wordle Peaks tells whether each letter of the secret is earlier in the alphabet, or later."""
    return _word_game("peaks", PEAKS, words, turns, mode)


def mastermind(
    pegs: int = DEFAULT_PEGS,
    colors: int = DEFAULT_COLORS,
    *,
    turns: int | None = 10,
    mode: Mode = "normal",
) -> Game:
    """Hurdle's feedback, over every code of digits from 1. The tenth colour is 0."""
    if not (MIN_LENGTH <= pegs <= MAX_LENGTH and 1 <= colors <= MAX_COLORS):
        raise LimitError(
            f"Mastermind takes {MIN_LENGTH} to {MAX_LENGTH} pegs and 1 to {MAX_COLORS} colours, "
            f"not {pegs} and {colors}"
        )
    if colors**pegs > MAX_WORDS:
        raise LimitError(f"{pegs}×{colors} has {colors**pegs:,} codes; the limit is {MAX_WORDS:,}")
    codes = map("".join, itertools.product(_COLORS[:colors], repeat=pegs))
    game = Game(PEGS, codes, turns=turns, mode=mode).named("mastermind", f"{pegs}x{colors}")
    digits = sorted(_COLORS[:colors])
    return game.labelled(refusal=f"no code: use digits from {digits[0]} to {digits[-1]}")


def bulls(*, turns: int | None = None, mode: Mode = "normal") -> Game:
    """Bulls and Cows: Hurdle's feedback, over four different digits."""
    codes = map("".join, itertools.permutations("0123456789", 4))
    game = Game(PEGS, codes, turns=turns, mode=mode).named("bulls", "4x10")
    return game.labelled(refusal="no code: use digits from 0 to 9, all different")


def nerdle(length: int = 8, *, turns: int | None = 6, mode: Mode = "normal") -> Game:
    """Wordle's tiles, over true equations of 8 signs, or of 6 for Mini Nerdle.

    A clue may have any true equation, such as one with a lone zero, which no secret has.
    """
    from cluewise.model import equations

    if length not in _NERDLES.values():
        raise IllegalError(f"Nerdle's `length` is 8, or 6 for Mini Nerdle, not {length}")
    game = Game(TILES, equations.secrets(length), turns=turns, mode=mode)
    return game.named("nerdle", f"{length} signs").labelled(
        accepts=equations.is_true, refusal="no true equation"
    )


def primel(*, turns: int | None = 6, mode: Mode = "normal") -> Game:
    """Wordle's tiles, over the primes of five digits."""
    is_prime = bytearray([True]) * 10**5
    for factor in range(2, 317):
        is_prime[factor * factor :: factor] = bytes(len(range(factor * factor, 10**5, factor)))
    primes = itertools.compress(range(10**4, 10**5), is_prime[10**4 :])
    game = Game(TILES, map(str, primes), turns=turns, mode=mode).named("primel", "5 digits")
    return game.labelled(refusal="no prime of five digits")


def in_language(
    language: str,
    length: int = 5,
    *,
    game: str = "wordle",
    letters: Tile = "graphemes",
    fold_accents: bool | None = None,
) -> Game:
    """A game on a language's common words, from the extra `languages`. It is no clone's own list.

    Rarer words are its fallback, and a clue may have any word of the language's letters. By default
    accents are folded in the languages whose games commonly do that.
    """
    from cluewise.model import frequencies

    check_choice("game of words", game, WORD_GAMES)
    found = languages.find(language)
    folds = found.code in frequencies.IGNORING_ACCENTS if fold_accents is None else fold_accents
    spelling = Spelling(language, letters, folds)
    likely, rare = frequencies.common_words(spelling, length)
    usual = named(game, "common")
    made = Game(usual.rule, likely, turns=usual.turns, fallback=rare, spelling=spelling)
    return made.named(game, f"{found.name} wordfreq").labelled(accepts=spelling.has_letters_of)


def _word_game(name: str, rule: Rule, words: str, turns: int | None, mode: Mode) -> Game:
    secrets, guesses = wordlists.load(words)
    fallback = wordlists.fallback(words, guesses)
    return Game(rule, secrets, guesses, turns=turns, mode=mode, fallback=fallback).named(
        name, words
    )


def _no_lists(name: str) -> IllegalError:
    return IllegalError(f"{name} is played with digits, and has no word lists")


def _mastermind_of_size(words: str = f"{DEFAULT_PEGS}x{DEFAULT_COLORS}") -> Game:
    if not (size := re.fullmatch(r"(\d{1,4})x(\d{1,4})", words)):
        raise _no_lists("mastermind")
    return mastermind(int(size[1]), int(size[2]))


def _mastermind_sizes(guesses: Collection[str]) -> list[str]:
    colors = max(map(_COLORS.find, "".join(guesses))) + 1
    return [f"{len(max(guesses))}x{colors}", f"{DEFAULT_PEGS}x{DEFAULT_COLORS}"]


def _nerdle_of_size(words: str = "8 signs") -> Game:
    if words not in _NERDLES:
        raise _no_lists("nerdle")
    return nerdle(_NERDLES[words])


def _of_one_size(make: Callable[[], Game], words: str | None = None) -> Game:
    game = make()
    if words not in (None, game.words):
        raise _no_lists(str(game.name))
    return game


class Preset(NamedTuple):
    rule: Rule
    make: Callable[..., Game]
    """Takes the name of a list, or nothing for the usual one."""
    titles: Mapping[str, str] = MappingProxyType({})
    """For share text, on the lists where the game's name with a capital will not do."""
    sizes_for: Callable[[Collection[str]], list[str]] | None = None
    """For a game that generates its list: the names of those that these guesses may be from."""
    of_length: Callable[[int], Game] | None = None
    of_pegs_and_colors: Callable[[int, int], Game] | None = None
    players_list: str | None = None
    """The list for advice and play, if analysis keeps to a smaller one."""
    has_tiers: bool = False
    squares: str | None = None
    """For share text, in place of the rule's."""
    variant_titles: Mapping[int | str, str] = MappingProxyType({})
    """For share text, by the number of boards or by the host."""


# An entry here makes a game known to every front end.
PRESETS = {
    "wordle": Preset(
        TILES,
        wordle,
        variant_titles={2: "Dordle", 4: "Quordle", 8: "Octordle", "Absurdle": "Absurdle"},
    ),
    "hurdle": Preset(PEGS, hurdle, players_list="wide", has_tiers=True),
    "jotto": Preset(SHARED, jotto),
    "peaks": Preset(PEAKS, peaks),
    "bulls": Preset(
        PEGS, functools.partial(_of_one_size, bulls), {"4x10": "Bulls & Cows"}, lambda _: ["4x10"]
    ),
    "mastermind": Preset(
        PEGS, _mastermind_of_size, sizes_for=_mastermind_sizes, of_pegs_and_colors=mastermind
    ),
    "nerdle": Preset(
        TILES,
        _nerdle_of_size,
        {"6 signs": "Mini Nerdle"},
        sizes_for=lambda guesses: [f"{len(max(guesses))} signs"] * ("=" in max(guesses)),
        of_length=nerdle,
        squares="⬛🟪🟩",
    ),
    "primel": Preset(
        TILES, functools.partial(_of_one_size, primel), sizes_for=lambda _: ["5 digits"]
    ),
}
WORD_GAMES = tuple(name for name, preset in PRESETS.items() if not preset.sizes_for)
"""They can be played on any list of words."""
RULES = {name: preset.rule for name, preset in PRESETS.items()}


def find(name: str) -> Preset:
    check_choice("game", name, PRESETS)
    return PRESETS[name]


def named(name: str, words: str | None) -> Game:
    """Gives the preset with this `name` and these `words`. Without `words`, it has its default."""
    make = find(name).make
    return make() if words is None else make(words)


def _reduced(game: Game) -> tuple[Callable[..., Game], tuple[object, ...]]:
    """A pickle leaves out the lists that are built in, which no release changes."""
    state, source = game.__getstate__(), (game.name, "daily" if game.day else game.words)
    usual = _built_in_lists(*source)
    own = {name: value for name, value in state.items() if value != usual.get(name, ...)}
    return _restored, (source if usual else (None, None), own)


def _restored(source: tuple[str | None, str | None], own: dict[str, object]) -> Game:
    return object.__new__(Game).labelled(**_built_in_lists(*source) | own)


@functools.lru_cache(maxsize=4)
def _built_in_lists(name: str | None, words: str | None) -> dict[str, object]:
    with contextlib.suppress(CluewiseError):
        if name and words:
            state = named(name, words).__getstate__()
            return {key: value for key, value in state.items() if isinstance(value, tuple)}
    return {}


copyreg.pickle(Game, _reduced)
