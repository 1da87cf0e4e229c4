import copy
import pickle
import random
from collections import Counter

import numpy as np
import pytest

from paizhuo import CardError, RuleError, doudizhu
from paizhuo.doudizhu import PASS, IllegalMoveError, Play, Rules, bot
from tests.engine.doudizhu_support import after, dealt, random_position, random_steps, spell


def test_two_hands_take_turns():
    play, turns = Play.from_position(["3355K", "44Q2"]), []
    for move in ("33", "44", "55", "pass", "K"):
        turns.append((play.turn, str(play.last)))
        play.apply(move)
    assert turns == [(0, "None"), (1, "33"), (0, "44"), (1, "55"), (0, "None")]
    assert (play.winner, play.hand(1), play.hand(2)) == ("landlord", "Q2", "")


def test_a_position_has_no_spring_but_its_bombs_count():
    play = after(Play.from_position(["33335", "4"]), "3333 pass 5")
    assert (play.spring, play.multiplier) == (False, 2)


@pytest.mark.parametrize(("last_seat", "passes"), [(None, 2), (0, 2), (2, 1)])
def test_the_lead_goes_back_to_whoever_made_the_last_move(last_seat, passes):
    play = Play.from_position(["34", "56", "78"], 1, "KK", last_seat)
    assert play.legal_moves() == [PASS]
    assert after(play, "pass " * passes).last is None
    assert play.turn == (last_seat or 0)


def test_a_position_from_the_middle_of_a_game_goes_on_as_the_game_does():
    for seed in range(10):
        whole, moves = dealt(seed), [*random_steps(seed)][-1].history
        for move in moves[:20]:
            whole.apply(move)
        seen = whole.observe(whole.turn)
        hands = [whole.cards(seat) for seat in range(3)]
        part = Play.from_position(hands, seen.turn, seen.last, seen.last_seat)
        for move in moves[20:]:
            ours, theirs = part.observe(1), whole.observe(1)
            for name in ("turn", "hand", "unseen", "counts", "last", "last_seat"):
                assert getattr(ours, name) == getattr(theirs, name)
            assert part.legal_moves() == whole.legal_moves()
            part.apply(move)
            whole.apply(move)
        assert (part.winner, part.history) == (whole.winner, moves[20:])
        while part.history:
            part.undo()
        assert [part.cards(seat) for seat in range(3)] == hands


@pytest.mark.parametrize("hands", [["3s 3h Kd", "4c 5d 2s"], ["33K", "452"], ["33K", "452", "6A"]])
def test_positions_and_their_observations_are_copied_and_pickled(hands):
    play = after(Play.from_position(hands, turn=1, last="3c"), "4")
    for twin in (copy.copy(play), pickle.loads(pickle.dumps(play))):
        assert twin.observe(0) == play.observe(0)
        assert (str(twin.undo()), twin.turn, str(twin.last)) == ("4", 1, "3")
    seen = play.observe(0)
    back = pickle.loads(pickle.dumps(seen))
    assert (back, back.unseen, back.counts) == (seen, seen.unseen, seen.counts)
    assert seen.unseen == spell(play.hand(1) + play.hand(2))


def test_observations_of_different_positions_differ():
    starts = [(["3", "4"],), (["3", "5"],), (["3", "4"], 1), (["3", "4"], 0, "9")]
    assert len({Play.from_position(*start).observe(0) for start in starts}) == len(starts)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((["3"],), CardError, "two or three hands"),
        (("345",), CardError, "two or three hands"),
        ((["3", "4", "5", "6"],), CardError, "two or three hands"),
        ((["3", ""],), CardError, "seat 1: a hand has 1 to 20 cards, got 0"),
        ((["333344445555666677778", "9"],), CardError, "seat 0: .* got 21"),
        ((["3", "4X"],), CardError, "seat 1: unknown rank 'X'.*DouZero's"),
        ((["333", "33"],), CardError, "too many of rank 3"),
        ((["R", "4", "R"],), CardError, "too many of rank R"),
        ((["3s", "3s"],), CardError, "repeated card"),
        ((["333", "4"], 0, "33"), CardError, "the move to beat hold too many of rank 3"),
        ((["3s", "4s"], 0, "4s"), CardError, "repeated card"),
        ((["3", "4"], 2), RuleError, "turn is a seat from 0 to 1, got 2"),
        ((["3", "4"], -1), RuleError, "turn is a seat"),
        ((["3", "4"], "0"), TypeError, "integer"),
        ((["3", "4"], 0, "56"), IllegalMoveError, "56 is not a move"),
        ((["3", "4"], 0, "5", 0), RuleError, "cannot follow its own move"),
        ((["3", "4"], 0, "5", 2), RuleError, "last_seat is a seat from 0 to 1"),
        ((["3", "4"], 0, None, 1), RuleError, "last_seat needs last"),
    ],
)
def test_impossible_positions(arguments, error, message):
    with pytest.raises(error, match=message):
        Play.from_position(*arguments)


@pytest.mark.parametrize("name", ["random", "gentle", "rule", "quick", "strong"])
def test_bots_play_positions_out(name):
    rng, player, winners = random.Random(0), bot(name), Counter()
    for _ in range(8 if name == "strong" else 300):
        play = random_position(rng, most=20)
        while not play.over:
            play.apply(player.choose(play.observe(play.turn)))
        winners[play.winner] += 1
    assert len(winners) == 2


def test_every_id_gives_its_move():
    assert [doudizhu.move(n) for n in range(27472)] == [*doudizhu.all_moves(), PASS]
    assert doudizhu.move(np.uint16(27471)) is PASS


@pytest.mark.parametrize("number", [int, np.uint16, np.int64, np.array])
def test_ids_stand_for_moves(number):
    pair = doudizhu.classify("55")
    play = Play.from_position(["556", "77K"], last=number(doudizhu.classify("44").id))
    play.apply(number(pair.id))
    play.apply(number(PASS.id))
    assert play.history == (pair, PASS)
    for listing in (doudizhu.legal_moves, doudizhu.hints):
        assert listing("4477", last=number(pair.id)) == listing("4477", last=pair)
        assert listing("4477", last=number(PASS.id)) == listing("4477")
    assert doudizhu.beats(number(pair.id + 1), number(pair.id))


def test_an_id_is_read_under_house_rules():
    rules, run = Rules(four_with_two="off"), doudizhu.classify("34567")
    assert doudizhu.legal_moves("45678", run.id, rules=rules) == doudizhu.legal_moves("45678", run)
    with pytest.raises(IllegalMoveError, match="333345"):
        doudizhu.legal_moves("4", doudizhu.classify("333345").id, rules=rules)


@pytest.mark.parametrize("call", [doudizhu.move, dealt(0).apply, doudizhu.from_rlcard])
def test_what_is_no_id(call):
    for number in (-1, 27472, 10**30):
        with pytest.raises(IllegalMoveError, match="ids are 0 to 27471"):
            call(number)
    for wrong in (True, 1.0):
        with pytest.raises(TypeError):
            call(wrong)


def test_an_array_is_still_cards_and_classify_takes_no_id():
    assert str(doudizhu.classify(np.array([4]))) == "3"
    with pytest.raises(TypeError, match="call move"):
        doudizhu.classify(4)
