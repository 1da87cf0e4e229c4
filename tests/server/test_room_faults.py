"""Bad messages, broken games, failing storage and restarts."""

import json
import logging

import pytest
from hypothesis import given
from hypothesis import strategies as st

from examples.high_card import HighCard
from paizhuo.server.errors import StorageDownError
from paizhuo.server.store import matches
from paizhuo.server.wire.peer import CloseCode
from paizhuo.server.wire.requests import TYPES
from tests.server.harness import logged, on_both_databases
from tests.server.visitor import Visitor, awaited, matched, play_out, seated

pytestmark = [on_both_databases, pytest.mark.usefixtures("location")]


@pytest.mark.parametrize(
    ("text", "request_id", "code"),
    [
        ("", 0, "malformed"),
        ("[" * 4000, 0, "malformed"),
        ('["ping"]', 0, "malformed"),
        ('{"type":"ping"}', 0, "malformed"),
        ('{"type":"ping","id":1e99}', 0, "malformed"),
        ('{"id":9}', 9, "malformed"),
        ('{"type":"chat","id":9,"text":"\\ud83d"}', 9, "malformed"),
        ('{"type":"act","id":9,"turn":"1","action":"pass"}', 9, "malformed"),
        ('{"type":"chat","id":9,"text":"a","channel":"all"}', 9, "malformed"),
        ('{"type":"dance","id":9}', 9, "unknown_type"),
        ('{"type":"hello","id":9,"token":""}', 9, "already_hello"),
        ('{"type":"match","id":9,"game":"go"}', 9, "unknown_game"),
        ('{"type":"create","id":9,"game":"doudizhu","bots":3}', 9, "bad_option"),
        ('{"type":"create","id":9,"game":"doudizhu","options":{"seats":2}}', 9, "bad_option"),
        ('{"type":"create","id":9,"game":"thirteen","options":{"seats":5}}', 9, "bad_option"),
        ('{"type":"watch","id":9,"code":"?"}', 9, "no_room"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_message_gets_one_error_and_nobody_else_notices(site, text, request_id, code):
    sender, other, _ = seated(site)
    sender.inbox.clear()
    other.inbox.clear()
    sender.conversation.receive(text)
    site.wait(0)
    assert [(m["type"], m["id"], m["code"]) for m in sender.inbox] == [("error", request_id, code)]
    assert other.inbox == []


def test_hello_comes_first_and_soon(site):
    silent, impostor, polite = Visitor(site, hello=False), Visitor(site, hello=False), Visitor(site)
    assert silent.error("ping") == "hello_first"
    assert impostor.error("hello", token="guess") == "bad_token"
    site.wait(10)
    assert [v.closed for v in (silent, impostor, polite)] == [4002, 4001, None]
    assert polite.ok("ping")["time"] == site.clock.wall()


def test_too_frequent_messages_are_refused_and_a_flood_is_closed(site):
    player = Visitor(site)
    codes = [player.ask("ping").get("code") for _ in range(100)]
    assert (codes[:59], codes[59:], player.closed) == ([None] * 59, ["rate_limited"] * 41, None)
    site.wait(1)
    player.ok("ping")
    for _ in range(200):
        player.post("ping")
    assert player.closed == CloseCode.FLOODING


def test_fast_play_is_never_limited(site):
    players = seated(site)
    for _ in range(8):
        play_out(site, players)
        for player in players:
            player.ok("ready")
    assert len(players[0].pushes("result")) == 8


values = st.sampled_from(
    ["doudizhu", "thirteen", "pass", "bid 3", "lobby", 0, 1, 2, True, {"seats": 2}]
)
FIELDS = [
    "token",
    "game",
    "bots",
    "options",
    "code",
    "ready",
    "turn",
    "action",
    "on",
    "text",
    "channel",
]
noise = st.dictionaries(st.sampled_from(FIELDS), values | st.text() | st.integers() | st.none())
moves = st.sampled_from([*TYPES, "play", "play", "join", "ready", "wait", "return"])


@given(script=st.lists(st.tuples(st.integers(0, 3), moves, st.none() | noise), max_size=60))
def test_fuzzed_sessions_get_one_answer_each_and_break_nothing(site, caplog, script):
    players = [*seated(site), Visitor(site)]
    code = players[0].state["code"]
    for number, kind, fields in script:
        player = players[number]
        if kind == "wait":
            site.wait(11)
        elif kind == "return":
            player.drop()
            players[number] = Visitor(site, player.token)
        elif kind == "play":
            hint = player.ask("hint")
            if hint["type"] == "ok":
                player.ask("act", turn=player.state["turn"], action=hint["actions"][0])
        else:
            usual = {"game": "doudizhu", "code": code, "bots": 1, "text": "hi"}
            assert player.ask(kind, **usual if fields is None else fields).get("code") != "internal"
    for player in players:
        player.drop()
    site.wait(2000)
    assert not caplog.records
    assert site.rooms == site.parts.venue.places.seated == {}
    ledger = "SELECT coalesce(sum(coins), 0) FROM match_seats WHERE user_id = users.id"
    assert site.sql(f"SELECT id FROM users WHERE coins != 1000 + ({ledger})") == []


def test_actions_of_many_rooms_share_a_commit_and_are_answered_after_it(site, monkeypatch):
    bidders = [awaited(seated(site)) for _ in range(5)]
    posted = [bidder.post("act", turn=bidder.state["turn"], action="bid 1") for bidder in bidders]
    commits, add_steps = [], matches.add_steps

    def spy(db, node, steps):
        heard = [m for b in bidders for m in b.inbox if m.get("id") == b.last_id or m.get("events")]
        commits.append((len(steps), heard))
        return add_steps(db, node, steps)

    monkeypatch.setattr(matches, "add_steps", spy)
    site.wait(0.01)
    assert commits == [(5, [])]
    assert {bidder.answer(n)["type"] for bidder, n in zip(bidders, posted, strict=True)} == {"ok"}


def test_an_action_that_is_not_stored_is_not_acknowledged_or_shown(site):
    players = seated(site)
    bidder = awaited(players)
    view, action = bidder.state["view"], {"turn": bidder.state["turn"], "action": "bid 3"}
    site.set_writable(False)
    assert bidder.error("act", **action) == bidder.error("leave") == "storage_down"
    site.wait(2)
    assert bidder.error("act", **action) == "storage_down"
    assert bidder.ok("autoplay", on=False)
    assert (bidder.state["view"], bidder.to_act) == (view, True)
    assert site.http.get("/healthz").json == {
        "status": "down",
        "database": "down",
        "redis": "unused",
    }
    site.set_writable(True)
    bidder.ok("act", **action)
    assert play_out(site, players)["seats"]


def lose_the_answer(monkeypatch, site):
    """The next commit happens, but its sender hears only that the connection broke."""
    write = site.database.write

    def commit_and_fail(*arguments, **options):
        write(*arguments, **options)
        monkeypatch.undo()
        raise StorageDownError("the answer was lost")

    monkeypatch.setattr(site.database, "write", commit_and_fail)


def test_an_action_whose_commit_went_unanswered_counts_once(site, monkeypatch):
    players = seated(site)
    bidder, action = awaited(players), {"turn": 1, "action": "bid 1"}
    lose_the_answer(monkeypatch, site)
    assert bidder.error("act", **action) == "storage_down"
    bidder.ok("act", **action)
    assert site.sql("SELECT action FROM match_actions") == [("bid 1",)]
    assert play_out(site, players)["seats"]


def test_a_settlement_whose_commit_went_unanswered_is_announced_once(site, monkeypatch):
    first, last = seated(site, "thirteen", 2, options={"seats": 2})
    first.play()
    action = last.best_action()
    lose_the_answer(monkeypatch, site)
    assert last.error("act", **action) == "storage_down"
    site.wait(5)
    (result,) = last.pushes("result")
    assert (
        last.profile()["coins"]
        == last.state["seats"][1]["coins"]
        == 1000 + result["seats"][1]["coins"]
    )
    assert last.ok("act", **action)


def test_a_start_whose_commit_went_unanswered_leaves_no_second_match(site, monkeypatch):
    (player,) = seated(site, "thirteen", 1, ready=False, bots=3)
    lose_the_answer(monkeypatch, site)
    player.ok("ready")
    site.wait(2)
    assert play_out(site, [player])["match"] == 2
    assert site.sql("SELECT id FROM matches WHERE ended_at IS NULL") == []
    assert [
        match["match"]
        for match in site.http.get("/v1/matches", headers={"X-Auth-Token": player.token}).json[
            "matches"
        ]
    ] == [2]


def test_a_player_who_drops_while_storage_is_down_has_time_to_return(site):
    (player,) = seated(site, "thirteen", 1, bots=3)
    site.set_writable(False)
    player.drop()
    site.wait(20)
    site.set_writable(True)
    site.wait(20)
    assert not play_out(site, [Visitor(site, player.token)])["seats"][0]["deserted"]


def test_a_restart_resumes_with_fresh_clocks_and_time_to_return(make_site):
    site = make_site()
    players = matched(site)
    for _ in range(9):
        resent = awaited(players), awaited(players).best_action()
        resent[0].ok("act", **resent[1])
    site.wait(15)
    site = make_site()
    site.wait(25)
    returned = [Visitor(site, player.token) for player in players]
    for old, new in zip(players, returned, strict=True):
        assert [new.state[k] for k in ("code", "turn", "view")] == [
            old.state[k] for k in ("code", "turn", "view")
        ]
        assert new.state["seconds_left"] >= 20
    returned[resent[0].state["you"]].ok("act", **resent[1])
    result = play_out(site, returned)
    assert result["rated"]
    assert not any(seat["deserted"] for seat in result["seats"])
    assert make_site().rooms == {}


def test_after_a_restart_a_deserter_stays_one_and_the_slow_to_return_are_excused(make_site):
    site = make_site()
    deserter, away, keen = seated(site, "thirteen", options={"seats": 3})
    away.play()
    deserter.ok("leave")
    site = make_site()
    assert Visitor(site, deserter.token).hello["code"] == ""
    result = play_out(site, [Visitor(site, keen.token)])
    assert [seat["deserted"] for seat in result["seats"]] == [True, False, False]


def test_a_match_whose_game_is_missing_waits_for_it(make_site):
    plugin = {"game": ["examples.high_card:HighCard"]}
    players = seated(make_site(**plugin), "high_card", 2)
    assert Visitor(make_site(), players[0].token).state is None
    site = make_site(**plugin)
    assert play_out(site, [Visitor(site, player.token) for player in players])["match"] == 1


@pytest.mark.parametrize(
    ("method", "fault"),
    [
        *((name, None) for name in ("new_setup", "apply", "view", "hints", "scores", "reveal")),
        ("timeout_action", lambda *_: "nonsense"),
        ("scores", lambda _: [0.5]),
        ("view", lambda *_: {"hand": object()}),
    ],
)
def test_a_bug_in_a_game_closes_that_room_only(make_site, monkeypatch, caplog, method, fault):
    site = make_site(game=["examples.high_card:HighCard"])
    healthy, victims = seated(site), seated(site, "high_card", 2, ready=False)
    monkeypatch.setattr(HighCard, method, fault or (lambda *_: {}["the hidden $A"]))
    for victim in victims:
        victim.ask("ready")
    victims[0].ask("hint")
    site.wait(100)
    assert [victim.pushes("closed")[0]["reason"] for victim in victims] == ["game_failed"] * 2
    assert victims[0].ok("create", game="doudizhu")
    assert play_out(site, healthy)["seats"]
    assert site.sql("SELECT * FROM match_seats WHERE match_id = 2 AND score IS NOT NULL") == []
    assert "room failed" in logged(caplog)
    assert "$A" not in logged(caplog)
    assert [room.rules.name for room in make_site().rooms.values()] == ["doudizhu"] * 2


def test_logs_are_json_with_no_secret_and_metrics_count(site, caplog):
    caplog.set_level(logging.INFO)
    players = seated(site)
    players[0].error("act", turn=0, action="$A")
    before = site.http.get("/metrics").text
    play_out(site, players)
    assert [list(json.loads(line)) for line in logged(caplog).splitlines()] == [
        ["time", "level", "event", "match", "game"]
    ]
    actions = len(site.sql("SELECT * FROM match_actions"))
    assert 'paizhuo_rooms{phase="playing"} 1.0' in before
    for line in (
        "paizhuo_sockets 3.0",
        'paizhuo_rooms{phase="waiting"} 1.0',
        f"paizhuo_actions_total {actions}.0",
        f"paizhuo_action_seconds_count {actions}.0",
        'paizhuo_socket_errors_total{code="stale_turn"} 1.0',
    ):
        assert line in site.http.get("/metrics").text


def test_a_bot_whose_thread_is_stuck_plays_its_first_hint(site):
    site.bots.too_busy, site.bots.run = lambda: False, lambda work, done: None
    (player,) = seated(site, "thirteen", 1, bots=3)
    player.play()
    site.wait(3.9)
    assert player.state["to_act"] == [1, 2, 3]
    site.wait(0.2)
    assert player.pushes("result")


def test_a_commit_that_can_never_work_costs_only_its_own_room(site, monkeypatch):
    *healthy, doomed = [awaited(seated(site)) for _ in range(3)]
    add_steps = matches.add_steps

    def refuse_one(db, node, rows):
        assert 3 not in [match_id for match_id, _, _ in rows]
        return add_steps(db, node, rows)

    monkeypatch.setattr(matches, "add_steps", refuse_one)
    posted = [player.post("act", turn=1, action="bid 1") for player in (*healthy, doomed)]
    site.wait(0.01)
    assert (doomed.answer(posted[2])["code"], len(doomed.pushes("closed"))) == ("internal", 1)
    assert [player.answer(player.last_id)["type"] for player in healthy] == ["ok", "ok"]
    assert site.sql("SELECT id FROM matches WHERE ended_at IS NULL ORDER BY id") == [(1,), (2,)]


def test_a_match_goes_on_from_what_a_lagging_replica_has(site):
    players = seated(site)
    for _ in range(5):
        awaited(players).play()
    site.sql("DELETE FROM match_actions WHERE number > 2")
    assert awaited(players).error("act", **awaited(players).best_action()) == "stale_turn"
    assert players[0].state["turn"] == 4
    play_out(site, players)
    assert (
        site.http.get("/v1/matches/1").json["frames"][-1]["hands"]
        == (players[0].pushes("reveal")[0]["hands"])
    )


@pytest.mark.parametrize(
    ("tables", "code"), [(["match_seats", "matches"], "room_moving"), (["match_seats"], "internal")]
)
def test_a_match_that_cannot_be_read_back_holds_up_no_other(site, tables, code):
    lost, other = awaited(seated(site)), awaited(seated(site))
    action = {"turn": 1, "action": "bid 1"}
    site.set_writable(False)
    assert lost.error("act", **action) == other.error("act", **action) == "storage_down"
    for table in tables:
        site.sql(f"DELETE FROM {table} WHERE {'id' if table == 'matches' else 'match_id'} = 1")
    site.set_writable(True)
    asked = [player.post("act", **action) for player in (lost, other)]
    site.wait(1)
    assert (lost.answer(asked[0])["code"], other.answer(asked[1])["type"]) == (code, "ok")


def test_a_game_that_eats_its_setup_still_replays(make_site, monkeypatch):
    start = HighCard.__init__
    monkeypatch.setattr(HighCard, "__init__", lambda g, setup: (start(g, setup), setup.clear())[0])
    player, _ = seated(make_site(game=["examples.high_card:HighCard"]), "high_card", 2)
    site = make_site(game=["examples.high_card:HighCard"])
    assert Visitor(site, player.token).state["view"] == player.state["view"]
