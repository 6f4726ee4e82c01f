"""Skill and luck from 0 to 99. docs/review.md defines them."""

from dataclasses import dataclass

TOP = 99


@dataclass(frozen=True)
class Scores:
    skill: int
    luck: int

    def __str__(self) -> str:
        return f"skill {self.skill}, luck {self.luck}"


def skill(loss: float, chance: float, best_chance: float) -> int:
    """A whole guess wasted scores 0, and only a guess that cost nothing scores the top."""
    kept = min(1.0, chance / best_chance) if best_chance else 1.0
    score = round(TOP * max(0.0, 1 - loss) * kept)
    return min(score, TOP - 1) if loss else score


def luck(guesses_saved: float) -> int:
    """The average is 50. A whole guess saved scores the top, and a whole guess lost 0."""
    return min(TOP, max(0, round(50 * (1 + guesses_saved))))
