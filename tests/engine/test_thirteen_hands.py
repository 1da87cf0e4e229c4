import pickle
import random
from collections import Counter
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest

from paizhuo import CardError, RuleError, parse_cards, thirteen
from paizhuo.thirteen import CLASSIC, FUZHOU
from tests.engine import reference
from tests.support import random_hands, vectors

both_rules = pytest.mark.parametrize("rules", [FUZHOU, CLASSIC], ids=["fuzhou", "classic"])


def one_row_of_each_value():
    for size in (3, 5):
        for ranks in combinations_with_replacement(range(13), size):
            if max(Counter(ranks).values()) <= 4:
                yield [4 * rank + place % 4 for place, rank in enumerate(ranks)]
    for ranks in combinations(range(13), 5):
        yield [4 * rank + 2 for rank in ranks]


@both_rules
def test_all_7917_values_are_in_the_order_of_the_reference(rules):
    keyed = sorted(
        (reference.row_key(row, rules is FUZHOU), row) for row in one_row_of_each_value()
    )
    assert [thirteen.row_value(row, rules=rules) for _, row in keyed] == list(range(1, 7918))
    for value, (key, _) in enumerate(keyed, 1):
        assert thirteen.category(value, rules=rules) == reference.CATEGORIES[key[0]]


def test_row_vectors():
    cases = vectors("thirteen_rows_ascending")
    values = [thirteen.row_value(case["row"]) for case in cases]
    assert values == sorted(set(values))
    assert [thirteen.category(value) for value in values] == [case["category"] for case in cases]


def test_a_missing_card_is_lowest():
    value = thirteen.row_value
    assert value("Qs Qh Jc 9c 8c") < value("Qs Qh Kc") < value("Qs Qh Kc 3c 2c")
    assert thirteen.describe(value("Kc Qs Qh")) == "pair, Q-Q-K"


@pytest.mark.parametrize(
    ("row", "fuzhou", "classic"),
    [
        ("As 2h 3c 4c 5c", "high_card", "straight"),
        ("Ac 2c 3c 4c 5c", "flush", "straight_flush"),
        ("2s Jh Qc Kc Ac", "high_card", "high_card"),
        ("2s 2h 3c 3d Ac", "consecutive_pairs", "two_pair"),
        ("2s 2h Ac Ad 3c", "two_pair", "two_pair"),
        ("2s 3s 4s", "high_card", "high_card"),
    ],
)
def test_where_the_rankings_differ(row, fuzhou, classic):
    for rules, name in ((FUZHOU, fuzhou), (CLASSIC, classic)):
        assert thirteen.category(thirteen.row_value(row, rules=rules), rules=rules) == name


@pytest.mark.parametrize("count", [0, 2, 4, 6, 52])
def test_a_row_has_three_or_five_cards(count):
    with pytest.raises(CardError, match=f"3 or 5 cards, got {count}"):
        thirteen.row_value(list(range(count)))


def test_special_vectors():
    cases = vectors("thirteen_specials")
    assert [thirteen.special(case["hand"]) for case in cases] == [case["special"] for case in cases]
    assert {case["special"] for case in cases} == {*thirteen.Special, None}
    assert {thirteen.special(case["hand"], rules=CLASSIC) for case in cases} == {None}


def test_specials_match_the_reference_one_card_away_from_the_vectors():
    rng = random.Random(0)
    for case in vectors("thirteen_specials") * 4:
        hand = parse_cards(case["hand"])
        hand[rng.randrange(13)] = rng.choice([card for card in range(52) if card not in hand])
        assert thirteen.special(hand) == reference.special(hand)


@pytest.mark.parametrize(
    ("hand", "name"),
    [
        ("Ks Ah 2c 3c 4d 5h 6s 7s 7c 8d 9h Ts Jc", None),
        ("As 2h 3c 5c 6d 7h 8s 9s 8c 9d Th Js Qc", None),
        ("Qs Ks As 2s 3s 4s 5s 6s Th Jh Qh Kh Ah", "three_straight_flushes"),
        ("2s 3s 5s 7s 9s Js Qs Ks 2h 4h 5h 9h Jh", "three_flushes"),
        ("2s 2h 2c 2d 4s 4h 6s 6d 9c 9d Jc Jd Ah", None),
    ],
)
def test_special_edges(hand, name):
    assert thirteen.special(hand) == name == reference.special(parse_cards(hand))


