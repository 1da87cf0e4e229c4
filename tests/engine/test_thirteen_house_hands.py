"""Rows, special hands and the best split under house rules, against the slow reference."""

from bisect import bisect_left
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from random import Random

import numpy as np
import pytest

from paizhuo import CardError, RepeatedCardError, format_cards, parse_cards, thirteen
from paizhuo.thirteen import CLASSIC, FUZHOU, ThirteenWater
from paizhuo.thirteen._strategy import arranger_for, novice_for
from tests.engine import thirteen_house_reference as reference
from tests.support import vectors

WIDEST = {"jokers": 2, "extra_suits": 4}
ORDERS = [
    {"ranking": ranking, "wheel": wheel, "flush_pairs": flush_pairs}
    for ranking, wheel, flush_pairs in product(
        ("fuzhou", "poker"), ("none", "lowest", "second"), ("ranks", "groups")
    )
]


def named(changes):
    return "-".join(map(str, changes.values()))


def both(changes):
    """Return the same rules for the engine and for the reference."""
    return replace(FUZHOU, **changes), ThirteenWater.complete_options() | changes


def rows_with(jokers):
    """Yield a row for each set of ranks, in mixed suits and in one, as far as two copies allow."""
    for size in (3, 5):
        for ranks in combinations_with_replacement(range(13), size - jokers):
            wild = [52, 53][:jokers]
            yield [4 * rank + place % 4 for place, rank in enumerate(ranks)] + wild
            if size == 5 and max(Counter(ranks).values()) <= 2:
                yield [4 * rank + 3 for rank in ranks] + wild


@cache
def all_keys(*order):
    """List the reference's keys from the lowest up, after one that stands for no value."""
    keys = {
        reference.natural_key(ranks, flush, *order)
        for size, flush in ((3, False), (5, False), (5, True))
        for ranks in combinations_with_replacement(range(13), size)
    }
    return [(), *sorted(keys)]


def keys_of(house):
    return all_keys(house.get("ranking", "fuzhou"), house["wheel"], house["flush_pairs"])


def hands_of(rules, count, seed=0):
    """Deal hands with every number of jokers, and some rich in groups, in flushes and in runs."""
    rng = Random(seed)
    natural = [card for card in rules.deck if card < 52]
    parts = [
        natural,
        [card for card in natural if card >= 28],
        [card for card in natural if card % 4 >= 2],
        [card for card in natural if not 24 <= card < 48],
    ]
    for number in range(count):
        jokers = [52, 53][: number % 3 if rules.jokers else 0]
        yield rng.sample(rng.sample(parts[number % 4], 13 - len(jokers)) + jokers, 13)


@pytest.mark.parametrize("order", ORDERS, ids=named)
def test_every_row_has_the_place_that_the_reference_gives_it(order):
    rules, house = both(WIDEST | order)
    keys, rng = keys_of(house), Random(named(order))
    assert len(keys) == 1 + 12506
    wild = rng.sample(list(rows_with(1)), 300) + rng.sample(list(rows_with(2)), 25)
    for row in [*rng.sample(list(rows_with(0)), 2500), *wild]:
        rng.shuffle(row)
        value, key = thirteen.row_value(row, rules=rules), reference.row_key(row, house)
        assert keys[value] == key
        assert thirteen.category(value, rules=rules) == reference.CATEGORIES[key[0]]
        played = [card for card in row if card < 52] + thirteen.stand_ins(row, rules=rules)
        assert (len(played), max(played) < 52) == (len(row), True)
        assert reference.row_key(played, house) == key


@pytest.mark.parametrize("base", [FUZHOU, CLASSIC], ids=["fuzhou", "classic"])
@pytest.mark.parametrize("wheel", ["none", "lowest", "second"])
def test_the_wheel_moves_on_a_plain_deck_too(base, wheel):
    rules, house = both({"ranking": base.ranking, "wheel": wheel})
    rows = [
        [4 * r + (n == 0) * suit for n, r in enumerate(ranks)]
        for suit in (0, 1)
        for ranks in combinations(range(13), 5)
    ]
    assert sorted(rows, key=lambda row: thirteen.row_value(row, rules=rules)) == sorted(
        rows, key=lambda row: reference.row_key(row, house)
    )


