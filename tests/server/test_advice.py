"""The engine's own choice beside a replay's moves."""

import threading

import pytest

from paizhuo.server.rooms import advisor, bot_threads
from paizhuo.server.store.pruning import prune
from paizhuo.server.v1 import routes
from tests.server.dice import Dice
from tests.server.harness import logged, on_both_databases
from tests.server.set_tools import play_round
from tests.server.test_arcade import act, alone
from tests.server.visitor import Visitor, call, seated


class Counting(Dice):
    """Its bot names how many have acted before it, plus twice its seat."""

    def think(self, seat):
        digit = str(len(self.named) + 2 * seat)
        return lambda: digit


def advice(site, frame, token=None, match=1):
    return call(site, token, "GET", f"matches/{match}/advice?frame={frame}")


def played(make_site, **settings):
    site = make_site(game=(Counting,), **settings)
    players = seated(site, "dice", 2, options={"seats": 2})
    play_round(players[::-1], 7, 8)
    return site, players[0]


@on_both_databases
def test_it_is_the_bots_choice_before_the_frames_action(make_site, monkeypatch):
    site, _ = played(make_site)
    monkeypatch.setattr(site.bots, "run", None)  # live rooms' threads are not needed
    assert [advice(site, frame) for frame in range(3)] == [
        {"frame": 0, "seat": -1, "played": "", "action": ""},
        {"frame": 1, "seat": 1, "played": "7", "action": "2"},
        {"frame": 2, "seat": 0, "played": "8", "action": "1"},
    ]
    assert [advice(site, frame)["code"] for frame in (3, -1, "x")] == ["malformed"] * 3


@pytest.mark.parametrize(("game", "bots"), [("doudizhu", 2), ("thirteen", 3)])
def test_it_agrees_with_what_the_live_bots_did(site, game, bots):
    site.bots.too_busy = lambda: False
    (player,) = seated(site, game, 1, bots=bots)
    player.ok("autoplay")
    site.wait(200)
    frames = player.call("GET", "matches/1")["frames"]
    theirs = {number: frame["action"] for number, frame in enumerate(frames) if frame["seat"] > 0}
    assert len(theirs) >= 3
    assert {number: advice(site, number)["action"] for number in theirs} == theirs


def test_a_game_with_a_clock_is_advised_at_the_time_of_the_move(site):
    player = alone(site, "disks")
    site.wait(2.7)
    shot = player.ok("hint")["actions"][0]
    act(player, "wait", "quit")
    assert shot.startswith("shoot")
    assert advice(site, 1) == {"frame": 1, "seat": -1, "played": "", "action": ""}  # the throw
    assert advice(site, 2) == {"frame": 2, "seat": 0, "played": "wait", "action": shot}


@on_both_databases
def test_it_is_refused_as_the_replay_is(make_site):
    site, player = played(make_site, public_replays=False)
    assert advice(site, 1, player.token)["played"] == "7"
    for token in None, Visitor(site).token:
        assert advice(site, 1, token)["code"] == "private_replay"
    alone(site)
    assert [advice(site, 0, match=match)["code"] for match in (2, 3)] == ["no_result"] * 2
    assert list(prune(site.database, site.clock.wall() + 1))
    assert advice(site, 1, player.token)["code"] == "replay_pruned"


@pytest.mark.parametrize(
    ("think", "cause"),
    [
        (lambda game, seat: 1 / 0, "ZeroDivisionError"),
        (lambda game, seat: lambda: 1 / 0, "ZeroDivisionError"),
        (lambda game, seat: lambda: 7, "not a str"),
    ],
)
def test_a_games_fault_costs_one_answer(make_site, monkeypatch, caplog, think, cause):
    site, _ = played(make_site)
    with monkeypatch.context() as broken:
        broken.setattr(Counting, "think", think)
        assert advice(site, 1)["code"] == "internal"
    assert cause in logged(caplog)
    assert advice(site, 1)["action"] == "2"


def test_a_stuck_bot_is_given_up_on_and_only_so_many_wait_behind_it(make_site, monkeypatch):
    site, _ = played(make_site)
    freed = threading.Event()
    with monkeypatch.context() as stuck:
        stuck.setattr(advisor, "PATIENCE_SECONDS", 0.01)
        stuck.setattr(bot_threads, "_MOST_WAITING_A_THREAD", 2)
        stuck.setattr(Counting, "think", lambda game, seat: freed.wait)
        codes = [site.http.get("/v1/matches/1/advice?frame=1").json["code"] for _ in range(3)]
    freed.set()
    assert codes == ["timed_out", "timed_out", "server_full"]
    assert advice(site, 1)["action"] == "2"


@pytest.mark.parametrize(("steps", "answered"), [(1000, 6), (1, 2)])
def test_a_long_match_counts_for_more_of_the_limit(make_site, monkeypatch, steps, answered):
    monkeypatch.setattr(routes, "ADVICE_PER_ADDRESS", "6 per minute")
    monkeypatch.setattr(routes, "STEPS_AN_ADVICE", steps)
    site, _ = played(make_site)
    codes = [advice(site, 1).get("code") for _ in range(answered + 1)]
    assert codes == [None] * answered + ["rate_limited"]
