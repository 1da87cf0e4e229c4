"""A set through restarts and failing storage."""

import random

import pytest

from paizhuo.server.errors import StorageDownError
from tests.server.harness import on_both_databases
from tests.server.set_tools import (
    DICE,
    closures,
    final_table,
    friends,
    nothing_runs,
    play_round,
    shown,
)
from tests.server.test_room_faults import lose_the_answer
from tests.server.visitor import Visitor, seated

pytestmark = [on_both_databases, pytest.mark.usefixtures("location")]
AFTER_ONE = [2, -1, -1]


@pytest.fixture
def site(make_site):
    return make_site(**DICE)


@pytest.fixture
def restart(make_site):
    """Crash, and bring these players back."""

    def restarted(players):
        site = make_site(**DICE)
        return site, [Visitor(site, player.token) for player in players]

    return restarted


@pytest.fixture(params=["in a round", "between rounds"])
def second_round(site, request):
    players = friends(site, turn_seconds=600)
    play_round(players, 1, 0, 0)
    for player in players if request.param == "in a round" else ():
        player.ok("ready")
    return players


def test_a_restart_keeps_the_totals_a_left_seat_and_the_vote(site, second_round, restart):
    proposer, other, leaver = second_round
    proposer.ok("dissolve")
    leaver.ok("leave")
    site.wait(100)
    site, (proposer, other, leaver) = restart(second_round)
    assert (leaver.hello["code"], other.state["seats"][2]["left"]) == ("", True)
    fields = "set", "round", "totals", "proposer", "agreed", "vote_seconds"
    assert shown(other, *fields) == (1, 2, AFTER_ONE, 0, [0, 2], 200)
    site.wait(200.1)
    assert final_table(other) == ("dissolved", 1, [(2, 1), (-1, 2), (-1, 2)])
    assert nothing_runs(restart([])[0])


def test_a_vote_that_ran_out_while_the_server_was_down_can_still_be_refused(
    site, second_round, restart
):
    second_round[0].ok("dissolve")
    site.clock.elapsed += 1000
    site, players = restart(second_round)
    assert shown(players[1], "vote_seconds") == 30
    site.wait(29)
    players[1].ok("vote", agree=False)
    site, players = restart(players)
    assert players[0].error("dissolve") == "too_soon"


def test_a_crash_just_after_a_rounds_end_loses_nothing(site, restart, monkeypatch):
    players = friends(site, 2)
    for number in range(2):
        players[2].ok("ready")
        play_round(players[:2], 1, 0)
        write = site.database.write

        def last_write(*arguments, write=write, site=site, **options):
            write(*arguments, **options)
            site.set_writable(False)
            raise StorageDownError("the server dies here")

        monkeypatch.setattr(site.database, "write", last_write)
        players[0].inbox.clear()
        assert players[2].error("act", turn=players[2].state["turn"], action="0") == "storage_down"
        assert players[0].pushes("result") == players[0].pushes("set_result") == []
        site, players = restart(players)
        assert [result["missed"] for result in players[0].pushes("result")] == [True]
        assert shown(players[0], "totals") == ([0, 0, 0] if number else AFTER_ONE)
    assert final_table(players[0]) == ("complete", 2, [(4, 1), (-2, 2), (-2, 2)])


def test_a_round_whose_end_went_unanswered_counts_once(site, monkeypatch):
    players = friends(site)
    play_round(players[:2], 1, 0)
    lose_the_answer(monkeypatch, site)
    assert players[2].error("act", turn=1, action="0") == "storage_down"
    assert shown(players[0], "totals") == [0, 0, 0]
    players[2].ok("act", turn=1, action="0")
    assert shown(players[0], "round", "totals") == (2, AFTER_ONE)


@pytest.mark.parametrize("crash", [True, False])
def test_a_round_whose_start_went_unanswered_is_dealt_once(site, restart, monkeypatch, crash):
    players = friends(site, 2)
    play_round(players, 1, 0, 0)
    for player in players[:2]:
        player.ok("ready")
    lose_the_answer(monkeypatch, site)
    players[2].ok("ready")
    assert players[0].state["phase"] == "waiting"
    if crash:
        site, players = restart(players)
    site.wait(2)
    play_round(players, 1, 0, 0)
    assert players[0].pushes("set_result")[0]["matches"] == [1, 2]
    assert site.sql("SELECT count(*) FROM matches") == [(2,)]


def test_a_round_that_could_not_start_does_when_storage_is_back(site):
    players = friends(site, 2)
    play_round(players, 1, 0, 0)
    site.set_writable(False)
    for player in players:
        player.ok("ready")
    site.wait(5)
    assert players[0].state["phase"] == "waiting"
    site.set_writable(True)
    site.wait(2)
    assert players[0].state["view"]["number"] == 1
    play_round(players, 1, 0, 0)
    assert final_table(players[0]) == ("complete", 2, [(4, 1), (-2, 2), (-2, 2)])


