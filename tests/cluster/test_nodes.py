"""Two nodes in this process, on a real PostgreSQL and Redis, each with a clock that tests move."""

import time
from contextlib import closing

import gevent
import pytest

from paizhuo.server.players.guesses import FAILED_LOGINS_PER_NAME
from paizhuo.server.rooms.neighbours import Neighbours
from tests.server.harness import START, Site, data, refusal
from tests.server.visitor import Visitor, awaited, call, play_out, seated
from tests.studio.tools import TOKEN, admin

GOING_AWAY, REPLACED, UNAUTHORIZED, BANNED = 1001, 4000, 4001, 4004


class Pair:
    def __init__(self, database, redis, **settings):
        self.a, self.b = (
            Site(database, redis=redis, public_url=f"http://{name}", room_bot_fill=None, **settings)
            for name in "ab"
        )
        self.wait(1)

    def wait(self, seconds, *sites):
        """Those that are left out are frozen."""
        for _ in range(round(seconds * 4)):
            for site in sites or (self.a, self.b):
                site.wait(0.25)

    def until(self, truth):
        """News comes from Redis in its own time."""
        for _ in range(200):
            if truth():
                return
            time.sleep(0.01)
            for site in (self.a, self.b):
                site.wait(0.05)
        raise AssertionError("it never happened")


@pytest.fixture
def pair(postgres, redis):
    pair = Pair(postgres.empty(), redis.empty())
    yield pair
    pair.a.close()
    pair.b.close()


def greet(site, player):
    reply = Visitor(site, player.token, hello=False).ask("hello", token=player.token)
    return reply.get("url") or reply["code"]


def in_a_public_room(pair):
    """Until its match starts, only Redis knows of it."""
    player = Visitor(pair.a)
    player.ok("match", game="thirteen")
    pair.wait(2.5)
    return player


def test_a_player_is_sent_to_their_seat_and_to_a_room(pair):
    waiting, playing = seated(pair.a, count=1, ready=False)[0], seated(pair.a)[0]
    stranger = Visitor(pair.b)
    for player in (waiting, playing):
        assert greet(pair.b, player) == "http://a"
        assert Visitor(pair.b, player.token, hello=False).profile()["room"] == player.state["code"]
        for kind in ("join", "watch"):
            reply = stranger.ask(kind, code=player.state["code"].lower())
            assert (reply["code"], reply["url"]) == ("wrong_node", "http://a")
    assert [stranger.error("join", code=code) for code in ("NOSUCH", "\x00")] == ["no_room"] * 2
    stranger.ok("create", game="doudizhu")
    assert stranger.error("join", code=waiting.state["code"]) == "already_in_room"
    waiting.ok("leave")
    assert greet(pair.b, waiting) == ""


def test_a_block_a_mute_and_a_ban_reach_a_socket_on_another_node(postgres, redis):
    pair = Pair(postgres.empty(), redis.empty(), admin_token=TOKEN)
    with closing(pair.a), closing(pair.b):
        pair.b.parts._survey._neighbours = Neighbours()  # a cannot answer while its clock stands
        player, rude = seated(pair.a, count=2, ready=False)
        call(pair.b, player.token, "PUT", f"me/blocks/{rude.id}")
        pair.wait(1.25)
        rude.ok("chat", text="unheard")
        assert (len(rude.pushes("chat")), player.pushes("chat")) == (1, [])
        admin(pair.b, "PUT", f"players/{rude.id}/mute")
        pair.wait(1.25)
        assert rude.error("chat", text="more") == "muted"
        admin(pair.b, "PUT", f"players/{rude.id}/ban")
        pair.wait(1.25)
        assert (rude.closed, player.state["seats"][1]["user_id"]) == (BANNED, 0)


def test_a_dead_nodes_match_goes_on_within_the_lease(pair):
    players = seated(pair.a)
    for _ in range(5):
        resent = awaited(players), awaited(players).best_action()
        resent[0].ok("act", **resent[1])
    pair.wait(4, pair.b)
    assert greet(pair.b, players[0]) == "room_moving"
    pair.wait(2.25, pair.b)
    back = [Visitor(pair.b, player.token) for player in players]
    assert [player.state["view"] for player in back] == [p.state["view"] for p in players]
    back[resent[0].state["you"]].ok("act", **resent[1])
    assert not any(seat["deserted"] for seat in play_out(pair.b, back)["seats"])


