"""Every refusal says why, the page has words for it, and numbers are read as typed."""

import pickle
from dataclasses import dataclass
from random import Random
from urllib.parse import quote

import pytest

from paizhuo import CardError, RuleError, doudizhu, thirteen
from paizhuo._errors import located
from paizhuo.game import Choice, Label, Option, plain_number
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.store.throttle import Throttle
from tests.server import reasons
from tests.server.reasons import GAMES, GAP, refusals, wordings
from tests.server.visitor import Visitor, check_unity_can_read

FORMS = {"", "cards", "figure", "time", "wait", "any", "option"}
SCRAPS = [
    *"AKQT2379sh x+-:,|%王",
    "As",
    "BJ",
    "♠",
    "10",
    "AK",
    " as pair ",
    "joker",
    "🂬",
    "[",
    "ds",
]
HAND = "As Ah Kd Kc 9s 9h 9d 7c 6c 5h 4s 3d 2c"


def told(reply):
    """Return a refusal in one line, having checked that the page can word it."""
    check_unity_can_read(reply)
    values = {each["name"]: each["value"] for each in reply["values"]}
    game, reason = values.pop("game", ""), reply["reason"]
    english, _ = (wordings(game) if game else {}).get(reason) or wordings("")[reason]
    assert {name for name, _ in GAP.findall(english)} <= values.keys()
    return " ".join([reason, *(f"{name}={value}" for name, value in values.items())])


def test_every_reason_has_words_in_both_languages_that_name_only_its_values():
    for (game, reason), places in refusals().items():
        assert reason in wordings(game), f"{game or 'the page'} has no words for {reason}"
        (values,) = {values for _, values in places}  # wherever it is raised
        english, chinese = wordings(game)[reason]
        assert sorted(GAP.findall(english)) == sorted(GAP.findall(chinese)), reason
        assert {name for name, _ in GAP.findall(english)} <= values, reason
        assert any("一" <= letter <= "鿿" for letter in chinese), reason


@pytest.mark.parametrize("game", ["", *GAMES])
def test_every_wording_is_used_and_its_forms_exist(game):
    raised = {reason for owner, reason in refusals() if owner == game}
    assert wordings(game).keys() - raised == (set() if game else {"network", "replaced"})
    own = reasons.phrases(GAMES[game] / "web" / "words.js") if game else {}
    groups = {key.partition(".")[0] for key in [*reasons.pages_phrases(), *own] if "." in key}
    forms = {form for english, _ in wordings(game).values() for _, form in GAP.findall(english)}
    assert forms <= FORMS | groups


def test_the_docs_list_every_reason():
    assert reasons.PAGE.read_text("utf-8") == reasons.page(), "run python -m tests.server.reasons"


def poker(*players, **fields):
    return "poker/equity", {"players": players, **fields}


def moves(hand, **fields):
    return "doudizhu/moves", {"hand": hand, **fields}


def arrange(hand, **fields):
    return "thirteen/arrange", {"hand": hand, **fields}


def signing_up(name, password="secret"):
    return "users", {"name": name, "password": password}


