"""Thirteen Water's house rules again, plain and slow. A joker is tried as each of the 52 cards.

`house` is a room's options, with the `ranking` and the `special_points` beside them.
"""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

from tests.engine import reference

CATEGORIES = [*reference.CATEGORIES, "five_of_a_kind"]
LADDER = list(reference.SPECIALS)
POINTS = {name: points for name, (points, _) in reference.SPECIALS.items()}
ROW_POINTS = [
    {},
    {**reference.ROW_POINTS[1], "five_of_a_kind": 20},
    {**reference.ROW_POINTS[2], "five_of_a_kind": 10},
]
ABOVE_FLUSH = {(5,): "five_of_a_kind", (4, 1): "quads", (3, 2): "full_house"}
SHAPES = {
    (4, 4, 4, 1): "three_quads",
    (3, 3, 2, 2, 2, 1): "two_full_houses",
    (3, 3, 3, 3, 1): "four_trips",
    (3, 2, 2, 2, 2, 2): "five_pairs_and_trips",
    (2, 2, 2, 2, 2, 2, 1): "six_pairs",
}


def deck(house):
    suits = ["cdhs".index(suit) for suit in "shcd"[: house["extra_suits"]]]
    return [*range(52 + house["jokers"]), *(card for card in range(52) if card % 4 in suits)]


def substitutions(cards):
    natural = [card for card in cards if card < 52]
    for stand_ins in combinations_with_replacement(range(52), len(cards) - len(natural)):
        yield natural + list(stand_ins)


def row_key(cards, house):
    """Return a tuple that compares as the row does, with the category's index first."""
    natural = sorted(card for card in cards if card < 52)
    if not reference.one_suit(natural):  # rows that differ only in suits share a cached answer
        natural = [card - card % 4 + (place == 0) for place, card in enumerate(natural)]
    else:
        natural = [card - card % 4 for card in natural]
    jokers = [52] * (len(cards) - len(natural))
    order = house.get("ranking", "fuzhou"), house["wheel"], house["flush_pairs"]
    return best_key((*natural, *jokers), order)


@cache
def best_key(cards, order):
    kinds = {
        (tuple(sorted([card >> 2 for card in row])), len(row) == 5 and reference.one_suit(row))
        for row in substitutions(cards)
    }
    return max(natural_key(*kind, *order) for kind in kinds)


@cache
def natural_key(ranks, flush, ranking, wheel, flush_pairs):
    counts = Counter(ranks)
    shape = tuple(sorted(counts.values(), reverse=True))
    order = sorted(ranks, key=lambda rank: (counts[rank], rank), reverse=True)
    is_wheel = ranks == (0, 1, 2, 3, 12) and wheel != "none"
    if shape in ABOVE_FLUSH:
        name = ABOVE_FLUSH[shape]
    elif is_wheel or (len(shape) == 5 and ranks[4] - ranks[0] == 4):
        name = "straight_flush" if flush else "straight"
        order = [{"lowest": 3, "second": 11.5}[wheel] if is_wheel else ranks[4]]
    elif flush:
        name = "flush"
        order = [shape, *order] if flush_pairs == "groups" else ranks[::-1]
    elif shape == (2, 2, 1):
        adjacent = ranking == "fuzhou" and order[0] - order[2] == 1
        name = "consecutive_pairs" if adjacent else "two_pair"
    else:
        name = ["high_card", "pair", "trips"][shape[0] - 1]
    return (CATEGORIES.index(name), *order)


def make_rows(items, rows):
    """Say whether `items` are one of the `rows` of three and two of those of five."""
    held = Counter(items)
    fitting = [row for row in map(Counter, rows) if row <= held]
    fives = [row for row in fitting if row.total() == 5]
    return any(
        front + middle + back == held
        for front in fitting
        if front.total() == 3
        for middle, back in combinations_with_replacement(fives, 2)
    )


RUNS = [range(low, low + size) for size in (3, 5) for low in range(14 - size)]


