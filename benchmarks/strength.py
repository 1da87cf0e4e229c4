"""How many points `arrange` wins, what `samples` adds, and what a best response takes from it.

Give it a file of deals to measure against other players too: one JSON array of four seats a line,
each seat its front, middle and back as strings.
"""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.timing import print_table, random_decks
from paizhuo import parse_cards, thirteen
from paizhuo.thirteen._arrange import fill_splits
from paizhuo.thirteen._arranger import Arranger
from paizhuo.thirteen._experience import OPPONENT_KINDS, Opponents
from paizhuo.thirteen._rules import judge_of
from paizhuo.thirteen._strategy import arranger_for, novice_for

ARRANGER, NOVICE = arranger_for(thirteen.FUZHOU), novice_for(thirteen.FUZHOU)
SAMPLES = (100, 1000, 5000)
FRESH_DEALS = 3000
RESPONSE_DEALS = 10_000


def scores(tables: NDArray[np.uint8]) -> NDArray[np.int32]:
    return judge_of(thirteen.FUZHOU).settle_many(tables.reshape(-1, 13))[1].reshape(-1, 4)


def mean_and_error(points: NDArray[np.float64]) -> str:
    return f"{points.mean():+.3f} ± {1.96 * points.std() / len(points) ** 0.5:.3f}"


def in_each_seat(tables: NDArray[np.uint8], opponents: Opponents) -> list[str]:
    """Put `arrange` in each seat in turn, and return its points a deal and its fouls."""
    ours = thirteen.arrange_many(tables.reshape(-1, 13), 2, opponents=opponents)
    ours = ours.reshape(tables.shape)
    points = np.zeros(len(tables))
    for seat in range(4):
        mixed = tables.copy()
        mixed[:, seat] = ours[:, seat]
        points += scores(mixed)[:, seat] / 4
    fouls = sum(not thirteen.is_legal(split) for split in ours.reshape(-1, 13))
    return [f"{len(tables):,}", mean_and_error(points), str(fouls)]


def read_deals(path: Path) -> NDArray[np.uint8]:
    deals = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return np.array([[parse_cards(" ".join(seat)) for seat in deal] for deal in deals], np.uint8)


def sampling_gains(deck: NDArray[np.uint8]) -> list[float]:
    choices = [tuple(chain(*thirteen.arrange(deck[:13], count))) for count in (0, *SAMPLES)]
    return gains_over_first(deck, choices, (ARRANGER, ARRANGER, NOVICE))


def best_response_gain(player: Arranger, deck: NDArray[np.uint8]) -> float:
    """The responder knows how all three play, and tries its splits in deals of the unseen cards."""
    response = player.best_sampled(deck[:13], RESPONSE_DEALS, 0, player, 0)[0]
    return gains_over_first(deck, [player.best_kinds(deck[:13], 1)[0][0], response], (player,) * 3)[
        0
    ]


def gains_over_first(
    deck: NDArray[np.uint8], choices: list[tuple[int, ...]], field: tuple[Arranger, ...]
) -> list[float]:
    """Score each choice for one hand on the same deals, none of which the choosing saw."""
    if len(set(choices)) == 1:
        return [0.0] * (len(choices) - 1)
    random = np.random.default_rng(deck.tolist())
    others = random.permuted(np.tile(deck[13:], (FRESH_DEALS, 1)), axis=1).reshape(-1, 3, 13)
    tables = np.empty((FRESH_DEALS, 4, 13), np.uint8)
    for seat, player in enumerate(field):
        tables[:, seat + 1] = fill_splits(player, others[:, seat].copy(), 1)
    means = []
    for choice in choices:
        tables[:, 0] = choice
        means.append(float(scores(tables)[:, 0].mean()))
    return [mean - means[0] for mean in means[1:]]


def exploited(kind: Opponents) -> list[str]:
    gain = partial(best_response_gain, arranger_for(thirteen.FUZHOU, kind))
    with ThreadPoolExecutor(2) as pool:
        return [kind, mean_and_error(np.array([*pool.map(gain, random_decks(3000, seed=3))]))]


def main() -> None:
    hands = random_decks(20_000, seed=1).reshape(-1, 13)
    fields = {"novices": fill_splits(NOVICE, hands, 2).reshape(-1, 4, 13)}
    fields |= {Path(name).name: read_deals(Path(name)) for name in sys.argv[1:]}
    print_table(
        ["Against three", "`opponents`", "Deals", "Points a deal", "Fouls"],
        [
            [name, kind, *in_each_seat(tables, kind)]
            for name, tables in fields.items()
            for kind in OPPONENT_KINDS
        ],
    )
    with ThreadPoolExecutor(2) as pool:
        gains = np.array(list(pool.map(sampling_gains, random_decks(1500, seed=2))))
    print_table(
        ["`samples`", "Gain, points a deal"],
        [[f"{count:,}", mean_and_error(gains[:, n])] for n, count in enumerate(SAMPLES)],
    )
    print_table(["`opponents`", "A best response takes"], [*map(exploited, OPPONENT_KINDS)])


if __name__ == "__main__":
    main()
