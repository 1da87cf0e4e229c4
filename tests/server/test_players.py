"""Accounts that last, and what their owners can do with them."""

import json

import gevent
import msgspec
import pytest

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.players import accounts
from paizhuo.server.players.changes import reset_password
from paizhuo.server.players.passwords import Passwords
from paizhuo.server.players.providers.registry import Providers
from paizhuo.server.store import ledger
from paizhuo.server.v1.player_models import Export
from paizhuo.server.wire.peer import CloseCode
from tests.server.harness import CHEAP_HASHER, data, on_both_databases
from tests.server.visitor import Visitor, call, matched, play_out, seated

pytestmark = [on_both_databases, pytest.mark.usefixtures("location")]

DAY = 24 * 3600
ADA = {"name": "ada", "password": "secret"}
PHONE, TABLET = "phone-0123456789abcdef", "tablet-0123456789abcdef"


def device(site, secret=PHONE, **fields):
    return call(site, "", "POST", "sessions/device", device=secret, **fields)


def sign_in(site, **changes):
    return call(site, "", "POST", "sessions", **ADA | changes)


def test_a_guest_who_gets_a_login_stays_the_same_player(site):
    guest = seated(site, count=1, bots=2)[0]
    play_out(site, [guest])
    before = guest.profile()
    assert (before["guest"], before["matches"]) == (True, 1)
    assert before["coins"] != 1000
    after = guest.call("PUT", "me/login", **ADA)
    assert after == before | {"name": "ada", "guest": False, "has_password": True}
    assert (guest.closed, guest.state["seats"][0]["name"]) == (None, "ada")
    assert call(site, sign_in(site)["token"], "GET", "me") == after
    assert Visitor(site).call("PUT", "me/login", **ADA)["code"] == "name_taken"
    assert guest.call("POST", "users", name="eve", password="x")["user_id"] != guest.id


def test_a_guests_token_lasts_until_the_guest_has_a_login(site):
    guest = Visitor(site)
    guest.drop()
    site.wait(4000 * DAY)
    Visitor(site).drop()  # which sweeps expired tokens away
    assert guest.call("PUT", "me/login", **ADA)["user_id"] == guest.id
    site.wait(30 * DAY)
    assert guest.profile()["code"] == "bad_token"


@pytest.mark.parametrize("use", ["hello", "open", "socket"])
def test_a_token_lives_on_while_it_is_used(site, use):
    player = site.player()
    visitor = Visitor(site, player.token)
    if use != "socket":
        visitor.drop()
    site.wait(29 * DAY)
    uses = {"hello": lambda: Visitor(site, player.token), "open": player.open}
    uses.get(use, visitor.drop)()
    site.wait(29 * DAY)
    assert visitor.profile()["user_id"] == player.id


def test_a_devices_secret_signs_its_player_in(site):
    assert device(site, create=False)["code"] == "no_player"
    first = device(site)
    oldest = Visitor(site, first["token"])
    site.wait(1)
    later = [device(site) for _ in range(12)]
    site.parts.desk.revisions.follow()  # as it does each second
    assert oldest.closed == CloseCode.UNAUTHORIZED
    assert (list(first), first["created"]) == (["user_id", "token", "created"], True)
    assert {(each["user_id"], each["created"]) for each in later} == {(first["user_id"], False)}
    assert site.sql("SELECT count(*) FROM tokens") == [(10,)]
    me = call(site, later[-1]["token"], "GET", "me")
    assert (me["guest"], me["identities"]) == (True, ["device"])
    assert device(site, TABLET)["user_id"] != first["user_id"]
    assert [device(site, "x" * n).get("code") for n in (15, 16, 128, 129)] == [
        "malformed",
        None,
        None,
        "malformed",
    ]
    assert PHONE not in site.dump()