@pytest.mark.parametrize(
    ("row", "changes", "name", "stand_ins"),
    [
        ("9s 9h 9d 9c BJ", {}, "five of a kind, 9-9-9-9-9", "9c"),
        ("BJ RJ 3c", {}, "trips, 3-3-3", "3s 3h"),
        ("As Ks 9s 5s RJ", {}, "flush, A-A-K-9-5", "As"),
        ("Ks 9s 5s 3s RJ", {}, "flush, A-K-9-5-3", "As"),
        ("Ks 9s 5s 3s RJ", {"flush_pairs": "groups"}, "flush, K-K-9-5-3", "Ks"),
        ("Ks 9s 3s BJ RJ", {"flush_pairs": "groups"}, "flush, K-K-K-9-3", "Ks Ks"),
        ("2s 3h 4c 5d BJ", {}, "straight, 6-5-4-3-2", "6s"),
        ("2s 3h 4c 5d BJ", {"wheel": "second"}, "straight, 5-4-3-2-A", "As"),
        ("5s 5s 9s 9s BJ", {"extra_suits": 1}, "full house, 9-9-9-5-5", "9h"),
    ],
)
def test_what_a_joker_stands_for(row, changes, name, stand_ins):
    rules = replace(FUZHOU, jokers=2, **changes)
    assert thirteen.describe(thirteen.row_value(row, rules=rules), rules=rules) == name
    assert format_cards(thirteen.stand_ins(row, rules=rules), repeats=True) == stand_ins


def hands_near_specials(count, seed=0):
    """Put jokers, copies and other cards into special hands."""
    rng = Random(seed)
    by_name = {}
    for case in vectors("thirteen_specials"):
        by_name.setdefault(case["special"], []).append(parse_cards(case["hand"]))
    for number in range(count):
        hand = rng.sample(rng.choice(list(by_name.values())[number % len(by_name)]), 13)
        changes = [52, 53][: rng.choice([0, 0, 1, 1, 1, 2])]
        for _ in range(rng.choice([0, 1, 1, 2])):
            changes.append(rng.choice([rng.choice(hand), rng.randrange(52)]))
        hand[: len(changes)] = changes
        if max(Counter(hand).values()) <= 2:
            yield hand


ALONE = {name: replace(FUZHOU, **WIDEST, special_points={name: 1}) for name in thirteen.Special}


def specials_held(hand):
    return {name for name, rules in ALONE.items() if thirteen.special(hand, rules=rules)}


def test_each_special_hand_is_found_as_the_reference_finds_it():
    seen = Counter()
    for hand in hands_near_specials(240):
        expected = reference.specials_held(hand)
        assert specials_held(hand) == expected, hand
        seen.update(expected if max(hand) >= 52 else ())
    assert set(seen) == set(thirteen.Special)


@pytest.mark.parametrize(
    ("hand", "names"),
    [
        ("2s 2s 3s 4s 5s 6s 7s 8s 9s Js Qs Ks As", "one_colour three_flushes"),
        ("2s 2s 2h 2h 2c 9s 9h 9c 9d Ks Kh Kc Kd", ""),
        ("As As Ah Ah Ac Ac Ad Ad Ks Kh 2c BJ RJ", "twelve_royals"),
        (
            "Qs Ks As Ts Js Qs Ks As Ts Js BJ RJ 2h",
            "three_straight_flushes three_straights three_flushes six_pairs five_pairs_and_trips "
            "two_full_houses",
        ),
    ],
)
def test_special_hands_with_copies(hand, names):
    cards = thirteen.read_cards(hand, rules=ALONE["dragon"])
    assert specials_held(cards) == reference.specials_held(cards) == set(names.split())


PLACES = np.array(
    [
        [sum(1 << place for place in row) for row in (front, back)]
        for back in combinations(range(13), 5)
        for front in combinations(sorted(set(range(13)) - set(back)), 3)
    ]
)


