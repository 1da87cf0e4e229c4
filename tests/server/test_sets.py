"""Sets of rounds, and the vote to dissolve one."""

import pytest

from paizhuo.server.store.pruning import prune
from tests.server.dice import Dice
from tests.server.harness import logged, on_both_databases
from tests.server.set_tools import (
    DICE,
    closures,
    final_table,
    friends,
    name,
    nothing_runs,
    play_round,
    shown,
)
from tests.server.visitor import Visitor, call, matched, play_out, seated
from tests.studio.tools import TOKEN, admin


@pytest.fixture
def site(make_site):
    return make_site(admin_token=TOKEN, **DICE)


@on_both_databases
def test_a_set_keeps_totals_and_ends_with_shared_places(site, location):
    players = friends(site, count=4)
    watcher = Visitor(site)
    watcher.ok("watch", code=players[0].state["code"])
    assert shown(watcher, "set", "round", "rounds", "totals") == (1, 1, 3, [0, 0, 0, 0])
    play_round(players, 1, 0, 0, 0)
    assert shown(watcher, "round", "totals") == (2, [3, -1, -1, -1])
    play_round(players, 0, 2, 2, 0)
    assert shown(players[1], "round", "totals") == (3, [-1, 3, 3, -5])
    watcher.inbox.clear()
    play_round(players, 0, 0, 0, 0)
    kinds = [push["type"] for push in watcher.inbox[-6:]]
    assert kinds == ["state", "reveal", "result", "set_result", "set", "state"]
    for each in (*players, watcher):
        assert final_table(each) == ("complete", 3, [(-1, 3), (3, 1), (3, 1), (-5, 4)])
    assert {player.profile()["coins"] for player in players} == {1000}
    assert (players[0].state["base"], players[0].pushes("result")[0]["rated"]) == (0, False)

    assert shown(watcher, "set", "round", "totals") == (0, 1, [0, 0, 0, 0])
    play_round(players, 0, 0, 0, 1)
    assert shown(watcher, "set", "round", "totals") == (2, 2, [-1, -1, -1, 3])


@pytest.mark.parametrize(
    ("game", "count", "options"),
    [
        ("doudizhu", 3, {"rounds": 2}),
        ("thirteen", 4, {"rounds": 2}),
        ("high_card", 2, {"rounds": 1, "set_rounds": 2}),
    ],
)
def test_any_game_plays_a_set(site, game, count, options):
    players = seated(site, game, count, options=options)
    first = play_out(site, players)
    for player in players:
        player.ok("ready")
    rounds = zip(first["seats"], play_out(site, players)["seats"], strict=True)
    totals = [total for total, _ in final_table(players[0])[2]]
    assert totals == [one["score"] + other["score"] for one, other in rounds]
    assert sum(totals) == 0


def test_a_game_for_one_plays_a_set_and_each_round_is_offered_to_its_board(site):
    (player,) = seated(site, "drop2048", 1, ready=False, options={"rounds": 2})
    for _ in range(2):
        player.ok("ready")
        for action in ["drop"] * 8 + ["quit"]:
            player.ok("act", turn=player.state["turn"], action=action)
    scores = [result["seats"][0]["score"] for result in player.pushes("result")]
    assert final_table(player) == ("complete", 2, [(sum(scores), 1)])
    assert site.sql("SELECT score FROM high_scores") == [(max(scores),)] != [(0,)]


def test_a_games_own_rounds_keep_their_meaning_and_no_game_is_given_the_sets_options(site):
    player, _ = seated(site, "high_card", 2, options={"rounds": 5})
    assert (len(player.state["view"]["hand"].split()), player.pushes("set")) == (5, [])
    assert friends(site)[0].state["view"]["given"] == ["seats", "turn_seconds"]