def test_an_assisted_seat_stays_so_on_the_next_node(pair):
    (player,) = seated(pair.a, "drop2048", 1)
    player.ok("hint")
    pair.wait(6.25, pair.b)
    back = Visitor(pair.b, player.token)
    back.ok("act", turn=back.state["turn"], action="quit")
    assert back.pushes("result")[0]["seats"][0]["assisted"]
    assert pair.b.sql("SELECT * FROM high_scores") == []


def test_the_next_node_can_seat_bots_that_were_made_after_it_started(pair):
    (host,) = seated(pair.a, "thirteen", 1, options={"seats": 8, "extra_suits": 4})
    pair.wait(6.25, pair.b)
    back = Visitor(pair.b, host.token)
    for _ in range(7):
        back.ok("add_bot")
    assert [seat["bot"] for seat in back.state["seats"]] == [False] + [True] * 7


@pytest.mark.parametrize("request_kind", ["act", "leave"])
def test_a_frozen_node_that_wakes_cannot_write(pair, request_kind):
    players, idle = seated(pair.a), Visitor(pair.a)
    stale = awaited(players)
    pair.wait(7, pair.b)
    assert pair.a.http.get("/healthz").json["database"] == "lease_lost"
    before = pair.b.sql("SELECT * FROM match_seats"), pair.b.sql("SELECT * FROM match_actions")
    assert stale.error(request_kind, turn=1, action="bid 3") == "room_moving"
    assert (
        pair.b.sql("SELECT * FROM match_seats"),
        pair.b.sql("SELECT * FROM match_actions"),
    ) == before
    assert [player.closed for player in players] == [GOING_AWAY] * 3
    assert not any(player.pushes("closed") for player in players)

    pair.wait(2)
    assert (idle.closed, greet(pair.a, stale)) == (GOING_AWAY, "http://b")
    assert greet(pair.b, seated(pair.a)[0]) == "http://a"  # it has a lease again


def test_a_frozen_node_that_wakes_starts_no_match_for_a_player_who_has_moved_on(pair):
    (player,) = seated(pair.a, "thirteen", 1, ready=False, bots=3)
    pair.wait(10, pair.b)
    moved = Visitor(pair.b, player.token)
    moved.ok("leave")
    moved.ok("create", game="thirteen", bots=3)
    moved.ok("ready")
    player.post("ready")  # it has lain in the socket since the freeze
    pair.wait(1)
    play_out(pair.b, [moved])
    pair.wait(35)
    assert pair.b.sql("SELECT count(*) FROM match_seats WHERE deserted") == [(0,)]
    assert pair.b.sql("SELECT code FROM matches") == [(moved.state["code"],)]
    assert pair.b.sql("SELECT code FROM waiting_rooms") == [(moved.state["code"],)]


def test_an_outage_of_the_database_ends_no_lease(pair):
    players = seated(pair.a)
    for site in (pair.a, pair.b):
        site.set_writable(False)
    pair.wait(12)
    pair.b.set_writable(True)
    pair.wait(3)
    pair.a.set_writable(True)
    pair.wait(5)
    assert greet(pair.b, players[0]) == "http://a"
    assert Visitor(pair.a, players[0].token).state["view"] == players[0].state["view"]


def test_a_node_that_is_cut_off_sends_its_players_to_the_others(pair):
    players = seated(pair.a)
    pair.a.set_writable(False)
    pair.wait(3)
    assert players[0].closed is None
    pair.wait(4)
    assert players[0].closed == GOING_AWAY
    assert Visitor(pair.b, players[0].token).state["view"] == players[0].state["view"]


def test_a_running_match_comes_before_a_forgotten_waiting_seat(pair, redis):
    player = in_a_public_room(pair)
    player.drop()
    redis.empty()
    player = Visitor(pair.b, player.token)
    code = player.ok("create", game="thirteen", bots=3)["code"]
    player.ok("ready")
    pair.wait(1)
    assert greet(pair.a, player) == "http://b"
    pair.b.node.drain()
    pair.wait(1, pair.a)
    back = Visitor(pair.a, player.token)
    assert list(pair.a.rooms) == [back.hello["code"]] == [code]
    assert not play_out(pair.a, [back])["seats"][0]["deserted"]


