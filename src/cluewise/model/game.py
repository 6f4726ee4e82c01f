"""A game: a rule, its words, a turn limit and a mode."""

from __future__ import annotations

import contextlib
import functools
import itertools
import re
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, get_args

from cluewise import __version__, _core
from cluewise.model import vocabulary, wordlists, words
from cluewise.model.arguments import type_checked
from cluewise.model.errors import (
    FormatError,
    IllegalError,
    LimitError,
    NoCandidatesError,
    WrongTypeError,
    check_choice,
)
from cluewise.model.labels import Labelled
from cluewise.model.lexicon import Lexicon
from cluewise.model.phrases import counted, listed, quoted
from cluewise.model.position import Position
from cluewise.model.rules import Rule
from cluewise.model.rules.function import FunctionRule
from cluewise.model.rules.tiles import read_tiles
from cluewise.model.spelling import PLAIN, Spelling
from cluewise.model.state import only_fitting

Mode = Literal["normal", "hard", "strict"]


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Game(Labelled):
    """A game is frozen. Two are equal if they have the same content, whatever they are called.

    The rule may be a plain function of a guess and a secret, which returns the feedback.
    `secrets` may map each word to a whole-number weight; weight 0 makes it a guess only. Secrets
    are always legal guesses. `turns` is None for no limit. The `fallback` words, which may have
    weights too, become the candidates where no secret fits the clues. A preset's `name` and
    `words` say which game it is, and which built-in list it has. Other games have None.
    """

    rule: Rule
    spelling: Spelling
    secrets: tuple[str, ...]
    weights: tuple[int, ...]
    guesses: tuple[str, ...]
    fallback: tuple[str, ...]
    _weights_of_fallback: tuple[int, ...]
    length: int
    turns: int | None
    mode: Mode

    @type_checked
    def __init__(
        self,
        rule: Rule | Callable[[str, str], str],
        secrets: Iterable[str] | Mapping[str, int],
        guesses: Iterable[str] = (),
        *,
        turns: int | None = None,
        mode: Mode = "normal",
        fallback: Iterable[str] | Mapping[str, int] = (),
        spelling: Spelling = PLAIN,
    ) -> None:
        if isinstance(rule, type):
            raise WrongTypeError(
                f"`rule` must be a Rule or a function, not the class {rule.__name__}"
            )
        rule = rule if isinstance(rule, Rule) else FunctionRule(rule)
        check_choice("mode", mode, get_args(Mode))
        if mode == "hard" and not rule.traits.has_hard_mode:
            raise IllegalError(
                "hard mode needs Wordle's tiles. For this game's rule, there is `strict`"
            )
        if turns is not None and turns < 0:
            raise IllegalError(f"the turn limit must be a whole number, not {quoted(turns)}")
        weighted = vocabulary.weighted(secrets, spelling)
        spare = vocabulary.weighted(fallback, spelling)
        legal = sorted(dict.fromkeys(vocabulary.normalized(guesses, spelling)) | weighted | spare)
        possible = sorted(filter(weighted.get, weighted))
        unlikely = sorted(itertools.filterfalse(weighted.get, filter(spare.get, spare)))
        if not possible:
            raise IllegalError("no word is left to be the secret")
        vars(self).update(
            rule=rule,
            spelling=spelling,
            secrets=tuple(possible),
            weights=tuple(map(weighted.get, possible)),
            guesses=tuple(legal),
            fallback=tuple(unlikely),
            _weights_of_fallback=tuple(map(spare.get, unlikely)),
            length=vocabulary.common_length(legal, spelling),
            turns=int(turns) if turns else None,
            mode=mode,
        )
        if sum(self.weights) + sum(self._weights_of_fallback) > _core.MAX_WEIGHT:
            raise LimitError(
                f"the weights add up to more than {_core.MAX_WEIGHT:,}: scale them down"
            )

    def start(self) -> Position:
        """The position before the first guess."""
        return Position(self)

    @type_checked
    def excluding(self, excluded: Iterable[str]) -> Game:
        """The game in which these words are never the secret. They stay legal guesses.

        It warns of words that are not in the game, since one may be a slip for a word that is.
        """
        gone = dict.fromkeys(vocabulary.normalized(excluded, self.spelling))
        if unknown := self.unknown_among(gone):
            warnings.warn(unknown, stacklevel=2)

        def kept(weights: dict[str, int]) -> dict[str, int]:
            return {word: weight for word, weight in weights.items() if word not in gone}

        game = self.replace(secrets=kept(self.secret_weights), fallback=kept(self.fallback_weights))
        return game.labelled(excluded=self.excluded.union(filter(self.weight_of, gone)))

    def admitting(self, text: str) -> Game:
        """The game in which the words of the text that it `accepts` are guesses too.

        A guess tells nothing the second time, so one that has been played changes no strategy.
        """
        if self.accepts is None:
            return self
        tokens = (part for token in re.split(r"[\s,;]+", text) for part in words.pieces(token))
        unlisted = set(map(self.spelling.normalize, tokens)) - self.lexicon.ids.keys()
        fitting = (word for word in unlisted if len(self.spelling.split(word)) == self.length)
        more = {word for word in fitting if words.is_word(word) and self.accepts(word)}
        if more := {word for word in more if not self.rule.resembles_feedback(word)}:
            return self.replace(guesses=[*self.guesses, *more]).labelled(
                admitted=self.admitted | more
            )
        return self

    def admitting_only(self, played: Iterable[str]) -> Game:
        """An admitted word that has not been played must not be advised, or count in a proof."""
        if not (unplayed := self.admitted and self.admitted.difference(played)):
            return self
        game = self.replace(guesses=itertools.filterfalse(unplayed.__contains__, self.guesses))
        return game.labelled(admitted=self.admitted - unplayed)

    def fill(self, progress: Callable[[int, int], object]) -> None:
        """Fills the table of your own rule now. `progress` is told the rows done, and of all."""
        from cluewise.model import tables

        with tables.watching(lambda: contextlib.nullcontext(progress)):
            _ = self.lexicon

    def blind(self) -> Game:
        """The game in which every legal guess is as likely to be the secret."""
        return self.replace(secrets=self.guesses, fallback=())

    @functools.cached_property
    def fingerprint(self) -> str:
        """Sixteen hexadecimal digits that change with the rule, words, weights, limit or mode."""
        secrets = (f"secret {word} {weight}" for word, weight in self.secret_weights.items())
        fallback = (f"fallback {word} {weight}" for word, weight in self.fallback_weights.items())
        settings = f"game {self.scored_by} {self.mode} {self.turns or 0}"
        return wordlists.fingerprint([settings, *secrets, *fallback, *self.guesses])

    @property
    def provenance(self) -> dict[str, object]:
        """What a result records, so that it can be cited."""
        return {"cluewise": __version__, "hashes": self.hashes}

    @functools.cached_property
    def hashes(self) -> dict[str, str]:
        """Of each list by itself, as `sort | sha256sum` starts. A weight follows its word."""
        weighted = (f"{word} {weight}" for word, weight in self.secret_weights.items())
        secrets = weighted if max(self.weights) > 1 else self.secrets
        return {
            "secrets": wordlists.fingerprint(secrets),
            "guesses": wordlists.fingerprint(self.guesses),
        }

    @property
    def scored_by(self) -> str:
        """All that decides the feedback of two words."""
        spelling = [] if self.spelling.is_plain else [self.spelling.language, self.spelling.letters]
        table = [] if self.rule.traits.kernel else [self.lexicon.scoring.digest]
        return " ".join(filter(None, [self.rule.stored_name, *spelling, *table]))

    def has_results_of(self, fingerprint: str) -> bool:
        """Fallback words change no strategy for the secrets, so a game without them counts too."""
        return fingerprint == self.fingerprint or (
            bool(self.fallback) and fingerprint == self.replace(fallback=()).fingerprint
        )

    @functools.cached_property
    def secret_weights(self) -> dict[str, int]:
        return dict(zip(self.secrets, self.weights, strict=True))

    @functools.cached_property
    def fallback_weights(self) -> dict[str, int]:
        return dict(zip(self.fallback, self._weights_of_fallback, strict=True))

    @functools.cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(
            self.rule,
            self.spelling,
            self.mode,
            self.guesses,
            self.secret_weights,
            self.fallback_weights,
        )

    @functools.cached_property
    def winning(self) -> str:
        """The feedback for the secret itself."""
        is_known = self.rule.traits.kernel
        return self.rule.winning(self.length) if is_known else self.lexicon.feedbacks[-1]

    def feedback(self, guess: str, secret: str) -> str:
        """It is scored in Python, for words that are known to be well formed."""
        return self.winning if guess == secret else self.rule.feedback(guess, secret, self.spelling)

    def score(self, guess: str, secret: str) -> str:
        """The feedback for any two words of one length."""
        given = self.rule.score(guess, secret, self.spelling)
        is_secret = self.spelling.normalize(guess) == self.spelling.normalize(secret)
        return self.winning if is_secret and not self.rule.traits.kernel else given

    @functools.cached_property
    def marks(self) -> str:
        """The rule's. One of your own has Wordle's, if it writes its feedback with them."""
        if self.rule.traits.kernel:
            return self.rule.marks
        are_tiles = (self.rule.as_tiles(one, self.length) == one for one in self.lexicon.feedbacks)
        return ".yg" * all(are_tiles)

    @property
    def has_codes(self) -> bool:
        """Whether its words are made of digits."""
        return "".join(self.lexicon.alphabet).isdecimal()

    @property
    def has_equations(self) -> bool:
        return "=" in self.guesses[0]

    @property
    def nouns(self) -> tuple[str, str]:
        """What its words and their letters are called."""
        if self.has_equations:
            return "equation", "sign"
        return ("code", "digit") if self.has_codes else ("word", "letter")

    def unknown_among(self, excluded: Iterable[str]) -> str | None:
        legal = set(self.guesses)
        unknown = [word for word in excluded if word not in legal]
        if not unknown:
            return None
        fits = len(self.spelling.split(unknown[0])) == self.length
        near = self.lexicon.near(unknown[0]) if fits else []
        meant = [word for word in near if self.weight_of(word)][:3]
        offer = f". For {unknown[0]}, did you mean {listed(meant, last='or')}?" if meant else ""
        return f"the game lacks {listed(unknown, 20)}, so nothing is excluded for that{offer}"

    def weight_of(self, word: str) -> int:
        """0 if it is never the secret."""
        return self.secret_weights.get(word) or self.fallback_weights.get(word, 0)

    def read_feedback(self, guess: str, text: str) -> str:
        """`rule.parse`, but a rule with a table also knows which feedback never occurs."""
        feedback, codes = self.rule.parse(guess, text, self.spelling), self.lexicon.codes
        if feedback in codes:
            return feedback
        if only := sorted(one for one in self.excluded if self.feedback(guess, one) == feedback):
            raise NoCandidatesError(only_fitting(only))
        forms = (text.strip(), self.marks and read_tiles(text), text == "win" and self.winning)
        if known := [form for form in forms if form in codes]:
            return str(known[0])
        raise FormatError(
            f"{quoted(text)} is not feedback that these words give: write "
            f"{listed(list(codes), last='or')}"
        )

    def check_secret(self, text: str) -> str:
        word = self.check_word(text)
        if self.tier and not self.weight_of(word) and word not in self.excluded:
            raise IllegalError(f"{word} is a legal guess, but no secret of the tier {self.tier}")
        if not self.weight_of(word):
            raise IllegalError(
                f"{word} is a legal guess, but cannot be the secret with these lists: "
                "stop excluding it, choose other lists, or make every guess a secret (`blind=True`)"
            )
        return word

    def check_word(self, text: str) -> str:
        """The word as the game spells it, if it is one of the guesses."""
        word = self.spelling.normalize(text)
        if word in self.lexicon.ids:
            return word
        kind, sign = self.nouns
        if (length := len(self.spelling.split(word))) != self.length:
            size = counted(length, sign)
            raise IllegalError(f"{quoted(text)} has {size}; this game's {kind}s have {self.length}")
        if self.accepts and self.accepts(word):
            raise IllegalError(f"{word} is not in the list, so it can be used only in a clue")
        if self.refusal:
            raise IllegalError(f"{quoted(text)} is {self.refusal}")
        where = f"the {self.words} list" if self.words else "the word list"
        near = self.lexicon.near(word)
        offer = f". Did you mean {listed(near[:3], last='or')}?" if near else ""
        raise IllegalError(f"{quoted(text)} is not in {where}{offer}")

    def replace(self, **changes: Any) -> Game:  # noqa: ANN401
        arguments = {
            name: getattr(self, name) for name in ("rule", "spelling", "guesses", "turns", "mode")
        }
        arguments |= {"secrets": self.secret_weights, "fallback": self.fallback_weights}
        return Game(**arguments | changes).labelled_like(self)

    def with_everyday(self, is_everyday: bool) -> Game:
        """The same game, which shares its tables with this one."""
        if is_everyday == self.is_everyday:
            return self
        twin = object.__new__(Game)
        vars(twin).update(vars(self), lexicon=self.lexicon, is_everyday=is_everyday)
        return twin

    @functools.cached_property
    def everyday_ids(self) -> frozenset[int]:
        """The words of `common`. On other lists than the built-in ones, the secrets."""
        is_ours = self.words in wordlists.NAMES
        usual = wordlists.read("common") if is_ours else self.secrets
        return frozenset(self.lexicon.encode(filter(self.lexicon.ids.__contains__, usual)))

    def adjusted(self, turns: int | None, mode: Mode) -> Game:
        """Applies the turn limit and the mode, where they are given. 0 turns are no limit."""
        if turns is None and mode == "normal":
            return self
        mode = self.mode if mode == "normal" else mode
        return self.replace(turns=self.turns if turns is None else turns, mode=mode)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and self.fingerprint == other.fingerprint)

    def __hash__(self) -> int:
        return hash((self.secrets, self.turns, self.mode))  # A fingerprint is slow to make.

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def label(self) -> str:
        lists = "the tree's own words, all equally likely" if self.is_assumed else self.words
        label = " on ".join(filter(None, [(self.name or self.rule.name).capitalize(), lists]))
        return f"{label} ({self.day or self.tier})" if self.day or self.tier else label

    @property
    def short_title(self) -> str:
        return self.label if self.mode == "normal" else f"{self.label}, {self.mode} mode"

    @property
    def lists_title(self) -> str:
        guesses = counted(len(self.guesses), "guess", "guesses")
        return f"{self.label}: {counted(len(self.secrets), 'secret')}, {guesses}"

    def __str__(self) -> str:
        turns = counted(self.turns, "turn") if self.turns else "no turn limit"
        mode = [] if self.mode == "normal" else [f"{self.mode} mode"]
        return ", ".join([self.lists_title, turns, *mode])

    def __repr__(self) -> str:
        return f"<Game {self}>"
