"""Games with a clock of their own, in rooms; and maps over HTTP."""

from unittest.mock import ANY

import pytest

from paizhuo.arcade import obstacle_map
from paizhuo.server.rooms import live_match
from tests.server.harness import on_both_databases
from tests.server.visitor import Visitor, check_unity_can_read, matched, seated


def alone(site, game="drop2048", **options):
    return seated(site, game, 1, options=options)[0]


def act(player, *actions):
    for action in actions:
        player.ok("act", turn=player.state["turn"], action=action)


def height(player):
    view = player.state["view"]
    return next(block["y"] for block in view["blocks"] if block["id"] == view["falling"])


def board(site, name):
    places = site.http.get(f"/v1/leaderboards/{name}").json["places"]
    return [(place["user_id"], place["value"]) for place in places]


def test_blocks_fall_on_the_servers_clock_whatever_the_player_does(site):
    player = alone(site)
    turn = player.state["turn"]
    site.wait(0.95)
    assert (height(player), player.state["turn"]) == (5, turn)  # so no move goes stale
    for _ in range(8):
        act(player, "left", "right")
        site.wait(0.1)
    assert height(player) == 4


def test_actions_may_be_sent_ahead_and_again(site):
    player = alone(site)
    turn = player.state["turn"]
    moves = [(turn, "left"), (turn + 1, "left"), (turn, "left"), (turn + 2, "right")]
    ids = [player.post("act", turn=number, action=action) for number, action in moves]
    site.wait(0.01)
    assert [player.answer(number)["type"] for number in ids] == ["ok"] * 4
    assert player.state["view"]["blocks"][0]["x"] == 1


@on_both_databases
def test_each_difficulty_keeps_each_players_best_and_no_coins_move(site):
    first, second, other = alone(site), alone(site), alone(site, difficulty=2)
    act(first, *["drop"] * 4, "quit")
    act(second, "drop", "drop", "quit")
    act(other, "quit")
    first.ok("ready")
    act(first, "quit")
    assert board(site, "drop2048-1") == [(first.id, 16), (second.id, 4)]
    assert (board(site, "drop2048-2"), board(site, "drop2048-3")) == ([(other.id, 0)], [])
    second.ok("ready")
    act(second, *["drop"] * 8, "quit")
    assert board(site, "drop2048-1")[0] == (second.id, 48)
    assert first.profile()["coins"] == 1000
    assert [rating["game"] for rating in first.profile()["ratings"]] == ["doudizhu", "thirteen"]
    assert "drop2048-1" in site.http.get("/v1/leaderboards/drop2048").json["message"]


def test_a_queued_game_is_not_rated(site):
    (player,) = matched(site, "disks", 1)
    act(player, "quit")
    assert player.pushes("result")[0]["rated"] is False


def test_a_drop_pauses_and_a_long_pause_quits(site):
    player = alone(site)
    player.drop()
    site.wait(100)
    back = Visitor(site, player.token)
    assert (back.state["view"]["paused"], height(back)) == (True, 3)
    site.wait(504)
    assert len(back.pushes("result")) == 1
    assert back.pushes("state")[-2]["view"]["ending"] == "timeout"


@on_both_databases
def test_paused_disks_outlast_a_restart_and_replay_the_same(make_site):
    site = make_site()
    player = alone(site, "disks")
    site.wait(3.5)
    act(player, "pause")
    site.wait(30)
    site = make_site()
    back = Visitor(site, player.token)
    assert back.state["view"] == player.state["view"]
    act(back, "resume")
    site.wait(2.1)
    resumed = back.state["view"]
    assert (len(resumed["disks"]), resumed["time"]) == (2, player.state["view"]["time"])
    act(back, "quit")
    assert resumed in [frame["view"] for frame in site.http.get("/v1/matches/1").json["frames"]]


@pytest.mark.parametrize("game", ["drop2048", "disks"])
def test_leaving_ends_the_game_with_no_score_and_no_cost(site, game):
    player = alone(site, game)
    player.drop()
    site.wait(4)
    player = Visitor(site, player.token)
    player.ok("leave")
    site.wait(1.1)
    assert site.rooms == {}
    assert (site.sql("SELECT * FROM high_scores"), player.profile()["coins"]) == ([], 1000)


@on_both_databases
def test_after_a_restart_the_clock_waits_for_the_player(make_site):
    site = make_site()
    player = alone(site)
    site.wait(2)
    site = make_site()
    site.wait(25)
    back = Visitor(site, player.token)
    assert (height(back), back.state["view"]["played_ms"]) == (4, 1800)
    site.wait(0.95)
    assert height(back) == 3


