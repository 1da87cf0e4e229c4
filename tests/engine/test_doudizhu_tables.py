import hashlib

import numpy as np
import pytest

from paizhuo import CardError, RuleError, doudizhu
from paizhuo.doudizhu import PASS, RANKS, IllegalMoveError, Play, Rules, Tables, rank_counts
from paizhuo.doudizhu._douzero import encode
from tests.engine.doudizhu_support import dealt

COLUMNS = Tables.COLUMNS


def spelt(counts):
    return "".join(rank * int(count) for rank, count in zip(RANKS, counts, strict=True))


def new_play(tables, number):
    kitty = tables.observations[number, COLUMNS["kitty_unplayed"]]
    return Play([*map(spelt, tables.hands[number])], spelt(kitty))


def any_moves(tables, random):
    ids, offsets = tables.legal_ids()
    return ids[offsets[:-1] + random.integers(np.diff(offsets))]


def shadowed(count, steps, choose):
    """Yield tables, with a Play for each, before each step; and check what the step returns."""
    tables = Tables(count, seed=1)
    plays = [new_play(tables, number) for number in range(count)]
    for _ in range(steps):
        yield tables, plays
        ids = choose(tables)
        rewards, done = tables.step(ids)
        for number, play in enumerate(plays):
            play.apply(ids[number])
            stake = {"landlord": 1, "peasants": -1, None: 0}[play.winner] * play.multiplier
            assert (rewards[number].tolist(), done[number]) == (
                [2 * stake, -stake, -stake],
                play.over,
            )
            if play.over:
                plays[number] = new_play(tables, number)


def documented(seen):
    seats = [(seen.seat + step) % 3 for step in range(3)]
    recent = (PASS, PASS, *seen.history)[:-3:-1]
    return {
        "hand": [*rank_counts(seen.hand)],
        "unseen": [*rank_counts(seen.unseen)],
        "last": [*rank_counts(seen.last or PASS)],
        "kitty_unplayed": [*rank_counts(seen.kitty_unplayed)],
        "played": [count for seat in seats for count in rank_counts(seen.played[seat])],
        "recent": [count for move in recent for count in rank_counts(move)],
        "counts": [seen.counts[seat] for seat in seats],
        "seat": [seen.seat],
        "last_seat": [seats.index(seen.last_seat) if seen.last else 0],
        "bombs": [seen.bombs],
    }


def test_tables_play_as_a_play_does():
    random, rule = np.random.default_rng(0), doudizhu.bot("rule")
    for tables, plays in shadowed(8, 300, lambda tables: any_moves(tables, random)):
        ids, offsets = tables.legal_ids()
        for number, play in enumerate(plays):
            seen, row = play.observe(play.turn), tables.observations[number]
            assert {name: row[at].tolist() for name, at in COLUMNS.items()} == documented(seen)
            assert np.array_equal(row, Tables.row_of(seen))
            legal = ids[offsets[number] : offsets[number + 1]]
            assert [*map(doudizhu.move, legal)] == play.legal_moves()
            assert tables.turns[number] == play.turn
            assert tables.rule_ids()[number] == rule.choose(seen).id
    assert tables.observations.shape == (8, COLUMNS["bombs"].stop) == (8, 141)


@pytest.mark.parametrize("passing", [[0], [1, 2]], ids=["anti-spring", "spring"])
def test_springs_are_rewarded(passing):
    springs = 0

    def choose(tables):
        gives_way = np.isin(tables.turns, passing) & tables.observations[:, COLUMNS["last"]].any(1)
        return np.where(gives_way, PASS.id, tables.rule_ids())

    known = []
    for _, plays in shadowed(4, 200, choose):
        springs += sum(play.spring for play in known)
        known = list(plays)
    assert springs > 5


def test_douzero_features_are_those_of_its_bot():
    for tables, plays in shadowed(6, 80, Tables.rule_ids):
        for seat in range(3):
            found = tables.douzero_features(seat)
            assert found.tables.tolist() == [n for n, play in enumerate(plays) if play.turn == seat]
            for place, number in enumerate(found.tables):
                own, moves = slice(*found.offsets[place : place + 2]), plays[number].legal_moves()
                z, x = encode(plays[number].observe(seat), moves)
                assert found.ids[own].tolist() == [move.id for move in moves]
                assert np.array_equal(found.z[place], z)
                assert np.array_equal(found.x_no_action[place], x[0, :-54])
                assert np.array_equal(found.actions[own], x[:, -54:])


