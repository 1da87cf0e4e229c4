"""ID tokens, of every kind of provider that signs them."""

import base64
import hashlib
import hmac
import json
import time
from urllib.parse import parse_qsl, urlencode, urlsplit

import httpx
import pytest

from paizhuo.server.players.providers.provider import Proof
from tests.providers.standins import APPLE, GOOGLE, PROJECT, UNITY, ec, jwt, rsa_key, serialization
from tests.providers.tools import edited, refusal

each_signer = pytest.mark.parametrize("name", ["apple", "google", "unity", "club"])


def subjects(providers, name, *proof):
    return providers.verify(name, Proof(*proof)).subjects


def encoded(part):
    raw = part if isinstance(part, bytes) else json.dumps(part).encode()
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def test_a_subject_names_its_issuer_and_not_its_table(world):
    issuers = {"apple": APPLE, "google": GOOGLE, "unity": UNITY, "club": f"{world.url}/club"}
    with edited(world, "[club]", "[work]") as providers:
        for name, issuer in issuers.items():
            found = subjects(providers, name.replace("club", "work"), world.token(name, "auth0|7"))
            assert found == [f"oidc {issuer} auth0|7"]
        schemeless = world.token("google", iss="accounts.google.com")
        assert subjects(providers, "google", f" {schemeless}\n") == [f"oidc {GOOGLE} alice"]
        assert "unknown_provider" in refusal(providers, "club", world.token("club"))


@each_signer
def test_wrong_claims(world, providers, name):
    now, issuer = int(time.time()), world.claims(name)["iss"]
    for changes, cause in [
        ({"exp": now - 120}, "expired"),
        ({"exp": None}, "has no exp"),
        ({"exp": "soon"}, "malformed"),
        ({"exp": [1]}, "malformed"),
        ({"nbf": now + 3600}, "not valid yet"),
        ({"iss": issuer[:-1]}, "wrong issuer"),
        ({"iss": f"{issuer}.example"}, "wrong issuer"),
        ({"iss": None}, "has no iss"),
        ({"aud": "org.example", "project_id": None}, "wrong audience"),
        ({"aud": None, "project_id": None}, "aud"),
        ({"sub": None}, "has no sub"),
        ({"sub": 7}, "malformed"),
        *(({"sub": sub}, "printable") for sub in ("", "a\0", "\ud800", "a" * 256)),
    ]:
        said = refusal(providers, name, world.token(name, **changes))
        assert said.startswith("bad_proof"), changes
        assert cause in said, changes
    assert subjects(providers, name, world.token(name, iat=now + 20, nbf=now + 20))


@each_signer
def test_only_the_providers_own_key_and_algorithm_count(world, providers, name):
    claims = world.claims(name)
    public = (
        rsa_key("first")
        .public_key()
        .public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)
    )
    shared = f"{encoded({'alg': 'HS256', 'kid': 'first'})}.{encoded(claims)}"
    header, _, signature = world.token(name, "mallory").split(".")
    for token, cause in [
        (jwt.encode(claims, None, "none", {"kid": "first"}), "must be RS256"),
        (f"{shared}.{encoded(hmac.digest(public, shared.encode(), hashlib.sha256))}", "RS256"),
        (jwt.encode(claims, rsa_key("first"), "PS256", {"kid": "first"}), "must be RS256"),
        (jwt.encode(claims, rsa_key("second"), "RS256", {"kid": "first"}), "signature is wrong"),
        (f"{header}.{encoded(claims)}.{signature}", "signature is wrong"),
        (jwt.encode(claims, rsa_key("first"), "RS256"), "names no key"),
    ]:
        said = refusal(providers, name, token)
        assert said.startswith("bad_proof")
        assert cause in said


def test_what_is_no_token_is_refused_without_a_call(world, providers):
    headers = [[], {"alg": "RS256", "kid": 1}, {"alg": ["RS256"]}, b"[" * 5000, b"\xff"]
    texts = ["", "a", "a.b.c", "牌.桌.\ud800", "a" * 100_000]
    for text in texts + [f"{encoded(header)}.e30.AAAA" for header in headers]:
        assert refusal(providers, "google", text).startswith("bad_proof")
    assert not world.asked


def test_a_nonce_on_either_side_must_match(world, providers):
    assert subjects(providers, "apple", world.token("apple", nonce="n1"), "n1")
    for signed, sent in [("n1", "n2"), ("n1", ""), (None, "n1"), (1, "1")]:
        assert "nonce" in refusal(providers, "apple", world.token("apple", nonce=signed), sent)


def test_each_of_the_operators_apps_is_the_same_player(world, providers):
    for audience in ("org.example.dice", "org.example.web", ["other", "org.example.cards"]):
        found = subjects(providers, "apple", world.token("apple", aud=audience))
        assert found == [f"oidc {APPLE} alice"]


def test_unity_tokens_are_of_one_project_and_environment(world, providers):
    theirs = world.token("unity", aud=["envName:production", "upid:other"], project_id="other")
    assert "another Unity project" in refusal(providers, "unity", theirs)
    assert subjects(providers, "unity", world.token("unity", project_id=None))
    staging = world.token("unity", aud=["envName:staging", f"upid:{PROJECT}"])
    assert "environment production" in refusal(providers, "unity", staging)
    with edited(world, 'environment = "production"', "") as lenient:
        assert subjects(lenient, "unity", staging)
        assert "another Unity project" in refusal(lenient, "unity", theirs)


def test_an_issuer_with_elliptic_keys_and_no_discovery(world, providers):
    key = ec.generate_private_key(ec.SECP256R1())
    public = jwt.algorithms.ECAlgorithm.to_jwk(key.public_key(), as_dict=True) | {"kid": "e"}
    world.faults["/own/keys"] = 200, {"keys": [{"kty": "unheard of"}, public]}
    token = jwt.encode(world.claims("club"), key, "ES256", {"kid": "e"})
    assert "must be RS256" in refusal(providers, "club", token)
    settings = f'[club]\nalgorithms = ["ES256", "RS256"]\nkeys_url = "{world.url}/own/keys"'
    with edited(world, "[club]", settings) as elliptic:
        assert subjects(elliptic, "club", token)
        assert "not that of its key" in refusal(elliptic, "club", world.token("club", key_id="e"))
    assert list(world.asked) == ["/own/keys"]


def test_what_each_authorize_url_brings_back_is_a_proof(providers):
    pages = {name: url for name, _, url in providers.listed() if url}
    assert list(pages) == ["apple", "google", "club", "wechat-web"]
    own = {"redirect_uri": "https://cards.example/", "state": "s", "nonce": "n"}
    for name, url in pages.items():
        back = urlsplit(httpx.get(f"{url}&{urlencode(own)}").headers["Location"])
        fields = dict(parse_qsl(back.query if name == "wechat-web" else back.fragment))
        shown = fields.get("id_token") or fields["code"]
        identity = providers.verify(
            name, Proof(shown, "n", fields.get("code", ""), own["redirect_uri"])
        )
        assert identity.subjects[0].endswith("alice")
        assert bool(identity.kept) == (name == "apple")
