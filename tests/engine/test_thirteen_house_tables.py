"""Scoring and playing tables under house rules."""

import json
import pickle
from base64 import b64decode
from dataclasses import asdict, replace
from random import Random

import numpy as np
import pytest

from paizhuo import CardError, RuleError, format_cards, parse_cards, thirteen
from paizhuo.game import Option
from paizhuo.thirteen import CLASSIC, FUZHOU, Claim, Duel, Forfeit, Rules, ThirteenWater, _game
from tests.engine import thirteen_house_reference as reference

HIGH = "As Ah Kc | 9s 9h 9c 2s 3h | Qs Qh Qc 3d 3s"
LOW = "2c 3c 5d | 4s 4h 6c 7d 8h | Js Jh Ts 8d 6d"
ALL_LOW = "2s 2h 3s 3h 4d 4c 5d 5c 6s 6h 7s 8d 8c"
THREE_FLUSHES = "2c 7c Jc | 2d 4d 6d 9d Kd | 3s 5s 8s Ts Ks"


def house(**changes):
    return replace(FUZHOU, **changes)


@pytest.mark.parametrize(
    ("first", "second", "changes", "sign"),
    [
        ("As 2d 3c 4h 5s", "9c Td Jh Qs Kc", {"wheel": "none"}, -1),
        ("As 2d 3c 4h 5s", "9c Td Jh Qs Kc", {"wheel": "lowest"}, -1),
        ("As 2d 3c 4h 5s", "9c Td Jh Qs Kc", {"wheel": "second"}, 1),
        ("As 2d 3c 4h 5s", "Td Jh Qs Kc Ad", {"wheel": "second"}, -1),
        ("9s 9h 9d 9c BJ", "Ts Js Qs Ks As", {"jokers": 2}, 1),
        ("BJ Qs 4d", "Qh Qc 4s", {"jokers": 2}, 0),
        ("BJ RJ 3c", "As Ah Ad", {"jokers": 2}, -1),
        ("5s 5s 9s 4s 2s", "Ah Kh Qh 9h 7h", {"extra_suits": 1}, -1),
        ("5s 5s 9s 4s 2s", "Ah Kh Qh 9h 7h", {"extra_suits": 1, "flush_pairs": "groups"}, 1),
        ("4s 4s 3s 3s 2s", "Ah Ah Kh Qh 9h", {"extra_suits": 2, "flush_pairs": "groups"}, 1),
    ],
)
def test_one_row_against_another(first, second, changes, sign):
    one, other = (thirteen.row_value(row, rules=house(**changes)) for row in (first, second))
    assert np.sign(one - other) == sign


FIVES = "2c 3d 7h | 9s 9h 9d 9c BJ | Js Jh Jd Jc RJ"


@pytest.mark.parametrize(
    ("rules", "rows"),
    [
        (house(jokers=2), (1, 20, 10)),
        (house(jokers=2, back_points={"straight_flush": 6, "five_of_a_kind": 7}), (1, 20, 7)),
        (replace(CLASSIC, jokers=2), (1, 1, 1)),
    ],
)
def test_the_points_of_five_of_a_kind(rules, rows):
    straight_flushes = "2d 3c 6d | 2h 3h 4h 5h 6h | 4s 5s 6s 7s 8s"
    rules = replace(rules, special_points={})
    assert thirteen.explain([FIVES, straight_flushes], rules=rules).duels[0].rows == rows


def test_a_joker_cannot_be_played_down_to_escape_a_foul():
    with pytest.raises(RuleError, match=r"front \(pair, A-A-4\) beats the middle \(pair, K"):
        thirteen.check("BJ As 4d | Ks Kh 2c 3d 7h | 9s 9h 9d Jc Qd", rules=house(jokers=2))


def test_the_horse_doubles_a_duel_in_which_one_seat_holds_it():
    scorecard = thirteen.explain([HIGH, LOW], rules=house(horse="8h"))
    assert scorecard.duels == (Duel(0, 1, (1, 1, 1), 0, 0, True, False, 12, horse=True),)
    assert scorecard.horse_seats == (1,)
    both = [HIGH.replace("3h", "8h"), LOW]
    assert thirteen.score(both, rules=house(horse="8h", extra_suits=2)) == [6, -6]
    assert thirteen.score([HIGH, LOW], rules=house(horse="Td")) == [6, -6]
    assert thirteen.score([HIGH, Forfeit("8h")], rules=house(horse="&8")) == [12, -12]
    assert thirteen.score([HIGH, LOW], rules=house(horse="random"), horse="8h") == [12, -12]


