"""The app on a real server, with a temporary database. Run pytest in this folder."""

from datetime import date

import pytest
from studio import BONUS_COINS, streak_on

from paizhuo.client import Account, Client, RequestError, guest
from paizhuo.server.testing import serving


@pytest.fixture(scope="module")
def url():
    with serving("studio:app", "--bot-seconds", "0") as url:
        yield url


def test_the_bonus_is_paid_once_a_day(url):
    account = Account(url, guest(url).token)
    coins = account.profile()["coins"] + BONUS_COINS
    assert account.rpc("daily_bonus") == {"granted": True, "coins": coins, "streak": 1}
    assert account.rpc("daily_bonus") == {"granted": False, "coins": coins, "streak": 1}


@pytest.mark.parametrize(
    ("day", "streak"), [("2030-03-01", 4), ("2030-02-28", 5), ("2030-02-27", 1)]
)
def test_a_streak_ends_with_a_missed_day(day, streak):
    assert streak_on(date(2030, 3, 1), {"day": day, "streak": 4}) == streak


def test_chat_takes_no_links(url):
    with Client(url, guest(url).token) as client:
        client.request("chat", channel="lobby", text="Good luck")
        with pytest.raises(RequestError) as refusal:
            client.request("chat", channel="lobby", text="Free coins at https://example.org")
    assert refusal.value.code == "no_links"


def test_a_match_against_a_bot(url):
    with Client(url, guest(url).token) as client:
        client.request("create", game="twenty_one", bots=1)
        client.request("ready", ready=True)
        stood = False
        while (push := client.receive())["type"] != "result":
            if push["type"] == "state" and push["you"] in push["to_act"] and not stood:
                client.request("act", turn=push["turn"], action="stand")
                stood = True
    assert sorted(seat["score"] for seat in push["seats"]) in ([-1, 1], [0, 0])
