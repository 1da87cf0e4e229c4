import pickle
import random
from itertools import combinations

import numpy as np
import pytest

from paizhuo import CardError, parse_cards
from paizhuo.poker import Range


@pytest.mark.parametrize(
    ("text", "count", "written"),
    [
        ("", 0, ""),
        ("22+, A2s+, KQo:0.5", 78 + 48 + 12, "22+, A2s+, KQo:0.5"),
        ("qq+,aks", 22, "QQ+, AKs"),
        ("55-88", 24, "88-55"),
        ("88 - 55; 22 +", 78, "22+"),
        ("AK", 16, "AKs, AKo"),
        ("KA", 16, "AKs, AKo"),
        ("AJ+", 48, "AJs+, AJo+"),
        ("A10s+", 16, "ATs+"),
        ("T9s+", 4, "T9s"),
        ("A2s-A5s", 16, "A5s-A2s"),
        ("T9s–76s", 16, "T9s, 98s, 87s, 76s"),
        ("J9o-T8o", 24, "J9o, T8o"),
        ("Ax", 198, "AA, A2s+, A2o+"),
        ("Axs", 48, "A2s+"),
        ("Kxo", 150, "KK, AKo, K2o+"),
        ("AsK", 4, "AsKs, AsKh, AsKd, AsKc"),
        ("AhKh-AhJh", 3, "AhKh, AhQh, AhJh"),
        ("AsKs-QsJs", 3, "AsKs, KsQs, QsJs"),
        ("QdAs+, KsKh+", 4, "AsAh, AsKd, AsQd, KsKh"),
        ("{ QQ+, AKs }", 22, "QQ+, AKs"),
        ("random", 1326, "random"),
        ("ANY:50%", 1326, "random:0.5"),
        ("AA KK\nQQ，JJ、TT", 30, "TT+"),
        ("\ufeffＡＡ：０.５,\r\n", 6, "AA:0.5"),
        ("QQ+, AA:0.25, KK:0", 12, "QQ, AA:0.25"),
        ("AA,[50]KK, AKs[/50],QQ", 22, "AA, QQ, KK:0.5, AKs:0.5"),
        ("AsKs QhQd", 2, "AsKs, QhQd"),
        ("As Ks: 0.5, Q♥ Q♦", 2, "QhQd, AsKs:0.5"),
        ("As, Kd", 1, "AsKd"),
        ("['As', 'Kd']", 1, "AsKd"),
        ("[As Kd]", 1, "AsKd"),
        ("A ♠ K ♦", 1, "AsKd"),
        ("As-Kd", 1, "AsKd"),
        ("*A*10", 1, "AcTc"),
        ("黑桃A 方块K", 1, "AsKd"),
        ("AsKsQdJd, 2c7cJh9d:0.1", 2, "AsKsQdJd, Jh9d7c2c:0.1"),
    ],
)
def test_notation(text, count, written):
    hands = Range(text)
    assert (len(hands), str(hands)) == (count, written)
    assert Range(written) == hands


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("AAxx", lambda ranks, suits: ranks.count(12) >= 2),
        ("aa**", lambda ranks, suits: ranks.count(12) >= 2),
        ("AAKKds", lambda ranks, suits: ranks == [11, 11, 12, 12] and suits == [2, 2]),
        ("AKxxr", lambda ranks, suits: {11, 12} <= set(ranks) and len(suits) == 4),
        (
            "JT98ss",
            lambda ranks, suits: ranks == [6, 7, 8, 9] and suits in ([1, 1, 2], [1, 3], [4]),
        ),
    ],
)
def test_omaha_patterns(text, fits):
    high_cards = range(24, 52)
    wanted = {
        hand[::-1]
        for hand in combinations(high_cards, 4)
        if fits(
            [card // 4 for card in hand],
            sorted(filter(None, np.bincount([card % 4 for card in hand]).tolist())),
        )
    }
    assert wanted
    assert {hand for hand in Range(text) if hand[-1] in high_cards} == wanted


def test_the_sizes_of_omaha_patterns():
    assert [len(Range(text)) for text in ("AAxx", "AsKsxx", "AAKKx", "AAKKQQ")] == [
        6961,
        1225,
        36 * 44 + 2 * 4 * 6,
        216,
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AA, AZs", "cannot read 'AZs' in a range"),
        ("AA KZ", "cannot read 'KZ' in a range"),
        ("15%", "cannot read '15%'"),
        ("AAs", "a pair cannot be suited"),
        ("A2s-K5s", "the ends of 'A2s-K5s'"),
        ("A2s-A5o", "the ends of"),
        ("AA-AK", "the ends of"),
        ("AK:2", "from 0 to 1, or from 0% to 100%, got '2'"),
        ("AK:nan", "got 'nan'"),
        ("AK:", "got ''"),
        ("AsAs", "repeated card As"),
        ("As", "'As' has 1"),
        ("AhKx", "has 3: x is a whole card"),
        ("AKQ", "'AKQ' has 3"),
        ("As Kd Qh", "has 3"),
        ("BJ RJ", "no jokers"),
        ("AAAAA", "no hand fits"),
        ("AKQJs", "ambiguous"),
        ("AA, AAKK", "cannot mix hands of 2 and of 4 cards"),
        ("xxxxxx", "terms may make up to 1,500,000 combinations"),
        ("K99[5][/5]xx", "'K99' has 3"),
    ],
)
def test_wrong_notation(text, message):
    with pytest.raises(CardError, match=message):
        Range(text)