def test_only_the_bankers_duels_are_settled():
    banker = "2d 6h 7c | 5s 5h 8c Td Jc | Ks Kh Kd 4c 4d"
    scorecard = thirteen.explain([HIGH, banker, LOW], rules=house(banker="host"), banker=1)
    assert [(duel.first, duel.second) for duel in scorecard.duels] == [(0, 1), (1, 2)]
    assert scorecard.scores == (1, 5, -6)
    assert thirteen.score([HIGH, None, None, None], rules=house(banker="rotate")) == [
        18,
        -6,
        -6,
        -6,
    ]


def test_a_sweep_beats_every_other_seat():
    rules = house(extra_suits=4)
    assert thirteen.score([HIGH, *[None] * 7], rules=rules) == [84, *[-12] * 7]
    assert thirteen.score([HIGH, HIGH, *[None] * 3], rules=rules) == [18, 18, -12, -12, -12]


def test_a_foul_is_scored_as_a_forfeit():
    foul, quads = (
        "Js Jh Ts | 4s 4h 6c 7d 8h | 2c 3c 5d 8d 6d",
        "As Kh 3d | 9s 9h 2s 5h Tc | Qs Qh Qc Qd 7s",
    )
    rules = house(foul="forfeit")
    scorecard = thirteen.explain([foul, quads], rules=rules)
    assert (scorecard.scores, scorecard.foul_seats) == ((-12, 12), (0,))
    assert thirteen.score([foul, None], rules=rules) == [0, 0]
    assert not thirteen.is_legal(foul, rules=rules)
    with pytest.raises(CardError, match="seat 1: repeated card Js"):
        thirteen.score([foul, foul], rules=rules)


def test_a_hand_counts_as_one_special_hand_or_as_its_rows():
    by_points = house(
        special_order="points", special_points=FUZHOU.special_points | {"six_pairs": 15}
    )
    optional = house(declare="optional")
    rows = "2s 2h 7s | 3s 3h 4d 4c 8d | 5d 5c 6s 6h 8c"
    for rules, split, name, points in [
        (FUZHOU, ALL_LOW, "all_low", 12),
        (by_points, ALL_LOW, "six_pairs", 15),
        (optional, rows, None, 6),
        (optional, Claim(ALL_LOW), "all_low", 12),
        (optional, f"Claim {rows}", "all_low", 12),
    ]:
        scorecard = thirteen.explain([split, None], rules=rules)
        assert (scorecard.specials[0], scorecard.scores[0]) == (name, points)
    backwards = parse_cards(rows)[::-1]
    assert thirteen.is_legal(Claim(backwards), rules=optional)
    assert not thirteen.is_legal(backwards, rules=optional)


def test_special_hands_of_equal_points_tie():
    straights = "2s 3h 4c | 4s 5h 6c 7d 8h | 9s Th Jd Qc Kh"
    assert thirteen.score([straights, THREE_FLUSHES]) == [3, -3]
    assert thirteen.score([straights, THREE_FLUSHES], rules=house(special_order="points")) == [0, 0]
    dear = house(special_order="points", special_points={"three_flushes": 9, "three_straights": 3})
    assert thirteen.score([straights, THREE_FLUSHES], rules=dear) == [-9, 9]


def test_a_joker_completes_a_special_hand_only_if_it_may():
    dragon = "2d 3h 4c 5s 6s 7s BJ 9d Th Jc Qs Kh Ac"
    assert thirteen.special(dragon, rules=house(jokers=2)) == "dragon"
    assert thirteen.special(dragon, rules=house(jokers=2, jokers_in_specials=False)) is None


@pytest.mark.parametrize(
    ("hand", "special"),
    [
        ("2s 2h 4d 4c 7s 7h 9d 9c Js Jh Kd Kc BJ", "six_pairs"),
        ("2s 2h 4d 4c 7s 7h 9d 9c Js Jh Kd Ac BJ", None),
        ("2s 2h 4d 4c 7s 7h 9d 9c Js Jh Kd RJ BJ", None),
        ("2s 2h 2d 6s 6h 6c Ts Td Tc Kh Kd Kc RJ", "four_trips"),
        ("3s 3h 3d 9s 9h 9c 5d 5c Js Jh Kd Kc BJ", "two_full_houses"),
        ("3s 3h 3d 3c 8s 8h 8d 8c Ks Kh Kd Kc BJ", "three_quads"),
        ("Js Jh Jd Jc Qs Qh Qd Qc Ks Kh Kd As BJ", "twelve_royals"),
        ("Js Jh Jd Jc Qs Qh Qd Qc Ks Kh Kd 5s BJ", None),
    ],
)
def test_a_joker_that_may_not_help_may_still_be_the_odd_card(hand, special):
    assert thirteen.special(hand, rules=house(jokers=2, jokers_in_specials=False)) == special
    options = {"jokers_in_specials": False, "special_order": "ladder"}
    assert reference.special(parse_cards(hand), options) == special