OVER_HTTP = {
    "wrong_type field=match expected=int": ("matches/abc", None),
    "too_low field=match lowest=1": ("matches/0", None),
    "too_high field=limit highest=100": ("leaderboards/coins?limit=101", None),
    "wrong_type field=limit expected=int": ("leaderboards/coins?limit=1.5", None),
    "wrong_type field=gap expected=float": ("maps?width=2&height=2&obstacles=1&gap=1,5", None),
    "missing_field field=width": ("maps", None),
    "no_route": ("nothing", None),
    "unknown_board": ("leaderboards/chess", None),
    "not_json": ("users", [1]),
    "blank field=password": signing_up("ada", ""),
    "too_long field=name longest=64": signing_up("a" * 65),
    "blank field=username": signing_up("\u3164"),
    "control_character field=username": signing_up("a\tb"),
    "wrong_type field=hand expected=str": arrange(5),
    "wrong_count wanted=13 count=2": arrange("As Ks"),
    "unknown_card text=Xh": arrange("As Xh"),
    "which_joker": arrange("joker"),
    "mixed_suit_order text=AsdK": arrange("AsdK"),
    "repeated_card card=$A": arrange("As 黑桃A"),
    "third_copy card=$A": arrange("As As As", options={"extra_suits": 1}),
    "no_jokers": arrange("BJ"),
    "unknown_preset preset=mars": arrange(HAND, preset="mars"),
    "unknown_option option=wind": arrange(HAND, options={"wind": 1}),
    "option_out_of_range option=seats lowest=2 highest=8": arrange(HAND, options={"seats": "x"}),
    "option_not_offered option=foul allowed=refuse forfeit": arrange(HAND, options={"foul": "x"}),
    "too_few_suits seats=6 extra_suits=2": arrange(HAND, options={"seats": 6}),
    "bad_value field=options": arrange(HAND, options={"seats": []}),
    "too_many_cards most=3 count=4 place=front": ("thirteen/judge", {"rows": ["2s3s4s5s", "", ""]}),
    "unknown_card text=x": moves("33x"),
    "too_many_of_rank rank=3 most=4": moves("33333"),
    "run_or_ends text=3-7 run=34567 ends=37": moves("3-7"),
    "too_many_cards most=20 count=24": moves("333344445555666677778888"),
    "not_a_move cards=32": moves("5", last="32"),
    "not_held cards=K": moves("5", selected="K"),
    "no_such_seat": ("doudizhu/solve", {"hands": ["3", "4"], "turn": 2}),
    "follows_itself": ("doudizhu/solve", {"hands": ["3", "4"], "last": "5", "last_seat": 0}),
    "empty_hand player=1": ("doudizhu/solve", {"hands": ["3", ""]}),
    "bad_wild": moves("5", wild="X"),
    "wild_needed": moves("5", options={"wild": True}),
    "too_few_items field=players fewest=2": poker("AA"),
    "too_many_items field=players most=10": poker(*["random"] * 11),
    "bad_value field=variant": poker("AA", "KK", variant="stud"),
    "unknown_term text=QZ player=1": poker("AA", "QZ"),
    "empty_range player=1": poker("AA", ""),
    "bad_hand_size count=3 player=0": poker("AsKsQs", "JJ"),
    "bad_weight text=2 player=0": poker("AA:2", "JJ"),
    "suited_pair text=AAs player=0": poker("AAs", "JJ"),
    "unlike_ends text=A2s-K9o player=0": poker("A2s-K9o", "JJ"),
    "too_many_combinations most=10000 player=0": poker("Axxx", "random", variant="omaha"),
    "too_few_cards fewest=4 count=2 player=0": poker("AsKs", "random", variant="omaha"),
    "not_in_short_deck card=$2 place=board": poker("AA", "KK", board="2s", variant="short_deck"),
    "repeated_card card=$K": poker("AsKs", "KsQs"),
    "range_blocked player=1": poker("AsAh", "AA", dead="Ad"),
    "ranges_collide": poker("AA", "AA", "AA"),
}


def test_refusals_over_http(site):
    for expected, (path, body) in OVER_HTTP.items():
        reply = site.http.open(f"/v1/{path}", method="GET" if body is None else "POST", json=body)
        assert told(reply.json) == expected


def test_refusals_on_the_socket(site):
    visitor = Visitor(site)
    for expected, kind, fields in [
        ("unknown_type", "dance", {}),
        ("missing_field field=game", "create", {}),
        ("too_long field=text longest=200", "chat", {"text": "a" * 201}),
        ("too_many_bots most=2", "create", {"game": "doudizhu", "bots": 3}),
        ("unknown_tier", "match", {"game": "doudizhu", "tier": "tin"}),
        ("options_in_queue", "match", {"game": "doudizhu", "options": {"turn_seconds": 7}}),
        ("no_room", "join", {"code": "NOSUCH"}),
    ]:
        assert told(visitor.ask(kind, **fields)) == expected
    visitor.conversation.receive("{")
    assert told(visitor.answer(0)) == "not_json"


def refusal_of(game, action, seat=None):
    with pytest.raises((CardError, RuleError)) as caught:
        game.apply(game.to_act()[0] if seat is None else seat, action)
    refusal = RefusedError.of(Code.ILLEGAL_ACTION, caught.value, game=game.name)
    values = [{"name": name, "value": value} for name, value in refusal.values.items()]
    return told({"reason": refusal.reason, "values": values})


def stacked(rules, *hands):
    return rules(rules.stacked_setup(rules.complete_options(), Random(1), hands))


def jumbles(count):
    random = Random(0)
    return ["".join(random.choices(SCRAPS, k=random.randrange(7))) for _ in range(count)]


def test_whatever_is_typed_is_refused_in_words(site, monkeypatch):
    monkeypatch.setattr(Throttle, "refusal", lambda *_: None)
    seen = set()
    for text in jumbles(100):
        for path, body in [
            arrange(text),
            moves(text),
            moves("3", last=text),
            ("doudizhu/solve", {"hands": [text, "3"]}),
            ("doudizhu/solve", {"hands": ["34", "5"], "last": text, "last_seat": 1}),
            ("doudizhu/solve", {"hands": ["34", "5"], "moves": [text]}),
            ("thirteen/judge", {"rows": [text, "", ""]}),
            poker("AsAh", text, board="2c 3c 4c 5d 9h"),
            poker("AsAhKsKh", text, board="2c 3c 4c 5d 9h", variant="omaha", samples=1),
            poker("AsAh", "KsKh", dead=text, board="6c 7c 8c", variant="short_deck"),
        ]:
            if (reply := site.http.post(f"/v1/{path}", json=body)).status_code != 200:
                seen.add(told(reply.json).split()[0])
    assert len(seen) >= 10
    assert "internal" not in seen


