import re
import threading
from types import SimpleNamespace

import gevent
import pytest

from paizhuo.server.players import guesses
from paizhuo.server.players.passwords import Passwords
from paizhuo.server.players.tokens import TOKEN_SECONDS
from tests.server.harness import data, on_both_databases, refusal

pytestmark = [on_both_databases, pytest.mark.usefixtures("location")]

ALICE = {"username": "alice", "password": "correct horse"}
UNAUTHORIZED = b'{"status":0,"data":{"result":"Unauthorized"}}'


def from_address(site, address, path, fields):
    return site.http.post(path, json=fields, environ_base={"REMOTE_ADDR": address})


@pytest.mark.parametrize("path", ["/auth/register", "/auth/register2", "/register"])
def test_register_log_in_validate_and_log_out(site, path):
    created = site.http.post(path, json=ALICE)
    assert created.data == b'{"status":0,"data":{"msg":"Success","user_id":6}}'
    assert refusal(site.http.post(path, json=ALICE), "taken") == 1001

    login = site.http.post("/auth/login", json=ALICE).text
    token = re.fullmatch(r'{"status":0,"data":{"user_id":6,"token":"(\w{32,})"}}', login)[1]
    headers = {"X-Auth-Token": token}
    for method in ("GET", "POST", "PUT", "PATCH", "DELETE"):
        valid = site.http.open("/auth/validate", method=method, headers=headers)
        assert valid.data == b'{"status":0,"data":{"user_id":6}}'

    for sent in (headers, headers, {}):
        logout = site.http.post("/auth/logout", headers=sent)
        assert logout.data == b'{"status":0,"data":{"result":"Success"}}'
        invalid = site.http.get("/auth/validate", headers=sent)
        assert (invalid.status_code, invalid.data) == (200, UNAUTHORIZED)


def test_wrong_logins(site):
    data(site.http.post("/auth/register", json=ALICE))
    for change in ({"password": "wrong"}, {"username": "nobody"}, {"username": "bot-plum"}):
        assert refusal(site.http.post("/auth/login", json=ALICE | change)) == 1005


@pytest.mark.parametrize("path", ["/Register", "/Rigister"])
def test_signing_in_creates_a_free_name(site, path):
    first, second = (data(site.http.post(path, json=ALICE)) for _ in range(2))
    assert list(first) == ["user_id", "token"]
    assert first["user_id"] == second["user_id"]
    assert refusal(site.http.post(path, json=ALICE | {"password": "wrong"})) == 1005
    assert refusal(site.http.post(path, json=ALICE | {"username": "bot-pine"})) == 1005


def test_one_of_two_simultaneous_sign_ups_gets_the_name(site):
    posts = [gevent.spawn(site.http.post, "/auth/register", json=ALICE) for _ in range(2)]
    assert sorted(post.get().json["status"] for post in posts) == [0, 1001]


@pytest.mark.parametrize("bind", ["/auth/bind", "/game/bind"])
def test_student_numbers_are_unique(site, bind):
    student = {"student_number": "031702100", "student_password": "registrar-secret"}
    data(site.http.post("/auth/register2", json=ALICE | student))
    again = site.http.post("/auth/register2", json=ALICE | student | {"username": "bob"})
    assert refusal(again) == 1002

    bob = site.player("bob")
    assert refusal(bob.post(bind, json=student)) == 1002
    for number in (42, "42"):
        bound = bob.post(bind, json=student | {"student_number": number})
        assert bound.data == b'{"status":0,"data":{"msg":"Success"}}'
    assert site.sql("SELECT student_number FROM users WHERE id = ?", bob.id) == [("42",)]
    assert "registrar-secret" not in site.dump()


def test_a_blank_student_number_is_none(site):
    for name in ("a", "b"):
        fields = ALICE | {"username": name, "student_number": "", "student_password": ""}
        assert data(site.http.post("/auth/register2", json=fields))["msg"] == "Success"


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("POST", "/auth/bind"),
        ("POST", "/game/open"),
        ("POST", "/game/submit"),
        ("GET", "/history"),
        ("GET", "/history/1"),
    ],
)
def test_routes_that_need_a_token(site, method, path):
    assert refusal(site.http.open(path, method=method), "missing") == 1004
    stale = site.http.open(path, method=method, headers={"X-Auth-Token": "stäle"})
    assert refusal(stale, "unknown") == 1004