@pytest.mark.parametrize(
    ("seats", "changes", "given", "message"),
    [
        ([Claim(HIGH), None], {"foul": "forfeit"}, {}, "seat 0: .* no special hand to claim"),
        ([HIGH, None], {"horse": "random"}, {}, "name the card that was drawn"),
        ([HIGH, None], {}, {"horse": "8h"}, "horse=none, so it cannot be 8h"),
        ([HIGH, None], {"horse": "random"}, {"horse": "BJ"}, "one of the 52 cards"),
        ([HIGH, None], {}, {"banker": 1}, "banker=off"),
        ([HIGH, None], {"banker": "host"}, {"banker": 2}, "a seat from 0 to 1, got 2"),
        ([None] * 7, {"extra_suits": 2}, {}, "2 to 6 seats"),
        ([HIGH] * 3, {"extra_suits": 4}, {}, "seat 2: repeated card As .* only two"),
        ([HIGH, Forfeit("As")], {}, {}, "seat 1: repeated card As"),
    ],
)
def test_wrong_tables(seats, changes, given, message):
    with pytest.raises(ValueError, match=message):
        thirteen.score(seats, rules=house(**changes), **given)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"wheel": "top"}, "wheel must be 'none', 'lowest' or 'second', got 'top'"),
        ({"jokers": 1}, "jokers must be 0 or 2"),
        ({"extra_suits": True}, "extra_suits must be 0, 1"),
        ({"jokers_in_specials": "no"}, "True or False"),
        ({"horse": "8h 9h"}, "horse must be"),
        ({"jokers": 2, "back_points": {"straight_flush": 5, "five_of_a_kind": 4}}, "worth less"),
    ],
)
def test_wrong_rules(changes, message):
    with pytest.raises(ValueError, match=message):
        house(**changes)


def test_a_wheel_that_nobody_chose_follows_the_ranking():
    assert (FUZHOU.wheel, CLASSIC.wheel) == ("none", "lowest")
    assert house(ranking="poker").wheel == Rules(ranking="poker").wheel == "lowest"
    assert replace(pickle.loads(pickle.dumps(CLASSIC)), ranking="fuzhou").wheel == "none"
    assert replace(house(wheel="none"), ranking="poker").wheel == "none"


def test_rules_of_the_release_still_open():
    stored = json.loads(json.dumps(dict(list(asdict(FUZHOU).items())[:8])))
    assert Rules(**stored) in {FUZHOU}
    assert house(wheel="none") in {FUZHOU}
    ignored = house(back_points={"straight_flush": 5, "five_of_a_kind": 4})
    assert thirteen.score([HIGH, LOW], rules=ignored) == [6, -6]


def test_results_that_the_release_pickled_still_open():
    stored = b64decode(
        "gASVsgAAAAAAAABdlCiMGXBhaXpodW8udGhpcnRlZW4uX2FycmFuZ2WUjAtBcnJhbmdlbWVudJSTlCmBlF2UKEsB"
        "hZRLAoWUSwOFlEc/+AAAAAAAAE5lYowXcGFpemh1by50aGlydGVlbi5fdGFibGWUjAlTY29yZWNhcmSUk5QpgZRd"
        "lChLAEsAhpROToaUaAmMBER1ZWyUk5QpgZRdlChLAEsBSwBLAEsAh5RLAEsAiYlLAGVihZRlYmUu"
    )
    split = thirteen.Arrangement((1,), (2,), (3,), 1.5, None)
    assert pickle.loads(stored) == [split, thirteen.explain([None, None])]