def test_other_rooms_hear_nothing_of_sets(site):
    for players in seated(site), matched(site):
        assert players[0].error("dissolve") == "cannot_dissolve"
        assert players[0].error("vote", agree=True) == "cannot_dissolve"
        play_out(site, players)
        assert players[0].pushes("set") == players[0].pushes("set_result") == []
        assert players[0].state["base"] == 10
    assert friends(site, dissolve="off")[0].error("dissolve") == "cannot_dissolve"


def test_a_program_that_has_not_asked_for_sets_hears_what_it_would_in_any_room(site):
    def heard(**options):
        (host,) = seated(site, "dice", 1, ready=False, options={"seats": 2} | options)
        old, watcher = Visitor(site, sets=False), Visitor(site, sets=False)
        old.ok("join", code=host.state["code"])
        watcher.ok("watch", code=host.state["code"])
        for _ in range(2):
            play_round([host, old], 1, 0)
        back = Visitor(site, old.token, sets=False)
        return old, [list(message) for each in (old, watcher, back) for message in each.inbox]

    old, in_a_set = heard(rounds=2)
    assert in_a_set == heard()[1]
    assert final_table(Visitor(site, old.token))[0] == "complete"


@pytest.mark.parametrize(
    "fields",
    [
        {"options": {"rounds": 101}},
        {"options": {"rounds": -1}},
        {"options": {"dissolve": "majority"}},
        {"options": {"set_rounds": 2}},
        {"options": {"rounds": 2}, "tier": "bronze"},
    ],
)
def test_a_bad_set_is_refused(site, fields):
    assert Visitor(site).error("create", game="dice", **fields) == "bad_option"


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ({"rounds": 1, "dissolve": "off"}, [0, 1, 2]),
        ({"rounds": 1}, [0, 1, 2]),
        ({"rounds": 2}, [0, 1, 0]),
    ],
)
def test_a_game_is_told_the_number_of_each_deal_and_the_hosts_seat(make_site, options, numbers):
    site = make_site(**DICE)
    host, guest = friends(site, count=2, ready=False, **options)
    code, newcomer = host.state["code"], Visitor(site)
    host.ok("leave")
    newcomer.ok("join", code=code)
    guest.ok("leave")
    host.ok("join", code=code)
    players, told = [newcomer, host], []
    for _ in numbers:
        site = make_site(**DICE)
        for player in (players := [Visitor(site, player.token) for player in players]):
            player.ok("ready")
        site = make_site(**DICE)
        players = [Visitor(site, player.token) for player in players]
        told.append((players[0].state["view"]["number"], players[0].state["view"]["host"]))
        play_round(players, 0, 0)
    assert told == [(number, 1) for number in numbers]


def test_thirteen_waters_banker_goes_round_a_table_of_eight(site):
    options = {"seats": 8, "extra_suits": 4, "banker": "rotate", "rounds": 9}
    (player,) = seated(site, "thirteen", 1, ready=False, bots=7, options=options)
    bankers = []
    for _ in range(9):
        player.ok("ready")
        bankers.append(player.state["view"]["banker"])
        play_out(site, [player])
    assert bankers == [*range(8), 0]
    assert sum(total for total, _ in final_table(player)[2]) == 0


def test_whoever_is_not_ready_is_dealt_in_after_two_minutes_of_anothers_waiting(site):
    players = keen, slow, _ = friends(site)
    play_round(players, 0, 0, 0)
    site.wait(1000)
    assert (keen.state["phase"], keen.state["seconds_left"]) == ("waiting", 0)
    keen.ok("ready")
    site.wait(100)
    keen.ok("ready", ready=False)
    site.wait(100)
    keen.ok("ready")
    assert slow.state["seconds_left"] == 120
    site.wait(119.9)
    assert slow.state["phase"] == "waiting"
    site.wait(0.2)
    assert slow.to_act