def brute_force(hand, house):
    """Return the reference's values for each of the 72,072 splits that is in order."""
    keys = keys_of(house)
    values = np.zeros(1 << 13, np.int64)
    for places in (*combinations(range(13), 3), *combinations(range(13), 5)):
        key = reference.row_key([hand[place] for place in places], house)
        values[sum(1 << place for place in places)] = bisect_left(keys, key)
    front, back = PLACES.T
    rows = values[np.stack([front, 8191 - front - back, back], axis=1)]
    return rows[(np.diff(rows) >= 0).all(axis=1)]


def check_against_brute_force(hand, rules, house):
    worth, keys = arranger_for(rules).worth, keys_of(house)
    rows = brute_force(hand, house)
    packed = np.unique(rows @ [1 << 28, 1 << 14, 1])
    best_of_kind = {}
    for values in np.stack([packed >> 28, packed >> 14 & 16383, packed & 16383], axis=1).tolist():
        kind = keys[values[0]][0], keys[values[1]][0], keys[values[2]][0]
        best_of_kind[kind] = max(worth(*values), best_of_kind.get(kind, -np.inf))

    splits = thirteen.suggest(hand, 1000, rules=rules)
    assert thirteen.arrange(hand, rules=rules) == splits[0]
    worths = []
    for split in splits:
        cards = thirteen.split_cards(split, rules=rules)
        found = reference.row_keys(cards, house)
        assert (sorted(cards), found) == (sorted(hand), sorted(found))
        if not split.claim:
            worths.append(worth(*(bisect_left(keys, key) for key in found)))
    assert worths == sorted(best_of_kind.values(), reverse=True)


HOUSES = [
    {"jokers": 2},
    {"extra_suits": 1, "flush_pairs": "groups", "wheel": "second", "banker": "host"},
    {**WIDEST, "flush_pairs": "groups", "wheel": "second", "declare": "optional"},
    {"jokers": 2, "extra_suits": 2, "back_points": {"five_of_a_kind": 1000}, "scoop_bonus": 9},
]


@pytest.mark.parametrize("changes", HOUSES, ids=named)
def test_arrange_and_suggest_match_brute_force(changes):
    rules, house = both(changes)
    for hand in hands_of(rules, 6):
        check_against_brute_force(hand, rules, house)


@pytest.mark.parametrize("changes", [{"wheel": "second"}, *HOUSES], ids=named)
@pytest.mark.parametrize("player", [arranger_for, novice_for])
def test_worth_rises_strictly_with_every_row(changes, player):
    rules = both(changes)[0]
    worth, top = player(rules).worth, 7917 if len(rules.deck) == 52 else 12506
    for others, place in product([(1, 1), (top, top)], range(3)):
        worths = [worth(*others[:place], v, *others[place:]) for v in range(1, top + 1)]
        assert (np.diff(worths) > 0).all()