@cache
def by_ranks(ranks):
    held = {
        "dragon": len(set(ranks)) == 13,
        "twelve_royals": sum(rank >= 9 for rank in ranks) >= 12,
        "all_high": min(ranks) >= 6,
        "all_low": max(ranks) <= 6,
        SHAPES.get(tuple(sorted(Counter(ranks).values(), reverse=True))): True,
        "three_straights": make_rows(ranks, [run for run in RUNS if set(run) <= set(ranks)]),
    }
    return {name for name in held if name and held[name]}


@cache
def by_suits(suits):
    held = {
        "one_colour": len({suit in (1, 2) for suit in suits}) == 1,
        "three_flushes": make_rows(suits, [[suit] * n for suit in range(4) for n in (3, 5)]),
    }
    return {name for name in held if held[name]}


def specials_held(hand):
    found = set()
    for cards in substitutions(hand):
        held = by_ranks(tuple(sorted([card >> 2 for card in cards])))
        held = held | by_suits(tuple(sorted([card & 3 for card in cards])))
        if "dragon" in held and reference.one_suit(cards):
            held.add("suited_dragon")
        if {"three_straights", "three_flushes"} <= held:
            runs = [[4 * rank + suit for rank in run] for run in RUNS for suit in range(4)]
            if make_rows(cards, [run for run in runs if set(run) <= set(cards)]):
                held.add("three_straight_flushes")
        found |= held
    return found


def strength(name, house):
    if name is None:
        return 0
    points = house.get("special_points", POINTS)
    return points[name] if house["special_order"] == "points" else 14 - LADDER.index(name)


def special(hand, house):
    held = specials_held(hand) & set(house.get("special_points", POINTS))
    if max(hand) >= 52 and not house["jokers_in_specials"]:
        ranks = [card >> 2 for card in hand if card < 52]
        groups = sorted(Counter(ranks).values(), reverse=True)
        royal = "twelve_royals" if min(ranks) >= 9 else None
        odd_card_aside = {SHAPES.get((*groups, 1)), royal} if len(ranks) == 12 else set()
        held &= odd_card_aside if groups[-1] > 1 else odd_card_aside & {royal}
    down_the_ladder = sorted(held, key=LADDER.index)
    return max(down_the_ladder, key=lambda name: strength(name, house), default=None)


def row_keys(split, house):
    return [row_key(row, house) for row in (split[:3], split[3:8], split[8:])]


def score(hands, splits, claims, house, horse, banker):
    """A split is 13 cards in row order, or None. `horse` and `banker` may be None."""
    seats = range(len(hands))
    names, keys = [], []
    for split, claimed in zip(splits, claims, strict=True):
        counts = split and (claimed or house["declare"] == "auto")
        names.append(special(split, house) if counts else None)
        rows = split and row_keys(split, house)
        keys.append(rows if rows and rows == sorted(rows) else [()] * 3)

    def duel(me, you):
        """Return what `me` wins from `you`, and whether that counts towards a sweep."""
        if names[me] or names[you]:
            wins = strength(names[me], house) > strength(names[you], house)
            return (house.get("special_points", POINTS)[names[me]] if wins else 0), wins
        won = [n for n in range(3) if keys[me][n] > keys[you][n]]
        lost = [n for n in range(3) if keys[me][n] < keys[you][n]]
        points = sum(ROW_POINTS[n].get(CATEGORIES[keys[me][n][0]], 1) for n in won)
        return points * (1 if lost else 2), len(won) == 3

    sweeps = [
        banker is None and len(seats) >= 4 and all(duel(me, you)[1] for you in seats if you != me)
        for me in seats
    ]
    scores = [0] * len(seats)
    for me, you in combinations(seats, 2):
        if banker in (None, me, you):
            points = duel(me, you)[0] - duel(you, me)[0]
            points *= 2 if sweeps[me] or sweeps[you] else 1
            points *= 2 if (horse in hands[me]) != (horse in hands[you]) else 1
            scores[me] += points
            scores[you] -= points
    return scores
