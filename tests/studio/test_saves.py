"""Saves, blocks and reports need no App."""

import pytest

from paizhuo.server.studio import conduct
from tests.server.harness import on_both_databases
from tests.server.visitor import Visitor, seated
from tests.studio.tools import TOKEN, admin


def put(player, key, body):
    headers = {"X-Auth-Token": player.token}
    return player.site.http.put(f"/v1/me/saves/{key}", data=body, headers=headers)


@on_both_databases
def test_a_write_names_the_version_that_it_replaces(site):
    player = Visitor(site)

    def write(version, value="red"):
        reply = player.call("PUT", "me/saves/back", value=value, version=version)
        return reply.get("version") or reply["code"]

    assert player.call("GET", "me/saves/back")["code"] == "no_save"
    assert [write(1), write(0), write(0), write(1, "牌\0")] == [
        "stale_version",
        1,
        "stale_version",
        2,
    ]
    assert player.call("GET", "me/saves/back") == {"key": "back", "value": "牌\0", "version": 2}
    assert player.call("GET", "me/export")["saves"] == [player.call("GET", "me/saves/back")]
    assert Visitor(site).call("GET", "me/saves") == {"saves": []}
    assert player.call("DELETE", "me/saves/back?version=1")["code"] == "stale_version"
    assert player.call("DELETE", "me/saves/back?version=2") == {}
    assert write(0) == 3  # so that no old version fits again
    player.call("DELETE", "me")
    assert site.sql("SELECT * FROM saves") == []


def test_numbers_stay_as_they_were_written(site):
    player = Visitor(site)
    put(player, "a", '{"version": 0, "value": [1.0, 638712345678901233, "[ "]}')
    reply = site.http.get("/v1/me/saves/a", headers={"X-Auth-Token": player.token})
    assert '"value":[1.0,638712345678901233,"[ "]' in reply.text


@pytest.mark.parametrize(
    ("key", "value", "status", "cause"),
    [
        ("server.coins", b"1", 403, "only the server"),
        ("a%20b", b"1", 400, "a save's key"),
        ("k" * 65, b"1", 400, "a save's key"),
        ("a", b'"' + b"x" * 32767 + b'"', 413, "32768 bytes"),
        ("a", b"[" * 33 + b"]" * 33, 413, "nested 32 deep"),
        ("a", b'"\\ud800"', 400, ""),
        ("a", b'"\xff"', 400, "utf-8"),
        ("a", b"1e999", 400, "out of range"),
    ],
    ids=range(8),
)
def test_what_cannot_be_saved(site, key, value, status, cause):
    reply = put(Visitor(site), key, b'{"version":0,"value":%s}' % value)
    assert (reply.status_code, cause in reply.json["message"]) == (status, True)
    assert site.sql("SELECT * FROM saves") == []


@pytest.mark.parametrize(("size", "fitting"), [(1, 100), (32766, 16)])
def test_a_players_saves_are_limited(site, size, fitting):
    player = Visitor(site)
    replies = [
        player.call("PUT", f"me/saves/k{n}", value="x" * size, version=0)
        for n in range(fitting + 1)
    ]
    assert [reply.get("code") for reply in replies] == [None] * fitting + ["too_many_saves"]
    assert player.call("PUT", "me/saves/k0", value="y" * size, version=1)["version"] == 2


@on_both_databases
def test_a_blocked_player_is_not_heard(site, monkeypatch):
    player, rude, other = seated(site, ready=False)

    def heard(listener):
        return [line["text"] for line in listener.pushes("chat")]

    assert player.call("PUT", f"me/blocks/{rude.id}")["blocks"][0]["user_id"] == rude.id
    rude.ok("chat", text="room")
    rude.ok("chat", text="lobby", channel="lobby")
    back = Visitor(site, player.token, lobby_history=True)
    assert (heard(player), heard(back), heard(other)) == ([], [], ["room", "lobby"])

    monkeypatch.setattr(conduct, "MOST_BLOCKS", 1)
    refusals = [back.call("PUT", f"me/blocks/{n}")["code"] for n in (player.id, 1, 999, other.id)]
    assert refusals == ["malformed", "no_player", "no_player", "too_many_blocks"]
    assert back.call("DELETE", f"me/blocks/{rude.id}") == {"blocks": []}
    rude.ok("chat", text="sorry")
    assert heard(back) == ["sorry"]


@on_both_databases
def test_a_report_carries_what_was_really_said(make_site, tmp_path):
    (tmp_path / "words.txt").write_text("darn\n")
    site = make_site(admin_token=TOKEN, word_list=str(tmp_path / "words.txt"))
    player, rude = seated(site, count=2, ready=False)
    rude.ok("chat", text="darn you")
    player.ok("chat", text="no need for that")
    assert player.pushes("chat")[0]["text"] == "**** you"
    filed = player.call("POST", "reports", user_id=rude.id, reason="rude")
    rude.call("DELETE", "me")

    (report,) = admin(site, "GET", "reports")["reports"]
    assert (report["id"], report["name"]) == (filed["id"], rude.hello["name"])
    assert [line["text"] for line in report["chat"]] == ["darn you"]
    admin(site, "PUT", f"reports/{filed['id']}/resolution", note="gone")
    assert admin(site, "GET", "reports") == {"reports": []}
    assert admin(site, "GET", "reports?state=resolved")["reports"][0]["resolution"] == "gone"
    assert admin(site, "PUT", "reports/99/resolution")["code"] == "no_report"

    other = Visitor(site)
    codes = [
        player.call("POST", "reports", user_id=other.id, reason="").get("code") for _ in range(20)
    ]
    assert codes == [None] * 19 + ["rate_limited"]
