"""A function is one transaction, and harms nobody by being slow or broken."""

import os

import gevent
import pytest

from paizhuo.server.settings import MOST_COINS
from paizhuo.server.store import ledger
from paizhuo.server.studio.calls import AT_ONCE
from paizhuo.server.studio.hooks import AT_ONCE_PER_PLAYER
from tests.server.harness import logged, on_both_databases
from tests.server.visitor import Visitor, awaited, play_out, seated
from tests.studio.tools import SHOP, admin, evaluate, rpc, saved, until


@on_both_databases
def test_a_call_changes_all_or_nothing(shop, gates, caplog):
    player = Visitor(shop)
    assert rpc(player, "buy", item="hat", price=300) == {"owned": ["hat"], "coins": 4700}
    reply = player.ok("rpc", name="buy", body={"item": "牌", "price": 1})
    assert reply["result"] == {"owned": ["hat", "牌"], "coins": 4699}
    assert [push["data"]["item"] for push in player.pushes("message")] == ["hat", "牌"]

    before = shop.dump()
    assert rpc(player, "buy", item="car", price=4700)["code"] == "too_few_coins"
    assert rpc(player, "returns_a_list")["code"] == "internal"
    gates.set("buy.fail")
    refusal = rpc(player, "buy", item="cap", price=1)
    assert (refusal["code"], "shut" in refusal["message"]) == ("internal", False)
    assert shop.dump() == before
    for part in ("in buy", "in pass_gate", "OSError: the shop is shut", "got list"):
        assert part in logged(caplog)
    assert "child.py" not in logged(caplog)
    assert shop.database.read(ledger.books).add_up


