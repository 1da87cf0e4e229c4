"""One suite for every registered game, and for the example."""

import contextlib
import copy
import itertools
import json
import random
from itertools import takewhile

import pytest
from msgspec.structs import replace

from paizhuo import CardError, RuleError, format_cards, parse_cards
from paizhuo.server.errors import StartupError
from paizhuo.server.games import Games
from paizhuo.server.rooms.live_match import CLOCK, play_step
from paizhuo.server.store.matches import Step
from tests.server.visitor import check_unity_can_read

GAMES = Games(["examples.high_card:HighCard"]).all()
every_game = pytest.mark.parametrize("rules", GAMES, ids=lambda game: game.name)


def new_setup(rules, rng):
    while True:
        chosen = {name: rng.choice(option.values) for name, option in rules.options.items()}
        with contextlib.suppress(RuleError):
            options = rules.complete_options(chosen)
            return json.loads(json.dumps(rules.new_setup(options, rng)))


def random_match(rules, seed):
    """Yield (setup, actions so far, their events, game) at each point of a match."""
    rng = random.Random(seed)
    setup = new_setup(rules, rng)
    game, actions, events = rules(setup), [], []
    now = before = 0
    yield setup, actions, events, game
    while game.to_act():
        assert len(actions) < 5000
        alarm, seat = game.alarm(), rng.choice(game.to_act())
        assert alarm is None or alarm > now
        now += rng.randrange(800)
        if alarm is not None and now >= alarm:
            step = Step(0, CLOCK, "", now := alarm)
        else:
            # A replay is not told these times, so it differs if they matter.
            assert game.advance(now - (now - before) // 2) == game.advance(now) == []
            timed_out = rng.random() < (0.15 if alarm is None else 0.002)
            choices = [game.timeout_action(seat)] if timed_out else game.hints(seat)
            away = game.stand_in(seat, left=False) if rng.random() < 0.05 else None
            step = Step(0, seat, away or rng.choice(choices), now)
        events.append(play_step(game, step))
        actions.append(step)
        before = now
        yield setup, actions, events, game


def everything_shown(game):
    return copy.deepcopy(
        [game.to_act(), game.reveal(), *map(game.view, [None, *range(len(game.reveal()))])]
    )


@every_game
def test_random_matches_end_and_replay(rules):
    for seed in range(8 if rules.boards else 30):
        shown = []
        for point in random_match(rules, seed):
            shown.append(everything_shown(point[3]))
        setup, actions, events, game = point
        assert setup == new_setup(rules, random.Random(seed))
        assert len(game.scores()) == len(game.reveal())
        assert not rules.boards or game.board() in rules.boards
        check_unity_can_read(json.loads(json.dumps([{"view": v} for s in shown for v in s[2:]])))
        check_unity_can_read([event for some in events for event in some])

        replay = rules(setup)
        for number, step in enumerate(actions):
            assert everything_shown(replay) == shown[number]
            assert play_step(replay, step) == events[number]
        assert (replay.to_act(), replay.scores()) == ([], game.scores())


@every_game
def test_a_match_of_timeouts_ends(rules):
    game = rules(new_setup(rules, random.Random(0)))
    for _ in range(500):
        for seat in game.to_act():
            game.apply(seat, game.timeout_action(seat))
    assert game.to_act() == []
    assert sum(game.scores()) == 0


@every_game
def test_a_match_that_everyone_left_ends(rules):
    game = rules(new_setup(rules, random.Random(0)))
    for _ in range(500):
        for seat in game.to_act():
            game.apply(seat, game.stand_in(seat, left=True))
    assert game.to_act() == []


@every_game
def test_illegal_actions_change_nothing(rules):
    for *_, game in random_match(rules, 1):
        before = everything_shown(game)
        for seat in game.to_act():
            theirs = game.reveal()[seat - 1]
            strange = [card for card in theirs.split() if card not in ("BJ", "RJ")][:1]
            for action in ["nonsense", "bid 9", "$2 $2", "\x00", "| |", theirs + " $X", *strange]:
                with pytest.raises((RuleError, CardError)):
                    game.apply(seat, action)
                assert everything_shown(game) == before


def swapping(cards, rng):
    swaps = dict(zip(cards, rng.sample(cards, len(cards)), strict=True))
    return lambda text: format_cards([swaps.get(card, card) for card in parse_cards(text)], "wire")


def disguise_doudizhu(setup, actions, game, seat, rng):
    view = game.view(seat)
    public = set(parse_cards(view["kitty"]))
    hidden = [c for n, hand in enumerate(game.reveal()) if n != seat for c in parse_cards(hand)]
    swap = swapping([card for card in hidden if card not in public], rng)
    redeals = len(list(takewhile(lambda step: step.action == "pass", actions))) // 3
    deals = [dict(deal) for deal in setup["deals"]]
    deals[redeals]["deck"] = swap(deals[redeals]["deck"])
    if view["phase"] == "bidding":  # the kitty is hidden too
        deck = parse_cards(deals[redeals]["deck"])
        own = set(parse_cards(view["hand"]))
        deals[redeals]["deck"] = swapping([c for c in deck if c not in own], rng)(
            deals[redeals]["deck"]
        )
    return {"deals": deals}, actions


def disguise_thirteen(setup, actions, game, seat, rng):
    own = set(parse_cards(game.view(seat)["hand"]))
    swap = swapping([card for card in range(52) if card not in own], rng)
    setup = {"hands": list(map(swap, setup["hands"]))}
    twin = type(game)(setup)
    return setup, [
        step if step.seat == seat else replace(step, action=twin.hints(step.seat)[0])
        for step in actions
    ]


def disguise_high_card(setup, actions, game, seat, rng):
    shown = [step.action for step in actions[: len(actions) // 2 * 2]]
    known = {*parse_cards(shown), *parse_cards("" if seat is None else setup["hands"][seat])}
    swap = swapping([card for card in range(52) if card not in known], rng)
    return {"hands": list(map(swap, setup["hands"]))}, [
        replace(step, action=swap(step.action)) for step in actions
    ]


def disguise_arcade(setup, actions, game, seat, rng):
    """Keep the rolls that have been seen, and change all that are to come."""
    return setup | {"key": Rigged(setup["key"], game._rolls)}, actions


class Rigged(str):
    def __new__(cls, key, seen):
        rigged = super().__new__(cls, "another key")
        rigged.keys = itertools.chain([key] * seen, itertools.repeat("another key"))
        return rigged

    def __format__(self, _):
        return next(self.keys)


disguise_drop2048 = disguise_disks = disguise_arcade


@every_game
def test_hidden_cards_change_no_view_event_hint_or_bot(rules):
    """A new game needs a function here that changes all that a seat may not know."""
    disguise, rng, differed = globals()[f"disguise_{rules.name}"], random.Random(0), 0
    for seed in range(1 if rules.boards else 4):
        for setup, actions, events, game in random_match(rules, seed):
            for seat in [None, *range(len(game.reveal()))] if game.to_act() else ():
                other_setup, other_actions = disguise(setup, actions, game, seat, rng)
                twin = rules(other_setup)
                assert [play_step(twin, step) for step in other_actions] == events
                assert (twin.view(seat), twin.to_act()) == (game.view(seat), game.to_act())
                differed += twin.reveal() != game.reveal()
                if seat in game.to_act():
                    assert twin.hints(seat) == game.hints(seat)
                    assert seed or twin.think(seat)() == game.think(seat)()
    assert differed > 20


def test_an_entry_point_adds_a_game(tmp_path, monkeypatch):
    (tmp_path / "plugin-1.dist-info").mkdir()
    (tmp_path / "plugin-1.dist-info" / "METADATA").write_text("Name: plugin\nVersion: 1\n")
    points = "[paizhuo.games]\nhigh_card = examples.high_card:HighCard\n"
    (tmp_path / "plugin-1.dist-info" / "entry_points.txt").write_text(points)
    monkeypatch.syspath_prepend(tmp_path)
    assert Games().get("high_card").__name__ == "HighCard"


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("absent:Game", "No module named 'absent'"),
        ("json:JSONDecoder", "not a subclass"),
        ("paizhuo.game:Game", "lacks __init__, apply"),
    ],
)
def test_wrong_games(path, message):
    with pytest.raises(StartupError, match=message):
        Games([path])
