"""What a game is called, and where its words came from."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from cluewise.model.today import Today


@dataclass(frozen=True, init=False, eq=False, repr=False, kw_only=True)
class Labelled:
    """Labels are no part of a game's fingerprint, and they pass to the games made from it."""

    name: str | None = None
    words: str | None = None
    is_assumed: bool = False
    """Whether its lists are only the words of a tree file, for want of the true ones."""
    day: Today | None = None
    """On the list `today`, the puzzle that its weights are for."""
    is_everyday: bool = False
    """Whether advice keeps to everyday words. That changes no rule, and no solver's proof."""
    excluded: frozenset[str] = frozenset()
    """The words that could have been the secret, but for `excluding`."""
    tier: str | None = None
    """The level that has narrowed its secrets."""
    accepts: Callable[[str], bool] | None = None
    """Whether the real game takes a guess that the lists lack."""
    admitted: frozenset[str] = frozenset()
    """The guesses that it has only because they were played."""
    refusal: str | None = None
    """Where the list is all words of some kind: what any other is, such as `no prime`."""

    def labelled(self, **labels: object) -> Self:
        """Labels the game in place, so it must have just been made."""
        vars(self).update(labels)
        return self

    def named(
        self,
        name: str | None,
        list_name: str | None = None,
        *,
        is_assumed: bool = False,
        day: Today | None = None,
    ) -> Self:
        """As `labelled`. What its former list said of unlisted words no longer holds."""
        unlisted = {} if list_name else {"accepts": None, "refusal": None}
        return self.labelled(name=name, words=list_name, is_assumed=is_assumed, day=day, **unlisted)

    def labelled_like(self, other: Labelled) -> Self:
        return self.labelled(**{one.name: getattr(other, one.name) for one in fields(Labelled)})