def test_tokens_expire_and_are_swept_away(site):
    alice = site.player()
    for use in (lambda: alice.get("/history"), lambda: alice.get("/auth/validate")) * 2:
        site.wait(TOKEN_SECONDS - 1)
        assert "result" not in data(use())
        site.wait(0)
    site.wait(TOKEN_SECONDS)
    assert refusal(alice.get("/history"), "expired") == 1004
    site.player()
    assert site.sql("SELECT count(*) FROM tokens") == [(1,)]


def test_logging_out_ends_only_that_token(site):
    phone, laptop = site.player(), site.player()
    data(phone.post("/auth/logout"))
    assert data(laptop.get("/auth/validate")) == {"user_id": laptop.id}


def test_secrets_are_stored_hashed(site):
    token = site.player().token
    stored = site.dump().lower()
    assert "$argon2id$" in stored
    for secret in ("secret", token, token.encode().hex()):
        assert secret not in stored


def test_hashing_runs_on_another_thread():
    class Spy:
        def hash(self, password):
            return threading.get_ident()

        def verify(self, password_hash, password):
            return threading.get_ident()

    passwords = Passwords(Spy())
    assert threading.get_ident() not in (passwords.hash("x"), passwords.matches("h", "x"))


def test_guessing_one_name_is_limited_even_in_a_burst(make_site, monkeypatch):
    waits = []
    monkeypatch.setattr(guesses, "gevent", SimpleNamespace(sleep=waits.append))
    monkeypatch.setattr(guesses, "time", SimpleNamespace(monotonic=lambda: 0))
    site = make_site()
    data(site.http.post("/auth/register", json=ALICE))
    wrong = ALICE | {"password": "guess"}
    burst = [gevent.spawn(from_address, site, "a", "/auth/login", wrong) for _ in range(30)]
    codes = [refusal(guess.get()) for guess in burst]
    assert 10 <= codes.count(1005) <= 13  # up to four hashing threads check at once
    assert waits == [0, 1, 2, 3, 4, 5, 6]  # the rest were not even checked

    for path in ("/auth/login", "/Register"):
        limited = from_address(site, "a", path, ALICE)
        assert refusal(limited, "too many failed logins") == 5000
        assert 0 < int(limited.headers["Retry-After"]) <= 60
    data(from_address(site, "b", "/auth/login", ALICE))
    data(from_address(site, "a", "/Register", ALICE | {"username": "classmate"}))


def test_a_stranger_on_the_same_address_locks_nobody_out(make_site, monkeypatch):
    monkeypatch.setattr(guesses, "NAME_PAUSE_SECONDS", 0.002)
    monkeypatch.setattr(guesses, "ADDRESS_PAUSE_SECONDS", 0.001)
    site, bob = make_site(), ALICE | {"username": "bob"}
    for fields in ALICE, bob:
        data(site.http.post("/auth/register", json=fields))
    for name in ["alice"] * 20 + [f"nobody{number}" for number in range(300)] + ["alice"]:
        last = from_address(site, "carrier", "/auth/login", {"username": name, "password": "guess"})
    assert refusal(last, "too many failed logins") == 5000
    for fields in ALICE, bob:
        assert data(from_address(site, "carrier", "/auth/login", fields))["token"]


@pytest.mark.parametrize(("path", "code"), [("/auth/register", 0), ("/auth/login", 1005)])
def test_an_address_may_hold_a_classroom_but_not_a_flood(site, path, code):
    replies = [from_address(site, "a", path, ALICE | {"username": f"s{n}"}) for n in range(301)]
    assert {reply.json["status"] for reply in replies[:300]} == {code}
    assert refusal(replies[300], "from this address") == 5000
    assert from_address(site, "b", path, ALICE).json["status"] == code


def test_good_logins_are_not_limited(site):
    assert len({site.player().token for _ in range(40)}) == 40
