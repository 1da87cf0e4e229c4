import copy
import pickle
import random
from dataclasses import replace

import numpy as np
import pytest

from paizhuo import CardError, RuleError, doudizhu
from paizhuo.doudizhu import (
    PASS,
    IllegalMoveError,
    Rules,
    beats,
    classify,
    hints,
    legal_moves,
    readings,
)
from tests.engine import doudizhu_house_reference as reference
from tests.engine.doudizhu_house_reference import random_hand, random_rules, reading_of
from tests.engine.doudizhu_support import DECK, reference_moves, spell

JOKERS, QUADS = Rules(joker_kickers=True), Rules(quad_kickers=True)
TRIOS, WILD = Rules(trio_kickers=True), Rules(wild="7")


@pytest.mark.parametrize(
    ("cards", "rules", "reading"),
    [
        ("3333BR", Rules(), None),
        ("3333BR", JOKERS, "four_with_solos 3"),
        ("333BR", JOKERS, None),
        ("333444BR", JOKERS, "trio_run_with_solos 3"),
        ("33334444", Rules(), None),
        ("33334444", QUADS, "four_with_pairs 4"),
        ("33334444 as four_with_pairs 3", QUADS, "four_with_pairs 3"),
        ("3334445555", QUADS, "trio_run_with_pairs 3"),
        ("3334445556667777", QUADS, "trio_run_with_solos 3"),
        ("3334445556667778", QUADS, None),
        ("333444555666", TRIOS, "trio_run 3"),
        ("333344", Rules(), "four_with_solos 3"),
        ("333344", Rules(four_with_two="off"), None),
        ("333344", Rules(four_with_two="pairs"), None),
        ("33334455", Rules(four_with_two="pairs"), "four_with_pairs 3"),
        ("33334455", Rules(four_with_two="solos"), None),
        ("7B", WILD, None),
        ("777", WILD, "trio 7"),
        ("777 as trio 8", WILD, None),
        ("789TJ", WILD, "solo_run 8"),
        ("789TJ as solo_run 7", WILD, "solo_run 7"),
        ("7h 8s 9s 10s Js AS Solo_Run 7", WILD, "solo_run 7"),
        ("789TJ as solo_run 6", WILD, None),
        ("9997", WILD, "bomb 9"),
        ("9997 as trio_with_solo", WILD, "trio_with_solo 9"),
        ("99997", WILD, None),
        ("33344 as trio_with_pair 3", None, "trio_with_pair 3"),
        ("33344 as trio_with_pair 4", None, None),
    ],
)
def test_how_a_lead_is_read(cards, rules, reading):
    move = classify(cards, rules=rules)
    assert (move and move.reading) == reading


@pytest.mark.parametrize(
    ("cards", "last", "rules", "reading"),
    [
        ("55556666", "33334477", QUADS, "four_with_pairs 6"),
        ("777888999TTT", "333444555JQK", TRIOS, "trio_run_with_solos 8"),
        ("777888999TTT", "333444555JQK", Rules(), None),
        ("7", "8", WILD, None),
        ("7K", "QQ", WILD, "pair K"),
        ("7K", "KK", WILD, None),
        ("9997", "8883", WILD, "trio_with_solo 9"),
        ("9997", "TTT3", WILD, "bomb 9"),
        ("2227", "3333", WILD, None),
        ("3333", "2227", WILD, "bomb 3"),
        ("4777", "3337", WILD, "bomb 4"),
        ("7777", "2222", WILD, "bomb 7"),
        ("BR", "7777", WILD, "rocket B"),
        ("7777", "BR", WILD, None),
        ("89TJQ", "789TJ", WILD, None),
        ("89TJQ", "789TJ as solo_run 7", WILD, "solo_run 8"),
    ],
)
def test_how_an_answer_is_read(cards, last, rules, reading):
    assert beats(cards, last, rules=rules) == bool(reading)
    assert next((move.reading for move in readings(cards, last, rules=rules)), None) == reading


