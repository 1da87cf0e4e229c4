"""Accounts and endings over real sockets, with the Python client and the command line."""

import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from paizhuo.cli import main
from paizhuo.client import Account, Client, ClosedError, RequestError, guest, sign_in, sign_in_with
from tests.live import serving

SECRET = "0123456789abcdef"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("accounts")
    with serving(folder, "--relief-below=1001", "--tier=big:50:1200") as process:
        process.database = str(folder / "paizhuo.db")
        yield process


def until(client, kind, **fields):
    while True:
        push = client.receive(20)
        if push["type"] == kind and fields.items() <= push.items():
            return push


def test_a_bot_a_record_and_advice(server):
    session = guest(server.url)
    with Client(server.url, session.token) as client:
        client.request("create", game="thirteen", options={"seats": 2})
        client.request("add_bot")
        client.request("ready")
        turn = until(client, "state", phase="playing")["turn"]
        best = client.request("hint")["actions"][0]
        client.request("act", turn=turn, action="forfeit")
        match = until(client, "result")["match"]
    account = Account(server.url, session.token)
    choices = [account.advice(match, frame) for frame in (1, 2)]
    assert ("forfeit", best) in [(each["played"], each["action"]) for each in choices]
    assert [game["losses"] for game in account.record(session.user_id)["games"]] == [1]


def test_a_refusal_has_its_reason_and_values(server):
    with pytest.raises(RequestError) as caught:
        sign_in(server.url, "ada", "")
    assert (caught.value.reason, caught.value.values) == ("blank", {"field": "password"})
    with Client(server.url, guest(server.url).token) as client:
        with pytest.raises(RequestError) as caught:
            client.request("create", game="doudizhu", bots=3)
        assert (caught.value.reason, caught.value.values) == ("too_many_bots", {"most": "2"})


def test_from_a_guest_to_deletion(server):
    session = guest(server.url)
    account = Account(server.url, session.token)
    with pytest.raises(RequestError, match=r"guest_at_risk: .* 1000 coins and 0 matches"):
        account.sign_out()
    account.link("device", SECRET)
    assert account.claim_relief()["coins"] == 1500
    relief, start = account.ledger()
    assert account.ledger(before=relief["id"]) == [start] == account.export()["ledger"][:1]
    account.set_login("ada", "secret")
    assert account.rename("小明")["user_id"] == session.user_id
    account.sign_out()

    assert sign_in_with(server.url, "device", SECRET).user_id == session.user_id
    token = sign_in(server.url, "小明", "secret").token
    account = Account(server.url, token)
    assert account.unlink("device")["identities"] == []
    with Client(server.url, token) as client:
        client.request("create", game="doudizhu", tier="big")
        assert until(client, "state")["base"] == 50
        account.delete()
        with pytest.raises(ClosedError, match="4001"):
            until(client, "nothing")
    with pytest.raises(RequestError, match="no_player"):
        sign_in_with(server.url, "device", SECRET, create=False)


def test_an_ending_comes_again_only_if_it_never_arrived(server):
    tokens = [guest(server.url).token for _ in range(2)]
    with Client(server.url, tokens[0]) as deaf, Client(server.url, tokens[1]) as other:
        code = deaf.request("create", game="thirteen", options={"seats": 2})["code"]
        other.request("join", code=code)
        for client in deaf, other:
            client.request("ready")
        for client in deaf, other:
            client.request(
                "act", turn=until(client, "state", phase="playing")["turn"], action="forfeit"
            )
        result = until(other, "result")
        other.request("ping")
        with Client(server.url, tokens[0]) as first, Client(server.url, tokens[1]) as second:
            assert until(first, "result") == result | {"missed": True}
            assert second.receive()["type"] == "state"


def test_the_operators_new_password_closes_the_socket(server):
    with Client(server.url, guest(server.url).token) as client:
        arguments = ["user", "passwd", client.hello["name"], "--db", server.database]
        assert CliRunner().invoke(main, arguments, input="new\n").exit_code == 0
        with pytest.raises(ClosedError, match="4001"):
            client.receive(20)


def test_the_books_notice_a_balance_changed_by_hand(server):
    user_id, arguments = guest(server.url).user_id, ["db", "coins", "--db", server.database]
    assert CliRunner().invoke(main, arguments).stdout.endswith("The coins add up.\n")
    with closing(sqlite3.connect(server.database)) as db, db:
        db.execute("UPDATE users SET coins = 9999 WHERE id = ?", [user_id])
    assert "do not add up" in CliRunner().invoke(main, arguments).stderr


@pytest.mark.parametrize("tiers", ["gold", "a:0:1", "a:1:9:8", "a:1:0:0", "a:-1:0", "a:1:1 a:2:2"])
def test_wrong_tiers(tiers):
    result = CliRunner().invoke(main, ["serve"], env={"PAIZHUO_TIER": tiers})
    assert (result.exit_code, "--tier" in result.stderr) == (2, True)