def test_options_make_rules():
    rules = thirteen.house_rules({"horse": "5S", "jokers": "0"}, "big_table")
    assert (rules.horse, rules.jokers, rules.wheel, len(rules.deck)) == ("5s", 0, "second", 104)
    assert (
        Rules(**json.loads(json.dumps(asdict(rules)))) == pickle.loads(pickle.dumps(rules)) == rules
    )
    assert thirteen.house_rules(ThirteenWater.complete_options()) is FUZHOU
    assert thirteen.house_rules({"jokers": 2}, base=CLASSIC) == replace(CLASSIC, jokers=2)
    with pytest.raises(RuleError, match="must be 2 to 5: for 6, set extra_suits to 2 or more"):
        thirteen.house_rules({"seats": 6, "extra_suits": 1})


def test_arrange_claims_a_special_hand_only_if_its_rows_are_worth_less():
    rules = house(declare="optional")
    two_straight_flushes = "2c 7c Jc 2d 3d 4d 5d 6d 9s Ts Js Qs Ks"
    for samples in (0, 100):
        assert thirteen.arrange(ALL_LOW, samples, rules=rules).claim
        declined = thirteen.arrange(two_straight_flushes, samples, rules=rules)
        assert (declined.special, declined.claim) == ("three_flushes", False)
    assert thirteen.score([declined, None], rules=rules) == [32, -32]
    best, other = thirteen.suggest(ALL_LOW, 2, rules=rules)
    assert (thirteen.claims(best), thirteen.claims(other)) == (True, False)
    assert thirteen.score([str(best), None], rules=rules) == [12, -12]
    assert not thirteen.arrange(ALL_LOW).claim


def stacked(hands, **options):
    return ThirteenWater(ThirteenWater.stacked_setup({"seats": 2, **options}, Random(0), hands))


def test_a_claim_and_the_horse_stay_secret_until_the_showdown():
    hands = [THREE_FLUSHES, "8h 2s 4h 5h 6c 7d 9h 9c Jd Qc Kh Ah As"]
    claims, declines = (stacked(hands, declare="optional", horse="8h") for _ in range(2))
    assert claims.apply(0, "claim") == declines.apply(0, THREE_FLUSHES)
    for seat in (1, None):
        assert claims.view(seat) == declines.view(seat)
    assert (claims.view(0)["claimed"], declines.view(0)["claimed"]) == (True, False)
    assert claims.view(None)["horse"] == "&8"
    assert "&8" not in claims.secrets(0)
    assert len(claims.secrets(0)) == 52 - 13 - 1
    with pytest.raises(RuleError, match="no special hand to claim"):
        claims.apply(1, "claim")
    claims.apply(1, "forfeit")
    results = claims.view(None)["results"]
    assert [(each["special"], each["horse"]) for each in results] == [
        ("three_flushes", False),
        ("", True),
    ]
    assert claims.scores() == [6, -6]


def test_a_timeout_claims_what_a_hint_would_not():
    game = stacked(["2c 7c Jc 2d 3d 4d 5d 6d 9s Ts Js Qs Ks"], declare="optional")
    assert game.timeout_action(0) == f"claim {game.hints(0)[0]}"


def test_a_card_cannot_be_played_more_often_than_it_is_held():
    game = stacked([HIGH], extra_suits=1)
    with pytest.raises(thirteen.NotDealtError, match=r"not dealt \$A$"):
        game.apply(0, HIGH.replace("Ah", "As"))
    with pytest.raises(CardError, match="repeated card Ah"):
        game.check_draft(0, HIGH.replace("2s", "Ah"))
    with pytest.raises(CardError, match="seat 1: seat 1 already has As"):
        stacked(["As", "As As"], extra_suits=1)


@pytest.mark.parametrize(
    ("banker", "seats"), [("off", [-1] * 4), ("host", [1] * 4), ("rotate", [1, 2, 0, 1])]
)
def test_the_banker_of_each_round(banker, seats):
    setup = ThirteenWater.new_setup({"seats": 3, "banker": banker}, Random(0))
    rounds = [ThirteenWater.for_round(setup, number, host=1) for number in range(4)]
    assert [ThirteenWater(each).view(None)["banker"] for each in rounds] == seats
    assert ThirteenWater(setup).view(0)["banker"] == (-1 if banker == "off" else 0)


def test_a_showdown_is_settled_once_and_its_views_share_nothing(monkeypatch):
    calls = []
    monkeypatch.setattr(
        _game, "explain", lambda *a, **k: calls.append(1) or thirteen.explain(*a, **k)
    )
    game = ThirteenWater(
        ThirteenWater.new_setup(ThirteenWater.complete_options({}, "big_table"), Random(0))
    )
    for seat in range(8):
        game.apply(seat, game.hints(seat)[0])
    before = json.dumps(game.view(None))
    for view in map(game.view, range(8)):
        for part in (
            view["results"][0]["rows"],
            view["results"][0]["categories"],
            view["duels"][0]["rows"],
            view["results"],
            view["options"],
        ):
            part.clear()
    assert (json.dumps(game.view(None)), sum(game.scores()), len(calls)) == (before, 0, 1)


