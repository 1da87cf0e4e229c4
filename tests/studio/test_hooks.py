"""Before-hooks refuse; after-hooks run until they have once succeeded."""

from msgspec import json

from paizhuo.server.store import ledger
from paizhuo.server.studio.events import Match
from tests.server.harness import logged, on_both_databases, refusal
from tests.server.visitor import Visitor, call, play_out, seated
from tests.studio.tools import SHOP, admin, saved, until

DEVICE = "a device's long secret"


def duel(site):
    loser, winner = seated(site, "thirteen", 2, options={"seats": 2})
    loser.ok("act", turn=loser.state["turn"], action="forfeit")
    return winner, play_out(site, [winner])


def prizes(site):
    return site.sql("SELECT count(*) FROM ledger WHERE reason = 'prize'")[0][0]


def test_sign_in_by_every_way(shop):
    refused = call(shop, "", "POST", "users", name="nobody", password="secret")
    assert refused == {
        "code": "closed_beta",
        "message": "no password from 127.0.0.1",
        "reason": "closed_beta",
        "values": [{"name": "opens", "value": "2027"}],
    }
    old = shop.http.post("/Register", json={"username": "nobody", "password": "secret"})
    assert refusal(old, "no password") == 5000
    assert shop.sql("SELECT * FROM users WHERE NOT is_bot") == []

    token = call(shop, "", "POST", "sessions/device", device=DEVICE)["token"]
    call(shop, token, "PUT", "me/login", name="alice", password="secret")
    call(shop, token, "PUT", "me/saves/locked_out", value=True, version=0)
    assert "no device" in call(shop, "", "POST", "sessions/device", device=DEVICE)["message"]
    assert (
        call(shop, "", "POST", "sessions", name="alice", password="secret")["code"] == "closed_beta"
    )
    assert call(shop, "", "POST", "sessions", name="alice", password="wrong")["code"] == "bad_login"


def test_joining_by_every_way(shop):
    code = seated(shop, count=1, ready=False, tier="club")[0].state["code"]
    player = Visitor(shop)
    player.call("PUT", "me/saves/no", value=["match", "create", "join", "watch"], version=0)
    for how in ("match", "create", "join", "watch"):
        reply = player.ask(how, game="doudizhu", tier="club", code=code)
        told = f"{how} doudizhu club {code if how in ('join', 'watch') else ''}"
        assert (reply["code"], reply["message"]) == ("members_only", told)
    assert list(shop.rooms) == [code]
    player.call("DELETE", "me/saves/no?version=1")
    player.ok("join", code=code)


def test_chat_is_judged_by_each_hook_and_stays_in_order(shop, gates):
    speaker, listener = seated(shop, count=2, ready=False)
    assert speaker.error("chat", text="HELLO") == "no_shouting"
    gates.set("chat.fail")
    assert speaker.error("chat", text="unjudged") == "internal"
    gates.set("chat.fail", False)
    for text in "abc":
        speaker.post("chat", text=text)
    shop.clock.settle()
    assert [line["text"] for line in listener.pushes("chat")] == ["a", "b", "c"]
    assert saved(speaker, "server.lines") == 3


def test_each_new_player_is_welcomed_once(shop, gates):
    gates.set("welcome")
    tokens = [shop.player().token, shop.player().token, Visitor(shop, hello=False).token]
    tokens += [call(shop, "", "POST", "sessions/device", device=DEVICE)["token"] for _ in range(2)]
    shop.wait(1)
    heard = [
        [push["data"]["method"] for push in Visitor(shop, t).pushes("message")] for t in tokens
    ]
    assert heard == [["password"], [], ["guest"], ["device"], []]


@on_both_databases
def test_a_broken_hook_loses_no_match_and_runs_once_it_is_mended(shop, make_site, gates, caplog):
    gates.set("prize.fail")
    winner, result = duel(shop)
    shop.wait(6)  # it is tried after 0, 1 and 3 s
    last = {"match": result["match"], "game": "thirteen", "coins": result["seats"][1]["coins"]}
    assert saved(winner, "server.last") == last
    assert (gates.arrivals("prize"), prizes(shop)) == (6, 0)
    assert admin(shop, "GET", "stats")["waiting_hooks"] == 2
    assert "OSError: the shop is shut" in logged(caplog)

    gates.set("prize.fail", False)
    make_site().wait(1)  # a server without the app leaves them be
    shop = make_site(app=SHOP, call_seconds=60)
    shop.wait(0.2)
    assert prizes(shop) == 2
    shop.wait(10)
    assert (prizes(shop), shop.sql("SELECT * FROM hook_runs")) == (2, [])
    assert shop.database.read(ledger.books).add_up


@on_both_databases
def test_a_run_that_another_node_has_finished_grants_nothing_more(shop, gates):
    gates.set("prize.fail")
    duel(shop)
    shop.wait(0.2)
    gates.set("prize.hang")
    gates.set("prize.fail", False)
    shop.clock.hurried = True
    until(lambda: shop.clock.advance(0.5) or gates.arrivals("prize") > 2)
    shop.sql("DELETE FROM hook_runs")
    gates.set("prize.hang", False)
    shop.clock.hurried = False
    shop.wait(1)
    assert prizes(shop) == 0


def test_the_apps_settings_hold_and_bots_and_the_deleted_have_no_hooks(shop):
    leaver, stayer = seated(shop, count=2, bots=1, tier="club")
    assert (stayer.state["base"], stayer.profile()["coins"]) == (3, 5000)
    leaver.call("DELETE", "me")
    assert [seat["fine"] for seat in play_out(shop, [stayer])["seats"]] == [7, 0, 0]
    shop.wait(1)
    assert shop.sql("SELECT user_id FROM ledger WHERE reason = 'prize'") == [(stayer.id,)]


def test_one_slow_run_holds_up_no_other(shop, gates):
    gates.set("welcome")
    gates.set("welcome.hang")
    shop.clock.hurried = True
    shop.player()
    until(lambda: shop.clock.advance(0.1) or gates.arrivals("welcome"))
    guest = shop.parts.accounts.add_guest("here")
    mail = until(lambda: shop.clock.advance(0.1) or shop.sql("SELECT user_id FROM mail"))
    assert (mail, gates.arrivals("welcome")) == ([(guest.user_id,)], 1)
    gates.set("welcome.hang", False)
    shop.clock.hurried = False


def test_the_hook_after_a_match_is_told_of_hints(shop, gates):
    gates.set("prize.fail")  # so that its runs stay stored
    (player,) = seated(shop, "drop2048", 1)
    player.ok("hint")
    player.ok("act", turn=1, action="quit")
    stored = shop.sql("SELECT event FROM hook_runs WHERE hook LIKE 'after match%'")
    assert {json.decode(event, type=Match).seats[0].assisted for (event,) in stored} == {True}


def test_a_server_without_an_app_notes_nothing(site):
    winner, _ = duel(site)
    assert winner.error("rpc", name="buy") == "unknown_function"
    assert site.sql("SELECT * FROM hook_runs") == []
