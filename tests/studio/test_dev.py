"""The inspector and the tools of --dev."""

import json
from urllib.parse import quote

import httpx
import pytest

from paizhuo import parse_cards, thirteen
from tests.live import serving
from tests.server.visitor import Visitor, awaited, call, seated
from tests.studio.tools import SHOP, TOKEN, admin, evaluate, rpc

DRAGON = "2s 3h 4d 5c 6s 7h 8d 9c Ts Jh Qd Kc As"


@pytest.fixture
def dev(make_site):
    return make_site(admin_token=TOKEN, dev=True)


class Tapped(Visitor):
    """It stands where the connection would."""

    close_code = None

    def __init__(self, site):
        super().__init__(site, hello=False)
        self.conversation = site.parts._taps.listen(self)
        self.id = self.ok("hello", token=self.token)["user_id"]

    def abort(self):
        self.conversation.end()


def entries(site):
    return admin(site, "GET", "dev/traffic")["entries"]


def test_the_inspector_shows_both_apis_with_refusals_and_no_secrets(dev):
    old = dev.player("alice")
    old.submit(old.open(), ["$A", "$K", "$Q"])
    dev.http.post("/auth/login?password=hidden1", data="username=a&password=hidden2")
    dev.http.post("/auth/login", data="{'password': 'hidden3', 'username': 'a'}")
    call(dev, "", "POST", "users", name="bob", password='hidden"4')
    dev.http.get("/static/main.js")
    player = Tapped(dev)
    player.error("join", code="NOSUCH")

    shown = entries(dev)
    assert not any(secret in json.dumps(shown) for secret in ("hidden", old.token, player.token))
    submit = shown[2]
    assert (submit["summary"], submit["name"], submit["code"]) == (
        "POST /game/submit",
        "alice",
        "malformed",
    )
    assert submit["why"] == json.loads(submit["reply"])["data"]
    assert "$Q" in submit["text"]
    frames = [(each["kind"], each["summary"], each["code"]) for each in shown[6:]]
    assert frames == [
        ("open", "opened", ""),
        ("in", "hello", ""),
        ("out", "ok", ""),
        ("in", "join", ""),
        ("out", "error", "no_room"),
    ]
    assert admin(dev, "GET", f"dev/traffic?after={len(shown)}")["entries"] == []


@pytest.mark.parametrize(
    "body",
    [
        '{password: "a hidden", name: "shown"}',
        "{password:hidden,name:shown}",
        json.dumps(json.dumps({"password": "a hidden", "name": "shown"})),
        quote(json.dumps({"password": "a hidden", "name": "shown"})),
        'name="password"\r\nContent-Type: text/plain\r\n\r\na hidden\r\n--shown',
        '{"purchaseToken": "hidden", "has_password": true, "token": "", "name": "shown"}',
    ],
)
def test_secrets_are_masked_however_they_are_spelt(dev, body):
    dev.http.post("/auth/login", data=body)
    (entry,) = entries(dev)
    assert ("hidden" in entry["text"], "shown" in entry["text"]) == (False, True)
    assert entry["text"].count("•••") == 1


def test_a_traceback_reaches_the_caller_and_the_inspector(make_site, gates):
    dev = make_site(app=SHOP, admin_token=TOKEN, dev=True, call_seconds=60)
    player = Visitor(dev)
    assert "ZeroDivisionError" in rpc(player, "evaluate", expressions=["1 / 0"])["message"]
    failure = entries(dev)[0]
    assert (failure["summary"], "in evaluate" in failure["text"]) == (
        "app failed rpc evaluate",
        True,
    )
    assert evaluate(player, "print('it must not break the pipe')") == [None]


def test_the_next_deal_is_set_once_in_rooms_and_in_the_2019_api(dev):
    admin(dev, "PUT", "dev/deals/doudizhu", hands=["", "BR2222"])
    assert seated(dev)[1].state["view"]["hand"].endswith("2 BJ RJ")
    admin(dev, "PUT", "dev/deals/thirteen", hands=[DRAGON])
    assert admin(dev, "GET", "dev/deals") == {"deals": ["thirteen"]}
    player = dev.player()
    assert sorted(parse_cards(player.open()["card"])) == sorted(parse_cards(DRAGON))
    assert thirteen.special(player.open()["card"]) != "dragon"
    for game, fields, code in [
        ("doudizhu", {"hands": ["33333"]}, "bad_cards"),
        ("disks", {"hands": ["As"]}, "bad_cards"),
        ("thirteen", {"setup": {"hands": ["As Ks", "Zz", "", ""]}}, "bad_cards"),
        ("thirteen", {"setup": {"hands": "x" * 33_000}}, "bad_cards"),
        ("doudizhu", {"setup": {}}, "malformed"),
        ("doudizhu", {}, "malformed"),
        ("go", {"hands": []}, "unknown_game"),
    ]:
        assert admin(dev, "PUT", f"dev/deals/{game}", **fields)["code"] == code
    assert admin(dev, "GET", "dev/deals") == {"deals": []}


def test_a_deal_with_a_joker_waits_for_a_room_that_has_one(dev):
    admin(dev, "PUT", "dev/deals/thirteen", hands=["BJ RJ"])
    assert "BJ" not in seated(dev, "thirteen", 4)[0].state["view"]["hand"]
    assert "BJ" not in dev.player().open()["card"]
    assert seated(dev, "thirteen", 4, preset="fujian")[0].state["view"]["hand"].endswith("BJ RJ")
    assert admin(dev, "GET", "dev/deals") == {"deals": []}


def test_bots_fill_a_room_and_a_paused_clock_keeps_its_time(dev):
    players = seated(dev, count=2)
    room = f"dev/rooms/{players[0].state['code']}"
    admin(dev, "POST", f"{room}/bots")
    while not any(player.to_act for player in players):
        dev.wait(1)
    player = awaited(players)
    turn = player.state["turn"]
    dev.wait(5)
    admin(dev, "PUT", f"{room}/pause")
    dev.wait(600)
    admin(dev, "DELETE", f"{room}/pause")
    dev.wait(13)
    assert player.state["turn"] == turn
    dev.wait(2.5)
    assert player.state["turn"] > turn
    assert admin(dev, "PUT", "dev/rooms/NOSUCH/pause")["code"] == "no_room"


def test_a_delayed_socket_keeps_its_order_and_can_be_cut(dev):
    player, other = Tapped(dev), Tapped(dev)
    admin(dev, "PUT", f"dev/players/{player.id}/delay", ms=1000)
    first = player.post("ping")
    other.ok("ping")
    dev.wait(0.9)
    admin(dev, "PUT", f"dev/players/{player.id}/delay", ms=0)
    second = player.post("ping")
    assert len(player.inbox) == 1
    dev.wait(0.1)
    assert [message["id"] for message in player.inbox[1:]] == [first, second]

    admin(dev, "POST", f"dev/players/{player.id}/cut")
    assert list(dev.parts.venue.presence.players) == [other.id]
    assert entries(dev)[-1]["summary"] == "cut from the console"


def test_a_request_that_is_refused_unread_is_shown_too(tmp_path):
    with serving(tmp_path, "--dev", f"--admin-token={TOKEN}") as server:
        with httpx.Client(base_url=server.url, trust_env=False) as client:
            client.post("/game/submit", content=b"x" * 70_000)
            reply = client.get("/admin/v1/dev/traffic", headers={"X-Auth-Token": TOKEN})
        server.terminate()
        server.wait()
    (entry,) = reply.json()["entries"]
    assert (entry["summary"], entry["code"]) == ("/game/submit", "too_large")
