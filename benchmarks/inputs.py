"""`evaluate_many` on hands as programs hold them, beside a loop of `evaluate` over the same."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import pandas as pd
import polars as pl

from benchmarks.timing import nanoseconds_each, print_table, random_decks
from paizhuo import Cards, format_cards, poker

HANDS = 100_000


def loop(hands: Iterable[Cards]) -> list[int]:
    evaluate = poker.evaluate
    return [evaluate(hand) for hand in hands]


def main() -> None:
    lists = random_decks(HANDS)[:, :7].tolist()
    texts = [format_cards(hand) for hand in lists]
    forms: dict[str, Any] = {
        "Lists of ints": lists,
        "Tuples of ints": list(map(tuple, lists)),
        "Strings: `As Kd`": texts,
        "Strings: `A♠ K♦`": [format_cards(hand, "symbol") for hand in lists],
        "Lists of strings": [text.split() for text in texts],
        "A pandas column of strings": pd.Series(texts),
        "A polars column of strings": pl.Series(texts),
    }
    rows = []
    for name, hands in forms.items():
        many, each = partial(poker.evaluate_many, hands), partial(loop, hands)
        times = nanoseconds_each({"many": (many, HANDS), "loop": (each, HANDS)})
        ratio = times["loop"] / times["many"]
        rows.append([name, f"{times['many']:.0f}", f"{times['loop']:.0f}", f"{ratio:.1f}"])
    print_table(["", "`evaluate_many`, ns", "A loop, ns", "x the loop"], rows)


if __name__ == "__main__":
    main()