def test_arrangements_list_each_split_once_however_its_copies_lie():
    rules, house = both(WIDEST)
    hand = thirteen.read_cards("As As 5h 5h 5c 6s 6s 7h 9c Jc Jc Qd BJ", rules=rules)
    front, back = PLACES.T
    rows_by_subset = {
        subset: tuple(sorted(card for place, card in enumerate(hand) if subset >> place & 1))
        for subset in {*front.tolist(), *back.tolist()}
    }
    key = {row: reference.row_key(row, house) for row in rows_by_subset.values()}
    every = {tuple(rows_by_subset[s] for s in (f, 8191 - f - b, b)) for f, b in PLACES.tolist()}
    expected = [f + m + b for f, m, b in every if key[f] <= key[m] <= key[b]]
    splits = thirteen.arrangements(hand, rules=rules)
    tidy = np.hstack([np.sort(rows) for rows in np.hsplit(splits, [3, 8])])
    assert sorted(map(tuple, tidy.tolist())) == sorted(expected)


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("Ks Ks Kh", {"trips": ["Ks Ks Kh"], "pair": ["Ks Ks", "Ks Kh"]}),
        ("BJ RJ 2c", {"trips": ["RJ BJ 2c"], "pair": ["RJ BJ", "RJ 2c", "BJ 2c"]}),
        (
            "9s 9s 5s 5s 2s",
            {"flush": ["9s 9s 5s 5s 2s"], "two_pair": ["9s 9s 5s 5s"], "pair": ["9s 9s", "5s 5s"]},
        ),
        (
            "9s 9s 9h 9h BJ",
            {
                "five_of_a_kind": ["BJ 9s 9s 9h 9h"],
                "quads": ["BJ 9s 9s 9h", "BJ 9s 9h 9h", "9s 9s 9h 9h"],
                "trips": ["BJ 9s 9s", "BJ 9s 9h", "BJ 9h 9h", "9s 9s 9h", "9s 9h 9h"],
                "pair": ["BJ 9s", "BJ 9h", "9s 9s", "9s 9h", "9h 9h"],
            },
        ),
        (
            "3c 4d BJ 6h 7s",
            {"straight": ["BJ 7s 6h 4d 3c"], "pair": ["BJ 7s", "BJ 6h", "BJ 4d", "BJ 3c"]},
        ),
    ],
)
def test_patterns_with_jokers_and_copies(hand, expected):
    found = thirteen.patterns(hand, rules=both(WIDEST)[0])
    assert [(name, format_cards(cards, repeats=True)) for name, cards in found] == [
        (name, cards) for name, listed in expected.items() for cards in listed
    ]


def test_a_batch_takes_jokers_and_copies_in_every_form():
    rules = both(WIDEST)[0]
    hands = list(hands_of(rules, 300))
    singles = [thirteen.split_cards(thirteen.arrange(h, rules=rules), rules=rules) for h in hands]
    texts = [format_cards(hand, "symbol", repeats=True) for hand in hands]
    for given in (hands, texts, np.array(texts), np.array(hands)[:, ::-1]):
        assert thirteen.arrange_many(given, threads=2, rules=rules).tolist() == singles


@pytest.mark.parametrize(
    ("changes", "first", "error", "message"),
    [
        ({"extra_suits": 1}, "As As As", RepeatedCardError, "As .*: the deck has only two"),
        ({"extra_suits": 1}, "As Ah Ah", RepeatedCardError, r"card Ah \(&A, 50\)$"),
        ({"extra_suits": 4}, "As As BJ", CardError, "no jokers, got BJ"),
        ({"jokers": 2}, "As As BJ", RepeatedCardError, "repeated card As"),
        (WIDEST, "As RJ RJ", RepeatedCardError, "repeated card RJ"),
    ],
)
def test_cards_that_the_deck_could_not_deal_are_refused(changes, first, error, message):
    rules = both(changes)[0]
    hand = [*(parse_cards(card)[0] for card in first.split()), *range(10)]
    for function in (thirteen.arrange, thirteen.special, thirteen.patterns, thirteen.check):
        with pytest.raises(error, match=message):
            function(hand, rules=rules)
    for batch in ([list(range(13)), hand], np.array([range(13), hand])):
        with pytest.raises(error, match=f"^row 1: .*{message}"):
            thirteen.arrange_many(batch, rules=rules)


def test_a_joker_is_laid_out_where_it_stands():
    rules = both(WIDEST)[0]
    split = thirteen.arrange("Kc Kd 2h 3c 4d BJ 6h 7s 9s 9s 9h RJ Jd", rules=rules)
    assert str(split) == "Kd Kc Jd | 7s 6h BJ 4d 3c | 9s 9s 9h RJ 2h"


def test_samples_deal_from_the_deck_in_play():
    """No hand of the 52 cards beats these rows, but a deck with jokers and copies has some."""
    hand = "Ah Ad Ac 9s 9h 9d 9c 2c As Ks Qs Js Ts"
    expected = [
        thirteen.arrange(hand, 1000, rules=replace(FUZHOU, special_points={}, **deck)).expected
        for deck in ({}, WIDEST)
    ]
    assert expected[0] > expected[1] + 5
