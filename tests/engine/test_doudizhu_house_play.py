import copy
import json
import pickle
from collections import Counter
from dataclasses import fields
from random import Random
from typing import get_type_hints

import pytest

from paizhuo import RuleError, doudizhu, format_cards, parse_cards
from paizhuo.doudizhu import Deal, DouDizhu, IllegalMoveError, Match, Rules, bot, ranks_of
from paizhuo.doudizhu._shown import DouDizhuEvent, DouDizhuRules, DouDizhuView
from tests.engine import doudizhu_house_reference as reference
from tests.engine.doudizhu_support import RANKS

IN_ORDER = [Deal(tuple(range(54)), 0)]
RUN_OUT = ["3456789TJQKA44555", "", "", "4BR"]  # with the kitty, seat 0 can play out in three


def game_with(hands=(), actions=(), wild=None, **options):
    setup = DouDizhu.stacked_setup(options, Random(0), hands)
    if wild:
        setup["rules"] = setup.get("rules", {}) | {"wild": wild}
    game = DouDizhu(setup)
    events = [event for action in actions for event in game.apply(game.to_act()[0], action)]
    return game, events


@pytest.mark.parametrize(
    ("bids", "turns", "landlord", "stake"),
    [
        ([0, 1, 1, 1], [0, 1, 2, 1], 1, 4),
        ([0, 1, 1, 0], [0, 1, 2, 1], 2, 2),
        ([0, 0, 1], [0, 1, 2], 2, 1),
        ([1, 0, 0], [0, 1, 2], 0, 1),
        ([1, 1, 0, 0], [0, 1, 2, 0], 1, 2),
        ([1, 1, 1, 0], [0, 1, 2, 0], 2, 4),
        ([1, 1, 1, 1], [0, 1, 2, 0], 0, 8),
    ],
)
def test_call_and_grab(bids, turns, landlord, stake):
    match = Match(deals=IN_ORDER, rules=Rules(bidding="grab"))
    for bid, turn in zip(bids, turns, strict=True):
        assert (match.phase, match.turn, match.legal_actions()) == ("bidding", turn, [0, 1])
        match.apply(bid)
    assert (match.phase, match.landlord, match.stake) == ("playing", landlord, stake)


@pytest.mark.parametrize(("cap", "scores"), [(0, [40, -8, -32]), (16, [24, -8, -16])])
def test_doubling_and_the_cap(cap, scores):
    """Two grabs make a stake of 4, and there is neither bomb nor spring."""
    actions = ["call", "grab", "pass", "grab", "double", "pass", "super"]
    actions += ["3", "K", "pass", "2", "pass", "pass", "3456789TJQKA", "pass", "pass"]
    actions += ["444555"]
    hands = ["33456789TJQKA2444", "K", "", "555"]
    game, _ = game_with(hands, actions, bidding="grab", doubling="super", max_stake=cap)
    assert (game.view(None)["multiplier"], game.scores()) == (4, scores)


def test_factors_are_secret_until_all_are_in():
    seen = set()
    for word in ("pass", "double", "super"):
        game, _ = game_with(actions=["bid 3"], doubling="super")
        assert sorted(game.to_act()) == [0, 1, 2]
        events = game.apply(2, word) + game.apply(0, word)
        seen.add(json.dumps([events, game.view(1), game.view(None), game.hints(1)]))
    assert len(seen) == 1
    assert (game.to_act(), game.view(2)["factors"]) == ([1], [0, -1, 4])
    assert (game.timeout_action(1), game.stand_in(1, False)) == ("pass", "pass")
    with pytest.raises(RuleError, match="seat 2 has no factor to choose"):
        game.apply(2, "pass")
    told = [(event["type"], event["factor"]) for event in game.apply(1, "pass")]
    assert told == [("chose", 1), ("double", 4), ("double", 1), ("double", 4)]
    assert game.view(None)["stakes"] == [60, 12, 48]


def test_the_open_hand_doubles_the_stake_and_stays_visible():
    game, _ = game_with(RUN_OUT, ["bid 3"], open_hand=True)
    assert (game.view(1)["offers"], game.hints(0)[-1]) == (["show"], "show")
    (event,) = game.apply(0, "show")
    assert (event["cards"], game.to_act()) == (game.view(0)["hand"], [0])
    with pytest.raises(RuleError, match="shown once"):
        game.apply(0, "show")
    game.apply(0, "3456789TJQKA")
    view = game.view(None)
    assert (ranks_of(view["open_hand"]), view["multiplier"]) == ("444555BR", 2)
    assert sorted(game.secrets(1)) == sorted(game.view(2)["hand"].split())