@pytest.mark.parametrize(
    ("cards", "stands_for", "bomb"),
    [
        ("789TJ", "Q", ""),
        ("9997", "9", "soft"),
        ("9999", "", "hard"),
        ("7777", "7777", "pure"),
        ("9997 as trio_with_solo", "7", ""),
        ("99977 as trio_with_pair 9", "77", ""),
        ("99957", "5", ""),
        ("66677773 as trio_run_with_solos 6", "3777", ""),  # the kicker cannot stay a 7
        ("444555666777 as trio_run_with_solos 4", "377", ""),  # nor can all three here
    ],
)
def test_what_the_wilds_stand_for(cards, stands_for, bomb):
    move = classify(cards, rules=WILD)
    assert (move.stands_for, move.bomb) == (stands_for, bomb)


def test_the_reference_knows_the_standard_moves():
    for cards in random.Random(0).sample(sorted(reference_moves()), 2000):
        (found,) = reference.substitutions(cards, Rules())
        assert found[1:4] == reference_moves()[cards]


def check_listing(hand, rules, rng):
    expected = set(reference.leads(hand, rules))
    found = legal_moves(hand, rules=rules)
    assert sorted(map(reading_of, found)) == sorted(expected), (hand, rules)
    assert sorted(map(reading_of, hints(hand, rules=rules))) == sorted(expected)
    rivals = legal_moves(random_hand(rng, rules, 20, rng.randrange(5)), rules=rules)
    for kind in doudizhu.Kind:
        if of_kind := [move for move in rivals + found if move.kind == kind]:
            last = rng.choice(of_kind)
            *answers, final = legal_moves(hand, last, rules=rules)
            wanted = [move for move in expected if reference.beats(move, reading_of(last))]
            assert (sorted(map(reading_of, answers)), final) == (sorted(wanted), PASS)
    return found


def test_leads_and_follows_are_those_of_every_substitution():
    rng, kinds = random.Random(0), set()
    for hand in ("333444555566BR", "3334445556667777"):
        kinds |= {move.kind for move in check_listing(hand, QUADS, rng)}
    for number in range(25):
        rules, wilds = random_rules(rng), number % 5
        hand = random_hand(rng, rules, (17, 13, 11, 9, 8)[wilds], wilds)
        kinds |= {move.kind for move in check_listing(hand, rules, rng)}
    assert len(kinds) == 14


def test_a_whole_hands_leads_are_the_readings_of_its_parts():
    """The reference is too slow for 20 cards with many wilds, but it checks `readings` below."""
    rng = random.Random(2)
    for number in range(30):
        rules = replace(random_rules(rng), wild=rng.choice("3456789TJQKA2"))
        hand = random_hand(rng, rules, 20, 4 - number % 3)
        expected = [
            move for cards in reference.parts(hand) for move in readings(cards, rules=rules)
        ]
        found = legal_moves(hand, rules=rules)
        assert (len(found), set(found)) == (len(expected), set(expected))


def test_classify_readings_and_beats_are_those_of_every_substitution():
    rng, several = random.Random(1), 0
    for number in range(150):
        rules = random_rules(rng)
        hand = random_hand(rng, rules, 20, number % 5)
        moves = legal_moves(hand, rules=rules)
        move, last = rng.choices(moves, [move.size**2 for move in moves], k=2)
        last = rng.choice([last, rng.choice([each for each in moves if each.kind == move.kind])])
        for cards in (str(move), spell(rng.sample(hand, rng.randint(1, 10)))):
            ways = reference.substitutions(cards, rules)
            leads = readings(cards, rules=rules)
            several += len(leads) > 1
            assert list(map(reading_of, leads)) == reference.readings(cards, None, rules)
            assert classify(cards, rules=rules) == next(iter(leads), None)
            answers = reference.readings(cards, reading_of(last), rules)
            assert list(map(reading_of, readings(cards, last, rules=rules))) == answers
            assert beats(cards, last, rules=rules) == bool(answers)
            for lead in leads:
                assert lead in moves
                assert classify(f"{cards} as {lead.reading}", rules=rules) == lead
                assert beats(lead, last, rules=rules) == (reading_of(lead) in answers)
                kept = [way.count(rules.wild or "?") for way in ways[reading_of(lead)]]
                assert lead.stands_for in ways[reading_of(lead)]
                assert lead.stands_for.count(rules.wild or "?") == max(kept)
    assert several > 50