def test_a_node_that_wakes_to_find_its_place_taken_stops(pair, redis, monkeypatch):
    monkeypatch.setattr("paizhuo.server.store.lease.LEASE_SECONDS", 0.3)
    frozen, pair.a = pair.a, Site(pair.a.path, redis=redis.url, public_url="http://a")
    monkeypatch.undo()
    beating = gevent.spawn(lambda: [(pair.a.wait(1), gevent.sleep(0.05)) for _ in range(20)])
    frozen.wait(1)
    beating.get()
    frozen.close()
    assert ["another server has the --public-url" in str(e) for e in frozen.superseded] == [True]
    assert pair.a.http.get("/healthz").json["database"] == "ok"


def test_draining_stores_what_is_pending_and_hands_over_at_once(pair):
    players = seated(pair.a)
    bidder = awaited(players)
    pending = bidder.post("act", turn=1, action="bid 1")
    gevent.spawn(pair.a.clock.advance, 0)
    pair.a.node.drain()
    assert (bidder.answer(pending)["type"], bidder.closed) == ("ok", GOING_AWAY)
    assert greet(pair.a, Visitor(pair.b)) == "room_moving"
    health = pair.a.http.get("/healthz")
    assert (health.status_code, health.json["status"]) == (503, "draining")
    pair.wait(1, pair.b)
    assert Visitor(pair.b, bidder.token).state["view"] == bidder.state["view"]


def test_equals_who_queue_on_two_nodes_meet_in_one_room(pair):
    players = [Visitor(site) for site in (pair.a, pair.b, pair.b)]
    for player in players:
        player.ok("match", game="doudizhu")
    pair.wait(2.25)
    assert [player.pushes("moved") for player in players[1:]] == [
        [{"type": "moved", "url": "http://a"}]
    ] * 2
    assert [len(site.http.get("/v1/rooms").json["rooms"]) for site in (pair.a, pair.b)] == [1, 1]
    for player in players[1:]:
        player.drop()
        Visitor(pair.a, player.token).ok("match", game="doudizhu")
    pair.wait(0.25)
    assert [seat["user_id"] for seat in players[0].state["seats"]] == [p.id for p in players]


def test_the_time_in_the_queue_goes_with_the_player(pair):
    host, far = Visitor(pair.a), Visitor(pair.b)
    pair.a.sql("INSERT INTO ratings VALUES (?, 'doudizhu', 1650)", far.id)
    host.ok("match", game="doudizhu")
    pair.wait(2.25)
    far.ok("match", game="doudizhu")
    pair.wait(1.75)
    assert far.pushes("moved")
    arrived = Visitor(pair.a, far.token)
    arrived.ok("match", game="doudizhu")
    pair.wait(0.25)
    assert arrived.state["code"] == host.state["code"]


def test_lobby_chat_and_one_socket_a_player(pair):
    speaker, near, far = Visitor(pair.a), Visitor(pair.a), Visitor(pair.b)
    speaker.ok("chat", text="大家好", channel="lobby")
    pair.until(lambda: far.pushes("chat"))
    assert far.pushes("chat") == near.pushes("chat") == speaker.pushes("chat")

    newer = Visitor(pair.b, near.token)
    newest = Visitor(pair.a, near.token)  # before either node has heard of the other's
    pair.until(lambda: newer.closed)
    assert (near.closed, newer.closed, newest.closed) == (REPLACED, REPLACED, None)


def test_an_emptied_redis_is_filled_again(pair, redis):
    waiting, playing = in_a_public_room(pair), seated(pair.a)
    stranger = Visitor(pair.b)
    redis.empty()
    assert stranger.error("join", code=waiting.state["code"]) == "storage_down"
    assert greet(pair.b, playing[0]) == "http://a"
    pair.wait(1)
    assert stranger.error("join", code=waiting.state["code"]) == "wrong_node"


def test_without_redis_play_goes_on_and_health_says_so(pair, redis):
    players, queued = seated(pair.a), Visitor(pair.a)
    redis.stop()
    try:
        queued.ok("match", game="thirteen")
        assert play_out(pair.a, players)["seats"]
        pair.wait(3)
        assert queued.state["phase"] == "waiting"
        data(pair.a.player().post("/game/open"))
        health = pair.a.http.get("/healthz")
        assert (health.status_code, health.json["redis"], health.json["database"]) == (
            503,
            "down",
            "ok",
        )
        assert pair.a.http.get("/healthz?only=database").status_code == 200
    finally:
        redis.start()
    pair.wait(3)
    assert pair.a.http.get("/healthz").json == {"status": "ok", "database": "ok", "redis": "ok"}
    assert greet(pair.b, queued) == "http://a"


