"""Dou Dizhu under house rules: listing leads, and `strong` against `rule` under each preset."""

import argparse
import random
import time
from functools import partial

import numpy as np

from benchmarks.timing import Trial, nanoseconds_each, print_table
from paizhuo import doudizhu, thirteen
from paizhuo.cli.duplicate import Contest

HANDS = 500
DECK = "".join(rank * 4 for rank in doudizhu.RANKS[:13]) + "BR"
SWITCHES = {"joker_kickers": True, "quad_kickers": True, "trio_kickers": True}
Position = tuple[str, doudizhu.Rules]


def position(rng: random.Random, wilds: int | None, switches: bool) -> Position:
    """Draw a wild rank, and 20 cards that hold so many of it, or as many as chance gives."""
    wild = rng.choice(doudizhu.RANKS[:13])
    if wilds is None:
        hand = rng.sample(DECK, 20)
    else:
        hand = [*rng.sample(DECK.replace(wild, ""), 20 - wilds), *wild * wilds]
    rules = doudizhu.Rules(
        wild=wild, joker_kickers=switches, quad_kickers=switches, trio_kickers=switches
    )
    return "".join(hand), rules


def list_leads(positions: list[Position]) -> int:
    return sum([len(doudizhu.legal_moves(hand, rules=rules)) for hand, rules in positions])


def listing() -> None:
    rng = random.Random(0)
    groups = {
        "As dealt": [position(rng, None, False) for _ in range(HANDS)],
        "0 to 4, equally often": [position(rng, n % 5, False) for n in range(HANDS)],
        **{str(n): [position(rng, n, False) for _ in range(HANDS)] for n in range(5)},
        "4, with every kicker switch": [position(rng, 4, True) for _ in range(HANDS)],
    }
    trials: dict[str, Trial] = {
        name: (partial(list_leads, group[start : start + 50]), 50)
        for label, group in groups.items()
        for start in range(0, HANDS, 50)
        for name in [f"{label}@{start}"]
    }
    times = nanoseconds_each(trials, 25)
    print_table(
        ["Wilds among 20 cards", "Leads", "µs"],
        [
            [
                label,
                f"{list_leads(group) / HANDS:,.0f}",
                f"{np.mean([times[f'{label}@{n}'] for n in range(0, HANDS, 50)]) / 1000:.1f}",
            ]
            for label, group in groups.items()
        ],
    )


if __name__ == "__main__":
    listing()
