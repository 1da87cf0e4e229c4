import logging

import gevent

from paizhuo.server.players.providers import line
from paizhuo.server.players.providers.provider import Proof
from tests.providers.standins import HANG, SECRET, WECHAT_APPS
from tests.providers.tools import edited, refusal, wait_until

TRADE = "/wechat/sns/oauth2/access_token"


def test_apps_share_a_union_id_if_wechat_gives_one(world, providers):
    for name, app_id in WECHAT_APPS.items():
        own = f"wechat {app_id} o-{app_id}-alice"
        joined = providers.verify(name, Proof(world.wechat_code(name), "no nonce is checked"))
        assert joined == ([own, "wechat u-alice"], "")
        assert providers.verify(name, Proof(world.wechat_code(name, union=False))).subjects == [own]
    world.faults[TRADE] = 200, {"errcode": 0, "errmsg": "ok", "openid": "o", "unionid": ""}
    assert providers.verify("wechat", Proof("c")).subjects == ["wechat wxapp o"]


def test_a_code_works_once_and_in_its_own_app(world, providers, troubles):
    code = world.wechat_code("wechat")
    for name, wrong in [("wechat-web", code), ("wechat", f"{code}&appid=wxapp")]:
        assert "bad_proof: WeChat does not know" in refusal(providers, name, wrong)
    providers.verify("wechat", Proof(code))
    assert "bad_proof: the code has been used" in refusal(providers, "wechat", code)
    for text in ("", "a b", "\ud800", "a" * 600):
        assert "not a WeChat code" in refusal(providers, "wechat", text)
    assert not troubles()


def test_each_failure_is_laid_at_the_right_door(world, providers, caplog):
    caplog.set_level(logging.DEBUG)
    for fault, code, cause in [
        ((200, {"errcode": -1, "errmsg": "system error"}), "provider_down", "busy"),
        ((200, {"errcode": 45011}), "rate_limited", "too often"),
        ((200, {"errcode": 40226}), "bad_proof", "blocked"),
        ((200, {"errcode": 99, "errmsg": f"{SECRET}?"}), "provider_down", "errcode 99"),
        ((200, {"errcode": [SECRET]}), "provider_down", "not the JSON"),
        ((200, {"openid": "o", "is_snapshotuser": 1}), "bad_proof", "preview"),
        ((200, {"session_key": "k"}), "provider_down", "names no user"),
        ((200, {"openid": "o\0"}), "provider_down", "names no user"),
        ((200, {"openid": "o", "unionid": "wxapp o"}), "provider_down", "names no user"),
        ((200, b"<html>"), "provider_down", "not the JSON"),
        ((200, b"[" * 100_000), "provider_down", "not the JSON"),
        ((200, b" " * 1_000_000), "provider_down", "does not end"),
        ((502, b""), "provider_down", "HTTP 502"),
        ((302, f"{world.url}/elsewhere"), "provider_down", "HTTP 302"),
    ]:
        world.faults[TRADE] = fault
        said = refusal(providers, "wechat", "c")
        assert said.startswith(code)
        assert cause in said
        assert SECRET not in said
    assert any(record.name.startswith("httpcore") for record in caplog.records)
    assert not [record for record in caplog.records if SECRET in str(vars(record))]


def test_the_operator_is_told_of_a_wrong_secret_or_app_id(world, troubles):
    for old, new in [(SECRET, "mistyped"), ('"wxapp"', '"wxtypo"')]:
        with edited(world, old, new) as providers:
            assert "provider_down" in refusal(providers, "wechat", **world.proof("wechat"))
    assert troubles() == [
        "wechat: errcode 40125: it refuses this server's secret",
        "wechat: errcode 40013: it refuses this server's app_id",
    ]


def test_calls_that_were_given_up_are_bounded_and_never_sent(world, monkeypatch):
    for name, value in [("_THREADS", 1), ("_MOST_CALLS", 3), ("CALL_SECONDS", 1000)]:
        monkeypatch.setattr(line, name, value)
    world.faults[TRADE] = HANG
    with edited(world, "", "") as providers:
        first = gevent.spawn(providers.verify, "wechat", Proof(**world.proof("wechat")))
        wait_until(lambda: world.asked[TRADE])
        monkeypatch.setattr(line, "CALL_SECONDS", 0.01)
        code = world.wechat_code("wechat")
        for cause in ("no answer in time", "no answer in time", "too many calls are waiting"):
            assert cause in refusal(providers, "wechat", code)
        monkeypatch.setattr(line, "CALL_SECONDS", 1000)
        assert providers.verify("wechat-game", Proof(**world.proof("wechat-game")))
        world.released.set()
        assert first.get()
        assert providers.verify("wechat", Proof(code))
    assert world.asked[TRADE] == 2
