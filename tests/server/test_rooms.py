"""Rooms, on a clock that the tests move."""

import pytest

from paizhuo import parse_cards
from paizhuo.server.wire.peer import CloseCode
from tests.server.visitor import Visitor, awaited, matched, play_out, seated


def set_rating(site, player, rating):
    site.sql("INSERT INTO ratings VALUES (?, 'doudizhu', ?)", player.id, rating)


@pytest.mark.parametrize(("game", "count"), [("doudizhu", 3), ("thirteen", 4)])
def test_strangers_play_drop_return_settle_and_play_again(site, game, count):
    players = matched(site, game, count)
    assert len({player.state["code"] for player in players}) == 1
    awaited(players).play()
    before = players[1].state
    players[1].drop()
    assert players[0].state["seats"][1]["online"] is False
    players[1] = Visitor(site, players[1].token)
    assert (players[1].hello["code"], players[1].state["view"]) == (before["code"], before["view"])

    result = play_out(site, players)
    ending = players[0].inbox[-4:]
    assert [message["type"] for message in ending] == ["state", "reveal", "result", "state"]
    assert (ending[0]["to_act"], ending[3]["phase"], len(ending[1]["hands"])) == (
        [],
        "waiting",
        count,
    )
    assert result["rated"]
    assert sum(seat["rating"] for seat in result["seats"]) == 0 != result["seats"][0]["rating"]
    for player, seat, shown in zip(players, result["seats"], ending[3]["seats"], strict=True):
        profile = player.profile()
        assert (
            profile["coins"] == shown["coins"] == 1000 + 10 * seat["score"] == 1000 + seat["coins"]
        )
        assert {"game": game, "rating": 1500 + seat["rating"]} in profile["ratings"]
        assert not shown["ready"]
        player.ok("ready")
    assert play_out(site, players)["match"] == result["match"] + 1


@pytest.mark.parametrize(
    ("game", "count", "fields"),
    [
        ("doudizhu", 3, {}),
        ("doudizhu", 1, {"bots": 2, "options": {"seats": 0, "turn_seconds": 0}}),
        ("thirteen", 2, {"options": {"seats": 2}}),
        ("thirteen", 2, {"bots": 1, "options": {"seats": 3}}),
        ("thirteen", 1, {"bots": 3}),
    ],
)
def test_private_rooms_move_coins_but_not_ratings(site, game, count, fields):
    del site.bots.too_busy
    players = seated(site, game, count, **fields)
    result = play_out(site, players)
    assert not result["rated"]
    assert {seat["rating"] for seat in result["seats"]} == {0}
    assert players[0].profile()["coins"] == 1000 + 10 * result["seats"][0]["score"]
    assert site.sql("SELECT * FROM ratings") == []


def test_a_match_starts_only_when_full_and_all_are_ready(site):
    first, second = seated(site, count=2)
    third = Visitor(site)
    third.ok("join", code=f" {first.state['code'].lower()} ")
    second.ok("ready", ready=False)
    third.ok("ready")
    site.wait(100)
    assert (first.state["phase"], first.state["view"]) == ("waiting", {})
    second.ok("ready")
    assert first.state["phase"] == "playing"
    assert second.error("ready", ready=False) == "already_playing"


def test_thirteen_water_is_one_turn_with_one_clock(site):
    players = seated(site, "thirteen", 4)
    turn = players[0].state["turn"]
    site.wait(10)
    players[2].play()
    state = players[0].state
    assert (state["turn"], state["to_act"], state["seconds_left"]) == (turn, [0, 1, 3], 50)
    site.wait(50)
    assert len(players[0].pushes("result")) == 1


def test_the_clock_ticks_and_then_acts(site):
    players = seated(site, options={"turn_seconds": 4})
    quiet = Visitor(site, ticks=False)
    quiet.ok("watch", code=players[0].state["code"])
    bidder = awaited(players)
    site.wait(3.9)
    assert [tick["seconds_left"] for tick in bidder.pushes("tick")] == [3, 2, 1]
    assert bidder.to_act
    assert not quiet.pushes("tick")
    site.wait(0.2)
    assert (bidder.state["events"][0]["type"], bidder.state["events"][0]["bid"]) == ("bid", 0)
    assert bidder.state["seconds_left"] == 4