def test_rate_limits_count_across_nodes(pair):
    pair.a.player("alice")
    wrong = {"username": "alice", "password": "wrong"}
    for number in range(int(FAILED_LOGINS_PER_NAME.split()[0])):
        assert refusal((pair.a, pair.b)[number % 2].http.post("/auth/login", json=wrong)) == 1005
    assert refusal(pair.b.http.post("/auth/login", json=wrong), "too many") == 5000


def test_a_table_that_both_nodes_find_due_settles_once(pair, monkeypatch):
    alice = pair.a.player()
    game = alice.play()
    pair.a.sql("UPDATE users SET score = 1000")
    tables = pair.b.parts.tables
    monkeypatch.setattr(tables, "_due", lambda *_: ([game["id"]], False))  # as read a moment before
    pair.wait(3, pair.a)
    settled = pair.a.totals()
    tables.run_due()
    assert pair.b.totals() == settled != dict.fromkeys(settled, 1000)


def test_pages_may_reach_every_node(pair):
    policy = pair.a.http.get("/").headers["Content-Security-Policy"]
    assert "connect-src 'self' ws://a ws://b;" in policy


def test_a_submission_that_one_node_could_not_store_keeps_its_seat_on_the_other(pair):
    alice = pair.a.player()
    game = alice.open()
    pair.wait(58)
    pair.a.set_writable(False)
    assert refusal(alice.submit(game), "try again") == 5000
    pair.until(lambda: pair.b.sql("SELECT max(deadline) FROM fuzhou_seats")[0][0] > START + 62)
    pair.wait(5, pair.b)
    alice.site = pair.b
    assert data(alice.submit(game)) == {"msg": "Success"}


@pytest.mark.parametrize("how", ["sign out", "password", "delete"])
def test_a_socket_is_closed_from_another_node_even_without_redis(pair, how):
    token = pair.a.player().token
    visitor = Visitor(pair.a, token)
    for site in pair.a, pair.b:
        site.node.cluster._redis._resting_until = float("inf")
    if how == "password":
        login = {"name": "alice", "password": "new", "old_password": "secret"}
        call(pair.b, pair.b.player().token, "PUT", "me/login", **login)
    else:
        call(pair.b, token, "DELETE", "sessions" if how == "sign out" else "me")
    pair.wait(1)
    assert visitor.closed == UNAUTHORIZED


@pytest.mark.parametrize("drained", [True, False])
def test_a_waiting_room_and_autoplay_are_handed_over(pair, drained):
    (host,) = seated(pair.a, count=1, ready=False)
    players, code = seated(pair.a), host.state["code"]
    players[1].ok("autoplay")
    host.drop()
    friend = Visitor(pair.b)
    if drained:
        pair.a.node.drain()
    else:
        pair.wait(4, pair.b)
        assert greet(pair.b, host) == friend.error("join", code=code) == "room_moving"
    pair.wait(4, pair.b)
    friend.ok("join", code=code)
    assert Visitor(pair.b, host.token).state["seats"][1]["user_id"] == friend.id
    assert Visitor(pair.b, players[1].token).state["seats"][1]["autoplay"]
    if not drained:  # it wakes, and must not bring its copy back
        pair.wait(3)
        assert (pair.a.rooms, greet(pair.a, host)) == ({}, "http://b")


def test_a_missed_ending_and_the_lobbys_chat_are_told_by_any_node(pair):
    leaver, other = seated(pair.a, "thirteen", 2, options={"seats": 2})
    leaver.ok("leave")
    other.ok("chat", text="bye", channel="lobby")
    result = play_out(pair.a, [other])
    listener = Visitor(pair.b)
    pair.until(lambda: listener.pushes("chat"))
    back = Visitor(pair.b, leaver.token, lobby_history=True, left_matches=True)
    assert back.pushes("result") == [result | {"missed": True}]
    assert [line["text"] for line in back.pushes("chat")] == ["bye"]


def test_the_queue_sends_a_player_only_to_their_own_tier(pair):
    Visitor(pair.a).ok("match", game="doudizhu", tier="bronze")
    pair.wait(3)
    same, other = Visitor(pair.b), Visitor(pair.b)
    same.ok("match", game="doudizhu", tier="bronze")
    other.ok("match", game="doudizhu")
    pair.wait(3)
    assert [bool(player.pushes("moved")) for player in (same, other)] == [True, False]
