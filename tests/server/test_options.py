"""Options and presets: in /v1/games, in private rooms and in the queue."""

import json

import pytest

from paizhuo.game import Label, Option
from tests.own_games import Shed
from tests.server.visitor import Visitor, call, play_out, seated

DEFAULTS = {"turn_seconds": 30, "seats": 2, "bonus": 3, "sorted": True, "cards": 3, "pays": "first"}


@pytest.fixture
def site(make_site):
    return make_site(game=[Shed])


def options_of_room(site, **fields):
    options = site.rooms[Visitor(site).ok("create", game="shed", **fields)["code"]].terms.options
    return {name: options[name] for name in DEFAULTS}


@pytest.mark.parametrize(
    ("fields", "changed"),
    [
        ({}, {}),
        ({"options": {"bonus": 0, "sorted": False}}, {"bonus": 0, "sorted": False}),
        ({"options": {"bonus": -5, "sorted": 0}}, {"bonus": -5, "sorted": False}),
        ({"options": {"cards": 5, "pays": "last"}}, {"cards": 5, "pays": "last"}),
        (
            {"options": {"cards": "5", "sorted": "false", "bonus": "1"}},
            {"cards": 5, "sorted": False, "bonus": 1},
        ),
        ({"options": {"seats": 0, "turn_seconds": 0, "pays": "", "cards": 0, "other": 0}}, {}),
        ({"preset": "long"}, {"cards": 5, "pays": "last"}),
        ({"preset": "long", "options": {"pays": "first", "cards": 0}}, {"cards": 5}),
    ],
)
def test_what_a_room_is_given(site, fields, changed):
    assert json.dumps(options_of_room(site, **fields)) == json.dumps(DEFAULTS | changed)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"options": {"bonus": 6}}, "bonus must be -5 to 5"),
        ({"options": {"bonus": True}}, "bonus must be -5 to 5"),
        ({"options": {"bonus": "9" * 200}}, "bonus must be -5 to 5"),
        ({"options": {"sorted": 2}}, "sorted must be true or false"),
        ({"options": {"cards": 4}}, "cards must be one of 3, 5"),
        ({"options": {"pays": "all"}}, "pays must be one of first, last"),
        ({"options": {"wild": True}}, "shed has no option 'wild'"),
        ({"options": {"seats": 8}, "preset": "long"}, "eight seats get three cards"),
        ({"preset": "wild"}, "shed has no preset 'wild': try short, long"),
    ],
)
def test_what_a_room_refuses(site, fields, message):
    reply = Visitor(site).ask("create", game="shed", **fields)
    assert (reply["code"], reply["message"]) == ("bad_option", message)


def test_an_option_is_still_three_numbers():
    assert tuple(Option(1, 0, 3, Label("Level"))) == (1, 0, 3)


def test_the_catalogue_has_all_that_a_form_needs(site):
    game = call(site, None, "GET", "games")["games"][-1]
    options = {option.pop("name"): option for option in game["options"]}
    assert game["title"] == {"en": "Shed", "zh": "出完"}
    assert options["sorted"] == {
        "default": 1,
        "lowest": 0,
        "highest": 1,
        "kind": "switch",
        "label": {"en": "Sorted hands", "zh": "Sorted hands"},
        "choices": [],
        "rule": True,
    }
    assert options["cards"]["choices"][1] == {"value": "5", "label": {"en": "Five", "zh": "五张"}}
    assert not options["turn_seconds"]["rule"]
    assert game["presets"][1] == {
        "name": "long",
        "label": {"en": "Long", "zh": "长局"},
        "seats": 2,
        "options": [{"name": "cards", "value": "5"}, {"name": "pays", "value": "last"}],
    }


def test_a_client_that_sends_each_default_back_gets_the_defaults(site):
    for game in call(site, None, "GET", "games")["games"]:
        player, options = Visitor(site), {each["name"]: each["default"] for each in game["options"]}
        player.ok("create", game=game["name"], options=options)
        assert player.state["options"] == []


def test_all_who_come_are_told_the_rules_even_after_a_restart(site, make_site):
    _, guest = seated(site, "shed", 2, preset="long", options={"turn_seconds": 9})
    told = guest.state["preset"], {each["name"]: each["value"] for each in guest.state["options"]}
    assert told == ("long", {"turn_seconds": "9", "cards": "5", "pays": "last"})
    again = Visitor(make_site(game=[Shed]), guest.token)
    assert [again.state[key] for key in ("preset", "options")] == ["long", guest.state["options"]]


def test_a_stored_room_gets_the_options_that_its_game_has_gained(site, make_site):
    (host,) = seated(site, "shed", 1, ready=False, bots=1)
    site.sql("UPDATE waiting_rooms SET options = ?", '{"turn_seconds":30,"seats":2}')
    site = make_site(game=[Shed])
    host = Visitor(site, host.token)
    host.ok("ready")
    assert [seat["score"] for seat in play_out(site, [host])["seats"]] == [3, -3]


def test_the_queue_seats_players_by_preset(site):
    players = [Visitor(site) for _ in range(4)]
    for player, preset in zip(players, ["long", "", "short", "long"], strict=True):
        player.ok("match", game="shed", preset=preset)
    site.wait(2.3)
    codes = [player.state["code"] for player in players]
    assert codes[0] == codes[3] != codes[1] == codes[2]
    listed = {room["code"]: room["preset"] for room in call(site, None, "GET", "rooms")["rooms"]}
    assert listed == {codes[0]: "long", codes[1]: "short"}
    for player in players:
        player.ok("ready")
    assert [player.state["view"]["counts"] for player in players[:2]] == [[5, 5], [3, 3]]


@pytest.mark.parametrize("options", [{"cards": 5}, {"turn_seconds": 5}, {"sorted": False}])
def test_the_queue_refuses_options(site, options):
    player = Visitor(site)
    reply = player.ask("match", game="shed", options=options)
    assert reply["code"] == "bad_option"
    assert "name a preset (short, long), or create a room" in reply["message"]
    player.ok("match", game="shed", options={"seats": 0, "pays": ""})


def test_the_engines_routes_take_a_rooms_options_whole(site):
    options = {"turn_seconds": 30, "rounds": 5, "joker_kickers": True}
    moves = call(site, None, "POST", "doudizhu/moves", hand="3333BR", options=options)["moves"]
    assert "3333BR" in [move["move"] for move in moves]


def test_whole_lists_of_wild_moves_are_limited(make_site, monkeypatch):
    monkeypatch.setattr("paizhuo.server.v1.doudizhu_moves.WILD_LISTS_PER_ADDRESS", "1 per minute")
    site = make_site()
    asked = [{}, {"selected": "37"}, {}]
    replies = [call(site, None, "POST", "doudizhu/moves", hand="37", wild="7", **a) for a in asked]
    assert [reply.get("code") for reply in replies] == [None, None, "rate_limited"]