def test_a_stale_action_is_refused_and_a_resent_one_applies_once(site):
    players = seated(site)
    bidder = awaited(players)
    turn = bidder.state["turn"]
    assert (
        players[bidder.state["you"] - 1].error("act", turn=turn, action="bid 3") == "not_your_turn"
    )
    assert bidder.error("act", turn=turn + 1, action="bid 3") == "stale_turn"
    assert bidder.error("act", turn=turn, action="bid 4") == "illegal_action"
    twice = [bidder.post("act", turn=turn, action="bid 3") for _ in range(2)]
    site.wait(0.1)
    assert [bidder.answer(each)["type"] for each in twice] == ["ok", "ok"]
    bidder.ok("act", turn=turn, action="bid 3")
    assert bidder.error("act", turn=turn, action="pass") == "stale_turn"
    assert site.sql("SELECT action FROM match_actions") == [("bid 3",)]


def test_a_matchs_last_action_may_be_resent_and_fits_no_later_match(site):
    (player,) = seated(site, "thirteen", 1, bots=3)
    site.wait(2)
    last = player.best_action()
    player.ok("act", **last)
    player.ok("ready")
    player.ok("act", **last)
    assert player.to_act
    assert len(player.pushes("result")) == 1


def test_dropping_means_autoplay_until_the_player_is_back(site):
    players = seated(site)
    gone = awaited(players)
    other, turn, hint = players[gone.state["you"] - 1], gone.state["turn"], gone.best_action()
    gone.drop()
    site.wait(2.9)
    assert (other.state["turn"], other.state["seats"][gone.state["you"]]["autoplay"]) == (
        turn,
        True,
    )
    site.wait(0.2)
    assert site.sql("SELECT action FROM match_actions") == [(hint["action"],)]
    back = Visitor(site, gone.token)
    assert not back.state["seats"][back.state["you"]]["autoplay"]


def test_dropping_again_and_again_wins_no_time(site):
    player = awaited(seated(site))
    for _ in range(11):
        player.drop()
        site.wait(2)
        player = Visitor(site, player.token)
    assert len(site.sql("SELECT * FROM match_actions")) == 1


def test_autoplay_plays_a_whole_match_without_penalty(site):
    (player,) = seated(site, count=1, bots=2)
    player.ok("autoplay", on=True)
    site.wait(200)
    assert not player.pushes("result")[0]["seats"][0]["deserted"]
    assert not player.state["seats"][0]["autoplay"]


def test_a_newer_socket_replaces_the_older(site):
    old = seated(site)[0]
    new = Visitor(site, old.token)
    assert old.closed == CloseCode.REPLACED
    assert old.error("leave") == "hello_first"
    old.drop()
    assert new.state["seats"][0]["online"]
    assert new.profile()["room"] == new.state["code"]


@pytest.mark.parametrize(
    "go", [lambda player: player.ok("leave"), Visitor.drop], ids=["leave", "drop"]
)
def test_deserters_win_nothing_pay_a_penalty_and_free_the_seat(make_site, go):
    site = make_site(away_seconds=0)
    *stayers, deserter = matched(site)
    go(deserter)
    heard = len(deserter.inbox)
    seat = play_out(site, stayers)["seats"][2]
    assert seat["deserted"]
    assert seat["coins"] == min(0, 10 * seat["score"]) - 100
    assert seat["rating"] <= -10
    assert len(deserter.inbox) == heard
    for stayer in stayers:
        stayer.ok("ready")
    while stayers[0].state["seats"][2]["user_id"]:  # a dropped player's seat is kept for a while
        site.wait(1)
    newcomer = Visitor(site)
    newcomer.ok("match", game="doudizhu")
    site.wait(1)
    assert site.clock.now() < 40
    assert newcomer.state["code"] == stayers[0].state["code"]


def test_equals_who_queue_together_share_a_room_and_the_rest_overflow(site):
    players = matched(site, count=7)
    codes = [player.state["code"] for player in players]
    assert [codes.count(code) for code in dict.fromkeys(codes)] == [3, 3, 1]


def test_the_rating_window_widens_with_the_wait(site):
    first, near, far = (Visitor(site) for _ in range(3))
    set_rating(site, near, 1640)
    set_rating(site, far, 2000)
    first.ok("match", game="doudizhu")
    site.wait(2)
    for player in (near, far):
        player.ok("match", game="doudizhu")
    site.wait(1.3)
    assert near.state is None
    site.wait(1)
    assert near.state["code"] == first.state["code"] != far.state["code"]


def test_private_rooms_and_other_games_are_never_matched_into(site):
    (host,) = seated(site, count=1)
    (stranger,), (other,) = matched(site, count=1), matched(site, "thirteen", 1)
    assert len({player.state["code"] for player in (host, stranger, other)}) == 3