def test_illegal_plays_of_dou_dizhu():
    game = stacked(doudizhu.DouDizhu, "3s 3h Ks Kh 2s", "4s 4h", "3c 3d")
    assert refusal_of(game, "3s") == "not_a_call"
    game.apply(0, "bid 1")
    assert refusal_of(game, "bid 1") == "bad_bid allowed=2 3"
    game.apply(1, "pass")
    game.apply(2, "pass")
    assert refusal_of(game, "pass") == "may_not_pass"
    assert refusal_of(game, "") == "no_cards"
    assert refusal_of(game, "show") == "wrong_phase"
    assert refusal_of(game, "3s 2s") == "not_a_move cards=32"
    assert refusal_of(game, "3c") == "not_held cards=*3"
    assert refusal_of(game, "333") == "not_held cards=333"
    game.apply(0, "Ks Kh")
    assert refusal_of(game, "4s 4h") == "does_not_beat cards=44 last=KK"


def test_illegal_splits_of_thirteen_water():
    game = stacked(thirteen.ThirteenWater, HAND)
    foul = "foul higher=front higher_category=trips lower=middle lower_category=consecutive_pairs"
    assert refusal_of(game, "9s 9h 9d | As Ah Kd Kc 2c | 7c 6c 5h 4s 3d") == foul
    assert refusal_of(game, HAND.replace("As", "Ts")) == "not_held cards=$10"
    assert refusal_of(game, "As | Ah | Kd") == "wrong_count wanted=3 count=1 place=front"
    assert refusal_of(game, "As | Ah") == "not_three_rows"
    assert refusal_of(game, "claim") == "no_special"


def test_an_error_keeps_its_reason_when_located_and_pickled():
    with pytest.raises(RuleError) as caught, located("seat 2"):
        doudizhu.hints("4", "32")
    again = pickle.loads(pickle.dumps(caught.value))
    assert type(again) is doudizhu.IllegalMoveError
    assert again.args == ("seat 2: 32 is not a move",)
    assert (again.reason, again.values) == ("not_a_move", {"cards": "32"})
    plain = pickle.loads(pickle.dumps(RuleError("no", 2)))
    assert (plain.args, plain.reason, dict(plain.values)) == (("no", 2), "", {})


def test_any_error_of_an_own_game_can_be_sent():
    class OddError(RuleError):
        def __init__(self):
            self.values = [1, 2]

    plain = RefusedError.of(Code.ILLEGAL_ACTION, OddError())
    assert (plain.reason, plain.values) == ("illegal_action", {})
    error = RuleError("no", reason="odd", half="\ud83d", on=True, some=[1, 2], long="x" * 999)
    values = RefusedError.of(Code.ILLEGAL_ACTION, error).values
    assert values == {"half": "?", "on": "true", "some": "1 2", "long": "x" * 400}
    huge = RefusedError.of(Code.ILLEGAL_ACTION, RuleError("no", reason="odd", most=10**5000))
    assert huge.values == {"most": "a number of 16610 bits"}


def test_an_own_error_may_have_other_uses_for_these_names():
    @dataclass
    class BadError(RuleError):
        reason: str
        seat: int
        values: dict

    refusal = RefusedError.of(Code.ILLEGAL_ACTION, BadError("The dealer holds As", 1, {"deck": 7}))
    assert (refusal.reason, refusal.values) == ("illegal_action", {})


@pytest.mark.parametrize("typed", ["7", "007", "+7", "7.", "7.00", " 7\u3000", "７", "＋０７。"])
def test_a_whole_number_is_read_as_typed(site, typed):
    assert Option(1, 1, 9).read(typed) == Choice({1: Label(), 7: Label()}).read(typed) == 7
    drawn = site.http.get(f"/v1/maps?width={quote(typed)}&height=1&obstacles=0")
    assert drawn.json["width"] == 7
    assert site.http.get(f"/v1/matches/{quote(typed)}").json["message"].startswith("match 7 ")


def test_fractions_and_what_is_no_number(site):
    query = "width=1&height=1&obstacles=0&gap=.5&tile=２．５&seed=−007&near_colour=000100"
    drawn = site.http.get(f"/v1/maps?{query}").json
    assert (drawn["gap"], drawn["tile"], drawn["seed"]) == (0.5, 2.5, -7)
    for text in ("", ".", "+", "5²", "1 2", "1,5", "--5", "1.2.3", "五", "0x10"):
        assert plain_number(text) == text
        assert Option(1, 0, 99).read(text) is None