def test_no_vote_is_shown_or_passes_while_storage_is_down(site, second_round):
    proposer, refuser, _ = second_round
    site.set_writable(False)
    assert proposer.error("dissolve") == refuser.error("leave") == "storage_down"
    assert shown(refuser, "proposer") == -1
    site.set_writable(True)
    proposer.ok("dissolve")
    site.wait(297)
    site.set_writable(False)
    assert refuser.error("vote", agree=False) == "storage_down"
    site.wait(6)
    assert (closures(refuser), shown(refuser, "proposer")) == ([], 0)
    site.set_writable(True)
    site.wait(20)
    refuser.ok("vote", agree=False)
    assert shown(proposer, "refuser") == 1


def test_a_vote_and_a_leaving_that_went_unanswered_are_found_stored(
    site, second_round, monkeypatch
):
    proposer, other, leaver = second_round
    lose_the_answer(monkeypatch, site)
    assert proposer.error("dissolve") == "storage_down"
    site.wait(2)
    lose_the_answer(monkeypatch, site)
    assert leaver.error("leave") == "storage_down"
    site.wait(2)
    assert (shown(other, "agreed"), leaver.closed) == ([0, 2], 1001)
    site.wait(290)
    lose_the_answer(monkeypatch, site)
    site.wait(6.5)
    assert closures(other) == []
    site.wait(1)
    assert (final_table(other)[:2], closures(other)) == (("dissolved", 1), ["dissolved"])
    assert nothing_runs(site)


def test_a_room_that_is_closed_while_storage_is_down_gives_its_table_later(site, second_round):
    site.set_writable(False)
    site.rooms[second_round[0].state["code"]].shut()
    site.wait(5)
    assert (closures(second_round[0]), second_round[0].pushes("set_result")) == (["operator"], [])
    site.set_writable(True)
    site.wait(2)
    assert final_table(second_round[0])[:2] == ("operator", 1)
    assert nothing_runs(site)


def test_a_player_who_was_deleted_while_no_server_ran_has_left(site, second_round, restart):
    site.sql("UPDATE users SET deleted = true WHERE id = ?", second_round[2].id)
    site, players = restart(second_round[:2])
    for _ in range(2):
        play_round(players, 0, 0)
        site.wait(1)
    assert [s["left"] for s in players[0].pushes("set_result")[0]["seats"]] == [False, False, True]


def test_a_set_whose_options_have_lost_their_meaning_is_ended(site, second_round, restart):
    for table in "matches", "waiting_rooms":
        site.sql(f"""UPDATE {table} SET options = '{{"seats":3,"turn_seconds":9}}'""")
    site, players = restart(second_round)
    assert final_table(players[0])[:2] == ("game_failed", 1)
    assert nothing_runs(site)


def test_a_room_that_was_stored_without_the_options_plays_single_matches(site, restart):
    players = seated(site, "dice", 3, ready=False)
    site.sql("""UPDATE waiting_rooms SET options = '{"seats":3,"turn_seconds":9}'""")
    site, players = restart(players)
    play_round(players, 1, 0, 0)
    assert (players[0].pushes("set"), players[0].profile()["coins"]) == ([], 1020)


def test_whatever_fails_each_total_is_the_sum_of_the_results(site, restart, monkeypatch):
    chance, players = random.Random(1), friends(site, 5)
    results, tables = {}, {}
    while not tables:
        player, luck = chance.choice(players), chance.random()
        if luck < 0.2:
            lose_the_answer(monkeypatch, site)
        elif luck < 0.3:
            site.set_writable(False)
        kind = chance.choice(["act", "ready"] * 6 + ["dissolve", "vote", "vote"])
        action = str(chance.randrange(10))
        reply = player.ask(kind, turn=player.state["turn"], action=action, agree=False)
        assert reply.get("code") != "internal"
        site.wait(chance.choice([0, 0, 2]))
        monkeypatch.undo()
        site.set_writable(True)
        results |= {push["match"]: push["seats"] for push in players[0].pushes("result")}
        tables |= {push["set"]: push for push in players[0].pushes("set_result")}
        if not tables and chance.random() < 0.05:
            site, players = restart(players)
    (table,) = tables.values()
    assert table["matches"] == sorted(results)
    assert len(results) == 5 or table["reason"] == "dissolved"
    assert [seat["total"] for seat in table["seats"]] == [
        sum(seats[position]["score"] for seats in results.values()) for position in range(3)
    ]
