"""A set goes from node to node."""

from contextlib import closing

import pytest

from tests.cluster.test_nodes import GOING_AWAY, Pair, greet
from tests.server.set_tools import DICE, final_table, friends, play_round, shown
from tests.server.visitor import Visitor


@pytest.fixture
def pair(postgres, redis):
    pair = Pair(postgres.empty(), redis.empty(), **DICE)
    with closing(pair.a), closing(pair.b):
        yield pair


@pytest.mark.parametrize("in_a_round", [True, False])
@pytest.mark.parametrize("how", ["drain", "freeze"])
def test_a_set_and_its_vote_are_handed_over(pair, how, in_a_round):
    players = friends(pair.a, 2)
    play_round(players, 1, 0, 0)
    for player in players * in_a_round:
        player.ok("ready")
    players[0].ok("dissolve")
    assert greet(pair.b, players[0]) == "http://a"
    if how == "drain":
        pair.a.node.drain()
    pair.wait(7, pair.b)
    if how == "freeze":  # it wakes, and can change nothing
        assert players[1].error("vote", agree=False) == "room_moving"
    assert players[1].closed == GOING_AWAY

    players = [Visitor(pair.b, player.token) for player in players]
    assert shown(players[1], "round", "totals", "agreed") == (2, [2, -1, -1], [0])
    assert 290 < shown(players[1], "vote_seconds") < 295
    players[1].ok("vote", agree=False)
    play_round(players, 1, 0, 0)
    assert players[0].pushes("result")[-1]["match"] == 2
    assert final_table(players[0]) == ("complete", 2, [(4, 1), (-2, 2), (-2, 2)])


def test_a_frozen_node_that_wakes_deals_no_round_and_ends_no_set(pair):
    tables = [friends(pair.a, count=1, bots=1) for _ in range(2)]
    for players in tables:
        play_round(players, 1)
    pair.wait(1)
    pair.wait(7, pair.b)
    (keen,), (other,) = tables
    keen.post("ready")
    pair.a.rooms[other.state["code"]].shut()
    pair.wait(2)
    assert pair.b.sql("SELECT count(*) FROM matches") == [(2,)]
    for player in keen, other:
        assert shown(Visitor(pair.b, player.token), "round", "totals") == (2, [1, -1])


def test_a_node_that_was_cut_off_does_not_end_a_set_that_another_has_taken(pair):
    players = friends(pair.a)
    play_round(players, 1, 0, 0)
    pair.a.set_writable(False)
    pair.wait(0.5)
    pair.a.rooms[players[0].state["code"]].shut()
    pair.wait(7)
    pair.a.set_writable(True)
    pair.a.node.lease.take()
    pair.wait(2)
    assert pair.b.sql("SELECT reason FROM sets") == [("",)]
    assert shown(Visitor(pair.b, players[0].token), "round") == 2
