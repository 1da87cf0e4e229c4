"""How quickly `arrange` splits hands with jokers and extra suits, and what it wins by presets."""

from dataclasses import replace
from functools import partial
from time import process_time_ns

import numpy as np

from benchmarks.timing import Trial, nanoseconds_each, print_table
from paizhuo import thirteen
from paizhuo.cli.duplicate import Contest

HANDS = 2000
DEALS = 20_000
DECKS = {
    "52 cards": (0, 0),
    "One extra suit": (0, 1),
    "Four extra suits": (0, 4),
    "Jokers": (2, 0),
    "Jokers and one extra suit": (2, 1),
    "Jokers and four extra suits": (2, 4),
}


def random_hands(rules: thirteen.Rules, held: list[int]) -> list[list[int]]:
    """Deal hands that all have the cards in `held`."""
    decks = np.tile([card for card in rules.deck if card not in held], (HANDS, 1))
    rest = np.random.default_rng(0).permuted(decks, axis=1)[:, : 13 - len(held)]
    return [held + hand for hand in rest.tolist()]


def arrange_each(hands: list[list[int]], rules: thirteen.Rules) -> None:
    for hand in hands:
        thirteen.arrange(hand, rules=rules)


def speed(jokers: int, extra_suits: int) -> list[str]:
    rules = replace(thirteen.house_rules(preset="fujian"), jokers=jokers, extra_suits=extra_suits)
    hands = random_hands(rules, [])
    trials: dict[str, Trial] = {
        "batch": (partial(thirteen.arrange_many, np.array(hands), rules=rules), HANDS),
        "single": (partial(arrange_each, hands, rules), HANDS),
    }
    if jokers:
        trials["both"] = (partial(arrange_each, random_hands(rules, [52, 53]), rules), HANDS)
    times = [
        f"{each / 1000:.0f}" for each in nanoseconds_each(trials, clock=process_time_ns).values()
    ]
    return times + [""] * (3 - len(times))


def strength(preset: str) -> list[str]:
    seats = thirteen.ThirteenWater.complete_options(preset=preset)["seats"]
    contest = Contest("thirteen", ("strong", "rule"), thirteen.house_rules(preset=preset), 0, seats)
    points = np.array(contest.play(range(DEALS)).deals)[:, :, 1].mean(axis=1)
    return [str(seats), f"{points.mean():+.2f}", f"{points.std(ddof=1) / DEALS**0.5:.2f}"]


def main() -> None:
    print_table(
        ["Deck", "`arrange_many`, µs", "`arrange`, µs", "`arrange` with both jokers, µs"],
        [[name, *speed(*deck)] for name, deck in DECKS.items()],
    )
    print_table(
        ["Preset", "Seats", "Points a seat and game", "Standard error"],
        [[f"`{preset}`", *strength(preset)] for preset in thirteen.ThirteenWater.presets],
    )


if __name__ == "__main__":
    main()