def test_an_absent_seat_is_kept_and_played_and_is_waited_for_only_once(site):
    *present, absent = players = friends(site, 4)
    play_round(players, 0, 0, 3)
    absent.drop()
    site.wait(60)
    assert Visitor(site).error("join", code=absent.state["code"]) == "room_full"
    for player in present:
        player.ok("ready")
    assert present[0].state["seconds_left"] == 60
    site.wait(65)
    play_round(present, 1, 0)
    site.wait(700)
    play_round(present, 1, 0)
    site.wait(2)
    back = Visitor(site, absent.token)
    assert (back.state["you"], shown(back, "round", "totals")) == (2, (4, [1, -5, 4]))
    assert back.profile()["coins"] == 1000


@on_both_databases
@pytest.mark.parametrize("in_a_round", [True, False])
def test_a_seat_that_is_left_is_played_to_the_end_of_the_set(site, location, in_a_round):
    *stayers, leaver = players = friends(site)
    if not in_a_round:
        play_round(players, 1, 0, 0)
    leaver.ok("leave")
    code = stayers[0].state["code"]
    assert leaver.error("join", code=code) == "room_full"
    leaver.set_coins(0)
    while not stayers[0].pushes("set_result"):
        assert stayers[0].state["seats"][2]["left"]
        for player in stayers:
            player.ok("ready")
        assert leaver.profile()["room"] == ""
        if leaver.profile()["coins"] == 0:
            assert leaver.call("POST", "me/relief")["amount"] == 500
        play_round(stayers, 1, 0)
        site.wait(1)
    assert final_table(stayers[0]) == ("complete", 3, [(6, 1), (-3, 2), (-3, 2)])
    assert [s["left"] for s in stayers[0].pushes("set_result")[0]["seats"]] == [False, False, True]
    assert (leaver.pushes("set_result"), leaver.profile()["coins"]) == ([], 500)
    curious = Visitor(site, leaver.token, left_matches=True)
    assert [result["match"] for result in curious.pushes("result")] == [1] * in_a_round
    assert final_table(curious)[0] == "complete"
    curious.ok("join", code=code)


@pytest.mark.parametrize("how", ["leave", "drop"])
def test_a_set_that_everyone_has_gone_from_is_abandoned(site, how):
    players = friends(site)
    play_round(players, 1, 0, 0)
    for player in players:
        player.ok("leave") if how == "leave" else player.drop()
    if how == "drop":
        site.wait(599)
        assert site.rooms
        site.wait(2)
    assert nothing_runs(site)
    back = Visitor(site, players[0].token, left_matches=True)
    assert final_table(back) == ("abandoned", 1, [(2, 1), (-1, 2), (-1, 2)])
    assert back.pushes("set_result")[0]["missed"]
    site.wait(0)
    assert Visitor(site, back.token, left_matches=True).pushes("set_result") == []


def test_a_final_table_that_went_into_a_dead_socket_comes_again(site):
    players = friends(site, 2)
    play_round(players, 1, 0, 0)
    players[0].in_a_lift = True
    play_round(players, 1, 0, 0)
    again = [len(Visitor(site, player.token).pushes("set_result")) for player in players]
    assert again == [1, 0, 0]


def test_a_leavers_record_ends_with_their_last_round(site):
    *stayers, leaver = players = friends(site, 2)
    play_round(players, 1, 0, 0)
    leaver.ok("leave")
    for player in stayers:
        player.ok("ready")
    for player in stayers:
        name(player, 0)
    site.wait(5)
    records = [player.call("GET", f"players/{player.id}/record") for player in players]
    assert [record["games"][0]["matches"] for record in records] == [2, 2, 1]


def test_a_ban_counts_as_being_away_and_a_deletion_as_leaving(site):
    stayer, banned, deleted = players = friends(site, 2)
    play_round(players, 1, 0, 0)
    admin(site, "PUT", f"players/{banned.id}/ban")
    deleted.call("DELETE", "me")
    site.wait(0)
    assert [(s["online"], s["left"]) for s in stayer.state["seats"][1:]] == [
        (False, False),
        (False, True),
    ]
    stayer.ok("ready")
    site.wait(125)
    name(stayer, 1)
    (table,) = stayer.pushes("set_result")
    assert table["seats"][2]["name"].startswith("deleted-")
    assert final_table(stayer)[2] == [(4, 1), (-2, 2), (-2, 2)]


