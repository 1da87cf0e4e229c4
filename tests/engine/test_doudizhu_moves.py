import copy
import hashlib
import pickle
import random
from collections import Counter

import numpy as np
import pytest

from paizhuo import CardError, doudizhu, format_cards, parse_cards
from paizhuo.doudizhu import PASS, IllegalMoveError, beats, classify, hints, legal_moves
from tests.engine.doudizhu_support import DECK, RANKS, reference_moves, spell


def spelt(moves):
    return [str(move) for move in moves]


def sha256(lines):
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def test_the_counts_and_the_digest():
    moves = doudizhu.all_moves()
    assert list(Counter(move.kind for move in moves).values()) == [
        *(15, 13, 13, 182, 156, 36, 52, 45),
        *(21_822, 2_939, 1_326, 858, 13, 1),
    ]
    digest = "34be97150f73295745ac48622aa4fecc78e4c7a477560c5b8ce8d8e3d53fa6fa"
    assert sha256(sorted(spelt(moves))) == digest


def test_ids_never_change():
    """Trained agents depend on them."""
    moves = doudizhu.all_moves()
    assert [move.id for move in [*moves, PASS]] == list(range(27_472))
    assert (
        sha256(spelt(moves)) == "69426d2e2c1821311a37d0f827bca07248c15c26bb1b1bfc0134906a424726eb"
    )


def test_every_move_has_the_reading_of_the_reference():
    moves = doudizhu.all_moves()
    assert {str(m): (m.kind, m.rank, m.length) for m in moves} == reference_moves()
    for move in moves:
        assert classify(str(move)[::-1]) is move
        assert move.size == len(str(move))


def test_other_cards_are_no_move():
    rng = random.Random(0)
    for _ in range(5000):
        start = rng.randrange(40)
        cards = doudizhu.ranks_of("".join(rng.sample(DECK[start : start + 20], rng.randint(3, 14))))
        assert (classify(cards) is not None) == (cards in reference_moves())


@pytest.mark.parametrize(
    "cards", ["33334444", "34445555", "3333444555", "666777BR", "7777BR", "", "JQKA2"]
)
def test_not_moves(cards):
    assert classify(cards) is None
    assert not beats(cards, "3")


@pytest.mark.parametrize(
    ("cards", "kind"),
    [
        ("33344455", "trio_run_with_solos"),
        ("333344", "four_with_solos"),
        ("33344456", "trio_run_with_solos"),
        ("555666777888", "trio_run"),
        ("QQQKKKAAA222", "trio_run_with_solos"),
    ],
)
def test_moves(cards, kind):
    assert classify(cards).kind == kind


@pytest.mark.parametrize(
    ("move", "last", "allowed"),
    [
        ("555666777888", "333444555TJQ", False),
        ("3", "5", False),
        ("22", "22", False),
        ("22", "8888", False),
        ("333444555AAA", "666777888TJQ", False),
        ("45678", "345678", False),
        ("2222", "BR", False),
        ("BR", "BR", False),
        ("999934", "8888", False),
        (PASS, "3", False),
        ("BR", "34567", True),
        ("BR", "2222", True),
        ("8888", "QQ", True),
        ("3333", "222234", True),
        ("3444", "333R", True),
        ("3", None, True),
    ],
)
def test_beats(move, last, allowed):
    assert beats(move, last) is allowed


def test_cases_that_other_engines_got_wrong():
    assert legal_moves("4444", "RB") == legal_moves("4444", "BR") == [PASS]
    assert classify("34567") in legal_moves("33334567")
    assert legal_moves("555666777888", "333444555TJQ") == [PASS]


@pytest.fixture(scope="module")
def positions():
    """Hands, half of them from few ranks so that they are rich in trios, and moves to beat."""
    rng, moves = random.Random(0), doudizhu.all_moves()
    result = []
    for _ in range(4000):
        start = rng.randrange(27)
        pile = DECK if rng.random() < 0.5 else DECK[start : start + 28]
        hand = spell(rng.sample(pile, rng.choice([20, 20, 17, rng.randint(0, 20)])))
        own = legal_moves("".join(rng.sample(pile, 20)))
        result.append(
            (hand, rng.choice([None, rng.choice(own), rng.choice(own), rng.choice(moves)]))
        )
    return result


