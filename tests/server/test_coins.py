"""Coins add up, tiers keep their bounds, and ratings cannot be farmed."""

from math import floor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paizhuo.server.rooms.settlement import APART_SECONDS, RATED_MEETINGS, Finisher, settle
from paizhuo.server.settings import MOST_COINS, Tier
from paizhuo.server.store import ledger
from tests.server.harness import on_both_databases
from tests.server.visitor import Visitor, matched, play_out, seated

PAIRS = [(0, 1), (0, 2), (1, 2)]
TIERS = (Tier("low", 20, 500, 1000), Tier("high", 80, 1001))


def finisher(score, coins, reason="", bot=False, rating=1500):
    return Finisher(score, reason, bot, coins, coins, rating)


def paid(seats, base=10):
    return [change.coins for change in settle(seats, base, None)]


def books(site):
    found = site.database.read(ledger.books)
    assert found.add_up
    return found


def duel(site, loser, winner):
    for player in loser, winner:
        player.ok("ready")
    loser.ok("act", turn=loser.state["turn"], action="forfeit")
    return play_out(site, [winner])["seats"]


def test_a_landlord_who_cannot_pay_in_full():
    assert paid([finisher(-60, 300), finisher(40, 1000), finisher(20, 100)]) == [-300, 240, 60]


@given(st.integers(-200, 200), st.integers(-200, 200), *[st.integers(0, 3000)] * 3)
def test_the_one_rule_is_dou_dizhus(first, second, landlord, one, other):
    sign = -1 if first < 0 else 1
    amounts = [min(abs(first) * 10, one), min(abs(second) * 10, other)]
    if (total := sum(amounts)) > landlord:
        amounts = [floor(amount * landlord / total + 1e-9) for amount in amounts]
    scores = sign * abs(first), sign * abs(second)
    seats = [finisher(-sum(scores), landlord), *map(finisher, scores, (one, other))]
    assert paid(seats) == [-sign * sum(amounts), *(sign * amount for amount in amounts)]


balances = st.integers(0, 2000) | st.integers(MOST_COINS - 2000, MOST_COINS)
finishers = st.builds(
    Finisher,
    st.integers(-300, 300) | st.integers(-(2**31), 2**31),
    st.sampled_from(["", "", "left"]),
    st.just(False),
    balances,
    balances,
    st.just(1500),
) | st.builds(finisher, st.integers(-(2**31), 2**31), st.just(1000), bot=st.just(True))


@given(st.lists(finishers, min_size=1, max_size=8), st.sampled_from([0, 10, 300]))
def test_any_scores_conserve_coins_within_every_purse(seats, base):
    changes = settle(seats, base, None)
    assert sum(change.coins + change.fine for change in changes) == 0
    for seat, change in zip(seats, changes, strict=True):
        played = change.coins + change.fine
        assert played * seat.score >= 0
        assert abs(played) <= min(abs(seat.score) * base, MOST_COINS)
        assert seat.bot or abs(change.coins) <= seat.stake
        assert seat.bot or 0 <= seat.coins + change.coins <= MOST_COINS
        assert change.coins <= 0 or not seat.reason


def test_ratings_and_fines():
    seats = [finisher(4, 500), finisher(-2, 5, rating=1700), finisher(-2, 99)]
    assert [change[2:4] for change in settle(seats, 10, PAIRS)] == [(25, 20), (-5, -12), (-20, -8)]
    seats[0] = seats[0]._replace(reason="away")
    assert settle(seats, 10, PAIRS)[0] == (True, 4, -100, -10, 100, "away")
    assert settle(seats, 10, None)[0][2:4] == (-100, 0)


@on_both_databases
def test_a_broke_second_account_mints_nothing(site, location):
    main, second = seated(site, "thirteen", 2, ready=False, options={"seats": 2})
    second.set_coins(70)
    assert [duel(site, second, main)[0]["coins"] for _ in range(5)] == [60, 10, 0, 0, 0]
    assert books(site) == ({"start": 1070, "match": 0}, 1070, 0)
    entries = second.call("GET", "me/ledger")["entries"]
    assert [(e["amount"], e["balance"], e["reason"], e["match"]) for e in entries] == [
        (-10, 0, "match", 2),
        (-60, 10, "match", 1),
        (70, 70, "start", 0),
    ]
    page = second.call("GET", f"me/ledger?limit=1&before={entries[0]['id']}")
    assert page["entries"] == entries[1:2]


@on_both_databases
def test_the_house_pays_for_bots_and_fines_have_their_own_entry(site, location):
    (player,) = seated(site, count=1, bots=2)
    won = play_out(site, [player])["seats"][0]["coins"]
    assert books(site).house == -won != 0
    assert [seat["coins"] for seat in player.state["seats"]] == [1000 + won, 1000, 1000]
    player.ok("ready")
    player.ok("leave")
    site.wait(300)
    fine = player.call("GET", "me/ledger")["entries"][0]
    assert (fine["amount"], fine["reason"], fine["balance"]) == (
        -100,
        "fine",
        player.profile()["coins"],
    )
    assert books(site).sources == {"start": 1000, "match": 0, "fine": -100}


def test_coins_staked_in_several_matches_are_lost_only_once(site):
    player = Visitor(site)
    player.set_coins(130)
    for _ in range(3):
        player.ok("create", game="doudizhu", bots=2)
        player.ok("ready")
        player.ok("leave")
    site.wait(300)
    assert (player.profile()["coins"], books(site).players) == (0, 0)


