"""Thirteen Water's house rules over HTTP."""

import pytest

from tests.server.visitor import seated

FLUSHES = "2c 7c Jc | 3s 5s 8s Ts Ks | 2d 4d 6d 9d Qd"


def post(site, route, **body):
    return site.http.post(f"/v1/thirteen/{route}", json=body)


def test_arrange_follows_a_preset_and_a_rooms_options(site):
    hand = "Kc Kd 2h 3c 4d BJ 6h 7s 9s 9s 9h RJ Jd"
    options = {"extra_suits": 1, "turn_seconds": 20, "jokers_in_specials": False}
    answer = post(site, "arrange", hand=hand, preset="fujian", options=options, count=1).json
    assert answer["splits"][0]["rows"] == ["#J $7 &6", "#K *K #4 *3 &2", "$9 $9 &9 RJ BJ"]
    answer = post(site, "arrange", hand=FLUSHES, options={"declare": "optional"}).json
    assert answer["special"] == "three_flushes"
    assert [split["claim"] for split in answer["splits"]].count(True) == 1


def test_judge_names_rows_with_jokers_and_copies(site):
    rows = ["Qs BJ", "5s 5s 9s 4s 2s", "9h 9h 9d 9c RJ"]
    assert post(site, "judge", rows=rows, preset="big_table").json == {
        "categories": ["", "flush", "five_of_a_kind"],
        "special": "",
        "foul": "",
        "stand_ins": "$9",
        "foul_rows": [],
    }


@pytest.mark.parametrize(
    ("split", "too_high"),
    [
        ("As Ah 2c | Ks Kh 3c 4d 6h | 9s 9h 9d 7c 5s", ["front"]),
        ("Ks 4d 2c | 9s 9h 9d 7c 5s | As Ah Kh 3c 6h", ["middle"]),
        ("9s 9h 9d | As Ah 7c 5s 2c | Ks Kh 3c 4d 6h", ["front", "middle"]),
        ("9s 9h 9d | As Ah 7c 5s 2c | Ks Kh 3c 4d", []),
    ],
)
def test_a_foul_names_each_row_that_beats_the_one_behind(site, split, too_high):
    assert post(site, "judge", rows=split.split("|")).json["foul_rows"] == too_high


@pytest.mark.parametrize(
    ("options", "claim", "is_foul"),
    [
        ({}, False, False),
        ({"declare": "optional"}, True, False),
        ({"declare": "optional"}, False, True),
        ({"declare": "optional", "foul": "forfeit"}, False, True),
    ],
)
def test_a_special_hand_needs_no_order_only_if_it_counts(site, options, claim, is_foul):
    verdict = post(site, "judge", rows=FLUSHES.split("|"), options=options, claim=claim).json
    assert (verdict["special"], bool(verdict["foul"])) == ("three_flushes", is_foul)


@pytest.mark.parametrize(
    ("body", "code", "message"),
    [
        ({"options": {"jokers": 1}}, "bad_option", "jokers must be one of 0, 2"),
        ({"options": {"wild": 1}}, "bad_option", "no option 'wild'"),
        ({"preset": "macau"}, "bad_option", "no preset 'macau'"),
        ({}, "bad_cards", "no jokers"),
    ],
)
def test_refusals(site, body, code, message):
    for route in ("arrange", "judge"):
        error = post(site, route, hand="BJ", rows=["BJ", "", ""], **body).json
        assert error["code"] == code
        assert message in error["message"]


def test_only_splits_under_house_rules_have_a_limit(make_site, monkeypatch):
    monkeypatch.setattr("paizhuo.server.v1.thirteen_rows.HOUSE_SPLITS_PER_ADDRESS", "1 per minute")
    site, presets = make_site(), ["fujian", "fujian", ""]
    answers = [post(site, "arrange", hand=FLUSHES, preset=preset) for preset in presets]
    assert [answer.status_code for answer in answers] == [200, 429, 200]


def test_a_draft_that_time_plays_claims_the_special_hand(site):
    dragon = "2s 3h 4d 5c 6s 7h 8d 9c Ts Jh Qd Kc As"
    site.parts.venue.dealer.next_deals["thirteen"] = [dragon]
    player, other = seated(site, "thirteen", 2, options={"seats": 2, "declare": "optional"})
    player.ok("draft", turn=player.state["turn"], action=dragon)
    other.play()
    site.wait(61)
    mine = [state for state in player.pushes("state") if state["view"]][-1]["view"]["results"][0]
    assert (mine["special"], mine["rows"][0]) == ("dragon", "$2 &3 #4")
