"""Trading Apple's code for a refresh token, and revoking that."""

import pytest

from paizhuo.server.players.providers import line
from paizhuo.server.players.providers.provider import Proof
from tests.providers.standins import APPLE, HANG
from tests.providers.tools import edited, refusal

UNKEPT = ([f"oidc {APPLE} alice"], "")
KEY = 'team_id = "TEAM123456"\nkey_id = "KEY1234567"\nprivate_key_file = "AuthKey.p8"'


@pytest.mark.parametrize(
    ("client_id", "back"), [("org.example.dice", None), ("org.example.web", "https://a.example/")]
)
def test_access_is_revoked_as_the_client_that_got_it(world, providers, troubles, client_id, back):
    code = world.apple_code("bob", client_id, back)
    proof = Proof(world.token("apple", "bob", aud=client_id), "", code, back or "")
    providers.revoke("apple", providers.verify("apple", proof).kept)
    assert (world.revoked, troubles()) == (["bob"], [])


def test_another_users_code_is_not_kept(world, providers, troubles):
    proof = Proof(world.token("apple"), code=world.apple_code("bob"))
    assert providers.verify("apple", proof) == UNKEPT
    assert troubles() == ["apple: a code was not of the user who signed in"]


def test_a_bad_token_spends_no_code(world, providers):
    assert "expired" in refusal(providers, "apple", world.token("apple", exp=1), code="c")
    assert not world.asked["/apple/token"]


def test_a_failed_trade_still_signs_in(world, providers, troubles, monkeypatch):
    proof = Proof(**world.proof("apple"))
    assert providers.verify("apple", proof).kept
    for odd in (proof, proof._replace(code="\ud800"), proof._replace(redirect_uri="\ud800")):
        assert providers.verify("apple", odd) == UNKEPT
    assert "it was used" in troubles()[-1]
    for fault, cause in [
        ((503, b"<html>"), "HTTP 503"),
        ((200, b"<html>"), "no refresh token"),
        ((200, {"refresh_token": "r", "id_token": "x"}), "not of the user"),
        (HANG, "no answer in time"),
    ]:
        world.faults["/apple/token"] = fault
        if fault == HANG:
            monkeypatch.setattr(line, "CALL_SECONDS", 0.05)
        assert providers.verify("apple", Proof(**world.proof("apple"))) == UNKEPT
        assert cause in troubles()[-1]


def test_the_operator_is_told_of_a_wrong_key(world, troubles):
    with edited(world, "KEY1234567", "KEY7654321") as providers:
        assert providers.verify("apple", Proof(**world.proof("apple"))) == UNKEPT
    assert "check team_id, key_id" in troubles()[0]


def test_with_no_key_nothing_is_traded(world, providers, troubles):
    kept = providers.verify("apple", Proof(**world.proof("apple"))).kept
    with edited(world, KEY, "") as keyless:
        assert keyless.verify("apple", Proof(**world.proof("apple"))) == UNKEPT
        keyless.revoke("apple", kept)
    assert world.asked["/apple/token"] == 1
    assert troubles() == ["apple: a token was not revoked, since no private key is configured"]


def test_revoking_never_raises(world, providers, troubles, monkeypatch):
    kept = providers.verify("apple", Proof(**world.proof("apple"))).kept
    for name, what in [("gone", kept), ("google", kept), ("apple", "")]:
        providers.revoke(name, what)
    assert not world.asked["/apple/revoke"]
    world.faults["/apple/revoke"] = 500, b""
    providers.revoke("apple", kept)
    world.faults["/apple/revoke"] = HANG
    monkeypatch.setattr(line, "CALL_SECONDS", 0.05)
    providers.revoke("apple", kept)
    assert troubles() == ["apple: revoking a token failed: HTTP 500", "apple: no answer in time"]
