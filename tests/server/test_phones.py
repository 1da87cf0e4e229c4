"""A phone drops its socket in a lift, and whenever its owner turns to another app."""

import gevent
import pytest

from paizhuo import format_cards, thirteen
from tests.server.harness import on_both_databases
from tests.server.set_tools import DICE, friends, play_round
from tests.server.visitor import Visitor, awaited, matched, play_out, seated

pytestmark = [on_both_databases, pytest.mark.usefixtures("location")]


def duel(site, turn_seconds=600):
    return seated(site, "thirteen", 2, options={"seats": 2, "turn_seconds": turn_seconds})


def kinds(player):
    return [message["type"] for message in player.inbox]


def second_best(player):
    split = thirteen.suggest(player.state["view"]["hand"])[1]
    return " | ".join(format_cards(row, "wire") for row in split)


def shown_split(player, seat):
    last = [state for state in player.pushes("state") if state["view"]][-1]
    return " | ".join(last["view"]["results"][seat]["rows"])


def let_time_out(site, player, others):
    """Play for the others until this player's turn has come and gone."""
    while not player.to_act:
        awaited(others).play()
    site.wait(20)


@pytest.mark.parametrize(("away", "reason"), [(0.3, ""), (119.9, ""), (120, "away")])
def test_only_two_minutes_away_is_deserting_and_the_ending_waits(site, away, reason):
    winner, loser = duel(site)
    winner.play()
    winner.drop()
    site.wait(away)
    loser.ok("act", turn=1, action="forfeit")
    result = loser.pushes("result")[0]
    seat = result["seats"][0]
    expected = (True, -100, 100) if reason else (False, 10 * seat["score"], 0)
    assert (seat["deserted"], seat["coins"], seat["fine"], seat["reason"]) == (*expected, reason)

    back = Visitor(site, winner.token)
    assert kinds(back) == ["ok", "reveal", "result", "state"]
    assert back.inbox[1] == loser.pushes("reveal")[0] | {"missed": True}
    assert back.inbox[2] == result | {"missed": True}
    assert back.hello["code"] == loser.state["code"]
    assert (
        kinds(Visitor(site, winner.token)) == kinds(Visitor(site, loser.token)) == ["ok", "state"]
    )


def test_only_time_away_on_end_counts(site):
    player, other = duel(site)
    player.play()
    for _ in range(3):
        player = Visitor(site, player.token)
        player.drop()
        site.wait(100)
    assert not play_out(site, [other])["seats"][0]["deserted"]


def test_a_restart_starts_the_time_away_again(make_site):
    site = make_site()
    site.wait(1000)
    away, other = duel(site)
    away.play()
    site = make_site()
    other = Visitor(site, other.token)
    site.wait(119)
    assert not play_out(site, [other])["seats"][0]["deserted"]


def test_an_ending_sent_into_a_dead_line_comes_again_even_after_a_restart(make_site):
    site = make_site()
    players = matched(site, "thirteen", 4)
    players[1].in_a_lift = True
    result = play_out(site, players)
    site = make_site()
    assert kinds(Visitor(site, players[0].token)) == ["ok"]
    still_in_it = Visitor(site, players[1].token, hello=False)
    still_in_it.in_a_lift = True
    still_in_it.ok("hello", token=players[1].token)
    assert Visitor(site, players[1].token).pushes("result") == [result | {"missed": True}]
    assert kinds(Visitor(site, players[1].token)) == ["ok"]


def test_a_match_that_ends_during_hello_is_told_once(site, monkeypatch):
    player, other = duel(site)
    player.play()
    player.drop()
    endings, action = site.parts.venue.endings, other.best_action()
    read = endings.missed

    def end_it_meanwhile(*arguments):
        missed = read(*arguments)
        if other.to_act:
            other.post("act", **action)
            while other.to_act:
                gevent.sleep(0.001)
        return missed

    monkeypatch.setattr(endings, "missed", end_it_meanwhile)
    site.clock.hurried = True
    back = Visitor(site, player.token, hello=False)
    back.post("hello", token=player.token)
    while not back.pushes("state"):
        site.clock.advance(0)
    site.clock.hurried = False
    assert kinds(back) == ["ok", "reveal", "result", "state"]


def test_someone_who_left_learns_of_the_fine_if_they_ask(site):
    leaver, other = duel(site)
    leaver.ok("leave")
    play_out(site, [other])
    assert kinds(Visitor(site, leaver.token)) == ["ok"]  # it would take that for its next match's
    seat = Visitor(site, leaver.token, left_matches=True).pushes("result")[0]["seats"][0]
    assert (seat["fine"], seat["reason"]) == (100, "left")
    assert other.call("GET", "matches")["matches"][0]["seats"][0] == seat | {"bot": False}