def test_a_tables_deals_depend_on_the_seed_and_its_number_alone():
    def deals(tables, choose):
        found = [tables.hands[1].tolist()]
        while len(found) < 4:
            if tables.step(choose(tables))[1][1]:
                found.append(tables.hands[1].tolist())
        return found

    random = np.random.default_rng(0)
    first = deals(Tables(2, seed=7), Tables.rule_ids)
    assert first == deals(Tables(5, seed=7), lambda tables: any_moves(tables, random))
    assert first != deals(Tables(2, seed=8), Tables.rule_ids)
    assert len({hands.tobytes() for hands in Tables(1000).hands}) == 1000


def test_arrays_may_be_kept():
    tables = Tables(3)
    kept = tables.observations
    before = kept.copy()
    tables.observations[:] = 0
    assert np.array_equal(tables.observations, before)
    tables.step(tables.rule_ids().tolist())
    assert not np.array_equal(tables.observations, before)
    assert np.array_equal(kept, before)


def test_one_illegal_move_stops_the_whole_step():
    tables = Tables(3)
    hands, ids = tables.hands, tables.rule_ids().astype(int)
    for wrong, error, message in [
        (PASS.id, IllegalMoveError, "^table 2: the leader may not pass"),
        (doudizhu.classify("333444555666777888").id, IllegalMoveError, "^table 2: .* is not held"),
        (27472, ValueError, "row 2: move ids are 0 to 27471"),
        (-1, ValueError, "row 2: move ids"),
        (0.5, TypeError, "ints"),
    ]:
        with pytest.raises(error, match=message):
            tables.step([*ids[:2], wrong])
    with pytest.raises(ValueError, match=r"shape \(3,\)"):
        tables.step(ids[:2])
    assert np.array_equal(tables.hands, hands)


def test_what_tables_refuse():
    for count in (0, -1, 10**9):
        with pytest.raises(ValueError, match="count must be from 1 to 262,144"):
            Tables(count)
    with pytest.raises(TypeError, match="expected an Observation"):
        Tables.row_of(dealt(0))
    hands = [dealt(0).hand(seat) for seat in range(3)]
    with pytest.raises(RuleError, match="standard moves"):
        Tables.row_of(Play(hands, hands[0][:3], rules=Rules(wild="7")).observe(0))


def test_rlcards_ids():
    moves = [doudizhu.from_rlcard(number) for number in range(27472)]
    assert [*map(doudizhu.to_rlcard, moves)] == [*range(27472)]
    assert sum(move.id == number for number, move in enumerate(moves[:-1])) == 6647
    listed = "\n".join(map(str, moves)).encode()  # RLCard 1.2.0's ID_2_ACTION
    assert (
        hashlib.sha256(listed).hexdigest()
        == "c75e2ca2037b18a30c3fa2bd7526cfcf024c7c4890d87a93ea4c11fa2e17809a"
    )
    assert doudizhu.to_rlcard("777 555444333") == doudizhu.to_rlcard("333444555777") == 1690
    assert doudizhu.to_rlcard("pass") == doudizhu.to_rlcard(PASS.id) == 27471
    with pytest.raises(IllegalMoveError, match="34 is not a move"):
        doudizhu.to_rlcard("34")


def test_douzeros_ranks():
    assert doudizhu.from_douzero([3, 17, 20, 30]) == doudizhu.from_douzero("D2X3") == "32BR"
    assert doudizhu.from_douzero(np.array([14, 9, 6])) == "69A"
    assert doudizhu.from_douzero([20, 11, 30, 11]) == doudizhu.from_douzero("XJDJ") == "JJBR"
    assert doudizhu.from_douzero([]) == doudizhu.from_douzero("pass") == ""
    assert doudizhu.from_douzero("2D") == "2R"
    assert doudizhu.to_douzero("R2B3T") == [3, 10, 17, 20, 30]
    assert doudizhu.to_douzero("大王 小王 As", letters=True) == "AXD"
    assert doudizhu.to_douzero(doudizhu.classify("AA")) == [14, 14]
    assert doudizhu.to_douzero(PASS) == doudizhu.to_douzero("pass") == []
    with pytest.raises(CardError, match="3 to 14, 17, 20 and 30, got 15"):
        doudizhu.from_douzero([15])
    with pytest.raises(CardError, match="2XD, got 'B'"):
        doudizhu.from_douzero("3B")
    with pytest.raises(CardError, match="too many of rank R"):
        doudizhu.from_douzero([30, 30])
