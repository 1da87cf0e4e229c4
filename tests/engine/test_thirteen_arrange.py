from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from paizhuo import CardError, parse_cards, thirteen
from paizhuo.thirteen import CLASSIC, FUZHOU, _learn
from paizhuo.thirteen._arrange import fill_splits
from paizhuo.thirteen._rules import judge_of
from paizhuo.thirteen._strategy import arranger_for, build_arranger, novice_for
from tests.support import random_hands, vectors

HOUSE = replace(
    FUZHOU,
    front_points={"trips": 1000},
    special_points={"dragon": 13},
    scoop_bonus=1000,
    shot_multiplier=10,
    sweep_multiplier=10,
)
all_rules = pytest.mark.parametrize(
    "rules", [FUZHOU, CLASSIC, HOUSE], ids=["fuzhou", "classic", "house"]
)


def awkward_hands():
    """Ordinary hands, then some rich in groups, in flushes and in runs, then special ones."""
    decks = (range(24, 52), range(0, 52, 2), [*range(24), *range(48, 52)])
    yield from random_hands(40, 13).tolist()
    for deck in decks:
        yield from random_hands(10, 13, deck=deck).tolist()
    by_name = {case["special"]: case["hand"] for case in vectors("thirteen_specials")}
    yield from map(parse_cards, by_name.values())


def values(split, rules):
    return tuple(thirteen.row_value(row, rules=rules) for row in split)


def full_scan(hand, rules):
    """Return the distinct row values of all the splits that are in order."""
    bits = np.zeros(52, np.int64)
    bits[hand] = 1 << np.arange(13)
    value_of = np.zeros(1 << 13, np.int64)
    for size in (3, 5):
        rows = list(combinations(hand, size))
        value_of[bits[rows].sum(axis=1)] = [thirteen.row_value(row, rules=rules) for row in rows]
    splits = bits[thirteen.arrangements(hand, rules=rules)]
    front, middle, back = (value_of[rows.sum(axis=1)] for rows in np.hsplit(splits, [3, 8]))
    packed = np.unique(front << 26 | middle << 13 | back)
    return np.stack([packed >> 26, packed >> 13 & 8191, packed & 8191], axis=1)


def is_dominated(split_values, scan):
    return ((scan >= split_values).all(axis=1) & (scan > split_values).any(axis=1)).any()


@all_rules
def test_arrange_and_suggest_match_a_full_scan(rules):
    worth = arranger_for(rules).worth
    category = [None, *(thirteen.category(value, rules=rules) for value in range(1, 7918))]
    for hand in awkward_hands():
        scan = full_scan(hand, rules)
        best_of_kind = {}
        for front, middle, back in scan.tolist():
            kind = category[front], category[middle], category[back]
            best_of_kind[kind] = max(worth(front, middle, back), best_of_kind.get(kind, -np.inf))

        best = thirteen.arrange(hand, rules=rules)
        suggestions = thirteen.suggest(hand, 10**9, rules=rules)
        assert suggestions[0] == best
        assert not is_dominated(values(best, rules), scan)
        assert not is_dominated(values(thirteen.arrange(hand, 20, rules=rules), rules), scan)
        worths = [worth(*values(split, rules)) for split in suggestions]
        assert worths == sorted(best_of_kind.values(), reverse=True)
        if not best.special:
            assert [split.expected for split in suggestions] == worths
        for split in suggestions:
            assert sorted(split.front + split.middle + split.back) == sorted(hand)
            assert list(values(split, rules)) == sorted(values(split, rules))


@all_rules
@pytest.mark.parametrize("player", [arranger_for, novice_for])
def test_worth_rises_strictly_with_every_row(rules, player):
    """The search's bounds, and its promise of no dominated split, rest on this."""
    worth = player(rules).worth
    for others in ((1, 1), (1, 7917), (7917, 1), (3000, 6000), (7917, 7917)):
        for place in range(3):
            worths = [worth(*others[:place], v, *others[place:]) for v in range(1, 7918)]
            assert (np.diff(worths) > 0).all()


def test_suggest_takes_a_count():
    hand = random_hands(1, 13)[0]
    assert thirteen.suggest(hand) == thirteen.suggest(hand, count=6)[:5]
    assert thirteen.suggest(hand, 0) == []
    with pytest.raises(ValueError, match="count"):
        thirteen.suggest(hand, -1)


@all_rules
@pytest.mark.parametrize("threads", [1, 3])
def test_arrange_many_matches_arrange_in_any_card_order(rules, threads):
    hands = random_hands(1000, 13)
    splits = thirteen.arrange_many(hands[:, ::-1], threads=threads, rules=rules)
    assert splits.dtype == np.uint8
    singles = [thirteen.arrange(hand, rules=rules) for hand in hands]
    assert splits.tolist() == [list(s.front + s.middle + s.back) for s in singles]


def test_threads_report_the_first_wrong_row():
    hands = random_hands(9000, 13)
    hands[[4400, 4600], 0] = 99
    with pytest.raises(CardError, match=r"^row 4400: unknown card 99"):
        thirteen.arrange_many(hands, threads=2)
    with pytest.raises(ValueError, match="threads"):
        thirteen.arrange_many(hands, threads=0)


def test_rows_are_laid_out_by_group_and_then_rank():
    split = thirteen.arrange("As Ah Kd Kc 9s 9h 9d 7c 6c 5h 4s 3d 2c")
    assert str(split) == "As Ah 2c | 7c 6c 5h 4s 3d | 9s 9h 9d Kd Kc"