def test_bots_fill_a_public_room_which_is_then_unrated(site):
    (player,) = matched(site, count=1)
    site.wait(14)
    assert player.state["phase"] == "waiting"
    site.wait(1)
    assert [seat["bot"] for seat in player.state["seats"]] == [False, True, True]
    assert not play_out(site, [player])["rated"]


def test_leaving_the_queue_and_the_last_to_leave(site):
    player = Visitor(site)
    player.ok("match", game="doudizhu")
    assert player.error("create", game="doudizhu") == "already_in_room"
    player.ok("leave")
    site.wait(5)
    assert player.state is None
    code = player.ok("create", game="doudizhu", bots=1)["code"]
    player.ok("leave")
    assert player.error("join", code=code) == "no_room"


def test_an_idler_in_a_public_room_loses_the_seat(site):
    keen, _, idler = matched(site, count=3)
    play_out(site, [keen, _, idler])
    for player in (keen, _):
        player.ok("ready")
    site.wait(30)
    assert idler.pushes("closed") == [
        {"type": "closed", "code": keen.state["code"], "reason": "not_ready"}
    ]
    assert keen.state["seats"][2]["user_id"] == 0


def test_a_waiting_seat_is_kept_for_a_while_and_nothing_is_left_behind(site):
    host, guest = seated(site, count=2)
    guest.drop()
    site.wait(599)
    assert host.state["seats"][1]["user_id"] == guest.id
    site.wait(1)
    assert host.state["seats"][1]["user_id"] == 0
    host.drop()
    for player in seated(site):
        player.drop()
    site.wait(601)
    assert site.sql("SELECT * FROM waiting_rooms") == site.sql("SELECT * FROM waiting_seats") == []
    places = site.parts.venue.places
    assert not any([site.rooms, places.seated, places.open, places.deserted, site.clock.timers])


def test_a_spectator_sees_no_hand_and_cannot_act(site):
    players, watcher = seated(site), Visitor(site)
    assert watcher.error("join", code=players[0].state["code"]) == "room_full"
    watcher.ok("watch", code=players[0].state["code"])
    assert watcher.error("hint") == watcher.error("act", turn=1, action="pass") == "not_in_room"
    play_out(site, players)
    played = {
        c for s in watcher.pushes("state") for e in s["events"] for c in parse_cards(e["cards"])
    }
    assert {(s["you"], s["view"].get("hand", "")) for s in watcher.pushes("state")} == {(-1, "")}
    assert set(range(54)) - played <= set(
        parse_cards(" ".join(watcher.pushes("reveal")[0]["hands"]))
    )


def test_chat(site):
    speaker, friend = seated(site, count=2)
    outsider = Visitor(site)
    speaker.ok("chat", text="<b>你好</b>", channel="room")
    speaker.ok("chat", text="all", channel="lobby")
    line = {"type": "chat", "channel": "room", "name": speaker.hello["name"], "text": "<b>你好</b>"}
    line |= {"user_id": speaker.id, "time": site.clock.wall(), "earlier": False}
    assert (
        friend.pushes("chat")
        == speaker.pushes("chat")
        == [line, line | {"channel": "lobby", "text": "all"}]
    )
    assert [chat["text"] for chat in outsider.pushes("chat")] == ["all"]
    assert outsider.error("chat", text="hi") == "not_in_room"
    for text in ("", " ", "a\nb", "x" * 201):
        assert speaker.error("chat", text=text) == "malformed"
    assert [speaker.ask("chat", text="hi")["type"] for _ in range(4)] == ["ok"] * 3 + ["error"]


def test_rooms_are_bounded(make_site):
    site = make_site(max_rooms=4)
    player = Visitor(site)
    for _ in range(3):
        player.ok("create", game="doudizhu", bots=2)
        assert player.error("create", game="doudizhu") == "already_in_room"
        player.ok("ready")
        player.ok("leave")
    assert player.error("match", game="doudizhu") == "too_many_rooms"
    seated(site, count=1)
    assert Visitor(site).error("create", game="doudizhu") == "server_full"
    site.wait(600)
    assert player.ok("create", game="doudizhu")["code"]


def test_friends_cannot_farm_rating_by_joining_a_public_rooms_code(site):
    players = [*matched(site, count=1), Visitor(site), Visitor(site)]
    for friend in players[1:]:
        friend.ok("join", code=players[0].state["code"])
        friend.ok("ready")
    assert not play_out(site, players)["rated"]