def test_bodies_are_checked_by_their_types_which_are_described(shop):
    player = Visitor(shop)
    assert "$.price" in rpc(player, "buy", item="hat", price=0)["message"]
    assert player.error("rpc", name="buy", body=[]) == "malformed"
    assert player.error("rpc", name="prize") == rpc(player, "sell")["code"] == "unknown_function"
    assert shop.http.post("/v1/rpc/buy").status_code == 401
    for body in (b"{", b"\xff", b"[" * 50_000):
        reply = shop.http.post(
            "/v1/rpc/evaluate", data=body, headers={"X-Auth-Token": player.token}
        )
        assert reply.json["code"] == "malformed"

    document = shop.http.get("/v1/openapi.json").json
    operation = document["paths"]["/v1/rpc/buy"]["post"]

    def fields(part):
        name = part["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
        return list(document["components"]["schemas"][name]["properties"])

    assert (operation["summary"], fields(operation["requestBody"])) == (
        "Buy an item.",
        ["item", "price"],
    )
    assert fields(operation["responses"]["200"]) == ["owned", "coins"]
    assert "guest" in fields(document["paths"]["/v1/me"]["get"]["responses"]["200"])


@on_both_databases
def test_calls_that_overlap_act_as_if_in_turn(shop, gates):
    player = Visitor(shop)
    for name in ("buy", "bonus"):
        gates.set(f"{name}.hang")
    buying = [gevent.spawn(rpc, player, "buy", item=str(n), price=2000) for n in range(4)]
    claiming = [gevent.spawn(rpc, player, "daily_bonus", day="monday") for _ in range(4)]
    for name in ("buy", "bonus"):
        gates.await_arrivals(name, 4)
    for name in ("buy", "bonus"):
        gates.set(f"{name}.hang", False)
    assert sorted(each.get().get("code", "") for each in buying) == ["", ""] + ["too_few_coins"] * 2
    assert sorted(each.get()["granted"] for each in claiming) == [False, False, False, True]
    assert (player.profile()["coins"], len(saved(player, "server.owned"))) == (1100, 2)
    assert rpc(Visitor(shop), "daily_bonus", day="monday")["granted"]


@on_both_databases
def test_what_a_player_can_do(shop):
    player, friend = seated(shop, "thirteen", 2, options={"seats": 2})
    name = player.hello["name"]
    facts = "player.user_id", "player.name", "player.guest", "player.in_match"
    assert evaluate(player, *facts) == [player.id, name, True, True]
    twice = ["player.grant(0, reason='r', key='k')"] * 2
    assert evaluate(player, *twice) + evaluate(player, *twice) == [True, False, False, False]
    gift = f"player.other({friend.id}).grant(5, reason='gift'), player.grant(-5, reason='gift')"
    evaluate(player, gift)
    assert [seat["coins"] for seat in friend.state["seats"]] == [4995, 5005]

    evaluate(player, "player.saves.update(a={'n': [1]}, b=None, c=3)")
    changes = "player.saves['a']['n'].append(2)", "player.saves.pop('c')", "list(player.saves)"
    assert evaluate(player, "player.saves", "'no key' in player.saves") == [
        {"a": {"n": [1]}, "b": None, "c": 3},
        False,
    ]
    assert evaluate(player, *changes, "player.saves['b']") == [None, 3, ["a", "b"], None]
    assert saved(player, "a") == {"n": [1, 2]}
    versions = [(save["key"], save["version"]) for save in player.call("GET", "me/saves")["saves"]]
    assert versions == [("a", 2), ("b", 1)]


def test_one_player_cannot_take_every_slot(shop, gates):
    player = Visitor(shop)
    gates.set("bonus.hang")
    calls = [gevent.spawn(rpc, player, "daily_bonus", day="a") for _ in range(AT_ONCE_PER_PLAYER)]
    gates.await_arrivals("bonus", len(calls))
    assert rpc(player, "daily_bonus", day="a")["code"] == "rate_limited"
    gates.set("bonus.hang", False)
    gevent.joinall(calls)
    assert rpc(player, "daily_bonus", day="b")["coins"] == 5200


def test_a_call_that_only_reads_sees_one_moment(shop, gates):
    player = Visitor(shop)
    evaluate(player, "player.saves.update(a=10, b=0)")
    gates.set("total.hang")
    total = gevent.spawn(rpc, player, "total")
    gates.await_arrivals("total")
    evaluate(player, "player.saves.update(a=0, b=10)")
    gates.set("total.hang", False)
    assert total.get() == {"total": 10}


def test_mistakes_are_named_and_change_nothing(shop, caplog):
    player = Visitor(shop)
    before = shop.dump()
    for expression, outcome in {
        "player.other(1)": "no_player",
        "player.other(2**70)": "no_player",
        f"player.grant({MOST_COINS}, reason='r')": "too_many_coins",
        "player.saves.update({f'k{n}': 1 for n in range(101)})": "too_many_saves",
        "player.other('7')": "a user_id is an int",
        "player.grant(1.5, reason='r')": "an amount of coins is an int",
        "player.grant(1, reason='match')": "the server's own",
        "player.grant(1, reason='r', key=7)": "a grant's key is a str",
        "player.grant(1, reason='\\0')": "a reason is 1 to 64",
        "player.saves.update({'a b': 1})": "a save's key is",
        "player.saves.update(a=object())": "in the save a: JSON cannot hold",
        "player.saves.setdefault('a', []).extend(range(10**4))": "may have 32768 bytes",
        "player.send('gift', [1])": "a message is a dict",
        "[player.send('a') for _ in range(201)]": "may make 200 changes",
        "[player.saves.get(f'k{n}') for n in range(201)]": "may read 200 things",
        "Refused('No way')": "a refusal's code is",
        "'x' * 70_000": "may have 65536 bytes",
        "sys.exit(3)": "SystemExit: 3",
    }.items():
        code = evaluate(player, "player.grant(1, reason='first')", expression)
        assert code == outcome or (code == "internal" and outcome in logged(caplog)), expression
    assert shop.dump() == before


def test_a_waiting_call_holds_up_neither_its_players_moves_nor_other_functions(shop, gates):
    players = seated(shop)
    gates.set("buy.hang")
    slow = [gevent.spawn(rpc, Visitor(shop), "buy", item="a", price=1) for _ in range(AT_ONCE + 1)]
    gates.await_arrivals("buy", AT_ONCE)
    mover, action = awaited(players), awaited(players).best_action()
    shop.clock.hurried = True
    call = mover.post("rpc", name="buy", body={"item": "b", "price": 1})
    act = mover.post("act", **action)
    until(lambda: shop.clock.advance(0) or any(each.get("id") == act for each in mover.inbox))
    assert mover.answer(act)["type"] == "ok"
    assert rpc(mover, "daily_bonus", day="monday")["granted"]
    assert gates.arrivals("buy") == AT_ONCE
    gates.set("buy.hang", False)
    shop.clock.hurried = False
    assert [each.get()["coins"] for each in slow] == [4999] * len(slow)
    shop.clock.settle()
    assert mover.answer(call)["result"]["coins"] == 5099


@pytest.mark.parametrize(
    ("expression", "code", "told"),
    [
        ("[0 for _ in iter(int, 1) if _]", "timed_out", "in evaluate"),
        ("re.match('(a+)+$', 'a' * 99 + 'b')", "timed_out", "keeps the GIL"),
        ("os._exit(9)", "internal", "ended with status 9"),
    ],
)
def test_a_process_that_is_stuck_or_dead_is_replaced(
    make_site, gates, caplog, expression, code, told
):
    shop = make_site(app=SHOP, call_seconds=60)
    players = seated(shop)
    (first,) = evaluate(players[0], "os.getpid()")
    shop.parts.desk.hooks._calls._seconds = 0.5 if code == "timed_out" else 60
    assert evaluate(players[0], "player.grant(1, reason='lost')", expression) == code
    shop.parts.desk.hooks._calls._seconds = 60
    assert told in logged(caplog)
    second, coins = evaluate(players[0], "os.getpid()", "player.coins")
    assert (second != first, coins) == (True, 5000)
    until(lambda: not is_running(first))
    assert play_out(shop, players)["match"]


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


@on_both_databases
def test_messages_wait_until_they_have_arrived(shop):
    giver, token = Visitor(shop), shop.parts.accounts.add_guest("here")
    evaluate(giver, f"[player.other({token.user_id}).send('gift', dict(n=n)) for n in range(40)]")
    lost = Visitor(shop, token.token, hello=False)
    lost.in_a_lift = True
    lost.ok("hello", token=token.token)
    assert lost.pushes("message")
    lost.drop()
    back = Visitor(shop, token.token)
    assert [push["data"]["n"] for push in back.pushes("message")] == list(range(40))
    assert Visitor(shop, token.token).pushes("message") == shop.sql("SELECT * FROM mail") == []


def test_a_banned_or_deleted_player_gets_nothing(shop, gates):
    player = Visitor(shop)
    admin(shop, "PUT", f"players/{player.id}/ban", reason="cheating")
    assert rpc(player, "daily_bonus", day="monday")["code"] == "banned"
    admin(shop, "DELETE", f"players/{player.id}/ban")
    gates.set("buy.hang")
    buying = gevent.spawn(rpc, player, "buy", item="hat", price=1)
    gates.await_arrivals("buy")
    player.call("DELETE", "me")
    gates.set("buy.hang", False)
    assert buying.get()["code"] == "no_player"
    assert shop.sql("SELECT * FROM saves") == shop.sql("SELECT * FROM mail") == []
