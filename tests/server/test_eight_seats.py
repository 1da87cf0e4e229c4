"""Tables of eight, and the two bots that they add to the house."""

import pytest

from paizhuo.server.store import ledger
from tests.server.dice import Dice
from tests.server.harness import data, on_both_databases
from tests.server.set_tools import DICE, name, play_round
from tests.server.visitor import Visitor, matched, seated

FIRST = ["bot-plum", "bot-orchid", "bot-bamboo", "bot-lotus", "bot-pine"]


def with_seven_bots(site):
    (player,) = seated(site, "dice", 1, bots=7, options={"seats": 8})
    return player, [seat["name"] for seat in player.state["seats"] if seat["bot"]]


@on_both_databases
def test_one_player_plays_seven_bots_through_a_restart(make_site, location):
    site = make_site(**DICE)
    seated(site, "dice", 1, bots=5, options={"seats": 6})
    assert site.sql("SELECT count(*) FROM users WHERE is_bot") == [(5,)]
    player, bots = with_seven_bots(site)
    assert bots == [*FIRST, "bot-maple", "bot-willow"]
    site = make_site(**DICE)
    player = Visitor(site, player.token)
    name(player, 1)
    site.wait(1)
    assert [seat["coins"] for seat in player.pushes("result")[0]["seats"]] == [70, *[-10] * 7]
    site = make_site(**DICE)
    assert [seat["bot"] for seat in Visitor(site, player.token).state["seats"]].count(True) == 7
    assert with_seven_bots(site)[1] == bots
    assert site.database.read(ledger.books).add_up
    assert Visitor(site).error("create", game="dice", bots=8, options={"seats": 8}) == "bad_option"


@pytest.mark.parametrize("taken", ["bot-maple", "B0T-maple"])
def test_a_new_bot_takes_no_players_name_nor_one_like_it(make_site, taken):
    site = make_site(**DICE)
    owner = site.player(taken)
    *first, renamed, last = with_seven_bots(site)[1]
    assert (first, last) == (FIRST, "bot-willow")
    assert renamed.startswith("bot-")
    assert renamed != "bot-maple"
    assert site.player(taken).id == owner.id


def test_the_fuzhou_api_knows_only_the_first_five_bots(make_site):
    with_seven_bots(make_site(**DICE))
    site = make_site(bot_fill=0, **DICE)
    player = site.player()
    games = [data(player.get(f"/history/{player.play()['id']}")) for _ in range(7)]
    assert {seat["name"] for game in games for seat in game["detail"]} == {"alice", *FIRST}
    ranked = [row["name"] for row in site.http.get("/rank/rank.json").json]
    assert sorted(name for name in ranked if name.startswith("bot-")) == sorted(FIRST)


def test_the_queue_seats_eight_and_rates_them_or_fills_up_with_bots(make_site, monkeypatch):
    monkeypatch.setattr(Dice, "seat_count", classmethod(lambda *_: 8))
    monkeypatch.setattr(Dice, "new_setup", classmethod(lambda *_: {"seats": 8}))
    site = make_site(**DICE)
    players = sorted(matched(site, "dice", 8), key=lambda player: player.state["you"])
    play_round(players, *range(8))
    seats = players[0].pushes("result")[0]["seats"]
    assert [seat["rating"] for seat in seats] == [-14, -10, -6, -2, 2, 6, 10, 14]
    assert [seat["coins"] for seat in seats] == list(range(-280, 281, 80))
    (alone,) = matched(site, "dice", 1)
    site.wait(20)
    assert (alone.state["phase"], len(alone.state["to_act"])) == ("playing", 1)