@pytest.mark.parametrize("asks", [True, False])
def test_someone_who_left_and_is_still_connected_is_told_at_once_and_once(site, asks):
    first, other = duel(site)
    leaver = Visitor(site, first.token, left_matches=asks)
    leaver.ok("leave")
    result = play_out(site, [other]) | {"missed": True}
    again = Visitor(site, leaver.token, left_matches=True)
    told = [leaver.pushes("result"), again.pushes("result")]
    assert told == ([[result], []] if asks else [[], [result]])


def test_someone_who_left_a_set_is_told_only_of_that_round(make_site):
    site = make_site(**DICE)
    stayer, first = friends(site, count=2)
    leaver = Visitor(site, first.token, left_matches=True)
    leaver.ok("leave")
    for _ in range(2):
        play_round([stayer], 1)
        site.wait(1.1)
    assert [len(player.pushes("result")) for player in (stayer, leaver)] == [2, 1]


def test_a_slow_reload_does_not_cost_a_thirteen_water_hand(site):
    player, other = duel(site, 60)
    player.ok("draft", **player.best_action())
    other.play()
    player.drop()
    site.wait(29)
    back = Visitor(site, player.token)
    assert (back.to_act, back.state["seconds_left"]) == (True, 31)
    back.drop()
    site.wait(29.5)
    assert not other.pushes("result")
    site.wait(1)
    assert not other.pushes("result")[0]["seats"][0]["deserted"]


@pytest.mark.parametrize(("turn_seconds", "autoplay", "waited"), [(10, False, 10), (60, True, 3)])
def test_the_deadline_and_autoplay_cut_that_wait_short(site, turn_seconds, autoplay, waited):
    player, other = duel(site, turn_seconds)
    player.ok("autoplay", on=autoplay)
    player.drop()
    other.play()
    site.wait(waited - 0.5)
    assert not other.pushes("result")
    site.wait(1)
    assert other.pushes("result")


def test_an_arcade_score_counts_after_a_short_drop(site):
    (player,) = seated(site, "drop2048", 1, options={"turn_seconds": 60})
    for _ in range(4):
        player.ok("act", turn=player.state["turn"], action="drop")
    score = player.state["view"]["score"]
    player.drop()
    site.wait(70)
    assert Visitor(site, player.token).pushes("result")[0]["seats"][0]["score"] == score > 0
    assert player.call("GET", "leaderboards/drop2048-1")["places"][0]["value"] == score


def test_two_timeouts_in_a_row_turn_autoplay_on_and_an_action_turns_it_off(site):
    players = seated(site)
    awaited(players).ok("act", turn=1, action="bid 3")
    idler = next(player for player in players if not player.to_act)
    others = [player for player in players if player is not idler]

    def autoplay():
        return others[0].state["seats"][idler.state["you"]]["autoplay"]

    def act():
        while not idler.to_act:
            awaited(others).play()
        idler.play()

    let_time_out(site, idler, others)
    act()
    let_time_out(site, idler, others)
    assert not autoplay()
    let_time_out(site, idler, others)
    assert autoplay()
    act()
    assert not autoplay()
    assert site.sql("SELECT position FROM match_seats WHERE autoplay") == []


def test_a_late_action_turns_autoplay_off_but_one_sent_again_does_not(site):
    player = awaited(players := seated(site))
    site.wait(20)
    bidder = awaited(players)
    bidder.ok("act", turn=2, action="bid 1")
    for each, turn, action in (player, 1, "pass"), (bidder, 2, "bid 1"):  # a timeout passed too
        each.ok("autoplay")
        each.ok("act", turn=turn, action=action)
    assert [p.state["seats"][p.state["you"]]["autoplay"] for p in (player, bidder)] == [False, True]


@pytest.mark.parametrize("when", ["waiting", "playing", "storage is down"])
def test_autoplay_survives_a_restart(make_site, when):
    site = make_site(bot_seconds=5)
    players = seated(site, ready=when != "waiting")
    site.set_writable(when != "storage is down")
    players[1].ok("autoplay")
    site.set_writable(True)
    site.wait(1.5)
    for player in players:
        player.ok("ready")
    site = make_site()
    back = [Visitor(site, player.token) for player in players]
    assert [seat["autoplay"] for seat in back[2].state["seats"]] == [False, True, False]
    while not back[1].to_act:
        awaited(back).play()
    turn = back[1].state["turn"]
    site.wait(1)
    assert back[1].state["turn"] == turn + 1


