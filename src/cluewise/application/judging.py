"""A player's games against every secret, beside the best play."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from cluewise.application import bots, simulation
from cluewise.engine.audit import DEFAULT_SECONDS, Audit, audit
from cluewise.model import openings
from cluewise.model.display import Displayed, Rows
from cluewise.model.game import Game
from cluewise.model.lines import Line, Step
from cluewise.model.replay import Played, Tally
from cluewise.model.strategy import Strategy
from cluewise.variants.base import Progress, Variant
from cluewise.variants.plain import variant_of

_WORST_NAMED = 10


@dataclass(frozen=True)
class Judgement(Displayed):
    tally: Tally
    is_repeatable: bool
    """If not, the figures are those of one draw of the player's choices."""
    strategy: Strategy | None = field(repr=False)
    audit: Audit | None = field(repr=False)
    """These two need one board, on which every secret was played."""

    @property
    def worst(self) -> Rows[Played]:
        return Rows(sorted(self.tally.played, key=lambda game: -len(game.guesses))[:_WORST_NAMED])


def judge(
    game: Game | Variant,
    player: bots.Function,
    *,
    opener: str | None = None,
    opening: Iterable[str] | str | None = None,
    against: Iterable[str] | None = None,
    games: int | None = None,
    seed: int = 0,
    seconds: float | None = DEFAULT_SECONDS,
    player_seconds: float | None = None,
    progress: Progress | None = None,
) -> Judgement:
    """`simulate` with your own player, and an `audit` of its play that may take `seconds`.

    The player is asked once in each position. `player_seconds` limits the time for a guess.
    """
    first, bot = openings.text_of(opener, opening), bots.Bot(player, player_seconds)
    found = unaudited(variant_of(game), bot, first, against, games, seed, progress)
    return audited(found, first, seconds, progress)


def unaudited(
    start: Variant,
    bot: bots.Bot,
    opener: str | None,
    against: Iterable[str] | None,
    games: int | None,
    seed: int,
    progress: Progress | None,
) -> Judgement:
    tally = simulation.run(start, bot, opener, against, games, seed, progress)
    is_repeatable = bot.is_repeatable()
    if len(start.positions) != 1 or not start.keeps_secrets or (against, games) != (None, None):
        return Judgement(tally, is_repeatable, None, None)
    lines = [Line(tuple(map(Step, played.guesses))) for played in tally.played]
    return Judgement(tally, is_repeatable, Strategy.of(lines, start.positions[0], None), None)


def audited(
    found: Judgement, opener: str | None, seconds: float | None, progress: Progress | None
) -> Judgement:
    if (strategy := found.strategy) is None:
        return found
    fixed = openings.checked(strategy.position, opener)
    return replace(found, audit=audit(strategy, opening=fixed, seconds=seconds, progress=progress))