@pytest.mark.parametrize(
    ("options", "actions", "message"),
    [
        ({}, ["bid 3", "show"], "no open hand"),
        ({"open_hand": True}, ["bid 3", "3", "show"], "before the first lead"),
        ({"bidding": "grab"}, ["grab"], 'say "pass" or "call", not \'grab\''),
        ({"bidding": "grab"}, ["call", "bid 2"], 'say "pass" or "grab"'),
        ({"doubling": "double"}, ["bid 3", "super"], 'doubling, say "pass" or "double", not'),
        ({"doubling": "double", "open_hand": True}, ["bid 3", "show"], "while doubling"),
        ({"wild": "3"}, ["bid 3", "34 as pair 5"], "34 cannot be read as pair 5"),
        ({"wild": "3"}, ["bid 3", " as pair 5"], "cannot be read as pair 5"),
    ],
)
def test_a_refused_action_changes_nothing(options, actions, message):
    game, _ = game_with(RUN_OUT, actions[:-1], **options)
    before = copy.deepcopy([game.view(0), game.to_act()])
    with pytest.raises(RuleError, match=message):
        game.apply(game.to_act()[0], actions[-1])
    assert [game.view(0), game.to_act()] == before


@pytest.mark.parametrize(
    ("options", "cards", "factor", "bomb"),
    [
        ({"joker_kickers": True}, "3333BR", 1, ""),
        ({"quad_kickers": True}, "33337777", 1, ""),
        ({"wild_factors": "2,4,4,2"}, "3333", 2, ""),
        ({"wild": "7"}, "7777", 2, "pure"),
        ({"wild": "7", "wild_factors": "2,4,4,2"}, "3337", 2, "soft"),
        ({"wild": "7", "wild_factors": "2,4,4,2"}, "3333", 4, "hard"),
        ({"wild": "7", "wild_factors": "2,4,4,2"}, "7777", 4, "pure"),
        ({"wild": "7", "wild_factors": "2,4,4,2"}, "BR", 2, ""),
        ({"wild": "7"}, "3337 as trio_with_solo 3", 1, ""),
    ],
)
def test_what_a_play_multiplies_by(options, cards, factor, bomb):
    game, events = game_with(["33337777BR"], ["bid 3", cards], **options)
    assert (events[-1]["factor"], events[-1]["bomb"]) == (factor, bomb)
    assert game.view(None)["multiplier"] == factor


def test_the_wild_rank_is_secret_until_the_landlord_is_known():
    seen = set()
    for rank in "3T2":
        game, events = game_with(actions=["bid 1", "pass"], wild=rank)
        seen.add(json.dumps([events, game.view(2), game.hints(2)]))
        assert game.apply(2, "pass")[-1]["wild"] == game.view(None)["wild"] == rank
        assert Match(0, rules=Rules(wild=rank)).observe(0).rules == Rules(wild=True)
    assert len(seen) == 1


def test_every_rank_is_wild_about_as_often():
    rng, in_rooms, in_matches = Random(0), Counter(), Counter()
    for seed in range(1300):
        in_rooms[DouDizhu.new_setup({"wild": True}, rng)["rules"]["wild"]] += 1
        match = Match(seed, rules=Rules(wild=True))
        match.apply(3)
        in_matches[match.rules.wild] += 1
    for counts in (in_rooms, in_matches):
        assert set(counts) == set(RANKS[:13])
        assert all(65 < count < 135 for count in counts.values())


def test_a_clumped_deal_is_as_its_recipe_makes_it():
    def bombs(deck):
        return sum(list(Counter(ranks_of(deck[n : n + 17])).values()).count(4) for n in (0, 17, 34))

    def by_the_recipe():
        groups = rng.sample([range(n, n + 4) for n in range(0, 52, 4)] + [[52], [53]], 15)
        deck = [card for group in groups for card in group]
        for place in range(53, 0, -4):
            other = rng.randint(0, place)
            deck[place], deck[other] = deck[other], deck[place]
        return deck

    rng, rules = Random(0), Rules(deal="clumped")
    setups = [DouDizhu.new_setup({"deal": "clumped"}, rng) for _ in range(250)]
    expected = sum(bombs(by_the_recipe()) for _ in range(2000)) / 2000
    for decks in (
        [parse_cards(deal["deck"]) for setup in setups for deal in setup["deals"]],
        [Match(seed, rules=rules).deals[0].deck for seed in range(2000)],
    ):
        assert all(sorted(deck) == list(range(54)) for deck in decks)
        assert sum(map(bombs, decks)) / 2000 == pytest.approx(expected, abs=0.15)
    assert expected > 2