def test_private_rooms_can_be_made_to_move_no_coins(make_site):
    site = make_site(private_coins=False)
    friends = seated(site)
    assert friends[0].state["base"] == 0
    friends[2].ok("leave")
    seats = play_out(site, friends[:2])["seats"]
    assert [(seat["coins"], seat["score"] != 0) for seat in seats] == [(0, True)] * 3
    assert all(seat["coins"] for seat in play_out(site, matched(site))["seats"])
    assert friends[0].call("GET", "tiers")["private_coins"] is False


@on_both_databases
def test_each_tier_has_its_own_queue_and_base(make_site, location):
    site = make_site(tier=TIERS)
    players = [Visitor(site) for _ in range(6)]
    for player, tier in zip(players, ["low", ""] * 3, strict=True):
        player.ok("match", game="doudizhu", tier=tier)
    site.wait(2.3)
    low = players[::2]
    assert [(p.state["tier"], p.state["base"]) for p in players] == [("low", 20), ("", 10)] * 3
    assert {room["tier"] for room in low[0].call("GET", "rooms")["rooms"]} == {"low", ""}
    for player in low:
        player.ok("ready")

    site = make_site(tier=(Tier("low", 999, 500, 1000),))  # a running match keeps its base
    low = [Visitor(site, player.token) for player in low]
    seats = play_out(site, low)["seats"]
    assert [seat["coins"] for seat in seats] == [20 * seat["score"] for seat in seats]
    assert [p.ask("ready").get("code") for p in low] == [
        "too_many_coins" if seat["coins"] > 0 else None for seat in seats
    ]


@pytest.mark.parametrize(
    ("coins", "code"), [(499, "too_few_coins"), (500, None), (1000, None), (1001, "too_many_coins")]
)
def test_both_bounds_are_inclusive_however_one_comes_in(make_site, coins, code):
    site = make_site(tier=TIERS)
    room = Visitor(site).ok("create", game="doudizhu", tier="low")["code"]
    asks = {"match": {"game": "doudizhu"}, "create": {"game": "doudizhu"}, "join": {"code": room}}
    for kind, fields in asks.items():
        player = Visitor(site)
        player.set_coins(coins)
        reply = player.ask(kind, tier="low", **fields)
        assert (reply["code"] if reply["type"] == "error" else None) == code
    assert len(site.rooms) == (1 if code else 2)


def test_tiers_that_do_not_exist(site):
    player = Visitor(site)
    assert player.error("match", game="doudizhu", tier="platinum") == "bad_option"
    assert player.error("create", game="drop2048", tier="bronze") == "bad_option"
    assert player.call("GET", "tiers")["tiers"][0] == {
        "name": "",
        "base": 10,
        "minimum": 0,
        "maximum": 0,
    }


def test_the_bounds_are_checked_again_at_the_deal(make_site):
    site = make_site(tier=TIERS)
    host, friend = seated(site, "thirteen", 2, ready=False, options={"seats": 2}, tier="low")
    friend.set_coins(499)  # as a match that was left might
    host.ok("ready")
    friend.ok("ready")
    assert [push["reason"] for push in friend.pushes("closed")] == ["coins"]
    assert (host.state["phase"], host.state["seats"][1]["user_id"]) == ("waiting", 0)
    assert site.sql("SELECT * FROM matches") == []
    assert list(make_site().rooms) == [host.state["code"]]


@on_both_databases
def test_relief_comes_twice_a_day_to_the_poor_who_are_not_playing(make_site, location):
    site = make_site(relief_below=100, relief_coins=30)
    (player,) = seated(site, "drop2048", 1)
    player.set_coins(100)
    assert "fewer than 100" in player.call("POST", "me/relief")["message"]
    player.set_coins(0)
    assert "still running" in player.call("POST", "me/relief")["message"]
    player.ok("act", turn=1, action="quit")
    assert player.profile()["reliefs_left"] == 2
    assert player.call("POST", "me/relief") == {"amount": 30, "coins": 30, "reliefs_left": 1}
    assert player.state["seats"][0]["coins"] == 30
    site.wait(3600)
    assert player.call("POST", "me/relief")["reliefs_left"] == 0
    refused = site.http.post("/v1/me/relief", headers={"X-Auth-Token": player.token})
    assert (refused.status_code, refused.headers["Retry-After"]) == (409, str(23 * 3600))
    site.wait(23 * 3600 + 1)
    assert player.call("POST", "me/relief")["coins"] == 90
    assert books(site).sources == {"start": 0, "relief": 90}


@on_both_databases
def test_the_same_players_meeting_again_and_again_stop_gaining_rating(site, location):
    players = matched(site, "thirteen", 4)

    def gains():
        for player in players[1:]:
            player.ok("act", turn=player.state["turn"], action="forfeit")
        return [seat["rating"] for seat in play_out(site, players)["seats"]]

    def again():
        for player in players:
            player.ok("ready")
        return gains()

    farmed = [gains()[0], *(again()[0] for _ in range(RATED_MEETINGS + 1))]
    assert [gain > 0 for gain in farmed] == [True] * RATED_MEETINGS + [False] * 2
    site.sql(
        "DELETE FROM meetings WHERE higher_id = ?", players[3].id
    )  # as if a stranger sat there
    first, second, third, stranger = again()
    assert (first, second, third) == (-stranger, 0, 0) != (0, 0, 0)
    site.sql("UPDATE meetings SET last_at = last_at - ?", APART_SECONDS + 1)
    assert all(again())