@pytest.mark.parametrize(("text", "work"), [("AA, QQ+", 24), ("AAxx", 7350), ("AAKKds", 36)])
def test_a_limit_counts_what_the_terms_would_make(text, work):
    assert Range(text, limit=work) == Range(text)
    with pytest.raises(CardError, match=f"may make up to {work - 1:,} combinations"):
        Range(text, limit=work - 1)


def test_any_range_parses_back():
    rng = random.Random(0)
    classes = [f"{a}{b}{s}" for a, b in combinations("AKQ5432", 2) for s in "so"]
    terms = [*classes, "22+", "JJ", "AsKs", "7c2d", "AhAd", "Ax", "random"]
    for _ in range(200):
        weights = ["", "", ":0.5", ":0", f":{rng.random()}", ":1e-7"]
        hands = Range(",".join(term + rng.choice(weights) for term in rng.sample(terms, 12)))
        assert Range(str(hands)) == hands == eval(repr(hands)) == pickle.loads(pickle.dumps(hands))
        assert hash(Range(dict(hands))) == hash(hands)


def test_set_operations_go_by_weight():
    first, second = Range("AA, KK:0.7, QQ:0.2"), Range("KK:0.4, QQ, JJ")
    assert str(first | second) == "AA, QQ-JJ, KK:0.7"
    assert str(first & second) == "KK:0.4, QQ:0.2"
    assert str(first - second) == "AA, KK:0.3"
    assert first == Range("AA, KK:0.7, QQ:0.2")
    with pytest.raises(TypeError):
        first | "JJ"


def test_a_range_is_a_mapping_and_arrays():
    hands = Range({"AKs": 0.5, (0, 1): 1, "AsKs": 0})
    assert list(hands.items())[-2:] == [((48, 44), 0.5), ((1, 0), 1)]
    assert hands["Kh Ah"] == 0.5
    assert "2c2d" in hands
    assert "AsKs" not in hands
    assert ["AA" in Range("QQ+"), "AKs" in hands, [48, 44] in hands] == [True, False, True]
    assert hands.cards.tolist() == [list(hand) for hand in hands]
    assert hands.weights.tolist() == [0.5, 0.5, 0.5, 1]
    assert Range(hands.cards) == Range(["AhKh", "AdKd", parse_cards("Ac Kc"), "2c2d"])
    assert (Range().cards.shape, Range("AAKK").cards.shape) == ((0, 2), (36, 4))


def test_the_grid_has_suited_hands_above_the_diagonal():
    grid = Range("AKs, KQo:0.5, 2c2d").grid()
    assert (grid[0, 1], grid[2, 1], grid[12, 12]) == (1, 0.5, 1 / 6)
    assert np.count_nonzero(grid) == 3
    with pytest.raises(ValueError, match="two-card hands"):
        Range("AAKK").grid()
