"""Grace periods, and what may wait for what."""

import threading

import gevent
import pytest

from paizhuo.server.loop import Loop
from paizhuo.server.store import matches
from tests.server.visitor import Visitor, awaited, play_out, seated


def restarted(make_site):
    """Return a server just started on a match of two, the first of whom has acted."""
    first, second = seated(make_site(), "thirteen", 2, options={"seats": 2})
    first.play()
    return make_site(away_seconds=0), first.token, second.token


def deserters(result):
    return [seat["deserted"] for seat in result["seats"]]


def test_a_grace_period_ends_with_its_match(make_site):
    site, *tokens = restarted(make_site)
    first, second = (Visitor(site, token) for token in tokens)
    play_out(site, [first, second])
    for player in (first, second):
        player.ok("ready")
    first.play()
    first.drop()
    assert deserters(play_out(site, [second])) == [True, False]


@pytest.mark.parametrize("crowded", [True, False])
def test_a_grace_period_starts_once_players_can_get_in(make_site, crowded):
    site, _, token = restarted(make_site)
    player = Visitor(site, token)
    for _ in range(2):
        site.wait(20)
        if crowded:
            site.parts.venue.presence.note_kept_out()
    assert deserters(play_out(site, [player])) == [not crowded, False]


@pytest.mark.parametrize(
    ("events", "fined"),
    [("drop crowd", False), ("crowd drop", True), ("drop crowd wait", True), ("leave crowd", True)],
)
def test_nobody_is_fined_whom_the_server_may_have_kept_out(make_site, events, fined):
    site = make_site(away_seconds=0)
    first, second = seated(site, "thirteen", 2, options={"seats": 2})
    first.play()
    steps = {
        "drop": first.drop,
        "leave": lambda: first.ok("leave"),
        "crowd": site.parts.note_kept_out,
        "wait": lambda: site.wait(30),
    }
    for event in events.split():
        steps[event]()
        site.wait(1)
    assert deserters(play_out(site, [second])) == [fined, False]


def test_readers_at_once_all_get_a_fresh_rank_list(site):
    site.totals()
    newcomer = site.player()
    readers = [gevent.spawn(site.parts.app.test_client().get, "/rank/rank.json") for _ in "ab"]
    for reader in readers:
        assert newcomer.id in [row["player_id"] for row in reader.get().json]


def test_ticks_give_way_to_a_crowd_at_the_door(site):
    bidder = awaited(seated(site, options={"turn_seconds": 6}))
    site.wait(0.5)
    site.parts.venue.presence.note_kept_out()
    site.wait(3)
    assert [tick["seconds_left"] for tick in bidder.pushes("tick")] == [4, 3]


def test_lobby_chat_reaches_a_crowd_a_few_at_a_time_and_in_order(site):
    first, second, *crowd = (Visitor(site) for _ in range(100))
    first.ok("chat", channel="lobby", text="one")
    assert 0 < sum(bool(player.pushes("chat")) for player in crowd) < 50
    second.ok("chat", channel="lobby", text="two")
    late = Visitor(site)
    site.wait(0.1)
    for player in (first, second, *crowd):
        assert [line["text"] for line in player.pushes("chat")] == ["one", "two"]
    assert not late.pushes("chat")


def test_pipelined_requests_keep_their_order_and_hurry_no_commit(site, monkeypatch):
    hasty, *others = [awaited(seated(site)) for _ in range(3)]
    commits, add_steps = [], matches.add_steps
    monkeypatch.setattr(
        matches, "add_steps", lambda *given: commits.append(len(given[2])) or add_steps(*given)
    )
    others[0].post("act", turn=1, action="bid 1")
    posted = [hasty.post("act", turn=1, action="bid 1")]
    posted += [hasty.post(kind) for kind in ["ping", "hint"] * 10]
    others[1].post("act", turn=1, action="bid 1")
    assert (commits, hasty.reading) == ([], False)
    site.wait(0.01)
    assert (commits, hasty.reading) == ([3], True)
    assert [m["id"] for m in hasty.inbox if m.get("id", 0) >= posted[0]] == posted


def test_a_slow_commit_shows_nothing_and_costs_no_seat_its_time(site, monkeypatch):
    first, second = seated(site, "thirteen", 2, options={"seats": 2})
    action, release, add_steps = first.best_action(), threading.Event(), matches.add_steps
    monkeypatch.setattr(matches, "add_steps", lambda *given: release.wait() and add_steps(*given))
    site.clock.hurried = True
    try:
        asked = first.post("act", **action)
        site.clock.advance(70)
        assert second.ok("ping")
        assert not any(message.get("id") == asked for message in first.inbox)
        assert second.state["view"]["submitted"] == [False, False]
    finally:
        release.set()
        site.clock.hurried = False
    site.wait(1)
    assert first.answer(asked)["type"] == "ok"
    assert (second.to_act, second.state["seconds_left"]) == (True, 60)


def test_paced_work_takes_turns_with_everything_else(monkeypatch):
    monkeypatch.setattr("paizhuo.server.loop._SLICE_SECONDS", -1)
    loop, done = Loop(), []

    def work(name):
        for _ in loop.paced(range(3)):
            done.append(name)

    gevent.joinall([gevent.spawn(work, name) for name in "ab"])
    assert "".join(done) == "ababab"
