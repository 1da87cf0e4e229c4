import random
import sys
import threading
from collections import Counter
from copy import copy
from pathlib import Path

import numpy as np
import pytest

from paizhuo import doudizhu, shuffled
from paizhuo.doudizhu import BidObservation, Deal, Match, Play, Tables, _choices, bot
from paizhuo.doudizhu._weights import trained_weights
from tests.engine.doudizhu_support import DECK, after, dealt, play_with, random_steps, win_rate

all_bots = pytest.mark.parametrize("name", ["random", "gentle", "rule", "quick", "strong"])


@all_bots
def test_bots_play_whole_matches(name):
    for seed in range(3 if name == "strong" else 300):
        match, player = Match(seed), bot(name, seed)
        while match.phase != "over":
            decide = player.bid if match.phase == "bidding" else player.choose
            action = decide(match.observe(match.turn))
            assert action in match.legal_actions()
            match.apply(action)
        assert len(match.deals) < 15


def test_the_rule_bot_moves_legally_from_hands_full_of_trios_and_bombs():
    rng, player = random.Random(0), bot("rule")
    for _ in range(500):
        deck = sorted(range(54), key=lambda card: card + rng.gauss(0, rng.choice([2, 6, 12])))
        play = Play([deck[:20], deck[20:37], deck[37:]], deck[:3])
        while not play.over:
            play.apply(player.choose(play.observe(play.turn)))
        assert play.winner


def with_hidden_cards_changed(play, rng):
    """Deal what the seat to move cannot see another way, and make the same moves."""
    seen = play.observe(play.turn)
    others = [seat for seat in range(3) if seat != seen.seat]
    known = ["" if seen.seat == 0 else seen.kitty_unplayed, "", ""]
    loose = list((Counter(seen.unseen) - Counter(known[0])).elements())
    rng.shuffle(loose)
    hands = [seen.hand] * 3
    for seat in others:
        hands[seat] = known[seat] + "".join(
            loose.pop() for _ in range(seen.counts[seat] - len(known[seat]))
        )
    twin = Play(
        [hand + played for hand, played in zip(hands, seen.played, strict=True)], seen.kitty
    )
    for move in play.history:
        twin.apply(move)
    return twin


@all_bots
def test_changing_the_hidden_cards_does_not_change_the_choice(name):
    rng, changed = random.Random(0), 0
    for seed in range(2):
        for play in random_steps(seed):
            twin, seat = with_hidden_cards_changed(play, rng), play.turn
            changed += twin.hand((seat + 1) % 3) != play.hand((seat + 1) % 3)
            assert bot(name, 5).choose(twin.observe(seat)) is bot(name, 5).choose(
                play.observe(seat)
            )
    assert changed > 80


@all_bots
def test_changing_the_hidden_cards_does_not_change_the_bid(name):
    for seed in range(20):
        deck = shuffled(range(54), seed)
        matches = [Match(deals=[Deal(deck[:17] + shuffled(deck[17:], n), 0)]) for n in range(3)]
        assert len({bot(name).bid(match.observe(0)) for match in matches}) == 1


@all_bots
def test_bids_are_sensible(name):
    great, poor = "3456789TJKKAA22BR", "33445688899JQQK35"
    assert (
        bot(name).bid(BidObservation(great, ())) == bot(name).bid(BidObservation(great, (2,))) == 3
    )
    assert bot(name).bid(BidObservation(poor, ())) == 0
    bids = Counter(bot(name).bid(Match(seed).observe(0)) for seed in range(200))
    assert set(bids) == {0, 1, 2, 3}
    assert 80 < bids[0] < 160


@all_bots
def test_a_bot_needs_its_turn(name):
    with pytest.raises(ValueError, match="not seat 1's turn"):
        bot(name).choose(dealt(0).observe(1))
    with pytest.raises(ValueError, match="over"):
        bot(name).choose([*random_steps(0)][-1].observe(0))
    for wrong in (None, dealt(0)):
        with pytest.raises(TypeError):
            bot(name).choose(wrong)


