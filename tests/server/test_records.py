"""A player's public record."""

import pytest

from paizhuo.server.store.pruning import prune
from tests.server.harness import on_both_databases
from tests.server.set_tools import DICE, friends, play_round
from tests.server.test_arcade import act, alone
from tests.server.visitor import Visitor, call, matched, play_out


def record(site, player):
    return call(site, None, "GET", f"players/{player.id}/record")


def counts(site, player):
    return [(g["matches"], g["wins"], g["losses"]) for g in record(site, player)["games"]]


@on_both_databases
def test_it_counts_finished_matches_and_outlasts_pruning(make_site):
    site = make_site(**DICE)
    players = friends(site, 5, count=2, bots=1)
    assert record(site, players[0])["games"] == []
    for digits in (1, 0), (2, 1), (1, 5), (9, 0):
        play_round(players, *digits)
        site.wait(1.1)
    for player in players:
        player.ok("ready")
    for player in players:
        player.ok("dissolve")  # which voids the running round
    assert [counts(site, player) for player in players] == [[(4, 3, 1)], [(4, 1, 2)]]
    before = record(site, players[0])
    assert (before["games"][0]["rating"], before["games"][0]["rated"]) == (1500, False)
    assert list(prune(site.database, site.clock.wall() + 1))
    assert record(site, players[0]) == before


@on_both_databases
def test_it_has_coins_ratings_and_unassisted_bests(site):
    player, *_ = players = matched(site, "thirteen", 4)
    seat = play_out(site, players)["seats"][player.state["you"]]
    player.ok("leave")
    for difficulty, hinted in (1, False), (2, True):
        player.ok("create", game="drop2048", options={"difficulty": difficulty})
        player.ok("ready")
        if hinted:
            player.ok("hint")
        act(player, *["drop"] * 4, "quit")
        player.ok("leave")
    best = player.pushes("result")[1]["seats"][0]["score"]
    assert best > 0
    card_game = {"game": "thirteen", "matches": 1, "rating": 1500 + seat["rating"], "rated": True}
    card_game |= {"wins": int(seat["score"] > 0), "losses": int(seat["score"] < 0), "bests": []}
    arcade = {"game": "drop2048", "matches": 2, "wins": 0, "losses": 0, "rating": 0, "rated": False}
    assert record(site, player) == {
        "user_id": player.id,
        "name": seat["name"],
        "coins": 1000 + seat["coins"],
        "games": [card_game, arcade | {"bests": [{"board": "drop2048-1", "score": best}]}],
    }


@on_both_databases
def test_deletion_ends_it_even_in_a_match(site):
    player = alone(site)
    act(player, "quit")
    player.ok("ready")
    player.call("DELETE", "me")
    site.wait(2)
    assert record(site, player)["code"] == "no_player"
    assert (site.rooms, site.sql("SELECT * FROM tallies")) == ({}, [])


@pytest.mark.parametrize(
    ("who", "code"), [(1, "no_player"), (999, "no_player"), (0, "malformed"), ("me", "malformed")]
)
def test_bots_and_strangers_have_none(site, who, code):
    assert Visitor(site).call("GET", f"players/{who}/record")["code"] == code
