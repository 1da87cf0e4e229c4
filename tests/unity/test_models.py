"""Messages recorded from the Python server come out of the C# models as they went in."""

import json
import re
from contextlib import closing

import pytest

from paizhuo import format_cards
from paizhuo.server.errors import Code
from paizhuo.server.fuzhou.replies import _ANYTHING_ELSE, _CODES
from paizhuo.server.games import Games
from tests.server.harness import Site, data
from tests.server.visitor import Visitor, matched, play_out, seated
from tests.unity.generate import MODELS, generated

ADMIN_TOKEN = "the-operators-long-secret"
HAND = "As Ah Kd Kc 9s 9h 9d 7c 6c 5h 4s 3d 2c"
PROVIDER = """
[wechat]
client = "website"
app_id = "wx"
secret = "unused"
api_url = "http://127.0.0.1"
"""
PUSHES = {
    "state": "RoomState",
    "chat": "ChatLine",
    "result": "MatchResult",
    "set": "SetState",
    "set_result": "SetResult",
    "closed": "RoomClosure",
    "message": "StudioMessage",
    "announcement": "Announcement",
}
GAMES = {"doudizhu": "DouDizhu", "thirteen": "Thirteen", "drop2048": "Drop", "disks": "Disks"}
# Where C# says more plainly what the Fuzhou API's key holds.
RENAMED = {"FuzhouDeal": {"hand": "card"}, "Fuzhou": {"rows": "card", "seats": "detail"}}


def record_rooms(site):
    tables = [matched(site), seated(site, "thirteen", 4)]
    tables += [seated(site, preset="wild"), seated(site, "thirteen", 4, preset="fujian")]
    for players in tables:
        players[0].ok("chat", text="你好")
        play_out(site, players)
    for game in ("drop2048", "disks"):
        tables.append(seated(site, game, 1))
        for _ in range(5):
            site.wait(1.3)
            tables[-1][0].play()
    tables.append(seated(site, "thirteen", 4, options={"rounds": 2, "dissolve": "unanimous"}))
    play_out(site, tables[-1])
    for player in tables[-1]:
        player.ok("dissolve")
    host, watcher = Visitor(site), Visitor(site)
    watcher.ok("watch", code=host.ok("create", game="doudizhu")["code"])
    host.ok("leave")

    yield "Hello", {key: host.hello[key] for key in host.hello.keys() - {"type", "id"}}
    yield from record_pushes(*(players[0] for players in tables), watcher)
    yield from record_routes(site, tables[0][0].token)


def record_studio(site):
    player = Visitor(site)
    gift = {"to": player.id, "order": {"items": [{"name": "牌", "count": 2}]}}
    signed = {"X-Auth-Token": player.token}
    assert site.http.post("/v1/rpc/gift", json=gift, headers=signed).status_code == 200
    operator = {"Authorization": f"Bearer {ADMIN_TOKEN}"}
    site.http.post("/admin/v1/announcements", json={"text": "你好"}, headers=operator)
    site.wait(1)
    yield from record_pushes(player)


def record_pushes(*visitors):
    for message in [message for visitor in visitors for message in visitor.inbox]:
        fields = {key: value for key, value in message.items() if key != "type"}
        if message["type"] in PUSHES:
            yield PUSHES[message["type"]], fields
        if message["type"] == "state" and message["view"]:
            yield f"{GAMES[message['game']]}View", message["view"]
            yield from ((f"{GAMES[message['game']]}Event", event) for event in message["events"])


