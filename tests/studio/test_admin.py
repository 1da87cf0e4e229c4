"""The admin API."""

import re

from paizhuo.server.store import ledger
from paizhuo.server.studio.admin import door
from tests.server.harness import on_both_databases, refusal
from tests.server.visitor import Visitor, awaited, call, play_out, seated
from tests.studio.tools import TOKEN, admin

BANNED = 4004


def deeds(site):
    return [entry["action"] for entry in admin(site, "GET", "log")["entries"]][::-1]


def test_without_a_token_there_is_no_admin(make_site):
    site = make_site()
    for path in ("/admin", "/admin/static/main.js", "/admin/v1/players", "/admin/v1/openapi.json"):
        assert site.http.get(path, headers={"Authorization": "Bearer "}).json["code"] == "no_route"


def test_every_route_needs_the_token_and_guessing_is_limited(make_site, monkeypatch):
    monkeypatch.setattr(door, "GUESSES_PER_ADDRESS", "200 per hour")
    site = make_site(admin_token=TOKEN, dev=True)
    paths = admin(site, "GET", "openapi.json")["paths"]
    routes = [(method, re.sub("{.*?}", "6", path)) for path in paths for method in paths[path]]
    assert ("put", "/admin/v1/dev/deals/6") in routes
    for token in ("", Visitor(site).token, TOKEN[:-1], TOKEN + "é"):
        for method, path in routes:
            reply = site.http.open(
                path, method=method, headers={"Authorization": f"Bearer {token}"}
            )
            assert reply.status_code == 401
    while site.http.get("/admin/v1/server").status_code == 401:
        pass
    assert admin(site, "GET", "server")["code"] == "rate_limited"
    assert admin(make_site(admin_token=TOKEN), "GET", "dev/traffic")["code"] == "no_route"


@on_both_databases
def test_finding_players(site):
    ids = [site.player(name).id for name in ("Ann", "Joanna", "100%_a/b", "ANNA", "6")]

    def found(query, more=""):
        return [
            each["user_id"]
            for each in admin(site, "GET", f"players?query={query}{more}")["players"]
        ]

    assert found("ann") == [ids[3], ids[1], ids[0]]
    assert found("Ann", "&limit=2") == [ids[0], ids[3]]
    assert found("Ann", f"&before={ids[3]}") == [ids[1]]
    assert found("%25_a/") == found("_") == [ids[2]]
    assert found("6") == [6, ids[4]]
    assert admin(site, "GET", "players?query=%00")["code"] == "malformed"
    assert [admin(site, "GET", f"players/{n}")["code"] for n in (99, "x", 2**40)] == [
        "no_player",
        "malformed",
        "malformed",
    ]
    assert admin(site, "GET", "players/1")["bot"]


@on_both_databases
def test_coins_are_granted_once_for_each_key(site):
    (player,) = seated(site, count=1, ready=False)

    def grant(amount, user_id=player.id, **fields):
        fields = {"amount": amount, "reason": "sorry"} | fields
        reply = admin(site, "POST", f"players/{user_id}/grants", **fields)
        return reply.get("code") or (reply["granted"], reply["coins"])

    assert [grant(5, key="a"), grant(5, key="a"), grant(-6)] == [
        (True, 1005),
        (False, 1005),
        (True, 999),
    ]
    assert [grant(-1000), grant(2**31), grant(1, 1)] == [
        "too_few_coins",
        "too_many_coins",
        "no_player",
    ]
    assert grant(1, reason="match") == grant(1, reason=" ") == grant(1, kye="a") == "malformed"
    assert player.state["seats"][0]["coins"] == 999
    assert admin(site, "GET", f"players/{player.id}/ledger") == player.call("GET", "me/ledger")
    assert site.database.read(ledger.books).sources["sorry"] == -1
    newest, _ = admin(site, "GET", f"log?user_id={player.id}")["entries"]
    assert (newest["address"], newest["detail"]["amount"]) == ("127.0.0.1", -6)


