"""The value function: what self-play saw, priced by a rule set's points.

Against one opponent, each row's chance to win comes from how often opponents hold each value in
that place. The chance of winning or losing all three is the product of the rows' chances, times a
learnt factor that makes up for the rows not being independent.
"""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from paizhuo.thirteen._arranger import Arranger
from paizhuo.thirteen._experience import Experience, Opponents, experience_for
from paizhuo.thirteen._rules import (
    SPECIAL_BY_LEVEL,
    Rules,
    judge_of,
    special_points,
    special_strengths,
    sweep_multiplier,
)

OPPONENTS = 3


@lru_cache(maxsize=32)
def arranger_for(rules: Rules, opponents: Opponents = "mixed") -> Arranger:
    """Return the arranger for a rule set, from the tables that ship with the package."""
    if rules.horse != "none" or rules.foul != "refuse":  # neither changes a choice
        return arranger_for(replace(rules, horse="none", foul="refuse"), opponents)
    return build_arranger(rules, experience_for(rules, opponents))


@lru_cache(maxsize=16)
def novice_for(rules: Rules) -> Arranger:
    """Return the novice for a rule set, from the tables that ship with the package."""
    return build_novice(rules, experience_for(rules))


def build_novice(rules: Rules, experience: Experience) -> Arranger:
    """Play as beginners and simple programs do: the best category at the back, then the middle."""
    judge = judge_of(rules)
    categories = np.array(judge.categories())
    odds = row_odds(rules, experience)
    span = np.ptp(odds[:, :, 0], axis=1).sum() + 1  # more than all else in a split can be worth
    odds[1, :, 0] += categories * span
    odds[2, :, 0] += categories * span * (categories[-1] + 1)
    return Arranger(judge, odds, [0.0] * len(SPECIAL_BY_LEVEL))


def build_arranger(rules: Rules, experience: Experience) -> Arranger:
    special_chances = _special_chances(rules, experience)
    ordinary = float(special_chances[0])
    special_worth = _special_worth(rules, special_chances)
    shot_made, shot_taken, sweep_made, sweep_taken = experience.factors.tolist()
    shot, extra_shot = rules.shot_multiplier, rules.shot_multiplier - 1
    extra_sweep = shot * (sweep_multiplier(rules) - 1)
    duels = OPPONENTS * ordinary

    odds = row_odds(rules, experience)
    odds[:, :, 0] *= duels
    return Arranger(
        judge_of(rules),
        odds,
        special_worth,
        may_decline=rules.declare == "optional",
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
    judge = judge_of(rules)
    points = np.array(judge.points_by_category())[:, judge.categories()]
    not_above = counts.cumsum(axis=1)
    below = not_above - counts
    stakes = counts * points
    stakes_above = stakes.sum(axis=1, keepdims=True) - stakes.cumsum(axis=1)

    net = (below * points - stakes_above) / total
    # A tie does not spoil a shot.
    win, lose = not_above / total, (total - below) / total
    loss = (stakes_above + stakes) / total
    return np.ascontiguousarray(np.stack([net, points, win, lose, loss], axis=2))


def _special_chances(rules: Rules, experience: Experience) -> NDArray[np.float64]:
    counts = experience.special_counts + 1
    for level, name in enumerate(SPECIAL_BY_LEVEL):
        if name is not None and name not in rules.special_points:
            counts[0] += counts[level]
            counts[level] = 0
    return counts / int(counts.sum())


def _special_worth(rules: Rules, chances: NDArray[np.float64]) -> list[float]:
    """Return, by level, the points expected from the duels that special hands decide."""
    points = np.array(special_points(rules))
    strengths = np.unique(special_strengths(rules), return_inverse=True)[1]
    of_strength = np.bincount(strengths, chances)
    below = (of_strength.cumsum() - of_strength)[strengths]
    extra_sweep = sweep_multiplier(rules) - 1
    won = points * below * (1 + extra_sweep * below * below)
    paid = np.bincount(strengths, points * chances * (1 + extra_sweep * below * below)).cumsum()
    return [float(worth) for worth in OPPONENTS * (won - (paid[-1] - paid)[strengths])]
