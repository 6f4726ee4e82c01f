"""Words and their letters. A letter is a grapheme cluster after NFC, in any script.

This is what holds without a game. `spelling` has what a game's language adds.
"""

import re
import sys
import unicodedata
from collections.abc import Sequence

MIN_LENGTH = 2
MAX_LENGTH = 16
MAX_WORDS = 1_000_000

# No word has so many code points. Longer text is left alone: ordering its marks could take hours.
LONGEST_SPELLING = 30 * MAX_LENGTH
_JOINERS = "\u200c\u200d"
_FIRST_COMBINING_MARK = "\u0300"

EQUATION = r"(?=[^=]*[0-9)][-+*/^x×÷−])[-+−]?[0-9(][-+*/^x×÷−()0-9]{1,20}=[-+−]?[0-9]+"
"""A regular expression. With x for times, a shell leaves an equation alone."""
_OPERATORS = str.maketrans("x×÷−", "**/-")


def normalize(text: str, *, fold_accents: bool = False) -> str:
    """The one spelling of a word: lower case, composed, and as long as it was."""
    word = text.strip().lower()
    if "=" in word and re.fullmatch(EQUATION, word):
        return word.translate(_OPERATORS)
    if word.isascii() or len(word) > LONGEST_SPELLING:
        return word
    if "İ" in text:  # Turkish, where I is the capital of ı.
        word = text.strip().replace("I", "ı").lower()
    word = word.replace("i\u0307", "i")  # What lower() makes of İ.
    if fold_accents:
        word = "".join(map(unaccented, unicodedata.normalize("NFC", word)))
    word = unicodedata.normalize("NFC", word).replace("ς", "σ")
    return word[:-1] + "ς" if word.endswith("σ") else word


def unaccented(sign: str) -> str:
    # Cyrillic letters such as й and ї are letters of their own. These three are е and и, marked.
    if "\u0400" <= sign <= "\u04ff" and sign not in "ёѐѝ":
        return sign
    # Only Latin, Greek and Cyrillic accents are dropped. In other scripts, marks are vowels.
    parts = unicodedata.normalize("NFD", sign)
    return "".join(part for part in parts if not _FIRST_COMBINING_MARK <= part <= "\u036f")


def letters(word: str) -> Sequence[str]:
    """The letters of a normalized word. Greek's two sigmas are one letter, as in capitals."""
    if word.isascii() or len(word) > LONGEST_SPELLING or max(word) < _FIRST_COMBINING_MARK:
        return word
    return _graphemes(word.replace("ς", "σ"))


def _graphemes(text: str) -> list[str]:
    # Both are slow to load, and most lists never need them.
    if sys.platform == "emscripten":  # regex is faster, but has no build for a browser.
        import wcwidth

        return list(wcwidth.iter_graphemes(text))
    import regex

    return regex.findall(r"\X", text)


def is_word(word: str) -> bool:
    """Whether it is an equation, or all letters and digits with their marks.

    So a word is safe in a terminal, and can name no function of a spreadsheet.
    """
    if "=" in word:
        return re.fullmatch(EQUATION, word) is not None
    if word.isalnum() or word.isascii():
        return word.isalnum()
    # Some letters draw whatever follows them into their cluster, so each sign is looked at.
    return all(letter[0].isalnum() for letter in letters(word)) and all(
        sign.isalnum() or sign in _JOINERS or unicodedata.category(sign)[0] == "M" for sign in word
    )


def as_file_name(word: str) -> str:
    is_a_device = sys.platform == "win32" and re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", word)
    return f"{word}_" if is_a_device else word.replace("*", "x").replace("/", "÷")


def pieces(token: str) -> list[str]:
    """Parts `crane=y.y..` at each sign of equality that belongs to no equation."""
    equation = re.match(f"({EQUATION})(?:=|$)", token) if "=" in token else None
    return [equation[1], *token[equation.end() :].split("=")] if equation else token.split("=")