def test_legal_moves_match_a_filter_of_the_table(positions):
    names = spelt(doudizhu.all_moves())
    needs = np.array([[name.count(rank) for name in names] for rank in RANKS], np.uint8)
    kind, rank, length = map(np.array, zip(*map(reference_moves().get, names), strict=True))
    power = (kind == "bomb") + 2 * (kind == "rocket")
    for hand, last in positions:
        held = np.array([[hand.count(letter)] for letter in RANKS], np.uint8)
        ids = np.flatnonzero((needs <= held).all(axis=0))
        if last:
            same = (kind[ids] == kind[last.id]) & (length[ids] == length[last.id])
            ids = [
                *ids[same & (rank[ids] > rank[last.id]) | (power[ids] > power[last.id])],
                PASS.id,
            ]
        assert [move.id for move in legal_moves(hand, last)] == list(ids)


def test_the_whole_deck_holds_every_move():
    assert legal_moves(DECK) == legal_moves(range(54)) == doudizhu.all_moves()


@pytest.mark.parametrize("dtype", ["u1", "i1", ">i8", "u8"])
def test_batches_match_single_calls(positions, dtype):
    positions = [*positions[:500], (DECK, None), (DECK, None), (DECK, None), *positions[500:600]]
    hands = np.asfortranarray([doudizhu.rank_counts(hand) for hand, _ in positions], dtype)
    last = [(move or PASS).id for _, move in positions]
    ids, offsets = doudizhu.legal_ids(hands, last)
    masks = doudizhu.legal_masks(hands, last)
    assert (masks.shape, masks.dtype, len(ids)) == ((603, 27_472), bool, offsets[-1])
    for row, position in enumerate(positions):
        expected = [move.id for move in legal_moves(*position)]
        assert ids[offsets[row] : offsets[row + 1]].tolist() == expected
        assert np.flatnonzero(masks[row]).tolist() == expected
    assert np.array_equal(
        doudizhu.legal_masks(hands[:9]), doudizhu.legal_masks(hands[:9], [PASS.id] * 9)
    )
    assert doudizhu.legal_ids(hands[:0])[1].tolist() == [0]


@pytest.mark.parametrize("batch", [doudizhu.legal_ids, doudizhu.legal_masks])
def test_wrong_batches(batch):
    hands = np.ones((4, 15), np.int64)
    for rank, count in ((0, 5), (0, 256), (3, -1), (14, 2)):
        spoilt = hands.copy()
        spoilt[2:, rank] = count
        with pytest.raises(CardError, match=f"row 2: .* rank {RANKS[rank]}, got {count}"):
            batch(spoilt)
    with pytest.raises(CardError, match="shape"):
        batch(hands[:, :13])
    with pytest.raises(TypeError, match="dtype float64"):
        batch(hands / 1)
    for last, message in (([0] * 3, "shape"), ([0, 27_472, 0, 0], "row 1"), ([-1] * 4, "row 0")):
        with pytest.raises(ValueError, match=message):
            batch(hands, last)


