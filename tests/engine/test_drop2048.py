"""Boards are drawn from the top row down; # is an obstacle."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paizhuo import RuleError
from paizhuo.arcade import Drop2048
from paizhuo.arcade.drop2048._well import Block, land
from tests.support import vectors


def columns_of(picture):
    rows = [line.split() for line in reversed(picture.split("/")) if line]
    return [
        [
            Block(5 * y + x + 1, int(r[x].replace("#", "0")))
            for y, r in enumerate(rows)
            if r[x] != "."
        ]
        for x in range(5)
    ]


def values(columns):
    return [[block.value for block in column] for column in columns]


def new_game(difficulty=1, key="k"):
    return Drop2048({"key": key, "difficulty": difficulty})


def falling(game):
    view = game.view(0)
    (block,) = [block for block in view["blocks"] if block["id"] == view["falling"]]
    return block["x"], block["y"]


def with_board(picture):
    game = new_game()
    game._columns = [[b._replace(id=b.id + 100) for b in c] for c in columns_of(picture)]
    return game


@pytest.mark.parametrize(
    ("before", "value", "after", "scored"),
    [
        pytest.param(". . 4 . .", 2, ". . 2 . ./. . 4 . .", [], id="unequal"),
        pytest.param(". . 2 . .", 2, ". . 4 . .", [4], id="below"),
        pytest.param(". 2 . . .", 2, ". . 4 . .", [4], id="left"),
        pytest.param(". . . 2 .", 2, ". . 4 . .", [4], id="right"),
        pytest.param(". 4 . 4 .", 4, ". . 16 . .", [16], id="two"),
        pytest.param(". 2 . 2 ./. 8 2 8 .", 2, ". 8 16 8 .", [16], id="three"),
        pytest.param(". 2 8 2 .", 2, ". . 2 . ./. 2 8 2 .", [], id="not across corners"),
        pytest.param(". . 2 . ./. . 4 . ./. . 8 . .", 2, ". . 16 . .", [4, 8, 16], id="chain"),
        pytest.param(". 8 . . ./8 2 . . .", 2, ". 16 4 . .", [4, 16], id="a fallen block"),
        pytest.param(". 4 . . ./4 2 . . .", 2, "4 . 8 . .", [4, 8], id="the merged one first"),
        pytest.param(". 16 . 16 ./16 2 . 2 16", 2, ". 32 8 32 .", [8, 32, 32], id="both sides"),
        pytest.param(". # # # .", 0, ". . # . ./. # # # .", [], id="obstacles never merge"),
        pytest.param(". # . . ./. 2 . . .", 2, ". # 4 . .", [4], id="an obstacle falls"),
        pytest.param(". . # . ./. . 2 . .", 2, ". . 2 . ./. . # . ./. . 2 . .", [], id="parted"),
    ],
)
def test_landing_in_the_middle(before, value, after, scored):
    columns = columns_of(before)
    merges = land(columns, 2, Block(99, value))
    assert values(columns) == values(columns_of(after))
    assert [merge.block.value for merge in merges] == scored


def test_no_merge_goes_round_the_walls():
    columns = columns_of(". . . . 2")
    assert land(columns, 0, Block(99, 2)) == []


def test_walls_and_blocks_stop_a_move():
    game = with_board("/".join([". . . 8 .", ". . . 4 ."] * 3))
    for action, x in [("left", 1), ("left", 0), ("left", 0), ("right", 1), ("right", 2)]:
        game.apply(0, action)
        assert falling(game) == (x, 6)
    game.advance(game.alarm())
    game.apply(0, "right")
    assert falling(game) == (2, 5)


def test_a_block_falls_a_row_at_a_time_and_lands_a_beat_later():
    game = new_game()
    for row in range(6, -1, -1):
        assert game.advance(game.alarm() - 1) == []
        assert falling(game) == (2, row)
        events = game.advance(game.alarm())
    assert events == [{"type": "land", "block": 1, "value": 2, "x": 2, "y": 0}]
    assert (falling(game), game.view(0)["played_ms"]) == ((2, 6), 7 * 900)
    assert [event["type"] for event in game.apply(0, "drop")] == ["land", "vanish", "merge"]
    assert game.scores() == [4]


def test_speed_rises_with_difficulty_and_score():
    assert [new_game(difficulty).alarm() for difficulty in (1, 2, 3)] == [900, 750, 600]
    for score, beat in ((4000, 450), (10**6, 150)):
        game = new_game()
        game._score = score
        game.apply(0, "drop")
        assert game.alarm() == beat


def test_a_pause_stops_the_fall_and_the_time():
    game = new_game()
    game.advance(500)
    game.apply(0, "pause")
    assert game.alarm() is None
    game.advance(60_000)
    with pytest.raises(RuleError, match="paused"):
        game.apply(0, "drop")
    game.apply(0, "resume")
    assert (game.alarm(), game.view(0)["played_ms"]) == (60_400, 500)


def test_it_ends_when_a_new_block_has_no_room():
    tall = "/".join([". . 8 . .", ". . 4 . ."] * 3)
    game = with_board(tall)
    game.apply(0, "drop")
    assert (game.to_act(), game.view(0)["over"], game.view(0)["falling"]) == ([], True, 0)
    assert game.view(0)["ending"] == "full"
    saved = with_board(tall.replace("8", "2", 1))
    saved.apply(0, "drop")
    assert saved.to_act() == [0]


@pytest.mark.parametrize("paused", [False, True])
def test_quitting_ends_it_and_keeps_the_score(paused):
    game = new_game()
    for action in ["drop", "drop", *["pause"] * paused, "quit"]:
        game.apply(0, action)
    assert (game.to_act(), game.scores(), game.view(0)["ending"]) == ([], [4], "quit")


def test_a_timeout_is_told_from_quitting():
    game = new_game()
    game.apply(0, game.timeout_action(0))
    assert (game.to_act(), game.view(0)["ending"]) == ([], "timeout")


def refusal(game, action):
    before = game.view(0)
    with pytest.raises(RuleError) as caught:
        game.apply(0, action)
    assert game.view(0) == before
    return caught.value.reason, caught.value.values


def test_a_block_is_dropped_in_the_named_column_or_not_at_all():
    game = with_board("/".join([". . . 8 .", ". . . 4 ."] * 3))
    assert [game.apply(0, f"drop {x}")[0]["x"] for x in (4, 0)] == [4, 0]
    game.advance(game.alarm())
    for x in (3, 4):
        assert refusal(game, f"drop {x}") == ("out_of_reach", {"x": x, "wall": 3})


def test_a_move_chosen_in_an_old_view_is_not_played():
    game = new_game()
    for _ in range(3):
        game.advance(game.alarm())
    assert refusal(game, "left @699") == ("slow_connection", {"ms": 2001, "most": 2000})
    game.apply(0, "left @700")
    assert falling(game) == (1, 3)


def test_a_drop_is_not_passed_on_from_a_block_that_landed_by_itself():
    game = new_game()
    while not game.advance(game.alarm()):
        pass
    for action in ("drop @5400", "drop 0 @5400"):
        assert refusal(game, action) == ("already_landed", {})
    assert [game.apply(0, "drop 0 @6300")[0]["block"] for _ in range(2)] == [2, 3]


@pytest.mark.parametrize("action", ["drop 5", "drop -1", "left 1", "drop @", "pause @0", "DROP"])
def test_malformed_moves(action):
    assert refusal(new_game(), action) == ("unknown_action", {"action": action})


def dealt(difficulty, count, key="k"):
    game = new_game(difficulty, key)
    return [game._falling.value, game._next.value] + [game._deal(0).value for _ in range(count - 2)]


def test_each_difficulty_deals_its_blocks_and_has_its_board():
    assert [set(dealt(level, 300)) for level in (1, 2, 3)] == [{2}, {0, 2, 4}, {0, 2, 4, 8}]
    assert dealt(3, 16_000).count(0) == pytest.approx(1000, abs=100)
    assert [new_game(level).board() for level in (1, 2, 3)] == list(Drop2048.boards)


def test_the_pinned_blocks():
    for case in vectors("arcade")["drop2048"]:
        assert dealt(case["difficulty"], len(case["blocks"]), case["key"]) == case["blocks"]


@given(st.integers(0, 2**32))
def test_a_board_at_rest_has_no_gap_and_the_events_add_up_to_the_score(seed):
    rng, game, total = random.Random(seed), new_game(3, str(seed)), 0
    while game.to_act():
        events = game.apply(0, rng.choice(["left", "right", "drop"]))
        total += sum(event["value"] for event in events if event["type"] == "merge")
    cells = {(block["x"], block["y"]) for block in game.view(0)["blocks"]}
    assert all(y == 0 or (x, y - 1) in cells for x, y in cells)
    assert (max(y for _, y in cells), game.scores()) == (6, [total])
    assert sum(each["value"] * each["count"] for each in game.view(0)["merges"]) == total


def test_hints_outscore_dropping_blindly():
    def score(choose):
        game = new_game(2)
        while game.to_act():
            game.apply(0, choose(game))
        return game.scores()[0]

    assert score(lambda game: game.hints(0)[0]) > 10 * score(lambda game: "drop")
