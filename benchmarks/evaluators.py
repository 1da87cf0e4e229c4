"""The poker evaluator and the arranger beside the evaluators on PyPI, in one run."""

from collections.abc import Callable
from functools import partial
from typing import Any

import eval7
import numpy as np
import pkrbot
import treys
from numpy.typing import NDArray
from phevaluator import _pheval

from benchmarks.timing import Trial, nanoseconds_each, print_table, random_decks
from paizhuo import format_cards, poker, thirteen

HANDS = 5000  # for single calls: each is repeated, as a program's own hands would be in cache
REPEATS = 10


def calls(function: Callable[..., object], hands: list[Any]) -> Trial:
    def work() -> None:
        for hand in hands:
            function(hand)

    return work, len(hands)


def spread_calls(function: Callable[..., object], hands: list[Any]) -> Trial:
    def work() -> None:
        for hand in hands:
            function(*hand)

    return work, len(hands)


def as_objects(make: Callable[[str], object], hands: list[list[int]]) -> list[list[object]]:
    deck = [make(name) for name in format_cards(range(52)).split()]
    return [[deck[card] for card in hand] for hand in hands]


def poker_trials(array: NDArray[np.uint8]) -> dict[str, Trial]:
    """Give each peer its fastest documented input, made beforehand."""
    hands, size = array[:HANDS].tolist() * REPEATS, array.shape[1]
    return {
        "`poker.evaluate_many`": (partial(poker.evaluate_many, array), len(array)),
        "the same, the portable kernel": (
            partial(poker.HOLDEM._evaluate_rows, array, size, 1, False),
            len(array),
        ),
        "`poker.evaluate`": calls(poker.evaluate, hands),
        "pkrbot": calls(pkrbot.evaluate, as_objects(pkrbot.Card, hands)),
        "phevaluator, its C function": spread_calls(
            getattr(_pheval, f"evaluate_{size}cards"), [tuple(hand) for hand in hands]
        ),
        "eval7": calls(eval7.evaluate, as_objects(eval7.Card, hands)),
        "treys": spread_calls(
            treys.Evaluator().evaluate,
            [(hand[:2], hand[2:]) for hand in as_objects(treys.Card.new, hands[:HANDS])],
        ),
    }


def compare_evaluators() -> None:
    decks = random_decks(1_000_000)
    times = [nanoseconds_each(poker_trials(decks[:, :size].copy())) for size in (5, 7)]
    print_table(
        ["", "5 cards, ns", "x pkrbot", "7 cards, ns", "x pkrbot"],
        [
            [
                name,
                *(
                    f"{x:,.{2 if x < 2 else 1}f}"
                    for t in times
                    for x in (t[name], t["pkrbot"] / t[name])
                ),
            ]
            for name in times[0]
        ],
    )


def compare_arranger() -> None:
    hands = random_decks(25_000).reshape(-1, 13)
    lists = hands[:HANDS].tolist()
    times = nanoseconds_each(
        {
            "pkrbot": calls(
                pkrbot.evaluate, as_objects(pkrbot.Card, [h[:5] for h in lists]) * REPEATS
            ),
            "`arrange_many`": (partial(thirteen.arrange_many, hands), len(hands)),
            "`arrange_many`, `threads=2`": (partial(thirteen.arrange_many, hands, 2), len(hands)),
            "`arrange`": calls(thirteen.arrange, lists),
            "`suggest`": calls(thirteen.suggest, lists[:1000]),
            "`arrange`, `samples=1000`": calls(partial(thirteen.arrange, samples=1000), lists[:10]),
        }
    )
    unit = times.pop("pkrbot")
    print_table(
        ["", "µs a hand", "pkrbot calls"],
        [[name, f"{ns / 1000:,.1f}", f"{ns / unit:,.0f}"] for name, ns in times.items()],
    )
    speed_up = times["`arrange_many`"] / times["`arrange_many`, `threads=2`"]
    print(f"Two threads are {speed_up:.2f} x as fast as one.\n")


if __name__ == "__main__":
    compare_evaluators()
    compare_arranger()