def test_scores_fit_32_bits_when_every_play_is_a_bomb():
    hands = ["66669999QQQQ22223", "4444" + "7777TTTTKKKKB", "5555" + "8888JJJJAAAAR", "333"]
    actions = ["call", "grab", "grab", "grab", "super", "super", "super", "show"]
    actions += [rank * 4 for rank in "3456789TJQKA2"]
    options = {"bidding": "grab", "doubling": "super", "open_hand": True}
    game, _ = game_with(hands, actions, wild="2", wild_factors="2,4,4,2", **options)
    assert (game.view(0)["multiplier"], game.scores()) == (2**30, [2 * 10**9, -(10**9), -(10**9)])


def test_the_options_are_the_fields_of_rules():
    assert list(DouDizhu.options) == [field.name for field in fields(Rules)]
    assert list(DouDizhu.options) == list(get_type_hints(DouDizhuRules))
    assert list(DouDizhu.presets) == ["classic", "grab", "wild"]
    for preset in DouDizhu.presets:
        options = DouDizhu.complete_options(preset=preset)
        view = DouDizhu(DouDizhu.new_setup(options, Random(0))).view(None)
        assert view.get("rules") == (None if preset == "classic" else options)
    assert DouDizhu.new_setup(DouDizhu.complete_options(), Random(0)).keys() == {"deals"}


def test_a_match_replays_and_copies_under_any_rules():
    rng = Random(0)
    for seed in range(40):
        rules, player = Rules(**reference.random_options(rng)), bot("random", seed)
        match = Match(seed, rules=rules)
        while match.phase != "over":
            if match.may_show and rng.random() < 0.5:
                match.show()
            seen = match.observe(match.turn)
            assert pickle.loads(pickle.dumps(seen)) == seen
            decide = {"bidding": player.bid, "doubling": player.double}.get(match.phase)
            match.apply((decide or player.choose)(seen))
        again = Match(deals=match.deals, rules=match.rules)
        for bid in match.bids:
            again.apply(bid)
        for seat in again.to_act if again.phase == "doubling" else ():
            again.double(seat, match.factors[seat])
        if match.shown:
            again.show()
        for move in match.history:
            again.apply(move)
        for twin in (again, copy.copy(match), pickle.loads(pickle.dumps(match))):
            assert (twin.scores, twin.observe(1)) == (match.scores, match.observe(1))


def test_undo_takes_back_a_wild_play():
    play = doudizhu.Play([range(20), range(20, 37), range(37, 54)], range(3), rules=Rules(wild="4"))
    before = play.legal_moves()
    play.apply("3334")
    assert (play.multiplier, repr(play.undo())) == (2, "<Move 3334 as bomb 3>")
    assert (play.multiplier, play.legal_moves()) == (1, before)
    with pytest.raises(IllegalMoveError, match="no open hand"):
        play.show()