def test_switches_only_add_to_the_standard_moves():
    standard = doudizhu.all_moves()
    found = legal_moves(DECK, rules=Rules(joker_kickers=True, quad_kickers=True, trio_kickers=True))
    assert sorted((move for move in found if move.standard), key=lambda move: move.id) == standard
    assert len(set(found)) == len(found) > len(standard)
    assert len(legal_moves(DECK, rules=Rules(four_with_two="off"))) == 27_471 - 1326 - 858


def test_a_standard_move_is_itself_under_any_rules():
    assert classify("33344", rules=WILD) is classify("33344")
    assert legal_moves("3456789", rules=Rules(bidding="grab")) == legal_moves("3456789")


def test_a_move_that_is_kept_never_changes():
    hand = "345689TJQKA2BR347777"
    kept = legal_moves(hand, rules=WILD)[::7]
    before = list(map(repr, kept))
    for _ in range(20):
        legal_moves(hand.replace("7", "8").replace("8", "7", 1), rules=Rules(wild="8"))
    assert list(map(repr, kept)) == before


def test_house_moves_are_values():
    move, other = readings("789TJ", rules=WILD)
    assert move == pickle.loads(pickle.dumps(move)) == copy.copy(move) != other
    assert len({move, classify("789TJ", rules=replace(WILD, quad_kickers=True))}) == 1
    assert classify("7777", rules=WILD) != classify("7777")
    assert (str(move), repr(move)) == ("789TJ", "<Move 789TJ as solo_run 8>")
    assert doudizhu.rank_counts(move).tolist() == doudizhu.rank_counts("789TJ").tolist()


def test_what_needs_ids_or_standard_moves_refuses_others():
    move = classify("7K", rules=WILD)
    with pytest.raises(RuleError, match="7K as pair K has no id"):
        _ = move.id
    for call in (lambda: beats(move, "33"), lambda: legal_moves("AA", move)):
        with pytest.raises(IllegalMoveError, match="only with its rules="):
            call()
    for batch in (doudizhu.legal_ids, doudizhu.legal_masks):
        with pytest.raises(TypeError, match="rules"):
            batch(np.zeros((1, 15), int), rules=WILD)


def test_hints_spend_wilds_late_and_order_bombs_by_class():
    found = hints("77889999K", "66", rules=WILD)
    assert [f"{move} {move.bomb}".strip() for move in found] == [
        *("88", "7K", "78", "77", "99", "79"),
        *("7788 soft", "7999 soft", "7799 soft", "9999 hard", "pass"),
    ]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Rules(bidding="auction"), ValueError, "bidding must be one of 'points', 'grab'"),
        (lambda: Rules(wild="B"), ValueError, "wild must be one of"),
        (lambda: Rules(wild_factors=(2, 3, 4, 2)), ValueError, "wild_factors must be one of"),
        (lambda: Rules(open_hand="perhaps"), ValueError, "open_hand must be one of"),
        (lambda: Rules(max_stake=-1), ValueError, "max_stake must be"),
        (lambda: classify("33", rules={"wild": "7"}), TypeError, "must be a doudizhu.Rules"),
        (lambda: classify("33", rules=Rules(wild=True)), ValueError, "name it"),
        (lambda: classify("33 as couple 3"), IllegalMoveError, "unknown kind 'couple'"),
        (lambda: classify("33 as pair 33"), CardError, "unknown rank '33'"),
        (lambda: classify("3x as pair 3"), CardError, "unknown"),
        (lambda: beats("44", "33 as pair 4"), IllegalMoveError, "33 cannot be read as pair 4"),
        (lambda: legal_moves(DECK, rules=WILD), CardError, "at most 20 cards, got 54"),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_rules_take_a_rooms_options():
    assert Rules(**doudizhu.DouDizhu.complete_options()) == Rules()
    rules = Rules(wild="10", wild_factors="2,4,4,2", max_stake=0)
    assert repr(rules) == "Rules(wild='T', wild_factors=(2, 4, 4, 2))"
