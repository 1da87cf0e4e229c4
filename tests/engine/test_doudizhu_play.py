import copy
import pickle
import random
from collections import Counter

import pytest

from paizhuo import CardError, doudizhu, parse_cards, shuffled
from paizhuo.doudizhu import PASS, Deal, IllegalMoveError, Match, Play, classify
from tests.engine.doudizhu_support import DECK, after, dealt, play_with, random_steps, spell


def snapshot(play):
    return [(play.observe(seat), play.cards(seat)) for seat in range(3)], play.legal_moves()


def test_turns_and_rounds():
    play = after(play_with("3K", "Q", "A"), "3 Q pass")
    assert (play.turn, play.last, play.observe(0).last_seat) == (0, classify("Q"), 1)
    assert play.legal_moves()[-1] is PASS
    after(play, "pass")
    assert (play.turn, play.last, play.observe(0).last_seat) == (1, None, None)
    assert PASS not in play.legal_moves()
    assert (play.over, play.winner) == (False, None)


def test_the_kitty_is_played_off_one_card_at_a_time():
    play = after(play_with("555K", kitty="55K"), "5")
    assert (play.observe(1).kitty, play.observe(1).kitty_unplayed) == ("55K", "5K")


@pytest.mark.parametrize(
    ("before", "move", "reason", "message"),
    [
        ("", "34", "not_a_move", "34 is not a move"),
        ("", "22", "not_held", "22 is not held"),
        ("", "pass", "may_not_pass", "may not pass"),
        ("", [], "may_not_pass", "may not pass"),
        ("K", "Q", "does_not_beat", "Q does not beat K"),
        ("K", "AA", "does_not_beat", "AA does not beat K"),
    ],
)
def test_an_illegal_move_gives_its_reason(before, move, reason, message):
    play = after(play_with("K", "QAA"), before)
    seen = play.observe(play.turn)
    with pytest.raises(IllegalMoveError, match=message) as caught:
        play.apply(move)
    assert pickle.loads(pickle.dumps(caught.value)).reason == reason
    assert play.observe(play.turn) == seen


def test_only_the_listed_moves_are_accepted_and_others_change_nothing():
    rng, moves = random.Random(0), [*doudizhu.all_moves()[:520], PASS]
    for seed in range(20):
        for play in random_steps(seed):
            before = snapshot(play)
            for move in rng.sample(moves, 15) + before[1][-3:]:
                if move in before[1]:
                    play.apply(move)
                    assert play.undo() is move
                else:
                    with pytest.raises(IllegalMoveError):
                        play.apply(move)
                assert snapshot(play) == before


def test_a_whole_game_undoes_to_its_start():
    for seed in range(20):
        snapshots = []
        for play in random_steps(seed):
            snapshots.append(snapshot(play))
        assert play.legal_moves() == []
        with pytest.raises(IllegalMoveError, match="over"):
            play.apply(PASS)
        while snapshots:
            play.undo()
            assert snapshot(play) == snapshots.pop()
        with pytest.raises(IndexError):
            play.undo()


def test_the_longest_game_fits():
    play = play_with()
    while not play.over:
        moves = play.legal_moves()
        last_card = len(play.hand(play.turn)) == 1
        play.apply(
            moves[-1]
            if last_card or (play.last and len(play.hand(play.observe(0).last_seat)) > 1)
            else moves[0]
        )
    assert len(play.history) > 100


def test_real_cards_are_held_by_suit():
    deck = list(range(54))
    deck[1], deck[53] = deck[53], deck[1]
    play = Play([deck[:20], deck[20:37], deck[37:]], deck[:3])
    with pytest.raises(IllegalMoveError, match=r"2d .* is not held"):
        play.apply("2d")
    play.apply("2s")
    assert set(parse_cards("2c 2h 2s")) - set(play.cards(0)) == set(parse_cards("2s"))
    for twin in (copy.copy(play), pickle.loads(pickle.dumps(play))):
        assert snapshot(twin) == snapshot(play)
        twin.undo()
        assert len(play.history) == 1
    with pytest.raises(CardError, match="dealt as ranks"):
        copy.deepcopy(play_with()).cards(0)


def test_an_observation_adds_up():
    for play in random_steps(3):
        for seat in range(3):
            seen = play.observe(seat)
            assert spell(seen.hand + seen.unseen + "".join(seen.played)) == DECK
            assert seen.counts == tuple(len(play.hand(other)) for other in range(3))
            assert seen.played[seat] == spell(
                "".join(str(m) for m in seen.history[seat::3] if m.size)
            )
            assert seen.legal_moves() == (play.legal_moves() if seat == play.turn else [])


@pytest.mark.parametrize(
    ("hands", "kitty", "message"),
    [
        ([DECK[:20], DECK[20:37]], "333", "three hands"),
        ([DECK[:17], DECK[20:37], DECK[37:]], "333", "seat 0: expected 20 cards, got 17"),
        ([DECK[:20], DECK[20:37], DECK[37:]], "33", "kitty: expected 3"),
        ([DECK[:20], DECK[20:37], DECK[37:]], "33R", "must include the kitty"),
        ([DECK[:20], DECK[20:37], DECK[20:37]], "333", "too many of rank 8"),
        ([DECK[:20], "3" + DECK[21:37], DECK[37:]], "333", "too many of rank 3"),
        ([range(20), range(19, 36), range(37, 54)], [0, 1, 2], "repeated card 6s"),
        ([range(20), DECK[20:37], DECK[37:]], [0, 1, 2], "all rank strings or all real"),
    ],
)
def test_wrong_deals(hands, kitty, message):
    with pytest.raises(CardError, match=message):
        Play(hands, kitty)


