"""The request `add_bot`."""

from tests.server.harness import on_both_databases
from tests.server.set_tools import DICE, friends, play_round
from tests.server.visitor import Visitor, matched, play_out, seated


def bots(player):
    return [seat["bot"] for seat in player.state["seats"]]


def test_each_request_seats_one_bot_and_the_last_starts_the_match(site):
    host, friend = seated(site, "thirteen", 2)
    assert host.state["private"] is True
    friend.ok("add_bot")
    assert (bots(host), host.state["phase"]) == ([False, False, True, False], "waiting")
    host.ok("add_bot")
    assert (bots(friend), friend.state["phase"]) == ([False, False, True, True], "playing")
    assert host.error("add_bot") == "already_playing"
    result = play_out(site, [host, friend])
    assert (result["rated"], len({seat["user_id"] for seat in result["seats"]})) == (False, 4)
    assert host.error("add_bot") == "room_full"
    friend.ok("leave")
    host.ok("add_bot")
    assert (bots(host), host.state["phase"]) == ([False, True, True, True], "waiting")


def test_it_takes_a_seat_in_a_private_room(site):
    (host,) = seated(site, count=1)
    watcher = Visitor(site)
    assert watcher.error("add_bot") == "not_in_room"
    watcher.ok("watch", code=host.state["code"])
    assert watcher.error("add_bot") == "not_in_room"
    (queued,) = matched(site, count=1)
    assert (queued.state["private"], queued.error("add_bot")) == (False, "public_room")
    assert bots(host) == bots(queued) == [False] * 3


def test_a_seat_that_was_left_is_free_only_after_its_set(make_site):
    site = make_site(**DICE)
    stayer, leaver = players = friends(site, 2, count=2)
    play_round(players, 1, 0)
    leaver.ok("leave")
    assert stayer.error("add_bot") == "room_full"
    play_round([stayer], 1)
    site.wait(1.1)
    stayer.ok("add_bot")
    assert bots(stayer) == [False, True]


@on_both_databases
def test_a_restart_keeps_the_bots_and_can_seat_more(make_site):
    (host,) = seated(make_site(**DICE), "dice", 1, options={"seats": 8})
    host.ok("add_bot")
    back = Visitor(make_site(**DICE), host.token)
    assert (back.state["private"], bots(back).count(True)) == (True, 1)
    back.ok("ready")
    for _ in range(6):
        back.ok("add_bot")
    assert (back.state["phase"], bots(back).count(True)) == ("playing", 7)
