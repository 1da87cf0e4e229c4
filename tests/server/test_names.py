"""Names on /v1, and what may be said."""

from itertools import combinations
from operator import eq

import pytest

from paizhuo.server.players.names import likeness
from tests.server.harness import data, refusal
from tests.server.visitor import call, seated

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
EMOJI = [SCOTLAND, "🇨🇳", "🏳️‍🌈", "👨‍👩‍👧", "👍🏽", "1️⃣", "❤️", "\U0001fae9"]


def alike(one, other):
    return any(map(eq, likeness(one), likeness(other)))


def sign_up(site, name, route="users"):
    return call(site, "", "POST", route, name=name, password="secret")


@pytest.mark.parametrize(
    ("name", "others"),
    [
        ("alice", ["alice ", "\u0430lice", "Alice", "ALICE", "aIice", "a1ice", "ａｌｉｃｅ"]),
        ("alice", ["ali\u034fce", "alice\ufe0f", "al\u200dice", "ali\u200ace", "𝐚𝐥𝐢𝐜𝐞", "alıce"]),
        ("bot-plum", ["bot‐plum", "b0t-plum", "bot-plurn", "ВОТ-PLUM", "bot-p\u05d5um"]),
        ("carl", ["\u03f2arl", "\u03f9arl", "car\uffe8", "carl\U00013441"]),
        ("Вова", ["вова", "ВОВА", "Boвa"]),
        ("jack", ["j\u0307ack"]),
        ("José", ["Jose\u0301", "JOSÉ"]),
        ("一口", ["ーロ", "\u2f00\u2f1d"]),
    ],
)
def test_names_that_look_alike(name, others):
    assert [other for other in others if not alike(name, other)] == []


def test_names_that_differ():
    names = [
        "alice",
        "alicé",
        "alise",
        "小明",
        "小朋",
        "Вова",
        "vova",
        "😀",
        "😃",
        "p1",
        "p2",
        "p11",
    ]
    names += ["ali", "all", "lisa", "ilsa"]
    assert [pair for pair in combinations(names, 2) if alike(*pair)] == []


def test_new_names_are_trimmed_visible_and_nobodys(site):
    assert call(site, sign_up(site, "\u3000alice \n")["token"], "GET", "me")["name"] == "alice"
    for name in "alice ", "\u0430lice", "bot-plum ":
        assert sign_up(site, name)["code"] == "name_taken"
    for name in (
        "\u034f",
        "\ufe0f",
        " \u3164",
        "\u0301",
        "\U00013441",
        "\uffff",
        "\U000e0100\u17b4",
        "a\u202eb",
        "a\0",
    ):
        assert sign_up(site, name)["code"] == "malformed"
    for name in EMOJI:
        assert sign_up(site, name)["user_id"] == sign_up(site, name, "sessions")["user_id"]
    assert "token" in sign_up(site, "\u3000alice \n", "sessions")  # as its program typed it


def test_the_fuzhou_api_keeps_its_rules_and_stored_names_sign_in(make_site):
    site = make_site()
    ids = {name: site.player(name).id for name in ("bob", "bob ", "b\u043eb", "\ufe0f")}
    assert (
        refusal(site.http.post("/register", json={"username": SCOTLAND, "password": "x"})) == 2005
    )
    site.sql("UPDATE users SET shape = NULL, small_shape = NULL")  # as a migration leaves them
    site = make_site()
    for name, user_id in ids.items():
        session = sign_up(site, name, "sessions")
        assert session["user_id"] == user_id
        login = {"name": name, "password": "new", "old_password": "secret"}
        assert call(site, session["token"], "PUT", "me/login", **login)["name"] == name
        assert data(site.http.post("/auth/login", json={"username": name, "password": "new"}))
    assert sign_up(site, "Bob")["code"] == "name_taken"

    typed = {"name": "eve ", "password": "hers"}
    eve = call(site, "", "POST", "users", **typed)
    site.player("eve ")
    assert call(site, "", "POST", "sessions", **typed)["user_id"] == eve["user_id"]


def test_any_emoji_can_be_said_but_no_hidden_text(site):
    speaker, friend = seated(site, count=2)
    for text in EMOJI:
        site.wait(1)
        speaker.ok("chat", text=text)
    assert [line["text"] for line in friend.pushes("chat")] == EMOJI
    assert speaker.error("chat", text="hi" + SCOTLAND[1:]) == "malformed"
