import random
import sys
import threading
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from paizhuo import doudizhu, shuffled
from paizhuo.doudizhu import BidObservation, Deal, Match, Play, _choices, _learn, _self_play, bot
from paizhuo.doudizhu._network import LAYERS, Network
from paizhuo.doudizhu._weights import trained_network
from tests.engine.doudizhu_support import after, dealt, play_with, random_steps

all_bots = pytest.mark.parametrize("name", ["random", "rule", "strong"])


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
    with pytest.raises(ValueError, match="random, rule, strong"):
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


def win_rate(choose, opponent, deals):
    wins = 0
    for seed in range(deals):
        for as_landlord in (True, False):
            play = dealt(seed)
            while not play.over:
                ours = (play.turn == 0) == as_landlord
                play.apply((choose if ours else opponent)(play.observe(play.turn)))
            wins += (play.winner == "landlord") == as_landlord
    return wins / (2 * deals)


def test_the_bots_rank_in_order():
    def network_alone(seen):
        return _choices.strong_choice(trained_network(), seen, 0, 0)

    assert win_rate(bot("rule").choose, bot("random").choose, 100) > 0.95
    assert win_rate(network_alone, bot("rule").choose, 400) > 0.57


def test_looking_ahead_mends_a_poor_network_near_the_end():
    """Holding 3 and 2, with one card in the next seat, the landlord must lead the 2."""
    play = play_with("333444555666789T32BR", "777888999TTTJQKAA")
    after(play, "333444555666789T 777888999TTTJQKA pass BR pass pass")
    blank = Network(np.zeros(sum((rows + 1) * columns for rows, columns in LAYERS), np.float32))
    choices = [str(_choices.strong_choice(blank, play.observe(0), 0, n)) for n in (0, 6000)]
    assert choices == ["3", "2"]


def test_the_weights_are_small():
    assert (Path(doudizhu.__file__).parent / "_weights.npz").stat().st_size < 2_000_000


def test_the_gradient_matches_finite_differences():
    weights = _learn.random_weights(np.random.default_rng(0))
    facts, targets, _ = _self_play.play(Network(weights), 200, 0, 0.1, 0.6)
    gradient = _learn.gradient_of(weights, facts, targets)

    def loss(flat):
        (first, bias), *layers = _learn.layers_of(flat)
        sums = np.array([first[row[: row[-1]]].sum(axis=0) + bias for row in facts])
        for matrix, bias in layers:
            sums = np.maximum(sums, 0) @ matrix + bias
        return np.mean(np.logaddexp(0, sums[:, 0]) - targets * sums[:, 0])

    for layer in range(4):
        step = np.zeros(len(weights))
        _learn.layers_of(step)[layer][0][:] = 1e-6 * _learn.layers_of(gradient)[layer][0]
        change = loss(weights + step) - loss(weights - step)
        assert change == pytest.approx(2 * step @ gradient, rel=0.01)


def test_training_is_repeatable(monkeypatch):
    monkeypatch.setattr(_learn, "DECISIONS_A_TASK", 128)
    monkeypatch.setattr(_learn, "STEPS_A_ROUND", 2)
    first, second = (_learn.learn(3, report=lambda line: None) for _ in range(2))
    assert np.array_equal(first, second)
    assert not np.array_equal(first, _learn.random_weights(np.random.default_rng(_learn.SEED)))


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
    ],
    ids=["strong", "playouts", "batch"],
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