@on_both_databases
def test_history_export_and_pruning_keep_a_sets_rounds_together(make_site, location):
    site = make_site(public_replays=False, **DICE)
    players = player, *_ = friends(site, 2)
    play_round(players, 1, 0, 0)
    assert (
        player.call("GET", "sets/1")["code"] == player.call("GET", "sets/9")["code"] == "no_result"
    )
    play_round(players, 0, 3, 0)
    for listed in (
        player.call("GET", "matches")["matches"][::-1],
        player.call("GET", "me/export")["matches"],
    ):
        assert [(match["set"], match["round"]) for match in listed] == [(1, 1), (1, 2)]
    assert player.call("GET", "matches/2")["frames"][0]["view"]["number"] == 1
    assert [batch.match_ids for batch in prune(site.database, site.clock.wall() + 1)] == [[1, 2]]
    assert player.call("GET", "sets/1") == player.pushes("set_result")[0]
    assert call(site, None, "GET", "sets/1")["code"] == "private_replay"
    assert Visitor(site).call("GET", "sets/1")["code"] == "private_replay"


@on_both_databases
@pytest.mark.parametrize("in_a_round", [True, False])
def test_the_operator_ends_a_set_with_the_rounds_that_are_finished(site, location, in_a_round):
    players = friends(site)
    play_round(players, 1, 0, 0)
    for player in players * in_a_round:
        player.ok("ready")
    admin(site, "DELETE", f"rooms/{players[0].state['code']}")
    site.wait(0)
    assert final_table(players[1]) == ("operator", 1, [(2, 1), (-1, 2), (-1, 2)])
    assert (closures(players[1]), nothing_runs(site)) == (["operator"], True)


@pytest.mark.parametrize(
    ("fitted", "cause"),
    [
        ({"seats": 0}, "Dice.to_act awaits nobody"),
        ({"seats": object()}, "returned a object at ['seats']"),
    ],
)
def test_a_bug_in_the_game_ends_a_set_with_the_rounds_that_are_finished(
    site, monkeypatch, caplog, fitted, cause
):
    (player,) = friends(site, count=1, bots=1)
    play_round([player], 2)
    site.wait(1)
    monkeypatch.setattr(Dice, "for_round", classmethod(lambda cls, setup, number, host: fitted))
    player.ok("ready")
    assert cause in logged(caplog)
    assert final_table(player) == ("game_failed", 1, [(2, 1), (-2, 2)])
    assert (closures(player), nothing_runs(site)) == (["game_failed"], True)


def test_before_the_first_deal_the_host_alone_closes_the_room(site):
    host, guest, _ = friends(site, ready=False)
    assert shown(guest, "host", "dissolvable") == (0, True)
    assert (guest.error("dissolve"), host.error("vote", agree=True)) == (
        "cannot_dissolve",
        "no_vote",
    )
    host.ok("dissolve")
    assert (closures(guest), guest.pushes("set_result")) == (["dissolved"], [])
    assert nothing_runs(site)