class Referee:
    """Follows the actions of a room by the rules' text, with nothing of the engine's."""

    def __init__(self, options, setup):
        self.options, self.deals = options, iter(setup["deals"])
        self.rules = Rules(**options | {"wild": setup.get("rules", {}).get("wild", False)})
        self.bombs, self.dealt = [], 0
        self.redeal()

    def redeal(self):
        deal = next(self.deals, None)
        self.dealt += bool(deal)
        self.queue = [(deal["first_bidder"] + n) % 3 for n in range(3)] if deal else []
        self.stake, self.landlord, self.caller, self.factors = 0, None, None, {}
        self.last, self.passes, self.turns_played, self.winner = None, 0, [0, 0, 0], None
        self.phase, self.deck = "bidding", deal and deal["deck"].split()

    def bid(self, seat, action):
        self.queue.pop(0)
        if action != "pass":
            self.landlord = seat
            self.stake = {"call": 1, "grab": 2 * self.stake}.get(action) or int(action[-1])
        if action == "call":
            self.caller = seat
        elif action == "grab" and self.caller is not None:
            self.queue, self.caller = [*self.queue, self.caller], None
        if self.queue and action != "bid 3":
            return
        if self.landlord is None:
            self.redeal()
            return
        self.hands = [self.deck[17 * n : 17 * n + 17] for n in range(3)]
        self.hands[self.landlord] += self.deck[51:]
        doubling = self.options["doubling"] != "off"
        self.phase, self.queue = ("doubling", [0, 1, 2]) if doubling else ("play", [self.landlord])

    def double(self, seat, action):
        self.factors[seat] = {"pass": 1, "double": 2, "super": 4}[action]
        self.queue.remove(seat)
        if not self.queue:
            self.phase, self.queue = "play", [self.landlord]

    def play(self, seat, action):
        if action == "show":
            self.stake *= 2
            return
        self.queue = [(seat + 1) % 3]
        if action == "pass":
            assert self.last
            self.passes += 1
            self.last = None if self.passes == 2 else self.last
            return
        cards, _, declared = action.partition(" as ")
        self.last = next(
            move
            for move in reference.readings(ranks_of(cards), self.last, self.rules)
            if declared in ("", f"{move.kind} {RANKS[move.rank]}")
        )
        self.passes = 0
        self.turns_played[seat] += 1
        if self.last.kind in ("bomb", "rocket"):
            self.bombs.append((self.options["wild"] and self.last.bomb) or self.last.kind)
            factors = self.options["wild_factors"] if self.options["wild"] else "2,2,2,2"
            self.stake *= int(
                factors.split(",")[["soft", "hard", "pure", ""].index(self.last.bomb)]
            )
        for card in cards.split():
            self.hands[seat].remove(card)
        if not self.hands[seat]:
            self.queue, self.winner = [], seat

    def scores(self):
        if self.winner is None:
            return [0, 0, 0]
        won, landlords = self.winner == self.landlord, self.turns_played[self.landlord]
        spring = sum(self.turns_played) == landlords if won else landlords == 1
        scores = [0, 0, 0]
        for seat in {0, 1, 2} - {self.landlord}:
            stake = self.stake * self.factors.get(self.landlord, 1) * self.factors.get(seat, 1)
            stake = min(stake * (2 if spring else 1), self.options["max_stake"] or 10**9)
            scores[seat] = -stake if won else stake
        scores[self.landlord] = -sum(scores)
        return scores


def random_action(game, seat, rng):
    view = game.view(seat)
    if view["offers"] and (view["phase"] != "playing" or rng.random() < 0.5):
        return rng.choice(view["offers"])
    if rng.random() < 0.4:
        return rng.choice([*game.hints(seat)[:3], game.timeout_action(seat)])
    rules = Rules(**view["rules"] | {"wild": view["wild"] or False})
    last = view["last"] and f"{view['last']} as {view['last_reading']}"
    move = rng.choice(doudizhu.legal_moves(view["hand"], last, rules=rules))
    cards = format_cards(move.cards(view["hand"]), "wire")
    return rng.choice([cards, f"{cards} as {move.reading}"]) if cards else "pass"


def test_random_matches_under_random_options_agree_with_a_referee():
    rng, told = Random(0), Counter()
    for _ in range(200):
        options = reference.random_options(rng)
        setup = json.loads(json.dumps(DouDizhu.new_setup(options, rng)))
        game, referee, kept = DouDizhu(setup), Referee(options, setup), []
        while seats := game.to_act():
            assert sorted(seats) == (referee.queue if len(seats) > 1 else referee.queue[:1])
            seat = rng.choice(seats)
            action = random_action(game, seat, rng)
            events = game.apply(seat, action)
            act = {"bidding": referee.bid, "doubling": referee.double}.get(referee.phase)
            (act or referee.play)(seat, action)
            view, last = game.view(None), referee.last
            assert view["last_reading"] == (f"{last.kind} {RANKS[last.rank]}" if last else "")
            assert list(view) == list(DouDizhuView.__annotations__)
            assert (view["bombs"], view["redeals"]) == (referee.bombs, referee.dealt - 1)
            for event in events:
                assert list(event) == list(DouDizhuEvent.__annotations__)
                told[event["bomb"] or event["type"]] += 1
                if event["type"] == "play":
                    wilds = ranks_of(event["cards"]).count(view["wild"] or "?")
                    assert view["stands_for"][seat] == event["stands_for"]
                    assert len(event["stands_for"]) == wilds
            kept.append((view, json.dumps(view)))
            assert not set(game.secrets(None)) & set(kept[-1][1].replace('"', " ").split())
        assert (referee.queue, game.scores()) == ([], referee.scores())
        assert view["stakes"] == list(map(abs, game.scores()))
        assert all(json.dumps(view) == then for view, then in kept)
    assert {"soft", "hard", "pure", "redeal", "show", "double", "wild"} <= set(told)