def random_options(rng):
    options = {name: rng.choice(option.values) for name, option in ThirteenWater.options.items()}
    options["horse"] = rng.choice(["none", "random", options["horse"]])
    return options | {"seats": rng.randint(2, 4 + options["extra_suits"])}


def random_setup(options, rng):
    if rng.random() < 0.5:
        return ThirteenWater.new_setup(options, rng)
    order = rng.choice([lambda card: card, lambda card: card % 4 * 13 + card // 4])
    deck = sorted(reference.deck(options), key=lambda card: order(card) + rng.gauss(0, 12))
    clumps = [deck[-13 * seat - 13 :][:13] for seat in range(options["seats"])]
    return ThirteenWater.stacked_setup(
        options, rng, [format_cards(c, repeats=True) for c in clumps]
    )


def play_random_table(options, rng):
    """Play hints, timeouts, forfeits and anything else, and score the table again by reference."""
    setup = ThirteenWater.for_round(random_setup(options, rng), rng.randrange(9), rng.randrange(2))
    game = ThirteenWater(json.loads(json.dumps(setup)))
    hands = [[parse_cards(card)[0] for card in hand.split()] for hand in game.reveal()]
    splits, claims = [], []
    for seat, hand in enumerate(hands):
        name = reference.special(hand, options)
        assert game.view(seat)["special"] == (name or "")
        muddle = format_cards(rng.sample(hand, 13), repeats=True)
        hints = game.hints(seat)
        actions = [muddle, f"claim {muddle}", "forfeit", game.timeout_action(seat), *hints[:3]]
        for action in [rng.choice(actions), hints[0]]:
            words = action.replace("|", "").split()
            claim, split = (
                words[0] == "claim",
                [parse_cards(w)[0] for w in words[-13:] if w != "forfeit"],
            )
            keys = reference.row_keys(split, options) if split else []
            may_stand = options["foul"] == "forfeit" or keys == sorted(keys)
            if name if claim else may_stand or (name and options["declare"] == "auto"):
                game.apply(seat, action)
                break
            with pytest.raises(RuleError, match="to claim" if claim else "out of order"):
                game.apply(seat, action)
        splits.append(split or None)
        claims.append(claim)

    view = game.view(None)
    horse = parse_cards(view["horse"])[0] if view["horse"] else None
    assert (horse is None) == (options["horse"] == "none")
    assert game.scores() == reference.score(
        hands, splits, claims, options, horse, setup.get("banker")
    )
    assert view["options"] == options
    for duel in view["duels"]:
        doublings = duel["shot"] + duel["sweep"] + duel["horse"]
        assert duel["points"] == (sum(duel["rows"]) + duel["special"]) * 2**doublings
    return view


def test_random_tables_under_random_options_match_the_reference():
    rng, seen = Random(0), set()
    for _ in range(25):
        options = random_options(rng)
        for view in [play_random_table(options, rng) for _ in range(4)]:
            seen |= {key for each in view["duels"] + view["results"] for key in each if each[key]}
    assert seen >= {"shot", "sweep", "horse", "special", "foul", "stand_ins"}


@pytest.mark.parametrize("spelling", ["Th", "10h", "&10", "10♥", "红桃10"])
def test_the_horse_is_a_card_in_any_spelling(spelling):
    assert ThirteenWater.complete_options({"horse": spelling})["horse"] == "Th"


@pytest.mark.parametrize("wrong", ["BJ", "8h 9h", "pony"])
def test_the_horse_is_one_plain_card(wrong):
    with pytest.raises(RuleError, match="none, random, or a card such as 8h"):
        ThirteenWater.complete_options({"horse": wrong})


def test_a_subclass_keeps_its_own_meaning_of_an_option():
    class Own(ThirteenWater):
        options = {"seats": Option(3, 2, 3), "jokers": Option(2, 0, 2)}  # noqa: RUF012

    setup = Own.new_setup(Own.complete_options(), Random(0))
    assert setup == ThirteenWater.new_setup({"seats": 3}, Random(0))
    assert Own(setup | {"horse": "its own"}).view(0)["horse"] == ""
