"""Scripted clients must be told exactly what a released server told them."""

import json
import re
import signal
from contextlib import contextmanager, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.live import serving
from tests.released.outside import awaited, split
from tests.released.transcript import Transcript
from tests.support import ROOT

FLAGS = [
    "--seed=7",
    "--bot-fill=off",
    "--room-bot-fill=off",
    "--bot-seconds=600",
    "--submit-seconds=600",
    "--max-rooms=2",
    "--game=tests.released.broken:Broken",
]
HAND = "As Ah Kd Kc 9s 9h 9d 7c 6c 5h 4s 3d 2c"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
    "Sec-WebSocket-Version": "13",
}
PREFLIGHT = {
    "Origin": "https://example.org",
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "authorization,content-type,x-auth-token",
}


def released_games(text):
    """Leave out the options and the fields that have been added since."""
    kept = ("games", "name", "seats", "options", "boards", "default", "lowest", "highest")
    listed = json.loads(text, object_hook=lambda each: {k: each[k] for k in each if k in kept})
    for game in listed["games"]:
        old = ("turn_seconds", "seats", "difficulty")
        game["options"] = [option for option in game["options"] if option["name"] in old]
        for option in game["options"]:
            if option["name"] == "seats":  # extra suits have raised its limit
                option["highest"] = min(option["highest"], 4)
    return json.dumps(listed, separators=(",", ":"))


@contextmanager
def transcribed(folder, *flags):
    with (
        serving(folder, *FLAGS, *flags, PYTHONPATH=str(ROOT)) as server,
        Transcript(server.url) as site,
    ):
        site.process = server
        yield site


@pytest.mark.parametrize("storage", ["sqlite", "postgres"])
def test_rooms_and_v1(tmp_path, request, storage):
    flags = ["--db", request.getfixturevalue("postgres").empty()] if storage == "postgres" else []
    with transcribed(tmp_path, *flags) as site:
        tokens = sign_in(site)
        players = [site.speaker(name, token) for name, token in tokens.items()]
        refusals(site, tokens["ada"])
        ada, bob, cy, dee = players
        waiting_rooms(site, *players)
        doudizhu(site, [ada, bob, cy], dee)
        thirteen_water(site, ada, bob, tokens["bob"])
        arcade(cy)
        a_games_bug(dee)
        records(site, tokens["ada"])
        engine(site)
        stopping(site, ada, cy, dee)
    site.compare("released_rooms.txt")


def sign_in(site):
    http, tokens = site.http, {}
    for name, shown in ("ada", "ada"), ("bob", "bob"), ("cy", "小明"):
        fields = {"name": shown, "password": "secret"}
        tokens[name] = http("POST", "/v1/users", fields).json["token"]
    tokens["dee"] = http("POST", "/v1/guests").json["token"]
    http("POST", "/v1/users", {"name": "ada", "password": "other"})
    http("POST", "/v1/users", {"name": " ", "password": "secret"})
    http("POST", "/v1/users", {"name": "eve"})
    http("POST", "/v1/users", "{")
    http("POST", "/v1/users", "x" * 70_000)
    http("POST", "/v1/sessions", {"name": "ada", "password": "wrong"})
    spare = http("POST", "/v1/sessions", {"name": "ada", "password": "secret"}).json["token"]
    http("GET", "/v1/me", headers={"Authorization": f"Bearer {spare}"})
    http("DELETE", "/v1/sessions", token=spare)
    http("DELETE", "/v1/sessions", token=spare)
    http("GET", "/v1/me")
    http("GET", "/v1/guests")
    http("GET", "/v1/nothing", headers={"Origin": "https://example.org"})
    http("OPTIONS", "/v1/users", headers=PREFLIGHT)
    http("GET", "/v1/ws")
    http("GET", "/v1/ws", headers=UPGRADE | {"Origin": "https://example.org"})
    return tokens


