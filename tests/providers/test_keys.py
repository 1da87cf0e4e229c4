"""Key sets, through rotations and outages."""

import socket
from types import SimpleNamespace

import gevent
import pytest

from paizhuo.server.players.providers import keys, line, registry
from paizhuo.server.players.providers.provider import Proof
from tests.providers.standins import HANG
from tests.providers.tools import edited, refusal, wait_until

KEYS = "/google/keys"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(keys, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def patient(monkeypatch):
    """No call gives up, so whoever gets an answer during a hang did not wait for it."""
    for module in (line, keys):
        monkeypatch.setattr(module, "CALL_SECONDS", 1000)


def passes(providers, token, name="google"):
    return providers.verify(name, Proof(token)).subjects[0].endswith("alice")


def test_a_crowd_shares_one_fetch(world, providers):
    crowd = [gevent.spawn(passes, providers, world.token("google")) for _ in range(30)]
    assert all(each.get() for each in crowd)
    assert passes(providers, world.token("google"))
    assert world.asked == {KEYS: 1}


def test_a_new_key_is_fetched_but_made_up_ones_seldom_are(world, providers, clock):
    assert passes(providers, world.token("google"))
    made_up = world.token("google", key_id="second")
    for clock.now in range(0, 60, 3):
        assert "bad_proof: the token's key" in refusal(providers, "google", made_up)
    assert world.asked[KEYS] == 2
    world.key_ids.append("second")
    clock.now = 60
    assert passes(providers, world.token("google"))
    assert passes(providers, world.token("google", key_id="first"))


def test_a_retired_key_stops_working_though_nobody_shows_the_new_one(world, providers, clock):
    token = world.token("google")
    assert passes(providers, token)
    world.key_ids = ["second"]
    clock.now = 601
    assert "bad_proof: the token's key" in refusal(providers, "google", token)


def test_known_keys_last_through_a_day_of_outage(world, providers, clock, troubles):
    token = world.token("google")
    assert passes(providers, token)
    world.faults[KEYS] = 503, b""
    clock.now = 3600
    assert passes(providers, token)
    assert "provider_down" in refusal(providers, "google", world.token("google", key_id="second"))
    assert (world.asked[KEYS], troubles()) == (2, ["google: HTTP 503"])
    clock.now = 25 * 3600
    assert "provider_down" in refusal(providers, "google", token)
    world.faults.clear()
    clock.now += 5
    assert passes(providers, token)


def test_nobody_waits_for_a_provider_known_to_be_down(world, providers, clock, patient):
    token = world.token("google")
    assert passes(providers, token)
    for fault in ((500, b""), HANG):
        world.faults[KEYS] = fault
        clock.now += 3600
        with gevent.Timeout(30):
            assert passes(providers, token)
    world.key_ids = ["second"]
    world.released.set()
    assert passes(providers, world.token("google"))
    assert "bad_proof" in refusal(providers, "google", token)


@pytest.mark.parametrize(
    "body",
    [
        b"<html>",
        b"\xff\xfe\xfd",
        [],
        {"keys": []},
        {"keys": "first"},
        {"keys": [{"kty": "RSA", "kid": "first"}]},
    ],
)
def test_garbage_for_keys(world, providers, troubles, body):
    world.faults[KEYS] = 200, body
    assert "provider_down" in refusal(providers, "google", world.token("google"))
    assert troubles() == ["google: its answer holds no signing key"]


def test_a_provider_that_refuses_connections(world, troubles):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with edited(world, world.url, f"http://127.0.0.1:{deaf.getsockname()[1]}") as providers:
            for name in ("google", "club", "wechat"):
                assert "provider_down" in refusal(providers, name, **world.proof(name))
                assert troubles()[-1] == f"{name}: no answer: ConnectionRefusedError"


def test_a_wrong_discovery_document(world, providers, clock):
    right = {"issuer": f"{world.url}/club", "jwks_uri": f"{world.url}/club/keys"}
    for fault, cause in [
        ((404, b""), "HTTP 404"),
        ((200, right | {"issuer": f"{world.url}/club/"}), "spells the issuer differently"),
        ((200, right | {"jwks_uri": f"ftp{world.url[4:]}/club/keys"}), "no https://"),
        ((200, right | {"jwks_uri": None}), "no https://"),
    ]:
        world.faults["/club/.well-known/openid-configuration"] = fault
        assert cause in refusal(providers, "club", world.token("club"))
        clock.now += 5


@pytest.mark.parametrize(
    ("name", "path"), [("google", KEYS), ("wechat", "/wechat/sns/oauth2/access_token")]
)
def test_a_hang_is_given_up(world, providers, monkeypatch, name, path):
    monkeypatch.setattr(line, "CALL_SECONDS", 0.05)
    world.faults[path] = HANG
    assert "no answer in time" in refusal(providers, name, **world.proof(name))


def test_a_hang_stalls_no_other_provider_and_gathers_no_crowd(
    world, providers, monkeypatch, patient
):
    monkeypatch.setattr(registry, "_MOST_WAITING", 20)
    world.faults[KEYS] = HANG
    token = world.token("google")
    waiting = [gevent.spawn(passes, providers, token) for _ in range(20)]
    wait_until(lambda: world.asked[KEYS])
    assert "too many sign-ins are waiting" in refusal(providers, "google", token)
    assert passes(providers, world.token("unity"), "unity")
    assert not any(each.ready() for each in waiting)
    world.released.set()
    assert all(each.get() for each in waiting)
    assert passes(providers, token)
