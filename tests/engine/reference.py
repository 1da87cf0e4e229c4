"""The rules again, plain and slow, to check the kernels against."""

from collections import Counter
from itertools import combinations

CATEGORIES = [
    "high_card",
    "pair",
    "two_pair",
    "consecutive_pairs",
    "trips",
    "straight",
    "flush",
    "full_house",
    "quads",
    "straight_flush",
]
SHAPES = {(4,): "quads", (4, 1): "quads", (3, 2): "full_house", (2, 2, 1): "two_pair"}


def row_key(cards, fuzhou):
    """Return a tuple that compares as the row does, with the category's index first."""
    counts = Counter(card // 4 for card in cards)
    ranks = sorted(counts.elements(), key=lambda rank: (counts[rank], rank), reverse=True)
    shape = tuple(sorted(counts.values(), reverse=True))
    if ranks == [12, 3, 2, 1, 0] and not fuzhou:
        ranks = [3, 2, 1, 0, -1]
    straight = len(shape) == 5 and ranks[0] - ranks[4] == 4
    flush = len(cards) == 5 and one_suit(cards)
    if straight or flush:
        name = "straight_flush" if straight and flush else "flush" if flush else "straight"
    else:
        name = SHAPES.get(shape) or ["high_card", "pair", "trips"][shape[0] - 1]
    if name == "two_pair" and fuzhou and ranks[0] - ranks[2] == 1:
        name = "consecutive_pairs"
    return (CATEGORIES.index(name), *ranks)


def one_suit(cards):
    return len({card % 4 for card in cards}) == 1


def is_run(cards):
    ranks = sorted(card // 4 for card in cards)
    return ranks == list(range(ranks[0], ranks[0] + len(ranks)))


def splits_into(hand, test):
    for front in filter(test, combinations(hand, 3)):
        rest = set(hand) - set(front)
        if any(test(row) and test(rest - set(row)) for row in combinations(rest, 5)):
            return True
    return False


def shape_is(*shape):
    return lambda hand: sorted(Counter(card // 4 for card in hand).values()) == sorted(shape)


SPECIALS = {
    "suited_dragon": (52, one_suit),
    "dragon": (26, is_run),
    "twelve_royals": (24, lambda hand: sum(card // 4 >= 9 for card in hand) >= 12),
    "three_straight_flushes": (
        22,
        lambda hand: splits_into(hand, lambda row: one_suit(row) and is_run(row)),
    ),
    "three_quads": (20, shape_is(4, 4, 4, 1)),
    "all_high": (15, lambda hand: all(card // 4 >= 6 for card in hand)),
    "all_low": (12, lambda hand: all(card // 4 <= 6 for card in hand)),
    "one_colour": (10, lambda hand: len({card % 4 in (1, 2) for card in hand}) == 1),
    "two_full_houses": (8, shape_is(3, 3, 2, 2, 2, 1)),
    "four_trips": (6, shape_is(3, 3, 3, 3, 1)),
    "five_pairs_and_trips": (5, shape_is(3, 2, 2, 2, 2, 2)),
    "six_pairs": (4, shape_is(2, 2, 2, 2, 2, 2, 1)),
    "three_straights": (3, lambda hand: splits_into(hand, is_run)),
    "three_flushes": (3, lambda hand: splits_into(hand, one_suit)),
}
ROW_POINTS = [
    {},
    {"full_house": 2, "quads": 8, "straight_flush": 10},
    {"quads": 4, "straight_flush": 5},
]


def special(hand):
    return next((name for name, (_, holds) in SPECIALS.items() if holds(hand)), None)


def score(seats, fuzhou):
    keys = [[row_key(row, fuzhou) for row in seat] if seat else [()] * 3 for seat in seats]
    names = [special([c for row in s for c in row]) if s and fuzhou else None for s in seats]
    order = [*SPECIALS, None]

    def winnings(me, you):
        """Return what `me` takes from `you`, and whether that counts towards a sweep."""
        if names[me] or names[you]:
            wins = order.index(names[me]) < order.index(names[you])
            return (SPECIALS[names[me]][0] if wins else 0), wins
        won = [place for place in range(3) if keys[me][place] > keys[you][place]]
        if not fuzhou:
            return len(won) + 3 * (len(won) == 3), False
        points = sum(ROW_POINTS[place].get(CATEGORIES[keys[me][place][0]], 1) for place in won)
        unbeaten = all(keys[me][place] >= keys[you][place] for place in range(3))
        return points * (2 if unbeaten else 1), len(won) == 3

    scores = [0] * len(seats)
    for me in range(len(seats)):
        results = {you: winnings(me, you) for you in range(len(seats)) if you != me}
        sweep = sum(outright for _, outright in results.values()) == 3
        for you, (points, _) in results.items():
            scores[me] += points * (2 if sweep else 1)
            scores[you] -= points * (2 if sweep else 1)
    return scores