def refusals(site, token):
    eve = site.speaker("eve")
    eve.says("ping")
    for text in "{", "[]", '{"type":"ping"}', '{"type":"dance","id":9}', '{"type":"act","id":9}':
        eve.says_raw(text)
    eve.says("hello", token="wrong")
    eve.is_closed()

    eve = site.speaker("eve", site.guest())
    eve.says("hello", token=token)
    eve.says("ping", unknown="is ignored")
    eve.says("match", game="chess")
    eve.says("create", game="doudizhu", bots=3)
    eve.says("create", game="thirteen", options={"seats": 5})
    eve.says("create", game="thirteen", options={"wild": 1})
    eve.says("chat", text="x" * 201)
    eve.says("chat", text="anyone?")
    eve.says("act", turn=1, action="pass")
    for kind in "join", "watch":
        eve.says(kind, code="nowhere")
    for kind in "ready", "hint", "autoplay", "leave":
        eve.says(kind)
    eve.socket.send(b"binary")
    eve.is_closed()

    eve = site.speaker("eve")
    eve.socket.send("x" * 4097)
    eve.is_closed()
    for frame in b"\x81\x02{}", b"\x81\x81\0\0\0\0\xff":  # not masked; not UTF-8
        eve = site.speaker("eve")
        eve.socket.socket.sendall(frame)
        eve.is_closed()


def all_hear(players, count=1):
    for player in players:
        for _ in range(count):
            player.hears()


def all_see(players, seated):
    for player in players:
        player.sees(lambda state: sum(seat["online"] for seat in state["seats"]) == seated)


def start(players, *watchers):
    for player in players[:-1]:
        player.says("ready")
        all_hear([*players, *watchers])
    players[-1].says("ready")
    for player in *players, *watchers:
        player.sees(lambda state: state["phase"] == "playing")


def waiting_rooms(site, ada, bob, cy, dee):
    code = ada.says("create", game="doudizhu", bots=2, options={"turn_seconds": 0})["code"]
    all_see([ada], 3)
    ada.says("create", game="doudizhu")
    ada.says("act", turn=1, action="pass")
    ada.says("hint")
    bob.says("join", code=code)
    bob.says("watch", code=code.lower())
    all_see([bob], 3)
    cy.says("create", game="thirteen")
    all_see([cy], 1)
    for ready in True, False:
        cy.says("ready", ready=ready)
        cy.hears()
    dee.says("create", game="disks")
    site.http("GET", "/v1/rooms")
    bob.says("chat", text='你好 "ada"')
    all_hear([ada, bob])
    dee.says("chat", text="hello, all", channel="lobby")
    all_hear([ada, bob, cy, dee])
    cy.says("leave")
    ada.says("leave")
    bob.hears()


def doudizhu(site, players, watcher):
    """A rated match, by way of the queue."""
    for number, player in enumerate(players, 1):
        player.says("match", game="doudizhu")
        all_see(players[:number], number)
        site.http("GET", "/v1/rooms")
    players[0].says("match", game="doudizhu")
    watcher.says("watch", code=players[0].state["code"])
    all_see([watcher], 3)
    start(players, watcher)
    site.http("GET", "/v1/rooms?limit=1")
    site.http("GET", "/v1/matches/1")

    first = awaited(players)
    other = next(player for player in players if player is not first)
    first.send("hint")
    first.hears(shown=lambda text: re.sub(r'\["[^"]+"(,"[^"]+")*\]', "[HINTS]", text))
    first.says("act", turn=2, action="pass")
    first.says("act", turn=1, action="bid 4")
    first.says("ready", ready=False)
    other.says("act", turn=1, action="pass")
    other.says("hint")
    for on in True, False:
        other.says("autoplay", on=on)
        all_hear([*players, watcher])
    while players[0].state["to_act"]:
        mover = awaited(players)
        move = mover.move()
        assert mover.says("act", **move)["type"] == "ok"
        all_hear([*players, watcher])
    all_hear([*players, watcher], 3)
    mover.says("act", **move)
    watcher.says("leave")
    for number, player in enumerate(players, 1):
        player.says("leave")
        all_hear(players[number:])


def thirteen_water(site, ada, bob, bobs_token):
    """Two matches in one room, with pipelined requests, a new socket and a deserter."""
    code = ada.says("create", game="thirteen", options={"seats": 2, "turn_seconds": 600})["code"]
    all_see([ada], 1)
    bob.says("join", code=code)
    all_see([ada, bob], 2)
    start([ada, bob])
    site.http("GET", "/v1/me", token=bobs_token)

    older, bob = bob, site.speaker("bob", bobs_token)
    all_see([bob], 2)
    older.is_closed()
    bob.socket.close()
    all_see([ada], 1)
    bob = site.speaker("bob", bobs_token)
    all_see([ada, bob], 2)

    ada.send("act", turn=1, action=bob.move()["action"])
    ada.send("act", **ada.move())
    ada.send("ping")
    ada.send("act", **ada.move())
    ada.send("chat", text="your turn")
    ada.send("hint")
    all_hear([ada], 8)
    all_hear([bob], 2)
    bob.send("act", **bob.move())
    bob.send("ready")
    bob.send("ping")
    all_hear([bob], 8)
    all_hear([ada], 5)

    ada.says("ready")
    for player in ada, bob:
        player.sees(lambda state: state["phase"] == "playing")
    bob.send("act", **bob.move())
    bob.send("leave")
    bob.send("ping")
    all_hear([bob], 4)
    all_hear([ada], 2)
    ada.says("act", turn=ada.state["turn"], action="forfeit")
    all_hear([ada], 4)
    ada.says("leave")
    bob.says("ping")