@pytest.mark.parametrize(
    ("cards", "ranks"),
    [
        ("r2a t3b", "3TA2BR"),
        ("10 10, J", "TTJ"),
        ("３３Ｋ", "33K"),
        ("2s 3h Ac", "3A2"),
        ("$2 &10 小王", "T2B"),
        ("BJ", "B"),
        ("RJ BJ", "BR"),
        ("BJRJ", "BR"),
        ("JB", "JB"),
        ("22BJRJ", "JJ22BR"),
        ("3 3, B J", "33JB"),
        ("大王 小王 2 2 A", "A22BR"),
        ("22大鬼小鬼", "22BR"),
        ("2 Big Joker", "2R"),
        ("王炸", "BR"),
        ("BJ大王", "BR"),
        ("小王9♥", "9B"),
        ("3-3-3-4", "3334"),
        ("333-444", "333444"),
        ("10-J", "TJ"),
        ("333+44", "33344"),
        ("333带4", "3334"),
        ("['3', '10', 'BJ']", "3TB"),
        ("3 ♠ 3 ❤️ 🃏", "33B"),
        ("S3 H3 RJ", "33R"),
        (["3", "3", "RJ"], "33R"),
        ([0, 4, 53], "32R"),
        (np.array([51, 52]), "AB"),
    ],
)
def test_ways_to_write_cards(cards, ranks):
    assert doudizhu.ranks_of(cards) == ranks


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("33333", "too many of rank 3"),
        ("BB", "too many of rank B"),
        ("34X", "unknown rank 'X'"),
        ("341", "unknown rank '1'"),
        ("大王 小王 2 哈", "unknown rank '哈'"),
        ("3 3 4 Z5s9", "unknown rank 'Z'"),
        ("Xh", "unknown card 'Xh'"),
        ("33王", "'王' in '33王': say which joker"),
        ("22joker", "'joker' in '22joker': say which joker"),
        ("王炸 大王", "too many of rank R"),
        ("3-7", "write 34567 or 37"),
        ("55-33", "write 334455 or 3355"),
        ("3s 3s", "repeated card 3s"),
        ("3s 4", "unknown card '4'"),
        ([54], "unknown card 54"),
        ("3" * 5000, "4096"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_wrong_cards(cards, message):
    for function in (classify, legal_moves, hints):
        with pytest.raises(CardError, match=message):
            function(cards)


@pytest.mark.parametrize(
    "word", ["pass", " PASS ", "ｐａｓｓ", "不要", "不出", "过", "過", "要不起"]
)
def test_ways_to_pass(word):
    assert classify(word) is PASS
    assert legal_moves("3", word) == legal_moves("3")


def test_the_move_to_beat_must_be_one():
    with pytest.raises(IllegalMoveError, match="34 is not a move"):
        legal_moves("567", last="43")


def test_a_move_maps_back_to_real_cards():
    hand = parse_cards("2s 3s 3h 3d 3c Ks RJ")
    assert format_cards(classify("3332").cards(hand)) == "3c 3d 3h 2s"
    assert classify("R").cards(hand) == classify("R").cards("BJ RJ") == [53]
    assert PASS.cards(hand) == []
    with pytest.raises(IllegalMoveError, match="KK is not held"):
        classify("KK").cards(hand)
    with pytest.raises(CardError, match="real cards"):
        classify("K").cards("3K")


def test_moves_are_unique_values():
    for move in (classify("33344"), PASS, classify("B")):
        assert pickle.loads(pickle.dumps(move)) is copy.deepcopy(move) is move
    for attempt in (
        doudizhu.Move,
        doudizhu.Observation,
        lambda: doudizhu.Move.__new__(doudizhu.Move),
    ):
        with pytest.raises(TypeError):
            attempt()
    with pytest.raises(AttributeError):
        PASS.id = 5


@pytest.mark.parametrize(
    ("hand", "last", "expected"),
    [
        ("59K", "4", "5 9 K pass"),
        ("45678Q", "3", "Q 4 5 6 7 8 pass"),
        ("456789K", "3", "K 4 9 5 6 7 8 pass"),
        ("5555K", "4", "K 5 5555 pass"),
        ("66K", "4", "K 6 pass"),
        ("445566QQ", "33", "QQ 44 55 66 pass"),
        ("3333A2BR", "K", "A 2 B R 3333 BR pass"),
        ("3377792", "4445", "7779 7772 3777 pass"),
        ("5555", "4", "5555 5 pass"),
    ],
)
def test_hints(hand, last, expected):
    assert spelt(hints(hand, last)) == expected.split()


def test_a_lead_is_hinted_whole():
    assert [str(hints(hand)[0]) for hand in ("3456789K", "3335KK", "3332KKAA")] == [
        "3456789",
        "3335",
        "333KK",
    ]


def test_hints_are_the_legal_moves_with_bombs_last(positions):
    for hand, last in positions[:600]:
        hinted = hints(hand, last)
        assert sorted(hinted, key=lambda move: move.id) == legal_moves(hand, last)
        is_bomb = [m.kind in ("bomb", "rocket") for m in hinted if 0 < m.size < len(hand)]
        assert is_bomb == sorted(is_bomb)
    with pytest.raises(CardError, match="at most 20"):
        hints(DECK)


def test_a_lead_does_not_borrow_a_kicker_from_its_own_run():
    assert str(hints("33344455669")[0]) == "3334445566"
