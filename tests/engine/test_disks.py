import math
from itertools import pairwise

import pytest

from paizhuo import RuleError
from paizhuo.arcade import Disks
from paizhuo.arcade.disks._flights import FLIGHTS, Launch
from tests.support import vectors


def new_game(model="kinematic", key="k"):
    game = Disks({"key": key})
    game.apply(0, model)
    return game


def wait_until(game, time):
    events = []
    while game.to_act() and game.alarm() <= time:
        events += game.advance(game.alarm())
    if game.to_act():
        game.advance(time)
    return events


def place(disk, time):
    """By small steps from what the view announces, so that it checks the server's formula."""
    x, y, vx, vy = (disk[name] for name in ("x", "y", "vx", "vy"))
    for _ in range(4 * (time - disk["thrown_at"])):
        vx, vy = vx - disk["drag"] * vx / 4000, vy - (disk["drag"] * vy + disk["gravity"]) / 4000
        x, y = x + vx / 4000, y + vy / 4000
    return x, y


def shoot(game, disk, time, wide=0):
    x, y = place(disk, time)
    return game.apply(0, f"shoot {time} {round(x)} {round(y) + wide}")[0]["type"]


def first_disk(model="kinematic"):
    game = new_game(model)
    wait_until(game, 2900)
    return game, game.view(0)["disks"][0]


def play(game, skipping=()):
    """Hit each disk but those, and return them all."""
    thrown = {}
    while game.to_act():
        wait_until(game, game.view(0)["time"] + 250)
        view = game.view(0)
        thrown |= {disk["id"]: disk for disk in view["disks"]}
        for disk in view["disks"]:
            if 500 <= view["time"] - disk["thrown_at"] < 750 and disk["id"] not in skipping:
                assert shoot(game, disk, view["time"]) == "hit"
    return list(thrown.values())


@pytest.mark.parametrize("model", FLIGHTS)
def test_three_clean_rounds(model):
    game = new_game(model)
    disks = play(game)
    assert (len(disks), game.scores(), game.view(0)["ending"]) == (30, [10 + 20 + 30], "cleared")
    rounds = [disks[start : start + 10] for start in (0, 10, 20)]
    for disks in rounds:
        assert [d["thrown_at"] - disks[0]["thrown_at"] for d in disks] == list(
            range(0, 10000, 1000)
        )
        assert len({(disk["colour"], disk["radius"]) for disk in disks}) == 1
    assert len({disks[0]["colour"] for disks in rounds}) == 3
    for earlier, later in pairwise(rounds):
        assert later[0]["radius"] < earlier[0]["radius"]
        assert min(abs(disk["vx"]) for disk in later) > max(abs(disk["vx"]) for disk in earlier)


@pytest.mark.parametrize(("lost", "thrown", "score"), [(1, 10, 9), (10, 10, 9), (15, 20, 28)])
def test_a_lost_disk_makes_its_round_the_last(lost, thrown, score):
    game = new_game()
    assert len(play(game, skipping=[lost])) == thrown
    assert (game.scores(), game.view(0)["lost"], game.view(0)["ending"]) == ([score], 1, "lost")


@pytest.mark.parametrize("model", FLIGHTS)
def test_the_edge_of_a_disk(model):
    for wide, outcome in ((78, "hit"), (-78, "hit"), (82, "miss"), (-82, "miss")):
        assert shoot(*first_disk(model), 2900, wide) == outcome


@pytest.mark.parametrize(
    ("time", "message"), [(2499, "too late"), (2500, None), (3000, None), (3001, "too early")]
)
def test_a_shot_must_be_about_now(time, message):
    game, disk = first_disk()
    if message is None:
        assert shoot(game, disk, time) == "hit"
        return
    before = game.view(0)
    with pytest.raises(RuleError, match=message):
        shoot(game, disk, time)
    assert game.view(0) == before


def test_the_rate_of_fire_and_a_disk_already_hit():
    game, disk = first_disk()
    assert shoot(game, disk, 2600) == "hit"
    for time in (2550, 2600, 2799):
        with pytest.raises(RuleError, match="too fast"):
            shoot(game, disk, time)
    assert shoot(game, disk, 2800) == "miss"
    assert game.scores() == [1]


def test_a_disk_cannot_be_hit_before_its_throw_but_can_by_a_late_shot():
    game, disk = first_disk()
    wait_until(game, disk["gone_at"] + 100)
    newest = game.view(0)["disks"][-1]
    assert shoot(game, disk, disk["gone_at"] - 250) == "hit"

    game = new_game()
    wait_until(game, newest["thrown_at"])
    edge = min(max(newest["x"], 0), 1600)
    shot = f"shoot {newest['thrown_at'] - 1} {edge} {newest['y']}"
    assert game.apply(0, shot)[0]["type"] == "miss"