def arcade(player):
    player.says("create", game="drop2048", options={"difficulty": 1})
    all_see([player], 1)
    start([player])
    for turn, action in enumerate(["drop", "drop", "left", "drop", "pause"], 1):
        player.send("act", turn=turn, action=action)
    player.send("hint")
    player.send("act", turn=6, action="drop")
    player.send("act", turn=6, action="quit")
    player.send("leave")
    all_hear([player], 18)


def a_games_bug(player):
    player.says("create", game="broken")
    all_see([player], 1)
    start([player])
    player.says("act", turn=1, action="go")
    player.hears()


def records(site, token):
    for path in (
        "/v1/me",
        "/v1/games",
        "/v1/rooms?limit=0",
        "/v1/leaderboards/coins",
        "/v1/leaderboards/coins/me?limit=3",
        "/v1/leaderboards/doudizhu?limit=2",
        "/v1/leaderboards/doudizhu/me",
        "/v1/leaderboards/thirteen",
        "/v1/leaderboards/drop2048-1",
        "/v1/leaderboards/drop2048-1/me",
        "/v1/leaderboards/chess",
        "/v1/matches",
        "/v1/matches?before=3&limit=1",
        "/v1/matches/1",
        "/v1/matches/2?start=2",
        "/v1/matches/5",
        "/v1/matches/99",
        "/v1/matches/x",
        "/healthz",
        "/healthz?only=database",
    ):
        site.http("GET", path, token=token, shown=released_games if path == "/v1/games" else str)
    site.http("GET", "/v1/matches")
    site.http("GET", "/v1/leaderboards/coins/me")
    counted = r"(?m)^paizhuo_(?:matches_total|socket_errors_total|rooms|queued_players)\b.*"
    metrics = site.call("GET", "/metrics")
    site.note(f"/metrics {metrics.status} {sorted(re.findall(counted, metrics.text))}")
    for name in "sockets gauge", "actions_total counter", "action_seconds histogram":
        assert f"# TYPE paizhuo_{name}\n" in metrics.text


def engine(site):
    def outline(text):
        document = json.loads(text)
        routes = {path: list(methods) for path, methods in document["paths"].items()}
        return f"{list(document)} {routes}"

    http = site.http
    http("POST", "/v1/thirteen/arrange", {"hand": HAND, "count": 2})
    http("POST", "/v1/thirteen/arrange", {"hand": "As"})
    http("POST", "/v1/thirteen/judge", {"rows": ["As Ah 2c", "7c 6c 5h 4s 3d", "9s 9h"]})
    http("POST", "/v1/thirteen/judge", {"rows": ["9s 9h 9d", "As Ah Kd Kc 2c", "7c 6c 5h 4s 3d"]})
    http("POST", "/v1/thirteen/judge", {"rows": ["As As", "", ""]})
    http("POST", "/v1/doudizhu/moves", {"hand": "33345678KKBR", "last": "QQ"})
    http("POST", "/v1/doudizhu/moves", {"hand": "33333"})
    http("GET", "/v1/maps?width=3&height=2&obstacles=2&seed=1&connected=true")
    http("GET", "/v1/maps?width=200&height=200&obstacles=1")
    http("GET", "/v1/maps")
    http("GET", "/v1/openapi.json", shown=outline)
    for path in "/", "/static/main.js":
        tag = http("GET", path, shown=lambda text: "").headers["ETag"]
        assert site.call("GET", path, headers={"If-None-Match": tag}).status == 304


def stopping(site, *players):
    for player in players:
        player.says("ping")  # so nothing else was on its way
    site.process.send_signal(signal.SIGTERM)
    for player in players:
        player.is_closed()
    assert site.process.wait(30) == 0


