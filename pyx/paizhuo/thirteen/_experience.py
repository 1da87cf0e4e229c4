"""What self-play has learnt, and how it carries over to other rules with the same deck."""

from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from paizhuo._naming import CATEGORIES, Category
from paizhuo.thirteen._rules import CLASSIC, FUZHOU, Rules, judge_of

Opponents: TypeAlias = Literal["mixed", "experts"]
"""Whom a split expects to meet: one novice among three, or none."""
OPPONENT_KINDS: tuple[Opponents, ...] = get_args(Opponents)

_RUNS = [CATEGORIES.index(name) for name in (Category.STRAIGHT, Category.STRAIGHT_FLUSH)]
_DECK_WEIGHT = 16  # so that counting every value once more, as `row_odds` does, changes little


@dataclass(frozen=True)
class Experience:
    """What self-play learnt under one rule set. `_learn.py` writes it."""

    row_counts: NDArray[np.int64]
    """[place, value]: how often an ordinary hand was split to give that row."""
    special_counts: NDArray[np.int64]
    """[level]: how often each special hand was dealt; level 0 is an ordinary hand."""
    factors: NDArray[np.float64]
    """Actual over predicted, for shots made, shots taken, sweeps made and sweeps taken."""

    @staticmethod
    def path(name: str, opponents: Opponents = "mixed") -> Path:
        ending = "" if opponents == "mixed" else f"_{opponents}"
        return Path(__file__).with_name("_learnt") / f"{name}{ending}.npz"

    @classmethod
    def load(cls, name: str, opponents: Opponents = "mixed") -> "Experience":
        with np.load(cls.path(name, opponents)) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **asdict(self))


RANKINGS = {"fuzhou": FUZHOU, "poker": CLASSIC}


def deck_name(jokers: int, extra_suits: int) -> str:
    return f"jokers{jokers}_suits{extra_suits}"


@cache
def deck_rules(jokers: int, extra_suits: int) -> Rules:
    """Return the rules by which a deck is learnt: those with the most kinds of row."""
    return replace(
        FUZHOU, jokers=jokers, extra_suits=extra_suits, wheel="second", flush_pairs="groups"
    )


def experience_for(rules: Rules, opponents: Opponents = "mixed") -> Experience:
    if len(rules.deck) == 52 and rules.wheel == RANKINGS[rules.ranking].wheel:
        return Experience.load(rules.ranking, opponents)
    learnt = Experience.load(deck_name(rules.jokers, rules.extra_suits), opponents)
    row_counts = _revalued(learnt.row_counts, deck_rules(rules.jokers, rules.extra_suits), rules)
    special_counts = learnt.special_counts
    if not rules.jokers_in_specials:
        special_counts = Experience.load(deck_name(0, rules.extra_suits)).special_counts
    return Experience(_DECK_WEIGHT * row_counts, special_counts, learnt.factors)


def _revalued(counts: NDArray[np.int64], source: Rules, target: Rules) -> NDArray[np.int64]:
    """Move each row's count to its value under `target`. Nobody makes a run that does not count."""
    old, new = judge_of(source), judge_of(target)
    values = np.zeros(old.value_count + 1, np.intp)
    values[old.all_values()] = new.all_values()
    was_run = np.isin(old.categories(), _RUNS)
    kept = ~was_run | np.isin(new.categories(), _RUNS)[values]
    moved = np.zeros((3, new.value_count + 1), np.int64)
    moved[:, values[kept]] = counts[:, kept]
    return moved