@on_both_databases
def test_a_ban_holds_everywhere_until_it_ends_and_the_match_is_played_out(site):
    old = site.player("cheat")
    cheat, friend = Visitor(site, old.token), Visitor(site)
    friend.ok("join", code=cheat.ok("create", game="doudizhu", bots=1)["code"])
    for player in (cheat, friend):
        player.ok("ready")
    file = admin(site, "PUT", f"players/{cheat.id}/ban", reason="cheating", seconds=3600)
    assert (file["banned"], file["online"], cheat.closed) == (True, False, BANNED)
    assert Visitor(site, old.token, hello=False).error("hello", token=old.token) == "banned"
    assert re.search("until .* UTC: cheating", cheat.profile()["message"])
    assert call(site, "", "POST", "sessions", name="cheat", password="secret")["code"] == "banned"
    assert refusal(old.post("/game/open"), "cheating") == 1005
    assert cheat.call("GET", "me/export")["name"] == "cheat"
    match = play_out(site, [friend])["match"]
    assert admin(site, "GET", f"players/{cheat.id}/matches")["matches"][0]["match"] == match
    site.wait(3600)
    assert cheat.profile()["name"] == "cheat"


def test_mute_rename_and_announce(site, make_site):
    rude, other = seated(site, count=2, ready=False)
    admin(site, "PUT", f"players/{rude.id}/mute", reason="spam")
    assert (
        rude.error("chat", text="a") == Visitor(site, rude.token).error("chat", text="a") == "muted"
    )
    rude = Visitor(site, rude.token)
    admin(site, "DELETE", f"players/{rude.id}/mute")
    assert (
        admin(site, "PATCH", f"players/{rude.id}", name=other.hello["name"])["code"] == "name_taken"
    )
    admin(site, "PATCH", f"players/{rude.id}", name=" polite ")
    rude.ok("chat", text="b")
    assert other.pushes("chat")[0]["name"] == other.state["seats"][0]["name"] == "polite"
    assert admin(site, "POST", "announcements", text="维护") == {"players": 2, "silent": []}
    assert other.pushes("announcement")[0]["text"] == "维护"
    assert deeds(make_site(admin_token=TOKEN)) == ["mute", "unmute", "rename", "announce"]


@on_both_databases
def test_a_closed_room_costs_nothing_and_stays_closed(site, make_site):
    players, (waiter,) = seated(site), seated(site, "thirteen", 1, ready=False)
    awaited(players).play()
    (node,) = admin(site, "GET", "stats")["nodes"]
    assert [node[part] for part in ("playing", "waiting", "actions")] == [1, 1, 1]
    assert admin(site, "GET", "rooms?limit=1")["total"] == 2
    (room,) = admin(site, "GET", f"rooms?query={waiter.hello['name'].upper()}")["rooms"]
    assert [seat["user_id"] for seat in room["seats"]] == [waiter.id, 0, 0, 0]

    for player in (players[0], waiter):
        assert admin(site, "DELETE", f"rooms/{player.state['code'].lower()}") == {}
        assert (player.pushes("closed")[0]["reason"], player.profile()["coins"]) == (
            "operator",
            1000,
        )
    assert admin(site, "DELETE", f"rooms/{room['code']}")["code"] == "no_room"
    assert deeds(site) == ["close_room"] * 2
    assert make_site().rooms == {}


def test_what_cannot_be_recorded_is_not_done(site):
    players = seated(site)
    site.set_writable(False)
    assert admin(site, "POST", "announcements", text="a")["code"] == "storage_down"
    assert admin(site, "DELETE", f"rooms/{players[0].state['code']}")["code"] == "storage_down"
    assert players[0].pushes("announcement") == players[0].pushes("closed") == []


def test_private_replays_are_for_their_players_and_the_operator(make_site):
    site = make_site(admin_token=TOKEN, public_replays=False)
    players = seated(site)
    path = f"matches/{play_out(site, players)['match']}"
    assert (
        call(site, "", "GET", path)["code"]
        == Visitor(site).call("GET", path)["code"]
        == "private_replay"
    )
    assert players[0].call("GET", path)["frames"] == admin(site, "GET", path)["frames"]