def test_unknown_bots():
    with pytest.raises(ValueError, match="random, gentle, rule, quick, strong"):
        bot("clever")


def test_the_rule_bot_plays_with_its_partner():
    def choice(play):
        return str(bot("rule").choose(play.observe(play.turn)))

    assert choice(after(play_with("3", "ABR", "579JK2"), "3 A")) == "pass"
    # The partner is down to one card, so it is fed the lowest solo, even out of a group.
    play = play_with("333444", "BR", "TTTJJJQQQKKK5679A")
    after(play, "3 pass 9 pass pass TTTJJJQQQ567 pass pass KKK pass BR pass pass")
    assert (play.observe(1).counts[2], choice(play)) == (1, play.hand(1)[0])
    # The landlord is down to one card, so the seat before it plays its highest solo.
    play = play_with("333444555666789TJQK3", "2B", "R")
    after(play, "333444555666789T pass pass J pass pass Q pass pass K 2")
    assert (play.observe(2).counts[0], choice(play)) == (1, "R")


@pytest.mark.parametrize(
    ("better", "worse", "least"),
    [("gentle", "random", 0.9), ("rule", "gentle", 0.62), ("quick", "rule", 0.65)],
)
def test_the_bots_rank_in_order(better, worse, least):
    assert win_rate(bot(better).choose, bot(worse).choose, 400) > least


def without_a_policy(effort):
    with np.load(Path(doudizhu.__file__).parent / "_weights.npz") as arrays:
        blank = _choices.Weights({**arrays, "scores": 0 * arrays["scores"]})
    return lambda seen: _choices.strong_choice(blank, seen, 0, effort)


def test_looking_ahead_mends_a_poor_policy():
    """Any solo lets the next seat out, and the pair is beaten only if the third has both aces."""
    seen = Play.from_position(["3KK", "A", "5A"]).observe(0)
    assert [str(without_a_policy(effort)(seen)) for effort in (0, 6000)] == ["3", "KK"]
    assert win_rate(without_a_policy(500), without_a_policy(0), 60) > 0.6


@pytest.mark.parametrize("name", ["quick", "strong"])
@pytest.mark.parametrize(
    ("hands", "last", "multiplier"),
    [
        (["5555TT", "34JJ", "89A"], None, 2),
        (["5555TT", "34JJ", "89BR"], None, 1),
        (["35555K", "679JQ", "8TJA2"], None, 2),
        (["33555599", "679JJQQ", "8TTAA22"], None, 2),
        (["35555K", "2", "8TJA2"], None, 1),
        (["35555KK2", "679JQ", "8TJA2"], "A", 2),
        (["4BR", "5567", "89J"], None, 2),
        (["34567BR", "5589", "89J"], None, 2),
        (["333344449BR", "55A", "89J"], "6", 8),
        (["3355789TJQKA", "4", "6"], "789TJQK", 1),
    ],
)
def test_a_sure_win_is_taken_with_all_its_bombs(name, hands, last, multiplier):
    play = Play.from_position(hands, last=last)
    while not play.over:
        play.apply(bot("rule" if play.turn else name).choose(play.observe(play.turn)))
    assert (play.winner, play.multiplier) == ("landlord", multiplier)


def test_a_sure_win_is_sure_whatever_the_others_hold_and_play():
    """Where its way out has a bomb, the others may know every card and cannot stop it."""

    def always_wins(play):
        if play.over:
            return play.winner == "landlord"
        moves = play.legal_moves() if play.turn else [bot("quick").choose(play.observe(0))]
        return all(always_wins(after(copy(play), str(move))) for move in moves)

    rng, baited = random.Random(0), 0
    for _ in range(300):
        deck = rng.sample(DECK.replace("AAAA", "")[:-1], 49)
        hands = ["".join(deck.pop() for _ in range(rng.randint(1, 4))) for _ in range(3)]
        play = Play.from_position([hands[0][:2] + "AAAA", *hands[1:]])
        assert always_wins(play)
        baited += bot("quick").choose(play.observe(0)).size < 4
    assert baited > 100


