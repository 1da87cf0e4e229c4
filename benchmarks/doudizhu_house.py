"""Dou Dizhu under house rules: listing leads, and `strong` against `rule` under each preset."""

import random
from functools import partial

import click
import numpy as np

from benchmarks.timing import Trial, nanoseconds_each, print_table
from paizhuo import doudizhu, thirteen
from paizhuo.cli.duplicate import Contest

HANDS = 500
BATCH = 50  # short enough to be timed between two interruptions
SEED = 2026
DECK = "".join(rank * 4 for rank in doudizhu.RANKS[:13]) + "BR"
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
    rows = []
    for label, group in groups.items():
        trials: dict[str, Trial] = {
            str(start): (partial(list_leads, group[start : start + BATCH]), BATCH)
            for start in range(0, HANDS, BATCH)
        }
        mean = np.mean(list(nanoseconds_each(trials, 40).values()))
        rows.append([label, f"{list_leads(group) / HANDS:,.0f}", f"{mean / 1000:.1f}"])
    print_table(["Wilds among 20 cards", "Leads", "µs"], rows)


def strength(preset: str, deals: int) -> list[str]:
    """Play whole matches. A deal's two are one sample, since they are not independent."""
    rules = doudizhu.house_rules(preset=preset)
    names = "strong", "rule"
    contest = Contest("doudizhu", names, thirteen.FUZHOU, SEED, house=rules, bidding=True)
    tally = contest.play(range(deals))
    samples = np.array(tally.deals, np.float64).mean(axis=1)
    (wins, points), errors = samples.mean(axis=0), samples.std(axis=0, ddof=1) / deals**0.5
    return [f"`{preset}`", f"{wins:.3f} ± {errors[0]:.3f}", f"{points:+.2f} ± {errors[1]:.2f}"]


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--deals", type=click.IntRange(min=2), default=500)
def main(deals: int) -> None:
    listing()
    rows = [strength(preset, deals) for preset in doudizhu.DouDizhu.presets]
    print_table(["Preset", "Win rate", "Points a match"], rows)


if __name__ == "__main__":
    main()