@both_rules
def test_patterns_are_every_made_hand_without_kickers(rules):
    size_of = {"pair": 2, "trips": 3, "two_pair": 4, "consecutive_pairs": 4, "quads": 4}
    decks = (range(52), range(20), range(0, 52, 2), [*range(16), *range(48, 52)], range(0, 52, 4))
    for hand in (hand.tolist() for deck in decks for hand in random_hands(8, 13, deck=deck)):
        expected = set()
        for cards in (cards for size in (2, 3, 4, 5) for cards in combinations(hand, size)):
            counts = sorted(Counter(card // 4 for card in cards).values())
            if len(cards) == 5 or counts[0] > 1:
                taken = {card // 4 for card in cards}
                kicker = next(4 * rank for rank in range(13) if rank not in taken)
                row = (*cards, kicker) if len(cards) == 4 else cards
                name = reference.CATEGORIES[reference.row_key(row, rules is FUZHOU)[0]]
                if name != "high_card" and size_of.get(name, 5) == len(cards):
                    expected.add((name, tuple(sorted(cards, reverse=True))))
        found = thirteen.patterns(hand, rules=rules)
        assert Counter(found) == Counter(expected)
        keys = [
            (reference.CATEGORIES.index(name), reference.row_key(cards, rules is FUZHOU)[1:])
            for name, cards in found
        ]
        assert keys == sorted(keys, reverse=True)


def test_patterns_take_the_cards_still_in_hand():
    assert thirteen.patterns("Ks Kh 2c") == [("pair", (47, 46))]
    assert thirteen.patterns("") == []
    with pytest.raises(CardError, match="got 14"):
        thirteen.patterns(range(14))


def test_split_count_vectors():
    for case in vectors("thirteen_split_counts"):
        assert thirteen.arrangements(case["hand"]).shape == (case["splits_in_order"], 13)


@both_rules
def test_arrangements_are_the_distinct_splits_in_order(rules):
    hand = parse_cards("As 2h 3c 4c 5c 5d 6s 6h 9c Jc Jd Qc Ad")
    key = {
        row: reference.row_key(row, rules is FUZHOU)
        for n in (3, 5)
        for row in combinations(sorted(hand), n)
    }
    expected = set()
    for back in combinations(sorted(hand), 5):
        rest = sorted(set(hand) - set(back))
        for front in combinations(rest, 3):
            middle = tuple(card for card in rest if card not in front)
            if key[front] <= key[middle] <= key[back]:
                expected.add(front + middle + back)
    splits = thirteen.arrangements(hand, rules=rules)
    assert splits.dtype == np.uint8
    tidy = np.hstack([np.sort(rows) for rows in np.hsplit(splits, [3, 8])])
    assert sorted(map(tuple, tidy.tolist())) == sorted(expected)


@pytest.mark.parametrize(
    ("split", "legal"),
    [
        (("2s 3h 5c", "7s 7h 8c 9d Jc", "Ks Kh Kd 4c 4d"), True),
        (("Qs Qh Kc", "Qc Qd Jc 9c 8d", "As Ah Ad 4c 4d"), False),
        (("Qs Qh Kc", "Qc Qd Kd 3c 2d", "As Ah Ad 4c 6d"), True),
        (("9s 9h 9c", "8s 8h 8c 2d 3d", "As Ah Ad 4c 6d"), False),
        (("2s 3h 5c", "As Ah Ad 4c 6d", "7s 7h 8c 9d Jc"), False),
        (("2s 2h 3c", "As Ks 9s 7s 4s", "Ah Kh 9h 7h 4h"), True),
        (("As Kh Qc", "Js Th 9c 8d 7d", "6s 5h 4c 3d 2d"), True),  # a dragon, in any order
    ],
)
def test_is_legal(split, legal):
    assert thirteen.is_legal(split) is legal
    assert thirteen.is_legal(" ".join(split)) is legal
    assert thirteen.is_legal(np.array(parse_cards(" ".join(split)))) is legal


def test_check_names_the_rows():
    with pytest.raises(RuleError, match=r"front \(trips, 9-9-9\) beats the middle \(trips, 8-8-8"):
        thirteen.check(("9s 9h 9c", "8s 8h 8c 2d 3d", "As Ah Ad 4c 6d"))
    with pytest.raises(RuleError, match=r"the middle .* beats the back"):
        thirteen.check(("As Kh Qc", "Js Th 9c 8d 7d", "6s 5h 4c 3d 2d"), rules=CLASSIC)


@pytest.mark.parametrize(
    ("split", "message"),
    [
        (("2s 3h 5c 7s", "7h 8c 9d Jc", "Ks Kh Kd 4c 4d"), "front: expected 3 cards, got 4"),
        (("2s 3h 5c", "7s 7h 8c 9d 2s", "Ks Kh Kd 4c 4d"), "repeated card 2s"),
        (("2s 3h 5c", "7s 7h 8c 9d Jc", "Ks Kh Kd 4c RJ"), "back: .*RJ"),
        (("2s 3h 5c", "7s 7h 8c 9d Jc"), "got 2 items"),
        ("2s 3h | 5c 7s 7h 8c 9d Jc | Ks Kh Kd 4c 4d |", "front: expected 3 cards, got 2"),
    ],
)
def test_wrong_cards_are_no_foul(split, message):
    with pytest.raises(CardError, match=message):
        thirteen.is_legal(split)


DEALT = "$2 &3 *5 | #6 $6 &8 *9 #J | $K &K *K #4 $4"


def test_a_split_of_the_hand_is_checked_as_any_other():
    assert thirteen.check(DEALT, hand=sorted(parse_cards(DEALT))) is None
    with pytest.raises(RuleError, match="rows out of order") as caught:
        thirteen.check(parse_cards(DEALT)[::-1], hand=DEALT)
    assert not isinstance(caught.value, thirteen.NotDealtError)
    with pytest.raises(CardError, match="expected 13 cards, got 2"):
        thirteen.check(DEALT, hand="$2 &3")


@pytest.mark.parametrize(
    ("form", "strangers"), [(str, "$A &A"), (parse_cards, "$A &A"), (parse_cards, "RJ &A")]
)
def test_cards_that_were_not_dealt_are_named_before_the_order_of_rows(form, strangers):
    with pytest.raises(thirteen.NotDealtError) as caught:
        thirteen.check(form(DEALT.replace("$2 &3", strangers)), hand=DEALT)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert str(error) == f"you were not dealt {strangers}"
        assert error.cards == parse_cards(strangers)


def test_a_room_names_them_from_the_lowest_up_and_knows_no_joker():
    game = thirteen.ThirteenWater({"hands": [DEALT.replace("| ", "")]})
    with pytest.raises(thirteen.NotDealtError, match=r"^you were not dealt &A \$A$"):
        game.apply(0, DEALT.replace("$2 &3", "$A &A"))
    with pytest.raises(CardError, match="front: this game has no jokers"):
        game.apply(0, DEALT.replace("$2", "BJ"))