def test_strong_never_throws_away_a_win_with_two_hands():
    rng = random.Random(0)
    for _ in range(100):
        deck = rng.sample(DECK, 10)
        play = Play.from_position([" ".join(deck[:5]), " ".join(deck[5:])], rng.randrange(2))
        winner = doudizhu.solve(play).winner
        while not play.over:
            play.apply(bot("strong").choose(play.observe(play.turn)))
        assert play.winner == winner


def most_sure_bombs(hand, last, unseen, most):
    """The most bombs on any way out that no hand of `most` unseen cards can stop, or None."""
    found = []
    for move in doudizhu.legal_moves(hand, last):
        left = "".join((Counter(hand) - Counter(str(move))).elements())
        answers = [m for m in doudizhu.legal_moves(unseen, move) if 0 < m.size <= most]
        if move.size and not (left and answers):
            rest = most_sure_bombs(left, None, unseen, most) if left else 0
            found += [] if rest is None else [rest + (move.kind in ("bomb", "rocket"))]
    return max(found, default=None)


def test_no_free_doubling_is_missed_in_whole_games():
    player, chances = bot("quick"), 0
    for seed in range(300):
        play, owed = dealt(seed), None
        while not play.over:
            seen = play.observe(play.turn)
            if owed is None and seen.seat == 0 and len(seen.hand) <= 8:
                bombs = most_sure_bombs(seen.hand, seen.last, seen.unseen, max(seen.counts[1:]))
                owed = None if bombs is None else seen.bombs + bombs
                chances += bool(bombs)
            play.apply(player.choose(seen))
        assert owed is None or (play.winner == "landlord" and play.observe(0).bombs >= owed)
    assert chances > 10


def test_an_earlier_bid_makes_a_hand_seem_weaker():
    hands = [Match(seed).observe(0).hand for seed in range(30)]
    after_passes, after_a_bid = (
        sum(_choices.landlord_chance(trained_weights(), hand, bids, 0) for hand in hands)
        for bids in ((0, 0), (0, 2))
    )
    assert after_a_bid < after_passes


def test_the_weights_are_small():
    assert (Path(doudizhu.__file__).parent / "_weights.npz").stat().st_size < 2_000_000


def test_the_rule_bot_never_takes_the_lead_from_a_partner_who_is_going_out():
    player, chances = bot("rule"), 0
    for seed in range(2000):
        play = dealt(seed)
        while not play.over:
            seen = play.observe(play.turn)
            move = player.choose(seen)
            if (seen.seat, seen.last_seat, seen.counts[2]) == (1, 2, 1):
                chances += 1
                assert move.size in (0, len(seen.hand))
            play.apply(move)
    assert chances > 20


@pytest.mark.parametrize(
    "call",
    [
        lambda: bot("strong").choose(dealt(0).observe(0)),
        lambda: doudizhu.random_playouts(1000),
        # One huge position, because NumPy itself lets go of the GIL for larger arrays.
        lambda: doudizhu.legal_ids(doudizhu.rank_counts(range(54))[None]),
        lambda: doudizhu.solve(dealt(0), 1000),
        lambda: (tables := Tables(1)).step(tables.rule_ids()),
    ],
    ids=["strong", "playouts", "batch", "solve", "tables"],
)
def test_the_gil_is_released(call):
    """With forced switches off, this thread can run only while the other has let go."""
    call()
    seen, done = [], []

    def work():
        for _ in range(20_000):
            if not seen:
                call()
        done.append(True)

    interval, thread = sys.getswitchinterval(), threading.Thread(target=work)
    sys.setswitchinterval(1000)
    try:
        thread.start()
        seen.append(not done)
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert seen == [True]