def test_linking_and_unlinking_devices(site):
    guest, path = Visitor(site), "me/identities/device"
    device(site, TABLET)
    assert guest.call("PUT", path, proof=TABLET)["code"] == "identity_taken"
    assert guest.call("PUT", path, proof="short")["code"] == "malformed"
    for number in [*range(11), 10]:
        site.wait(1)
        assert guest.call("PUT", path, proof=f"{PHONE}{number}")["identities"] == ["device"]
    assert device(site, f"{PHONE}0", create=False)["code"] == "no_player"
    assert device(site, f"{PHONE}1")["user_id"] == guest.id
    assert guest.call("DELETE", path)["code"] == "last_identity"
    guest.call("PUT", "me/login", **ADA)
    assert guest.call("DELETE", path)["identities"] == []
    assert device(site, f"{PHONE}1", create=False)["code"] == "no_player"
    assert guest.call("PUT", "me/identities/myspace", proof="x")["code"] == "unknown_provider"


def test_signing_out_closes_only_that_tokens_socket(site):
    phone, laptop = site.player(), site.player()
    visitor = seated(site, count=1, ready=False)[0]
    playing = Visitor(site, phone.token)
    playing.ok("join", code=visitor.state["code"])
    call(site, laptop.token, "DELETE", "sessions")
    assert playing.closed is None
    data(phone.post("/auth/logout"))
    assert playing.closed == CloseCode.UNAUTHORIZED
    assert playing.error("ready") == "hello_first"
    assert not visitor.state["seats"][1]["online"]


def test_a_sign_out_during_hello_is_not_missed(site, monkeypatch):
    token, seating = site.player().token, site.parts.desk.seating
    monkeypatch.setattr(
        seating,
        "refer_to_seat",
        lambda _: site.http.post("/auth/logout", headers={"X-Auth-Token": token}),
    )
    assert Visitor(site, token).closed == CloseCode.UNAUTHORIZED


def test_a_new_password_shuts_everyone_else_out(site):
    own = device(site)["token"]
    call(site, own, "PUT", "me/login", **ADA)
    thief = Visitor(site, sign_in(site)["token"])
    thief.call("PUT", "me/identities/device", proof=TABLET)
    new = ADA | {"password": "better"}
    for old in "", "wrong":
        assert call(site, own, "PUT", "me/login", **new, old_password=old)["code"] == "bad_login"
    assert thief.closed is None

    assert call(site, own, "PUT", "me/login", **new, old_password="secret")["name"] == "ada"
    assert (thief.closed, thief.profile()["code"]) == (CloseCode.UNAUTHORIZED, "bad_token")
    assert device(site, TABLET, create=False)["code"] == "no_player"
    assert sign_in(site)["code"] == "bad_login"
    assert sign_in(site, **new)["user_id"] == device(site)["user_id"] == thief.id


def test_a_login_that_was_being_checked_does_not_outlive_its_password(site, monkeypatch):
    site.http.post("/v1/users", json=ADA)

    def reset(*_):
        reset_password(site.database, Passwords(CHEAP_HASHER), "ada", "better")

    monkeypatch.setattr(site.parts.accounts.guesses, "check", reset)
    assert sign_in(site)["code"] == "bad_login"


def test_a_new_name_shows_at_once_and_frees_the_old(site):
    ada, friend = seated(site, count=2)
    ada.call("PUT", "me/login", **ADA)
    assert ada.call("PATCH", "me", name=" Ada ")["name"] == "Ada"
    assert friend.call("PATCH", "me", name="ada")["code"] == "name_taken"
    ada.call("PATCH", "me", name="小明")
    ada.ok("chat", text="hi")
    assert friend.state["seats"][0]["name"] == friend.pushes("chat")[0]["name"] == "小明"
    assert sign_in(site, name="小明")["user_id"] == ada.id
    assert friend.call("PATCH", "me", name="ada")["name"] == "ada"
    codes = [ada.call("PATCH", "me", name=f"n{number}x").get("code") for number in range(18)]
    assert codes == [None] * 17 + ["rate_limited"]


