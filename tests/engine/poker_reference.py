"""The poker variants and equity again, plain and slow. A key compares as its hand does."""

from collections import Counter
from itertools import chain, combinations, combinations_with_replacement, product
from math import prod

import numpy as np

from paizhuo import parse_cards, poker
from tests.engine.reference import CATEGORIES, one_suit, row_key

NAMES = [*CATEGORIES, "five_of_a_kind"]
FLUSH, FULL_HOUSE = NAMES.index("flush"), NAMES.index("full_house")


def high(five):
    return row_key(five, fuzhou=False)


def short_deck(five):
    category, *ranks = high(five)
    if ranks == [12, 7, 6, 5, 4]:
        return (NAMES.index("straight_flush" if one_suit(five) else "straight"), 7, 6, 5, 4, -1)
    return ({FLUSH: FULL_HOUSE, FULL_HOUSE: FLUSH}.get(category, category), *ranks)


def deuce_to_seven(five):
    category, *ranks = high(five)
    if ranks == [3, 2, 1, 0, -1]:
        category, ranks = FLUSH if one_suit(five) else 0, [12, 3, 2, 1, 0]
    return tuple(-part for part in (category, *ranks))


def ace_to_five(five):
    counts = Counter((card // 4 + 1) % 13 for card in five)
    ranks = sorted(counts.elements(), key=lambda rank: (counts[rank], rank), reverse=True)
    shape = [*sorted(counts.values(), reverse=True), 0, 0, 0][:5]
    return tuple(-part for part in (*shape, *ranks))


def eight_or_better(five):
    ranks = {(card // 4 + 1) % 13 for card in five}
    return ace_to_five(five) if len(ranks) == 5 and max(ranks) <= 7 else ()


def best_of(key, cards):
    return max(map(key, combinations(cards, 5)))


def two_and_three(key, hole, board):
    return max(
        key(two + three) for two in combinations(hole, 2) for three in combinations(board, 3)
    )


def with_wilds(five, is_wild):
    """A wild card is any card, but a flush has five different ranks."""
    naturals = [card for card in five if not is_wild(card)]
    keys = []
    for ranks in combinations_with_replacement(range(13), 5 - len(naturals)):
        suit = naturals[0] % 4 if naturals else 0
        cards = naturals + [4 * rank + suit for rank in ranks]
        different = {card // 4 for card in cards}
        if len(different) == 1:
            keys.append((NAMES.index("five_of_a_kind"), *[cards[0] // 4] * 5))
        elif len(different) == 5:
            keys.append(high(cards))
        else:
            keys.append(high([card - card % 4 + place % 4 for place, card in enumerate(cards)]))
    return max(keys)


def equity(variant, ranges, board, dead):
    """Visit every board of every matchup. Return each player's sums, as fractions of all deals."""
    board, dead = parse_cards(board), parse_cards(dead)
    deck = set(range(16 if variant is poker.SHORT_DECK else 0, 52)) - {*board, *dead}
    players = [
        {"sums": np.zeros(3), "categories": Counter(), "held": Counter(), "won": Counter()}
        for _ in ranges
    ]
    total = 0
    for hands in product(*ranges):
        held = [*chain(*hands)]
        if len(set(held)) < len(held) or not deck.issuperset(held):
            continue
        weight = prod(own[hand] for own, hand in zip(ranges, hands, strict=True))
        draws = combinations(deck.difference(held), 5 - len(board))
        boards = np.fromiter(chain.from_iterable((*board, *draw) for draw in draws), np.uint8)
        boards = boards.reshape(-1, 5)
        values = np.array(
            [variant.evaluate_many(np.tile(hand, (len(boards), 1)), boards) for hand in hands]
        )
        if variant is poker.OMAHA_HI_LO:
            highs, lows = winners(values[..., 0]), winners(values[..., 1])
            shares = np.where(values[..., 1].any(axis=0), (highs + lows) / 2, highs)
        else:
            shares = winners(values)
        total += weight * len(boards)
        for player, hand, share, value in zip(players, hands, shares, values, strict=True):
            ties = (share > 0) & (share < 1)
            player["sums"] += weight * np.array([share.sum(), (share == 1).sum(), ties.sum()])
            player["held"][hand] += weight * len(boards)
            player["won"][hand] += weight * share.sum()
            for category, count in Counter(variant.category(value)).items():
                player["categories"][category] += weight * count
    return [
        {
            "sums": tuple(player["sums"] / total),
            "categories": {name: part / total for name, part in player["categories"].items()},
            "frequencies": [player["held"][hand] / total for hand in own],
            "by_combination": [
                player["won"][hand] / (player["held"][hand] or np.nan) for hand in own
            ],
        }
        for player, own in zip(players, ranges, strict=True)
    ]


def winners(values):
    best = values == values.max(axis=0)
    return best / best.sum(axis=0)