@pytest.mark.parametrize("seat", [-1, 3, 2**70])
def test_wrong_seats(seat):
    for ask in (dealt(0).observe, dealt(0).hand, dealt(0).cards, Match(0).observe, Match(0).cards):
        with pytest.raises(ValueError, match="seats are"):
            ask(seat)


def test_random_playouts_agree_with_games_played_from_python():
    assert doudizhu.random_playouts(20_000, seed=1) == doudizhu.random_playouts(20_000, 1)
    assert doudizhu.random_playouts(20_000, 1) != doudizhu.random_playouts(20_000, 2)
    wins = sum([*random_steps(seed)][-1].winner == "landlord" for seed in range(2000))
    assert doudizhu.random_playouts(20_000) / 20_000 == pytest.approx(wins / 2000, abs=0.035)
    assert doudizhu.random_playouts(0) == 0


def match_with(hands, first_bidder=0):
    """Deal real cards with the ranks of a Play, so that seat 0 can take the kitty."""
    left, deck = list(range(54)), []
    for ranks in (hands.hand(0)[:17], hands.hand(1), hands.hand(2), hands.hand(0)[17:]):
        for rank in ranks:
            deck += classify(rank).cards(left)
            left.remove(deck[-1])
    return Match(deals=[Deal(deck, first_bidder)])


@pytest.mark.parametrize(
    ("bids", "landlord"), [([3], 2), ([1, 3], 0), ([1, 0, 0], 2), ([0, 1, 2], 1), ([0, 0, 1], 1)]
)
def test_the_highest_bidder_takes_the_kitty_and_leads(bids, landlord):
    deck = shuffled(range(54), 0)
    match = Match(deals=[Deal(deck, 2)])
    for number, bid in enumerate(bids):
        assert (match.phase, match.turn, match.kitty) == ("bidding", (2 + number) % 3, None)
        match.apply(bid)
    assert (match.phase, match.landlord, match.turn) == ("playing", landlord, landlord)
    assert (match.stake, match.scores, sorted(match.kitty)) == (max(bids), None, sorted(deck[51:]))
    assert sorted(match.cards(landlord)) == sorted(deck[17 * landlord :][:17] + deck[51:])
    assert match.observe(landlord).seat == 0


def test_when_everyone_passes_there_is_a_new_deal():
    match = Match(seed=1)
    hand = match.cards(0)
    for _ in range(3):
        match.apply(match.timeout_action())
    assert (match.phase, len(match.deals), match.observe(0).bids) == ("bidding", 2, ())
    assert match.cards(0) != hand
    assert match.turn == match.deals[1].first_bidder


def test_illegal_bids():
    match = Match(0)
    match.apply(2)
    assert match.legal_actions() == [0, 3]
    for action, reason in ((2, "bad_bid"), (4, "bad_bid"), (-1, "bad_bid"), ("3", "wrong_phase")):
        with pytest.raises(IllegalMoveError) as caught:
            match.apply(action)
        assert (caught.value.reason, match.bids) == (reason, (2,))
    match.apply(3)
    with pytest.raises(IllegalMoveError, match="bidding is over"):
        match.apply(0)


def test_the_first_bidder_is_random():
    assert min(Counter(Match(seed).turn for seed in range(300)).values()) > 70
    assert Match().deals != Match().deals


def test_timeouts():
    match = match_with(play_with("5555"))
    match.apply(3)
    assert match.timeout_action() is classify("3")
    match.apply("3")
    assert match.timeout_action() is PASS


PLANE = "333444555666777"


@pytest.mark.parametrize(
    ("hands", "moves", "spring", "scores"),
    [
        ((PLANE + "89TJQ",), PLANE + "89TJQ", True, [12, -6, -6]),
        ((PLANE + "8888R",), "8888 pass pass R pass pass " + PLANE, True, [24, -12, -12]),
        (
            (PLANE + "89TBR", "A"),
            "8 A pass BR pass pass 9 pass pass T pass pass " + PLANE,
            False,
            [12, -6, -6],
        ),
        (("8", PLANE + "BR"), "8 BR pass pass " + PLANE, True, [-24, 12, 12]),
        (("89", PLANE + "BR"), "8 pass pass 9 BR pass pass " + PLANE, False, [-12, 6, 6]),
    ],
    ids=["spring", "bomb and spring", "rocket", "peasants' spring", "no spring"],
)
def test_stakes(hands, moves, spring, scores):
    match = match_with(play_with(*hands))
    match.apply(3)
    after(match, moves)
    assert (match.phase, match.spring, match.scores) == ("over", spring, scores)


def test_random_matches_conserve_cards_sum_to_zero_and_replay():
    for seed in range(150):
        match, rng = Match(seed), random.Random(seed)
        while match.phase != "over":
            match.apply(rng.choice(match.legal_actions()))
            if match.phase != "bidding":
                held = [card for seat in range(3) for card in match.cards(seat)]
                played = "".join(str(move) for move in match.history if move.size)
                assert spell(doudizhu.ranks_of(held) + played) == DECK
        assert sum(match.scores) == 0
        bombs = sum(move.kind in ("bomb", "rocket") for move in match.history)
        assert abs(match.scores[match.landlord]) == 2 * max(match.bids) << bombs + match.spring
        assert match.scores[match.turn] > 0

        replay = Match(deals=match.deals)
        for action in match.bids + match.history:
            replay.apply(action)
        assert replay.scores == match.scores


def test_observations_and_matches_copy():
    for play in random_steps(5):
        seen = play.observe(1)
        twin = pickle.loads(pickle.dumps(seen))
        assert twin == seen
        for name in ("unseen", "counts", "last", "last_seat", "kitty_unplayed", "bombs", "turn"):
            assert getattr(twin, name) == getattr(seen, name)
    match = Match(0)
    copy.copy(match).apply(1)
    assert match.bids == ()