def test_an_export_holds_everything_but_secrets(site):
    ada, *others = players = matched(site)
    seat = play_out(site, players)["seats"][ada.state["you"]]
    ada.call("PUT", "me/login", **ADA)
    ada.call("PUT", "me/identities/device", proof=PHONE)
    fuzhou = site.http.post("/game/open", headers={"X-Auth-Token": ada.token})
    site.wait(70)
    export = ada.call("GET", "me/export")
    typed = msgspec.convert(export, Export)
    assert msgspec.to_builtins(typed) == export
    assert [(m.match, m.score, m.coins) for m in typed.matches] == [
        (1, seat["score"], seat["coins"])
    ]
    assert [game.id for game in typed.fuzhou_games] == [data(fuzhou)["id"]]
    assert export["ledger"] == ada.call("GET", "me/ledger")["entries"][::-1]
    assert export["ratings"] == [{"game": "doudizhu", "rating": 1500 + seat["rating"]}]
    assert export["identities"] == [{"provider": "device", "subject": ""}]
    for secret in "argon2", PHONE, ada.token, others[0].hello["name"]:
        assert secret not in json.dumps(export)


def test_deletion_leaves_opponents_whole_and_the_name_nowhere(site):
    ada, *others = players = matched(site)
    ada.call("PUT", "me/login", name="lovelace", password="secret")
    ada.call("PUT", "me/identities/device", proof=PHONE)
    site.http.post(
        "/auth/bind", json={"student_number": "s-031702"}, headers={"X-Auth-Token": ada.token}
    )
    first = play_out(site, players)
    for player in players:
        player.ok("ready")
    for channel in "room", "lobby":
        ada.ok("chat", text="my address", channel=channel)

    assert ada.call("DELETE", "me") == {}
    assert (ada.closed, ada.profile()["code"]) == (CloseCode.UNAUTHORIZED, "bad_token")
    back = Visitor(site, others[0].token, lobby_history=True)
    second = play_out(site, [back, others[1]])
    assert second["seats"][0]["reason"] == "left"
    old = back.call("GET", "matches")["matches"][1]["seats"]
    assert [seat["coins"] for seat in old] == [seat["coins"] for seat in first["seats"]]
    assert old[0]["name"].startswith("deleted-")
    assert back.call("GET", "matches/1")["frames"]
    for gone in "lovelace", "s-031702", "argon2", "my address":
        assert gone not in site.dump() + json.dumps(back.inbox)
    for board in "coins", "doudizhu":
        places = back.call("GET", f"leaderboards/{board}")["places"]
        assert {place["user_id"] for place in places} == {each.id for each in others}
    assert ada.id not in site.totals()
    assert site.database.read(ledger.books).add_up
    assert device(site)["created"]
    assert back.call("PATCH", "me", name="lovelace")["name"] == "lovelace"


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ("2001:db8:1:2::1", "2001:DB8:1:2:ffff::9", True),
        ("2001:db8:1:2::1", "2001:db8:1:3::1", False),
        ("[2001:db8::1]:443", "2001:db8::2", True),
        ("203.0.113.7:50001", "203.0.113.7:50002", True),
        ("::ffff:203.0.113.7", "203.0.113.7", True),
        ("::ffff:203.0.113.7", "::ffff:203.0.113.8", False),
    ],
)
def test_what_counts_as_one_address(make_site, monkeypatch, first, second, shared):
    monkeypatch.setattr(accounts, "GUESTS_PER_ADDRESS", "1 per hour")
    http = make_site(trust_proxy=True).http
    replies = [http.post("/v1/guests", headers={"X-Forwarded-For": a}) for a in (first, second)]
    assert [reply.status_code for reply in replies] == [200, 429 if shared else 200]


def test_wrong_proofs_shut_no_address_out_and_slow_ones_are_bounded(site, monkeypatch):
    def verify(_, name, proof):
        gevent.sleep(0)
        raise RefusedError(Code.BAD_PROOF, "wrong")

    def status():
        return site.http.post("/v1/sessions/google", json={"proof": "x"}).status_code

    monkeypatch.setattr(Providers, "verify", verify)
    for _ in range(2):
        burst = [gevent.spawn(status) for _ in range(30)]
        assert [each.get() for each in burst] == [401] * 25 + [429] * 5
