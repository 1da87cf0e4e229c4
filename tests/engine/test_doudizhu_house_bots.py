from random import Random

import pytest

from paizhuo import RuleError, shuffled
from paizhuo.doudizhu import (
    PASS,
    BidObservation,
    Deal,
    DouDizhu,
    Match,
    Play,
    Rules,
    _bots,
    bot,
    house_rules,
    ranks_of,
)
from paizhuo.doudizhu._douzero import DouZero
from tests.engine import doudizhu_house_reference as reference
from tests.engine.doudizhu_support import after, play_with

GREAT, POOR = "3456789TJKKAA22BR", "33445688899JQQK35"


@pytest.fixture
def hasty(monkeypatch):
    """The strong bot, with its network alone."""
    monkeypatch.setattr(_bots.StrongBot, "effort", 0)
    monkeypatch.setattr(_bots, "_DEALS_TRIED", 5)


def ruled(rules, *hands):
    dealt = play_with(*hands)
    return Play([dealt.hand(seat) for seat in range(3)], dealt.hand(0)[:3], rules=rules)


def played_out(match, players):
    while match.phase != "over":
        player, seen = players[match.turn], match.observe(match.turn)
        if match.may_show and player.show(seen):
            match.show()
            seen = match.observe(match.turn)
        decide = {"bidding": player.bid, "doubling": player.double, "playing": player.choose}
        match.apply(decide[match.phase](seen))
    return match


@pytest.mark.parametrize(
    ("name", "matches"), [("random", 100), ("gentle", 100), ("rule", 600), ("strong", 40)]
)
def test_bots_act_legally_under_random_options(name, matches, hasty):
    rng, raised, shown = Random(0), set(), 0
    for seed in range(matches):
        rules = Rules(**reference.random_options(rng))
        match = played_out(Match(seed, rules=rules), [bot(name, seed)] * 3)
        raised |= set(match.factors)
        shown += match.shown
        assert len(match.deals) < 15
    assert raised == {1, 2, 4}
    assert 0 < shown < matches / 2


def test_rooms_bots_hints_and_timeouts_are_legal_under_random_options(monkeypatch):
    monkeypatch.setattr(_bots.StrongBot, "effort", 100)
    monkeypatch.setattr(_bots, "_DEALS_TRIED", 2)
    rng = Random(1)
    for _ in range(25):
        setup = DouDizhu.new_setup(reference.random_options(rng), rng)
        game = DouDizhu(setup)
        while seats := game.to_act():
            seat = rng.choice(seats)
            hints = game.hints(seat)
            assert len(set(hints)) == len(hints) <= 23
            assert set(game.view(seat)["offers"]) <= set(hints)
            chosen = [game.think(seat)(), game.stand_in(seat, False), game.timeout_action(seat)]
            action = rng.choice([*chosen, rng.choice(hints)])
            event = game.apply(seat, action)[0]
            assert action.partition(" as ")[2] in ("", event["reading"])


def test_a_hint_names_its_reading_only_if_it_must():
    setup = DouDizhu.stacked_setup({}, Random(0), ["333444555666899J7", "", "", "QQQ"])
    game = DouDizhu(setup | {"rules": {"wild": "7"}})
    for action in ("bid 3", "333444555666899J", "pass", "pass"):
        game.apply(game.to_act()[0], action)
    hints = [hint.partition(" as ") for hint in game.hints(0)]
    whole = [reading for cards, _, reading in hints if ranks_of(cards) == "7QQQ"]
    assert whole == ["", "trio_with_solo Q"]


@pytest.mark.parametrize("preset", list(DouDizhu.presets))
def test_strong_beats_rule_under_each_preset(preset, hasty):
    """Each deal is played twice, with the first bidder as landlord."""
    rules, wins, points = house_rules(preset=preset), 0, 0
    bots = bot("strong"), bot("rule")
    for seed in range(250):
        for side in (0, 1):
            match = Match(seed, rules=rules)
            for bid in (1, 0, 0):
                match.apply(bid)
            players = [bots[side if seat == match.landlord else 1 - side] for seat in range(3)]
            score = played_out(match, players).scores[match.landlord] * (-1 if side else 1)
            wins, points = wins + (score > 0), points + score
    assert wins / 500 > 0.54
    assert points > 0


@pytest.mark.parametrize("name", ["rule", "strong"])
def test_calls_and_grabs_are_sensible(name):
    rules = Rules(bidding="grab")
    for bids in ((), (1,), (1, 1, 1)):
        assert bot(name).bid(BidObservation(GREAT, bids, rules)) == 1
        assert bot(name).bid(BidObservation(POOR, bids, rules)) == 0


@pytest.mark.parametrize("name", ["rule", "strong"])
def test_only_a_great_hand_doubles_or_shows(name):
    rules = Rules(doubling="super", open_hand=True)
    great = ruled(rules, GREAT + "22A").observe(0)
    poor = ruled(rules, POOR + "T6J").observe(0)
    assert (bot(name).double(great), bot(name).show(great)) == (4, True)
    assert (bot(name).double(poor), bot(name).show(poor)) == (1, False)
    seen = ruled(Rules(), GREAT + "22A").observe(0)
    assert (bot(name).double(seen), bot(name).show(seen)) == (1, False)


@pytest.mark.parametrize("name", ["rule", "strong"])
def test_a_bot_goes_out_with_its_wilds(name):
    play = ruled(Rules(wild="7"), "333444555666899J" + "77QQ")
    after(play, "333444555666899J pass pass")
    assert repr(bot(name).choose(play.observe(0))) == "<Move 77QQ as bomb Q>"


@pytest.mark.parametrize("house", [{"joker_kickers": True}, {"four_with_two": "solos"}])
def test_strong_keeps_its_bombs_under_kicker_rules(house):
    play = ruled(Rules(**house), "3456789TJQKA33" + "2222BR")
    after(play, "3456789TJQKA pass pass 33 pass pass")
    while not play.over:
        play.apply(PASS if play.turn else bot("strong").choose(play.observe(0)))
    assert play.observe(0).bombs == 2


@pytest.mark.parametrize("name", ["random", "rule", "strong"])
def test_hidden_cards_change_no_stake_and_no_lead(name):
    rules = Rules(doubling="super", open_hand=True, wild="7")
    for seed in range(3):
        deck, choices = shuffled(range(54), seed), set()
        for other in range(2):
            hidden = shuffled(deck[17:51], other)
            match = Match(deals=[Deal(deck[:17] + hidden + deck[51:], 0)], rules=rules)
            match.apply(3)
            player, seen = bot(name, 1), match.observe(0)
            choices.add((player.double(seen), player.show(seen), player.choose(seen)))
        assert len(choices) == 1


def test_peasants_see_an_open_hand_and_no_other():
    play = ruled(Rules(open_hand=True), GREAT + "22A")
    assert (play.observe(1).shown, play.observe(1).open_hand) == (False, "")
    play.show()
    play.apply("3456789TJ")
    assert (play.observe(1).shown, play.observe(1).open_hand) == (True, "KKAAA2222BR")


def test_douzero_refuses_other_moves_than_its_own():
    with pytest.raises(RuleError, match="only the standard moves"):
        DouZero.__new__(DouZero).choose(ruled(Rules(wild="7")).observe(0))