def test_what_depends_on_time(tmp_path):
    with transcribed(tmp_path) as site:
        mute, ticked, flooding = site.speaker("mute"), site.speaker("ticked"), site.player()
        ticked.ok("hello", token=site.guest())
        ticked.ok("create", game="broken")
        ticked.ok("ready")
        ticked.until("tick")
        assert re.fullmatch(r'\{"type":"tick","seconds_left":5\d\d\}', ticked.text)

        for _ in range(20):
            ticked.send("chat", text="again")
        assert ticked.until("error")["message"] == "too much chat: wait a moment"

        with suppress(ConnectionClosed):
            for _ in range(400):
                flooding.send("ping")
        error = flooding.until("error")
        assert (error["code"], error["message"]) == ("rate_limited", "too many requests: slow down")
        assert error["id"] > 60
        frames = [player.goodbye() for player in (flooding, mute)]
        assert [(f.code, f.reason) for f in frames] == [(4008, "flooding"), (4002, "no_hello")]


def test_the_fuzhou_api(tmp_path):
    with transcribed(tmp_path) as site:
        tokens = fuzhou_accounts(site.http)
        fuzhou_games(site.http, tokens)
        for _ in range(99):
            site.call("POST", "/game/open", token=tokens[0])
        site.http("POST", "/game/open", token=tokens[0])
    site.compare("released_fuzhou.txt")


def fuzhou_accounts(http):
    ada, bob, cy, dee = ({"username": n, "password": "secret"} for n in ("ada", "bob", "小明", "d"))
    http("POST", "/auth/register", ada)
    http("POST", "/register", ada)
    http("POST", "/auth/register2", bob | {"student_number": "031702", "student_password": "x"})
    http("POST", "/auth/register2", cy | {"student_number": "031702"})
    http("POST", "/auth/register", {"username": "eve"})
    http("POST", "/auth/register", "x" * 70_000)
    http("POST", "/auth/login", ada | {"password": "wrong"})
    http("POST", "/Register", ada | {"password": "wrong"})
    sessions = [
        http("POST", "/auth/login", ada),
        http("POST", "/auth/login/", "username=bob&password=secret"),
        http("POST", "/Register", cy),
        http("POST", "/Rigister", dee),
        http("POST", "/Register", ada),
    ]
    *tokens, spare = (reply.json["data"]["token"] for reply in sessions)
    http("GET", "/auth/validate", token=f'"{spare}"')
    http("POST", "/auth/logout", token=spare)
    http("POST", "/auth/logout")
    http("PUT", "/auth/validate", token=spare)
    http("POST", "/auth/bind", {"student_number": "031702"}, tokens[0])
    http("POST", "/game/bind", {"student_number": 31703}, tokens[0])
    http("POST", "/game/open", token=spare, headers={"Origin": "https://example.org"})
    http("GET", "/game/open")
    http("GET", "/nothing")
    http("OPTIONS", "/game/submit", headers=PREFLIGHT)
    return tokens


def fuzhou_games(http, tokens):
    ada = tokens[0]
    paths = ["/game/open", "/StartGame"] * 2
    deals = [http("POST", path, token=token) for path, token in zip(paths, tokens, strict=True)]
    splits = [split(deal.json["data"]["card"]) for deal in deals]
    front, middle, back = splits[0]
    for rows in (
        splits[1],
        [front, back, middle],
        [front, middle, middle],
        [middle, front, back],
        [f"{front} {middle} {back}"],
        ["$1 $2 $3", middle, back],
        [],
    ):
        http("POST", "/game/submit", {"id": 1, "card": rows}, ada)
    http("POST", "/game/submit", {"id": 2, "card": splits[0]}, ada)
    http("POST", "/game/submit", {"card": splits[0]}, ada)
    http("GET", "/history", token=ada)
    http("GET", "/history/1", token=ada)
    for token, rows in zip(tokens, splits, strict=True):
        http("POST", "/game/submit", {"id": 1, "card": rows}, token)
    http("POST", "/submit", {"id": "1", "card": splits[0]}, ada)
    http("POST", "/submit", {"id": 1, "card": [front, back, middle]}, ada)
    http("POST", "/game/open", token=ada)
    for path in (
        "/history",
        "/history?limit=1&page=1",
        "/history?player_id=7",
        "/history?player_id=99",
        "/history?limit=x",
        "/history/1",
        "/history/{id}?id=1",
        "/history/99",
        "/history/x",
    ):
        http("GET", path, token=ada)
    http("POST", "/history", {"limit": 1}, ada)
    http("GET", "/history", "JsonData object", ada)
    for path in "/history", "/history/1", "/rank", "/game//rank", "/rank/rank.json":
        http("GET", path)