def record_routes(site, token):
    document = site.http.get("/v1/openapi.json").json
    unrecorded = {(verb, path) for path, verbs in document["paths"].items() for verb in verbs}
    account = {"name": "小明", "password": "secret"}
    secret, identity = "sixteen letters!", "/v1/me/identities/{provider}"
    save, block = "/v1/me/saves/{key}", "/v1/me/blocks/{user_id}"
    other = site.http.post("/v1/guests").json["user_id"]
    ids = {"match": 1, "set": 1}
    record = "/v1/players/{user_id}/record"
    own_id = site.http.get("/v1/me", headers={"X-Auth-Token": token}).json["user_id"]
    unrecorded.remove(("post", "/v1/sessions/{provider}"))  # it answers as that of a device does
    for verb, path, body, model in [
        ("post", "/v1/guests", None, "Session"),
        ("post", "/v1/users", account, "Session"),
        ("post", "/v1/sessions", account, "Session"),
        ("post", "/v1/sessions/device", {"device": secret}, "IdentitySession"),
        ("get", "/v1/providers", None, "ProviderInfo[]"),
        ("get", "/v1/me", None, "Profile"),
        ("patch", "/v1/me", {"name": "小刚"}, "Profile"),
        ("put", "/v1/me/login", account | {"name": "小刚"}, "Profile"),
        ("put", identity, {"proof": secret * 2}, "Profile"),
        ("delete", identity, None, "Profile"),
        ("get", "/v1/me/export", None, "Json"),
        ("post", "/v1/me/relief", None, "ReliefClaim"),
        ("get", "/v1/me/ledger", None, "LedgerEntry[]"),
        ("get", "/v1/tiers", None, "TierList"),
        ("get", "/v1/games", None, "GameInfo[]"),
        ("get", "/v1/rooms", None, "RoomInfo[]"),
        ("get", "/v1/leaderboards/{board}", None, "Leaderboard"),
        ("get", "/v1/leaderboards/{board}/me", None, "Leaderboard"),
        ("get", "/v1/matches", None, "MatchInfo[]"),
        ("get", "/v1/matches/{match}", None, "Replay"),
        ("get", "/v1/matches/{match}/advice", None, "Advice"),
        ("get", record, None, "PlayerRecord"),
        ("post", "/v1/cards", {"text": "As 黑桃K what"}, "CardReading"),
        ("get", "/v1/sets/{set}", None, "SetResult"),
        ("post", "/v1/thirteen/arrange", {"hand": HAND}, "Arrangements"),
        ("post", "/v1/thirteen/judge", {"rows": ["As Ah Kd", "", ""]}, "Verdict"),
        ("post", "/v1/doudizhu/moves", {"hand": "33"}, "LegalMove[]"),
        ("post", "/v1/doudizhu/solve", {"hands": ["33A", "5K"], "last": "4"}, "Endgame"),
        ("post", "/v1/poker/equity", {"players": ["AsKs", "QQ+"], "dead": "2c"}, "Equities"),
        ("get", "/v1/maps", None, "ObstacleMap"),
        ("put", save, {"value": {"back": ["红", None]}, "version": 0}, "SavedValue"),
        ("get", save, None, "SavedValue"),
        ("get", "/v1/me/saves", None, "SaveInfo[]"),
        ("delete", save, None, "Json"),
        ("put", block, None, "BlockedPlayer[]"),
        ("get", "/v1/me/blocks", None, "BlockedPlayer[]"),
        ("delete", block, None, "BlockedPlayer[]"),
        ("post", "/v1/reports", {"user_id": other, "reason": "rude"}, "Json"),
        ("delete", "/v1/sessions", None, "Json"),
        ("delete", "/v1/me", None, "Json"),
    ]:
        unrecorded.remove((verb, path))
        ids["user_id"] = own_id if path == record else other
        url = path.format(board="doudizhu", provider="device", key="looks", **ids)
        url += "?width=3&height=2&obstacles=4&version=1&frame=1"
        reply = site.http.open(url, method=verb, json=body, headers={"X-Auth-Token": token})
        assert reply.status_code == 200, reply.text
        if (verb, path) == ("delete", "/v1/sessions"):
            token = site.http.post("/v1/guests").json["token"]
        items, *_ = reply.json.values() if model.endswith("[]") else [[reply.json]]
        if model == "SetResult":  # it is the push
            assert items[0].pop("type") == "set_result"
        yield from ((model.removesuffix("[]"), item) for item in items)
    assert not unrecorded


def record_fuzhou(site):
    player = site.player("小红")
    game = player.play()
    site.wait(5)
    yield "FuzhouDeal", game
    yield "FuzhouGame", data(player.get("/history"))[0]
    yield "FuzhouResult", data(player.get(f"/history/{game['id']}"))
    yield "FuzhouRank", player.get("/rank/rank.json").json[0]


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recording")
    (folder / "sign-in.toml").write_text(PROVIDER)
    site = Site(folder / "games.db", sign_in=str(folder / "sign-in.toml"), relief_below=10_000)
    studio = Site(folder / "studio.db", app="tests.unity.studio:app", admin_token=ADMIN_TOKEN)
    with closing(site), closing(studio):
        return [*record_rooms(site), *record_fuzhou(site), *record_studio(studio)]


def round_trip(check, folder, recording, **style):
    path = folder / "recording.txt"
    lines = [f"{model} {json.dumps(message, **style)}\n" for model, message in recording]
    path.write_text("".join(lines), encoding="utf-8")
    printed = check("Values.RoundTrip", path).split("\n")[:-1]
    for (model, _), line in zip(recording, printed, strict=True):
        names = next((names for start, names in RENAMED.items() if model.startswith(start)), {})
        yield json.loads(
            line, object_pairs_hook=lambda ps, n=names: {n.get(k, k): v for k, v in ps}
        )


def test_the_models_keep_every_field(check, tmp_path, recording):
    read = round_trip(check, tmp_path, recording, ensure_ascii=False)
    for (model, message), again in zip(recording, read, strict=True):
        left_out = again.keys() - message.keys() if model == "DouDizhuView" else ()
        assert not any(again.pop(key) for key in left_out)  # under the standard rules
        assert again == message, model


def test_the_generated_files_are_fresh():
    stale = [path.name for path, text in generated().items() if path.read_text("utf-8") != text]
    assert not stale, "run python -m tests.unity.generate"


def test_every_model_and_game_is_recorded(recording):
    source = "".join(path.read_text("utf-8") for path in MODELS.rglob("*.cs"))
    inner = set(re.findall(r"new (\w+)\((?:item|json\[)", source))
    read = set(re.findall(r"(\w+)\(Json json\)", source))
    assert read - inner <= {model for model, _ in recording}
    assert set(GAMES) == {game.name for game in Games().all()}


@pytest.mark.parametrize("escaped", [True, False])
def test_json(check, tmp_path, escaped):
    values = [None, True, -0.125, 1e-7, 2**53, '"\\/\b\f\n\r\t\x00', "牌😀", [], {}, [[{"": [1]}]]]
    recording = [("Json", value) for value in values]
    assert list(round_trip(check, tmp_path, recording, ensure_ascii=escaped)) == values


def test_codes_and_cards(check):
    codes, statuses, wire, labels = check("Values.Constants").splitlines()
    only_fuzhou = {"student_number_taken", "too_many_games", "not_dealt"}
    only_fuzhou |= {"rows_out_of_order", "no_open_seat", "too_late"}
    unsent = {"no_report", "refused"}  # the admin API's; and one that a studio's own code replaces
    assert set(Code) - set(codes.split()) == only_fuzhou | unsent
    assert set(map(int, statuses.split())) == {*_CODES.values(), _ANYTHING_ELSE}
    assert wire == format_cards(range(54), "wire")
    assert labels == format_cards(range(52), "symbol")
