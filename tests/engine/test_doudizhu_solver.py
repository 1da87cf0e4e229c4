import random
from collections import Counter

import pytest

from paizhuo import RuleError
from paizhuo.doudizhu import PASS, Play, Rules, solve
from paizhuo.doudizhu._endgames.plain_search import plain_search
from tests.engine.doudizhu_support import DECK, after, dealt, random_position


def side_of(seat):
    return "landlord" if seat == 0 else "peasants"


def winner_by_every_move(play, known):
    seen = play.observe(0)
    key = *map(play.hand, range(3)), play.turn, seen.last, seen.last_seat
    if not play.over and key not in known:
        for move in play.legal_moves():
            play.apply(move)
            known[key] = winner_by_every_move(play, known)
            play.undo()
            if known[key] == side_of(play.turn):
                break
    return play.winner or known[key]


def winner_by_plain_search(play):
    return play.winner or side_of(play.turn == 0 if not plain_search(play)[0] else play.turn)


def test_the_plain_search_agrees_with_trying_every_move():
    rng, winners = random.Random(0), Counter()
    for _ in range(400):
        play = random_position(rng, most=7)
        winners[winner := winner_by_every_move(play, {})] += 1
        assert winner_by_plain_search(play) == winner
    assert min(winners.values()) > 100


def check(play):
    found = solve(play)
    assert found.winner == winner_by_plain_search(play)
    assert found.wins is (found.winner == side_of(play.turn))
    assert (found.move is None) is (not found.wins)
    if found.wins:
        play.apply(found.move)
        assert winner_by_plain_search(play) == found.winner
    return found.wins


@pytest.mark.parametrize(("most", "count"), [(4, 10_000), (7, 10_000), (10, 2000)])
def test_the_solver_agrees_with_the_plain_search(most, count):
    rng = random.Random(most)
    wins = sum(check(random_position(rng, most)) for _ in range(count))
    assert 0.3 < wins / count < 0.7


@pytest.mark.parametrize("sizes", [(8, 8), (6, 5, 5), (7, 3, 6)])
def test_it_agrees_on_hands_of_loose_cards_from_a_whole_deck(sizes):
    rng = random.Random(1)
    for _ in range(300):
        deck = rng.sample(DECK, 54)
        hands = ["".join(deck.pop() for _ in range(size)) for size in sizes]
        check(Play.from_position(hands, rng.randrange(len(sizes))))


def test_the_line_is_legal_and_the_winners_never_slip():
    rng = random.Random(2)
    for _ in range(300):
        play = random_position(rng, most=7)
        found = solve(play, line=True)
        assert not play.history
        assert found.move in (None, found.line[0])
        for move in found.line:
            play.apply(move)
            assert winner_by_plain_search(play) == found.winner
        assert play.over


def test_a_peasant_may_have_to_pass_or_to_feed_its_partner():
    assert solve(Play.from_position(["44", "35A", "6"], 1, "K", 2)).move is PASS
    assert str(solve(Play.from_position(["9", "378", "4"], 1)).move) == "3"


def test_a_published_puzzle():
    assert check(Play.from_position(["448999TJJQQAR", "336688TAA22B"]))


def test_a_late_position_of_a_whole_deal_is_solved_like_any_other():
    play, rng = dealt(3), random.Random(3)
    while sum(play.observe(0).counts) > 20:
        play.apply(rng.choice(play.legal_moves()))
    check(play)


def test_the_budget_is_kept():
    play = Play.from_position(["3456889JQQK2", "356799TTKAA2"])
    whole = solve(play)
    assert whole.nodes > 100
    assert solve(play, whole.nodes) == whole
    short = solve(play, budget=whole.nodes - 1, line=True)
    assert (short.wins, short.winner, short.move, short.line) == (None, None, None, ())
    assert short.nodes == whole.nodes - 1
    cut = solve(play, whole.nodes, line=True)
    assert (cut.wins, len(cut.line)) == (whole.wins, 1)


def test_what_cannot_be_solved():
    with pytest.raises(ValueError, match="the play is over"):
        solve(after(Play.from_position(["3", "4"]), "3"))
    with pytest.raises(TypeError, match="takes a Play"):
        solve(["3", "4"])
    with pytest.raises(ValueError, match="budget must be from 1"):
        solve(dealt(0), 0)
    hands = [dealt(0).hand(seat) for seat in range(3)]
    with pytest.raises(RuleError, match="only the standard moves"):
        solve(Play(hands, hands[0][:3], rules=Rules(wild="7")))
    assert solve(Play(hands, hands[0][:3], rules=Rules(open_hand=True)), 10).nodes <= 10