def test_no_time_passes_while_nothing_can_be_stored(site):
    player = alone(site)
    site.set_writable(False)
    site.wait(30)
    assert height(player) == 6
    site.set_writable(True)
    site.wait(2)
    assert height(player) in (5, 4)


def test_hints_clear_the_disks_and_the_replay_agrees(site):
    player = alone(site, "disks")
    assert player.error("act", turn=1, action="shoot 5000 1 1") == "illegal_action"
    while not player.pushes("result"):
        site.wait(0.45)
        player.play()
    assert player.pushes("result")[0]["seats"][0]["score"] == 60
    (key,) = player.pushes("reveal")[0]["hands"]
    assert [message["type"] for message in player.inbox if key in str(message)] == ["reveal"]

    frames = site.http.get("/v1/matches/1").json["frames"]
    live = [event for state in player.pushes("state") for event in state["events"]]
    assert [event for frame in frames for event in frame["events"]] == live
    assert all(frame["view"]["time"] == frame["time"] for frame in frames)


def test_a_refused_shot_does_not_hold_back_a_throw(site):
    player = alone(site, "disks")
    site.clock.elapsed += 2.5  # as if the loop had been busy
    assert player.error("act", turn=1, action="shoot 0 1 1") == "illegal_action"
    assert len(player.state["view"]["disks"]) == 1


def test_autoplay_and_a_long_replay_in_pages(make_site):
    site = make_site(bot_seconds=0)
    player = alone(site)
    player.ok("autoplay")
    site.wait(60)
    assert player.pushes("result")[0]["seats"][0]["score"] > 2048
    pages = [site.http.get(f"/v1/matches/1?start={start}").json for start in (0, 999, 99999)]
    assert [len(page["frames"]) for page in pages] == [1000, 1000, 0]
    assert pages[0]["frames"][-1] == pages[1]["frames"][0]
    assert pages[0]["frame_count"] == site.sql("SELECT count(*) + 1 FROM match_actions")[0][0]


def test_a_match_cannot_go_on_for_ever(site, monkeypatch):
    monkeypatch.setattr(live_match, "MOST_STEPS", 10)
    player = alone(site)
    act(player, *["pause"] * 9)
    ids = [player.post("act", turn=turn, action="pause") for turn in (10, 11)]
    site.wait(0.1)
    assert [player.answer(number).get("code") for number in ids] == [None, "not_playing"]
    assert player.pushes("result")


def test_a_player_cannot_act_in_a_match_that_is_too_long(site, monkeypatch):
    monkeypatch.setattr(live_match, "MOST_STEPS", 1)
    players = seated(site, "thirteen", 2, options={"seats": 2})
    actions = [player.best_action() for player in players]
    ids = [player.post("act", **action) for player, action in zip(players, actions, strict=True)]
    site.wait(0.1)
    assert players[1].answer(ids[1])["code"] == "too_large"


def test_doing_nothing_loses_the_first_round(site):
    player = alone(site, "disks")
    site.wait(20)
    assert [player.pushes("state")[-2]["view"][name] for name in ("round", "lost")] == [1, 10]


def test_a_map_is_the_librarys(site):
    options = {"seed": 7, "connected": True, "max_height": 9.5, "near_colour": "#102030", "gap": 0}
    sizes = {"width": 6, "height": 5, "obstacles": 20}
    reply = site.http.get("/v1/maps", query_string=sizes | options).json
    check_unity_can_read(reply)
    obstacles = [each._asdict() for each in obstacle_map(**sizes, **options).obstacles]
    assert reply == sizes | {"seed": 7, "tile": 1, "gap": 0, "obstacles": obstacles}


@pytest.mark.parametrize(
    ("query", "reason", "message"),
    [
        ("width=101&height=100&obstacles=1", "map_cells", "up to 10,000 cells"),
        ("width=6&height=6&obstacles=37", "map_obstacles", "0 to 36"),
        ("width=6&height=6&obstacles=36&connected=true", "map_centre", "at most 35"),
        ("width=6&height=6&obstacles=1&tile=inf", "map_gap", "gap < tile"),
        ("width=6&height=6&obstacles=1&min_height=4", "map_heights", "min_height <= max_height"),
        ("width=6&height=6&obstacles=1&far_colour=red", "map_colour", "far_colour must"),
        ("width=6&height=6", ANY, "obstacles"),
    ],
)
def test_impossible_maps(site, query, reason, message):
    response = site.http.get(f"/v1/maps?{query}")
    assert (response.status_code, response.json["reason"]) == (400, reason)
    assert message in response.json["message"]