@pytest.mark.parametrize("how", ["timeout", "drop", "restart"])
def test_the_last_legal_draft_is_submitted_or_else_the_first_hint(make_site, how):
    site = make_site()
    drafter, idler = duel(site, 60)
    hint, draft, heard = idler.best_action()["action"], second_best(drafter), len(idler.inbox)
    drafter.ok("draft", **drafter.best_action())
    drafter.ok("draft", turn=1, action=draft)
    for action in hint, "forfeit", "":
        assert drafter.error("draft", turn=1, action=action) == "illegal_action"
    assert drafter.error("draft", turn=2, action=draft) == "stale_turn"
    assert len(idler.inbox) == heard
    if how == "drop":
        drafter.drop()
    elif how == "restart":
        site = make_site()
        drafter, idler = (Visitor(site, player.token) for player in (drafter, idler))
    site.wait(91)
    assert [shown_split(idler, seat) for seat in (0, 1)] == [draft, hint]


def test_other_games_take_no_drafts(site):
    assert awaited(seated(site)).error("draft", turn=1, action="pass") == "illegal_action"


@pytest.mark.parametrize("restart", [False, True])
def test_a_private_room_waits_ten_minutes_for_its_host(make_site, restart):
    site = make_site()
    host = Visitor(site)
    fields = {"options": {"seats": 3, "turn_seconds": 7}, "bots": 1, "tier": "bronze"}
    code = host.ok("create", game="thirteen", **fields)["code"]
    host.drop()
    site = make_site() if restart else site
    site.wait(599)
    friend = Visitor(site)
    friend.ok("join", code=code)
    back = Visitor(site, host.token)
    assert (back.hello["code"], back.state["you"], back.state["base"]) == (code, 0, 20)
    for player in back, friend:
        player.ok("ready")
    assert (back.state["seconds_left"], back.state["seats"][1]["bot"]) == (7, True)


def test_a_private_room_goes_on_between_matches_and_then_ends(make_site):
    site = make_site()
    players = duel(site)
    play_out(site, players)
    code, turn = players[0].state["code"], players[0].state["turn"]
    players[0].ok("leave")
    site = make_site()
    assert Visitor(site, players[0].token).hello["code"] == ""
    back = Visitor(site, players[1].token)
    assert (back.state["code"], back.state["you"], back.state["turn"]) == (code, 1, turn)
    back.drop()
    site.wait(600)
    assert Visitor(site).error("join", code=code) == "no_room"
    assert make_site().rooms == {}


def test_a_friend_may_take_the_seat_of_one_who_has_gone(site):
    host, gone = seated(site, "thirteen", 2, ready=False, options={"seats": 2})
    gone.drop()
    friend = Visitor(site)
    site.wait(29)
    assert friend.error("join", code=host.state["code"]) == "room_full"
    site.wait(1)
    friend.ok("join", code=host.state["code"])
    assert Visitor(site, gone.token).hello["code"] == ""


def test_a_room_made_while_storage_is_down_is_stored_afterwards(make_site):
    site = make_site()
    host = Visitor(site)
    site.set_writable(False)
    code = host.ok("create", game="doudizhu")["code"]
    site.set_writable(True)
    site.wait(2)
    assert list(make_site().rooms) == [code]


def test_recent_chat_comes_back(site):
    speaker, friend = seated(site, count=2)
    for number in range(22):
        site.wait(1)
        speaker.ok("chat", text=f"line {number}")
    said = [line | {"earlier": True} for line in friend.pushes("chat")]
    speaker.ok("chat", text="to all", channel="lobby")
    watcher = Visitor(site)
    watcher.ok("watch", code=speaker.state["code"])
    back = Visitor(site, friend.token)
    assert back.pushes("chat") == watcher.pushes("chat") == said[2:]
    assert kinds(back)[:3] == ["ok", "state", "chat"]
    stranger = Visitor(site, lobby_history=True)
    site.wait(1)
    assert [(line["text"], line["earlier"]) for line in stranger.pushes("chat")] == [
        ("to all", True)
    ]


def test_rooms_that_wait_for_their_hosts_keep_nobody_out(make_site):
    site = make_site(max_rooms=2)
    hosts = [Visitor(site) for _ in range(5)]
    for host in hosts[:4]:
        host.ok("create", game="doudizhu")
        host.drop()
    assert hosts[4].error("create", game="doudizhu") == "server_full"
    site.wait(600)
    assert hosts[4].ok("create", game="doudizhu")
    assert site.parts.venue.places.idle == set()
