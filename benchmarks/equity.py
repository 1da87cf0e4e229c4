"""Equity and Omaha beside the peers on PyPI, on one thread. Each answer is checked against theirs.

Every round draws a new spot, so that no contender is helped by a cache of answers.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import poker_equity
import xiapl.range
from phevaluator import _pheval
from pokerfast import equity as ompeval
from xiapl import simulation

from benchmarks.evaluators import HANDS, REPEATS, spread_calls
from benchmarks.timing import nanoseconds_each, print_table, random_decks
from paizhuo import format_cards, parse_cards, poker

Contenders = dict[str, Callable[[], float]]
"""Each gives the first player's share. paizhuo's comes first."""

SAMPLES = 1_000_000  # under the 1,712,304 boards at which xiapl stops sampling and counts
_RANKS = "23456789TJQKA"
_CLASSES = [
    _RANKS[high] + _RANKS[low] + suiting
    for high in range(13)
    for low in range(high + 1)
    for suiting in ("so" if low < high else [""])
]
rng = random.Random(2026)


def deal(*sizes: int, lowest: int = 0) -> list[str]:
    cards = rng.sample(range(lowest, 52), sum(sizes))
    return [format_cards([cards.pop() for _ in range(size)]).replace(" ", "") for size in sizes]


def a_range() -> str:
    """Return about 200 combinations, mostly of high cards."""
    classes = sorted(_CLASSES, key=lambda name: sum(map(_RANKS.index, name[:2])) + rng.gauss(0, 3))
    terms = [classes.pop()]
    while len(poker.Range(terms)) < 196:
        terms.append(classes.pop())
    return ",".join(terms)


def mask(cards: str) -> int:
    return sum(1 << 13 * (card % 4) + card // 4 for card in parse_cards(cards))


def xiapl_share(players: list[str], board: str = "", samples: int = 0) -> Callable[[], float]:
    """Its input is parsed beforehand, and it is asked for no figure by combination."""
    options = simulation.SimulationOptions.mc_seeded(samples, 1)
    options.threads = 1
    shown = mask(board)
    if "," not in players[0]:
        holes = list(map(mask, players))
        return lambda: simulation.calculate_equity(holes, shown, options).players[0].equity
    hero, villain = map(xiapl.range.Range.from_string, players)
    mode = simulation.RangeEquityMode.AggregateOnly
    ask = partial(simulation.calculate_range_equity, hero, villain, shown, options, mode)
    return lambda: ask().hero_aggregate_equity


def holdem(players: list[str], board: str = "", *, with_xiapl: bool = True) -> Contenders:
    return {
        "paizhuo": lambda: poker.equity(players, board).shares[0],
        "OMPEval": lambda: ompeval.equity(players, board)[0],
        **({"xiapl": xiapl_share(players, board)} if with_xiapl else {}),
    }


def on_a_flop() -> Contenders:
    *hands, flop = deal(2, 2, 3)
    return holdem(hands, flop)


def sampled(players: list[str]) -> Contenders:
    return {
        "paizhuo": lambda: poker.equity(players, samples=SAMPLES).shares[0],
        "xiapl": xiapl_share(players, samples=SAMPLES),
    }


def other_game(equity: Callable[..., poker.Equity], name: str, cards: list[str]) -> Contenders:
    *hands, board = cards
    ask = partial(poker_equity.exact_from_text, name, hands, board)
    return {
        "paizhuo": lambda: equity(hands, board).shares[0],
        "poker-equity": lambda: ask()["players"][0]["equity"],
    }


WORK: list[tuple[str, int, Callable[[], Contenders]]] = [
    ("Hand against hand", 41, lambda: holdem(deal(2, 2))),
    ("The same, on a flop", 201, on_a_flop),
    ("Six hands", 21, lambda: holdem(deal(*[2] * 6))),
    ("Two ranges, on a flop", 21, lambda: holdem([a_range(), a_range()], *deal(3))),
    # xiapl refuses the first of these for its memory, and takes no third range.
    ("Two ranges", 5, lambda: holdem([a_range(), a_range()], with_xiapl=False)),
    (
        "Three ranges, on a flop",
        3,
        lambda: holdem([a_range(), a_range(), a_range()], *deal(3), with_xiapl=False),
    ),
    ("A million samples, hand against hand", 21, lambda: sampled(deal(2, 2))),
    ("A million samples, two ranges", 21, lambda: sampled([a_range(), a_range()])),
    ("Omaha, hand against hand", 5, lambda: other_game(poker.OMAHA.equity, "omaha", deal(4, 4, 0))),
    (
        "Six-card Omaha",
        3,
        lambda: other_game(poker.OMAHA.equity, "omaha_six", deal(6, 6, 0)),
    ),
    (
        "Omaha hi-lo, three hands",
        3,
        lambda: other_game(poker.OMAHA_HI_LO.equity, "omaha_hi_lo", deal(4, 4, 4, 0)),
    ),
    (
        "Short deck, hand against hand",
        11,
        lambda: other_game(poker.SHORT_DECK.equity, "short_deck", deal(2, 2, 0, lowest=16)),
    ),
]


def compare(name: str, rounds: int, draw: Callable[[], Contenders]) -> list[str]:
    times: dict[str, list[float]] = {}
    for _ in range(rounds):
        shares = {}
        for contender, ask in draw().items():
            start = time.perf_counter()
            shares[contender] = ask()
            times.setdefault(contender, []).append(1000 * (time.perf_counter() - start))
        tolerance = 0.004 if "samples" in name else 1e-9
        if max(shares.values()) - min(shares.values()) > tolerance:
            raise SystemExit(f"{name}: the answers differ: {shares}")
    ours = times.pop("paizhuo")
    peers = [
        f"{peer}: {shown(theirs)} ms, "
        f"{statistics.median(a / b for a, b in zip(theirs, ours, strict=True)):,.1f} x"
        for peer, theirs in times.items()
    ]
    return [name, shown(ours), "; ".join(peers)]


def shown(times: list[float]) -> str:
    middle = statistics.median(times)
    return f"{middle:,.0f}" if middle >= 10 else f"{middle:.2g}"


def compare_omaha() -> None:
    rows = random_decks(200_000)[:, :9]
    holes, boards = rows[:, :4].copy(), rows[:, 4:].copy()
    pairs = list(zip(holes[:HANDS].tolist(), boards[:HANDS].tolist(), strict=True))
    for hole, board in pairs:
        if poker.OMAHA.evaluate(hole, board) != 7463 - _pheval.evaluate_plo4_cards(*board, *hole):
            raise SystemExit(f"the values of {hole} on {board} differ")
    times = nanoseconds_each(
        {
            "`OMAHA.evaluate_many`": (partial(poker.OMAHA.evaluate_many, holes, boards), len(rows)),
            "`OMAHA.evaluate`": spread_calls(poker.OMAHA.evaluate, pairs * REPEATS),
            "phevaluator, its C function": spread_calls(
                _pheval.evaluate_plo4_cards, [(*board, *hole) for hole, board in pairs] * REPEATS
            ),
        }
    )
    peer = times["phevaluator, its C function"]
    print_table(
        ["", "ns", "x phevaluator"],
        [[name, f"{ns:.0f}", f"{peer / ns:.1f}"] for name, ns in times.items()],
    )


def check_scales() -> None:
    """poker-equity's scores are lower for better hands."""
    for variant, kernel, size, lowest in (
        (poker.SHORT_DECK, "short_deck", 7, 16),
        (poker.ACE_TO_FIVE, "low_a5", 7, 0),
        (poker.DEUCE_TO_SEVEN, "deuce_seven", 5, 0),  # of seven, it would keep a flush
    ):
        hands = [deal(size, lowest=lowest)[0] for _ in range(100_000)]
        theirs = poker_equity.score_batch(kernel, hands)
        pairs = sorted(set(zip(variant.evaluate_many(hands).tolist(), theirs, strict=True)))
        values, scores = zip(*pairs, strict=True)
        if len(set(values)) < len(values) or list(scores) != sorted(set(scores), reverse=True):
            raise SystemExit(f"{variant.name}: the orders differ")
        print(f"{variant.name}: {len(hands):,} hands are in poker-equity's order.")


if __name__ == "__main__":
    print_table(["", "paizhuo, ms", "Peers, and their time over ours"], [compare(*w) for w in WORK])
    compare_omaha()
    check_scales()