@on_both_databases
def test_silence_is_a_yes_after_300_seconds_and_rounds_that_end_meanwhile_count(site, location):
    players = proposer, *agreeing, silent = friends(site, 10, count=4, turn_seconds=600)
    for _ in range(3):
        play_round(players, 1, 0, 0, 0)
    for player in players:
        player.ok("ready")
    proposer.ok("dissolve")
    assert shown(silent, "round", "proposer", "agreed", "vote_seconds") == (4, 0, [0], 300)
    agreeing[0].ok("vote", agree=True)
    agreeing[1].ok("dissolve")
    site.wait(200)
    play_round(players, 1, 0, 0, 0)
    assert shown(silent, "round", "proposer", "agreed", "vote_seconds") == (5, 0, [0, 1, 2], 100)
    for player in players:
        player.ok("ready")
    name(silent, 9)
    site.wait(99.5)
    assert closures(silent) == []
    site.wait(0.5)
    assert final_table(silent) == ("dissolved", 4, [(12, 1), (-4, 2), (-4, 2), (-4, 2)])
    assert [push["type"] for push in silent.inbox[-2:]] == ["set_result", "closed"]
    assert (closures(silent), nothing_runs(site)) == (["dissolved"], True)
    assert site.sql("SELECT * FROM match_seats WHERE deserted") == []
    assert len(silent.call("GET", "matches")["matches"]) == 4


@pytest.mark.parametrize("refuser", [0, 1])
def test_one_no_ends_a_vote_and_the_next_waits_ten_seconds(site, refuser):
    players = friends(site)
    play_round(players, 0, 0, 0)
    players[0].ok("dissolve")
    players[refuser].ok("vote", agree=False)
    fields = "proposer", "agreed", "refuser", "vote_seconds"
    assert shown(players[2], *fields) == (-1, [], refuser, 10)
    site.wait(9.9)
    assert players[2].error("vote", agree=True) == "no_vote"
    assert players[2].error("dissolve") == "too_soon"
    site.wait(400)
    players[2].ok("dissolve")
    assert shown(players[0], *fields) == (2, [2], -1, 300)


def test_bots_and_leavers_agree_and_spectators_have_no_vote(site):
    proposer, other, leaver = friends(site, bots=1)
    watcher = Visitor(site)
    watcher.ok("watch", code=proposer.state["code"])
    proposer.ok("dissolve")
    assert watcher.error("vote", agree=False) == watcher.error("dissolve") == "not_in_room"
    other.ok("vote", agree=True)
    assert shown(watcher, "agreed") == [0, 1, 2]
    leaver.ok("leave")
    assert final_table(watcher) == ("dissolved", 0, [(0, 1)] * 4)
    assert nothing_runs(site)


def test_a_vote_lapses_with_the_last_round(site):
    players = friends(site, 2)
    play_round(players, 0, 0, 0)
    players[1].ok("dissolve")
    play_round(players, 0, 0, 0)
    site.wait(400)
    assert (final_table(players[0])[0], closures(players[0])) == ("complete", [])
    assert shown(players[0], "proposer") == -1


def test_a_single_match_that_can_be_dissolved_moves_no_coins_and_has_no_final_table(site):
    (player,) = friends(site, 1, count=1, bots=2)
    play_round([player], 9)
    site.wait(1)
    player.ok("ready")
    player.ok("dissolve")
    assert [result["seats"][0]["coins"] for result in player.pushes("result")] == [0]
    assert (closures(player), player.pushes("set_result")) == (["dissolved"], [])
    assert nothing_runs(site)


def test_a_proposal_that_comes_after_its_set_closes_nothing(site):
    players = friends(site, 1)
    meant = shown(players[0], "set")
    play_round(players, 1, 2, 3)
    assert players[0].error("dissolve", set=meant) == "cannot_dissolve"
    assert closures(players[1]) == []


def test_sets_that_were_left_keep_a_player_out_only_until_their_rounds_end(site):
    leaver = Visitor(site)
    stayers = [Visitor(site) for _ in range(3)]
    for stayer in stayers:
        options = {"seats": 2, "rounds": 100}
        leaver.ok("join", code=stayer.ok("create", game="dice", options=options)["code"])
        for player in (stayer, leaver):
            player.ok("ready")
        leaver.ok("leave")
    assert leaver.error("create", game="dice") == "too_many_rooms"
    name(stayers[0], 1)
    site.wait(5)
    leaver.ok("create", game="dice")
    for player in (leaver, *stayers):
        player.ok("leave")
    site.wait(60)
    assert nothing_runs(site)