def test_a_disk_is_lost_once_no_shot_can_reach_it():
    game, disk = first_disk()
    inside = [place(disk, disk["gone_at"] + step) for step in (-2, 2)]
    assert [-80 <= x <= 1680 and y <= 980 for x, y in inside] == [True, False]
    wait_until(game, disk["gone_at"] + 399)
    assert game.view(0)["lost"] == 0
    assert {"type": "lost", "disk": 1, "x": 0, "y": 0, "points": 0} in game.advance(game.alarm())


def test_switching_the_model_leaves_flying_disks_alone():
    game, _ = first_disk()
    game.apply(0, "physics")
    wait_until(game, 3000)
    assert [disk["model"] for disk in game.view(0)["disks"]] == ["kinematic", "physics"]


@pytest.mark.parametrize(
    "action", ["shoot", "shoot 2900 1 2.5", "shoot 2900 1601 5", "shoot ２ 1 1"]
)
def test_malformed_shots(action):
    with pytest.raises(RuleError):
        first_disk()[0].apply(0, action)


def refusal(game, action):
    with pytest.raises(RuleError) as caught:
        game.apply(0, action)
    return caught.value.reason, caught.value.values


@pytest.mark.parametrize(
    ("action", "reason", "values"),
    [
        ("shoot 2300 1 1", "slow_connection", {"ms": 600, "most": 400}),
        ("shoot 3100 1 1", "shot_ahead", {"ms": 200, "most": 100}),
        ("shoot 2900 1 901", "outside_field", {"width": 1600, "height": 900}),
        ("jump", "unknown_action", {"action": "jump"}),
    ],
)
def test_a_refusal_has_its_reason(action, reason, values):
    assert refusal(first_disk()[0], action) == (reason, values)


def sit_out_a_pause(game):
    game.apply(0, "pause")
    game.apply(0, "resume")
    game.advance(game.alarm())


def test_a_pause_stops_the_time_and_hides_the_disks_until_a_countdown_ends():
    game, disk = first_disk()
    game.apply(0, "pause")
    assert (game.alarm(), game.advance(60_000), game.hints(0)) == (None, [], ["resume"])
    assert (game.view(0)["disks"], refusal(game, "shoot 2900 1 1")) == ([], ("paused", {}))
    game.apply(0, "resume")
    game.advance(61_500)
    game.apply(0, "resume")
    assert (game.view(0)["disks"], game.view(0)["resumes_in_ms"]) == ([], 500)
    assert refusal(game, "shoot 2900 1 1") == ("resuming", {"ms": 500})
    assert game.alarm() == 62_000
    game.advance(62_000)
    (back,) = game.view(0)["disks"]
    assert (game.view(0)["time"], back["gone_at"]) == (2900, disk["gone_at"])
    assert game.alarm() == 62_100  # the next throw, at 3000
    assert refusal(game, "shoot 2899 1 1")[0] == "reloading"
    wait_until(game, 63_000)
    assert shoot(game, back, 3900) == "hit"


def test_a_pause_during_the_countdown_starts_it_again():
    game, _ = first_disk()
    for now in (2900, 4000):
        game.advance(now)
        game.apply(0, "pause")
        game.apply(0, "resume")
    assert (game.alarm(), game.view(0)["time"]) == (6000, 2900)


@pytest.mark.parametrize("model", FLIGHTS)
def test_a_pause_gains_neither_aim_nor_time(model):
    """One who aims where a disk was hits seldom, and each disk leaves when it would have."""
    hits = 0
    for key in range(60):
        game = new_game(model, str(key))
        wait_until(game, 2900)
        (disk,) = game.view(0)["disks"]
        sit_out_a_pause(game)
        (back,) = game.view(0)["disks"]
        assert (back["gone_at"], back["model"]) == (disk["gone_at"], model)
        hits += shoot(game, disk, 2900) == "hit"
    assert hits < 20


def test_pauses_save_no_disk():
    game = new_game()
    while game.to_act():
        sit_out_a_pause(game)
        game.advance(game.alarm())
    assert [game.view(0)[name] for name in ("round", "lost", "ending")] == [1, 10, "lost"]


def test_no_physics_throw_leaves_by_the_top():
    flight = FLIGHTS["physics"]
    assert (
        max(flight.position(Launch(0, 300, 0, flight.climb[1]), t)[1] for t in range(0, 4000, 50))
        < 900
    )
    assert flight.position(Launch(0, 0, 800, 0), 1000)[0] == pytest.approx(
        6400 * (1 - math.exp(-1 / 8))
    )


def test_the_pinned_throws():
    for case in vectors("arcade")["disks"]:
        disks = play(new_game(case["model"], case["key"]))
        names = ("thrown_at", "gone_at", "x", "y", "vx", "vy")
        assert [" ".join(str(disk[name]) for name in names) for disk in disks] == case["throws"]