@pytest.mark.parametrize("rules", [FUZHOU, CLASSIC], ids=["fuzhou", "classic"])
def test_expected_points_come_true(rules):
    tables = random_hands(20_000, 52).reshape(-1, 4, 13)
    hands = tables[:, 0].copy()
    splits = thirteen.arrange_many(tables.reshape(-1, 13), rules=rules).reshape(-1, 4, 13)
    splits[:, 3] = fill_splits(novice_for(rules), tables[:, 3].copy(), 1)
    scored = judge_of(rules).settle_many(splits.reshape(-1, 13))[1][::4]
    expected = np.array([thirteen.arrange(hand, rules=rules).expected for hand in hands])
    for quarter in np.array_split(expected.argsort(), 4):
        assert scored[quarter].mean() == pytest.approx(expected[quarter].mean(), abs=0.8)


def test_a_special_hand_expects_its_own_points():
    dragon = "2d 3h 4c 5s 6s 7s 8s 9d Th Jc Qs Kh Ac"
    for samples in (0, 200):
        split = thirteen.arrange(dragon, samples)
        assert split.special == "dragon"
        assert split.expected == pytest.approx(3 * 26 * 2, abs=2)


def test_samples_are_seeded_and_bounded():
    hand = random_hands(1, 13)[0]
    assert thirteen.arrange(hand, 300) == thirteen.arrange(hand, samples=300, seed=0)
    assert thirteen.arrange(hand, 300).expected != thirteen.arrange(hand, 300, seed=1).expected
    for samples in (-1, 10**7 + 1):
        with pytest.raises(ValueError, match="samples"):
            thirteen.arrange(hand, samples)


def test_samples_gain_where_they_change_the_choice():
    gains = []
    for deck in random_hands(150, 52, seed=3):
        plain, refined = thirteen.arrange(deck[:13]), thirteen.arrange(deck[:13], 500)
        if values(plain, FUZHOU) != values(refined, FUZHOU):
            tables = np.empty((2000, 4, 13), np.uint8)
            others = random_hands(2000, 39, deck=deck[13:]).reshape(-1, 3, 13)
            for seat, player in enumerate((arranger_for, arranger_for, novice_for)):
                tables[:, seat + 1] = fill_splits(player(FUZHOU), others[:, seat].copy(), 1)
            means = []
            for split in (plain, refined):
                tables[:, 0] = split.front + split.middle + split.back
                means.append(judge_of(FUZHOU).settle_many(tables.reshape(-1, 13))[1][::4].mean())
            gains.append(means[1] - means[0])
    assert len(gains) > 5
    assert np.mean(gains) > 0


def test_learning_is_repeatable_and_soon_plays_like_the_shipped_tables():
    first, second = (_learn.learn(FUZHOU, (2000,) * 4, report=lambda line: None) for _ in range(2))
    assert np.array_equal(first.row_counts, second.row_counts)
    hands = random_hands(2000, 13, seed=9)
    learnt = fill_splits(build_arranger(FUZHOU, first), hands, 1)
    assert (learnt == thirteen.arrange_many(hands)).all(axis=1).mean() > 0.7


def test_each_kind_of_opponent_is_best_met_by_its_own_tables():
    hands = np.random.default_rng(0).permuted(
        np.tile(np.arange(52, dtype="u1"), (30_000, 1)), axis=1
    )
    hands = hands.reshape(-1, 13)
    splits = {kind: thirteen.arrange_many(hands, opponents=kind) for kind in ("mixed", "experts")}
    splits["novices"] = fill_splits(novice_for(FUZHOU), hands, 1)

    def points(ours, theirs):
        total = 0
        for seat in range(4):
            table = splits[theirs].copy()
            table[seat::4] = splits[ours][seat::4]
            total += judge_of(FUZHOU).settle_many(table)[1].reshape(-1, 4)[:, seat].mean() / 4
        return total

    assert points("experts", "mixed") > 0.03
    assert points("mixed", "novices") > points("experts", "novices") > 1


@pytest.mark.parametrize("jokers", [0, 2])
@pytest.mark.parametrize("extra_suits", range(5))
@pytest.mark.parametrize("base", [FUZHOU, CLASSIC], ids=["fuzhou", "classic"])
def test_every_deck_has_tables_for_experts(base, extra_suits, jokers):
    rules, hands = replace(base, jokers=jokers, extra_suits=extra_suits), random_hands(100, 13)
    splits = thirteen.arrange_many(hands, rules=rules, opponents="experts")
    assert 0.6 < (splits == thirteen.arrange_many(hands, rules=rules)).all(axis=1).mean() < 1
    best = thirteen.arrange(hands[0], rules=rules, opponents="experts")
    assert [*thirteen.split_cards(best, rules=rules)] == splits[0].tolist()
    assert thirteen.suggest(hands[0], rules=rules, opponents="experts")[0] == best


def test_sampling_deals_to_the_opponents_asked_for():
    hand = "As Ah Kd Kc 9s 9h 8d 7c 6c 5h 4s 3d 2c"
    mixed, experts = (
        thirteen.arrange(hand, 5000, opponents=k).expected for k in ("mixed", "experts")
    )
    assert abs(mixed - experts) > 0.3
    with pytest.raises(ValueError, match='"mixed" or "experts", got \'expert\''):
        thirteen.arrange(hand, opponents="expert")
