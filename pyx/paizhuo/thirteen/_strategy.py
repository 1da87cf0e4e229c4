"""The value function: what self-play saw, priced by a rule set's points.

Against one opponent, each row's chance to win comes from how often opponents hold each value in
that place. The chance of winning or losing all three is the product of the rows' chances, times a
learnt factor that makes up for the rows not being independent.
"""

from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from paizhuo._naming import ROW_CATEGORIES
from paizhuo.thirteen._arranger import Arranger
from paizhuo.thirteen._rules import SPECIAL_BY_LEVEL, Rules, judge_of

VALUES = 7917
OPPONENTS = 3


@dataclass(frozen=True)
class Experience:
    """What self-play learnt about one ranking of rows. `_learn.py` writes it."""

    row_counts: NDArray[np.int64]
    """[place, value]: how often an ordinary hand was split to give that row."""
    special_counts: NDArray[np.int64]
    """[level]: how often each special hand was dealt; level 0 is an ordinary hand."""
    factors: NDArray[np.float64]
    """Actual over predicted, for shots made, shots taken, sweeps made and sweeps taken."""

    @staticmethod
    def path(ranking: str) -> Path:
        return Path(__file__).with_name(f"_{ranking}.npz")

    @classmethod
    def load(cls, ranking: str) -> "Experience":
        with np.load(cls.path(ranking)) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **asdict(self))


@lru_cache(maxsize=16)
def arranger_for(rules: Rules) -> Arranger:
    """Return the arranger for a rule set, from the tables that ship with the package."""
    return build_arranger(rules, Experience.load(rules.ranking))


@lru_cache(maxsize=16)
def novice_for(rules: Rules) -> Arranger:
    """Return the novice for a rule set, from the tables that ship with the package."""
    return build_novice(rules, Experience.load(rules.ranking))


def build_novice(rules: Rules, experience: Experience) -> Arranger:
    """Play as beginners and simple programs do: the best category at the back, then the middle."""
    judge = judge_of(rules)
    categories = np.array([0] + [judge.key(value) >> 20 for value in range(1, VALUES + 1)])
    odds = row_odds(rules, experience)
    span = np.ptp(odds[:, :, 0], axis=1).sum() + 1  # more than all else in a split can be worth
    odds[1, :, 0] += categories * span
    odds[2, :, 0] += categories * span * len(ROW_CATEGORIES)
    return Arranger(judge, odds, [0.0] * len(SPECIAL_BY_LEVEL))


def build_arranger(rules: Rules, experience: Experience) -> Arranger:
    special_chances = _special_chances(rules, experience)
    ordinary = float(special_chances[0])
    special_worth = _special_worth(rules, special_chances)
    shot_made, shot_taken, sweep_made, sweep_taken = experience.factors.tolist()
    shot, extra_shot = rules.shot_multiplier, rules.shot_multiplier - 1
    extra_sweep = shot * (rules.sweep_multiplier - 1)
    duels = OPPONENTS * ordinary

    odds = row_odds(rules, experience)
    odds[:, :, 0] *= duels
    return Arranger(
        judge_of(rules),
        odds,
        special_worth,
        base=special_worth[0],
        shot_gain=duels * extra_shot * shot_made,
        # Sweeps with a scoop bonus are priced as if each of the three rows were worth 1.
        sweep_gain=duels * extra_sweep * sweep_made * (1 + rules.scoop_bonus / 3),
        scoop_gain=duels * shot * rules.scoop_bonus * shot_made,
        shot_loss=duels * (extra_shot * shot_taken + extra_sweep * sweep_taken),
        scoop_loss=duels * rules.scoop_bonus * (shot * shot_taken + extra_sweep * sweep_taken),
    )


def row_odds(rules: Rules, experience: Experience) -> NDArray[np.float64]:
    """Return the RowOdds of `_search.pxd` for each place and value."""
    # Counting every value once more makes `net` rise strictly, so no split ties with a better one.
    counts = experience.row_counts + 1
    total = counts.sum(axis=1, keepdims=True)
    points = np.array(judge_of(rules).points_by_value())
    not_above = counts.cumsum(axis=1)
    below = not_above - counts
    stakes = counts * points
    stakes_above = stakes.sum(axis=1, keepdims=True) - stakes.cumsum(axis=1)

    net = (below * points - stakes_above) / total
    # A tie does not spoil a shot.
    win, lose = not_above / total, (total - below) / total
    loss = (stakes_above + stakes) / total
    return np.stack([net, points, win, lose, loss], axis=2)


def _special_chances(rules: Rules, experience: Experience) -> NDArray[np.float64]:
    counts = experience.special_counts + 1
    for level, name in enumerate(SPECIAL_BY_LEVEL):
        if name is not None and name not in rules.special_points:
            counts[0] += counts[level]
            counts[level] = 0
    return counts / int(counts.sum())


def _special_worth(rules: Rules, chances: NDArray[np.float64]) -> list[float]:
    """Return, by level, the points expected from the duels that special hands decide."""
    points = np.array([rules.special_points.get(name or "", 0) for name in SPECIAL_BY_LEVEL])
    below = chances.cumsum() - chances
    extra_sweep = rules.sweep_multiplier - 1
    won = points * below * (1 + extra_sweep * below * below)
    paid = points * chances * (1 + extra_sweep * below * below)
    paid_above = paid.cumsum()[-1] - paid.cumsum()
    return [float(worth) for worth in OPPONENTS * (won - paid_above)]
