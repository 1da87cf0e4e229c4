from random import Random

import pytest

from paizhuo.doudizhu import DouDizhu


def ask(site, **body):
    return site.http.post("/v1/doudizhu/moves", json=body)


def readings(site, **body):
    return [move["reading"] for move in ask(site, **body).json["moves"]]


def test_a_view_is_enough_to_list_the_readings_of_a_selection(site):
    options = DouDizhu.complete_options({"wild": True})
    setup = DouDizhu.stacked_setup(options, Random(0), ["3456789TJ", "789TJ7"])
    game = DouDizhu(setup | {"rules": {"wild": "7"}})
    game.apply(0, "bid 3")
    game.apply(0, "34567 as solo_run 3")
    view = game.view(1)
    body = {key: view[key] for key in ("hand", "last", "wild", "last_reading")}
    assert ask(site, **body, options=view["rules"], selected="789TJ").json["moves"] == [
        {"move": "789TJ", "kind": "solo_run", "reading": reading, "stands_for": rank, "bomb": ""}
        for reading, rank in (("solo_run 8", "Q"), ("solo_run 7", "7"))
    ]
    assert readings(site, **body, selected="77") == []


def test_the_reading_to_beat_counts(site):
    body = {"hand": "89TJQ", "last": "789TJ", "wild": "7"}
    assert readings(site, **body) == [""]
    assert readings(site, **body, last_reading="solo_run 7") == ["solo_run 8", ""]


def test_options_presets_and_count(site):
    assert readings(site, hand="3333BR", options={"joker_kickers": True}, count=1) == [
        "four_with_solos 3"
    ]
    reply = ask(site, hand="TTTT3", last="2222", preset="wild", wild="10").json
    assert [move["bomb"] for move in reply["moves"]] == ["pure", ""]


@pytest.mark.parametrize(
    ("body", "code", "message"),
    [
        ({"preset": "wild"}, "bad_option", "give the rank as wild"),
        ({"wild": "R"}, "bad_option", "the wild rank is one of"),
        ({"options": {"four_with_two": "never"}}, "bad_option", "must be one of"),
        ({"selected": "333"}, "bad_cards", "the selected 333 is not in the hand"),
        ({"last": "55", "last_reading": "pair 6"}, "bad_cards", "55 cannot be read as pair 6"),
        ({"last": "55", "last_reading": "couple"}, "bad_cards", "unknown kind"),
        ({"last_reading": "pair 5"}, "bad_cards", "cannot be read as pair 5"),
    ],
)
def test_refusals(site, body, code, message):
    reply = ask(site, hand="33KK", **body).json
    assert (reply["code"], message in reply["message"]) == (code, True)
