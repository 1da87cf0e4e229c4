import hashlib
import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paizhuo import shuffled
from paizhuo.arcade import obstacle_map
from tests.support import vectors

sides, seeds = st.integers(1, 9), st.integers(0, 2**64)


def cells(drawn):
    return [(obstacle.x, obstacle.y) for obstacle in drawn.obstacles]


def all_reachable(width, height, walls):
    free = {(x, y) for x in range(width) for y in range(height)} - set(walls)
    queue = [(width // 2, height // 2)]
    if queue[0] not in free:
        return False
    for x, y in queue:
        free.discard((x, y))
        queue += (near := free & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)})
        free -= near
    return not free


def digest(drawn):
    return hashlib.sha256(repr([tuple(each) for each in drawn.obstacles]).encode()).hexdigest()


@given(sides, sides, seeds, st.data())
def test_the_cells_are_the_start_of_a_shuffle(width, height, seed, data):
    count = data.draw(st.integers(0, width * height))
    drawn = obstacle_map(width, height, count, seed=seed)
    assert [y * width + x for x, y in cells(drawn)] == shuffled(range(width * height), seed)[:count]


@given(sides, sides, seeds)
def test_a_connected_map_takes_each_cell_that_cuts_nothing_off(width, height, seed):
    taken = []
    for cell in shuffled(range(width * height), seed):
        if all_reachable(width, height, [*taken, divmod(cell, width)[::-1]]):
            taken.append(divmod(cell, width)[::-1])
    fullest = cells(obstacle_map(width, height, width * height - 1, seed=seed, connected=True))
    assert fullest[: len(taken)] == taken
    assert len(set(fullest)) == width * height - 1
    for count in range(len(taken), len(fullest) + 1):
        assert (
            cells(obstacle_map(width, height, count, seed=seed, connected=True)) == fullest[:count]
        )
        assert all_reachable(width, height, fullest[:count])


def test_33_on_6_by_6():
    for connected in (False, True):
        assert len(set(cells(obstacle_map(6, 6, 33, connected=connected)))) == 33


def test_every_order_of_four_cells_is_as_likely():
    orders = Counter(tuple(cells(obstacle_map(2, 2, 4, seed=seed))) for seed in range(2400))
    assert len(orders) == 24
    assert (
        sum((count - 100) ** 2 / 100 for count in orders.values()) < 49.7
    )  # 23 degrees, p = 0.001


def test_places_heights_and_colours():
    options = {"tile": 2, "gap": 0.5, "min_height": 0.1, "max_height": 0.7}
    drawn = obstacle_map(40, 3, 120, seed=1, near_colour="#FF0000", far_colour="0000ff", **options)
    assert (drawn.width, drawn.height, drawn.tile, drawn.gap) == (40, 3, 2, 0.5)
    for each in drawn.obstacles:
        assert (each.world_x, each.world_z) == (2 * each.x - 39, 2 * each.y - 2)
        assert each.colour == ["#ff0000", "#800080", "#0000ff"][each.y]
    heights = sorted(each.height for each in drawn.obstacles)
    assert 0.1 <= heights[0] < 0.15 < 0.65 < heights[-1] <= 0.7
    assert obstacle_map(1, 1, 1).obstacles[0][:4] == (0, 0, 0, 0)
    assert pickle.loads(pickle.dumps(drawn)) == drawn


def test_an_unseeded_map_tells_its_seed():
    drawn = obstacle_map(9, 9, 40)
    assert obstacle_map(9, 9, 40, seed=drawn.seed) == drawn != obstacle_map(9, 9, 40)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ((6, 6, 37), {}, "holds 0 to 36 obstacles, got 37"),
        ((6, 6, -1), {}, "got -1"),
        ((6, 6, 36), {"connected": True}, "centre free, so 6 by 6 holds at most 35"),
        ((0, 6, 0), {}, "got 0 by 6"),
        ((-2, -2, 0), {}, "got -2 by -2"),
        ((10**30, 1, 0), {}, "1 to 4,000,000 cells"),
        ((6, 6, 1), {"min_height": 4}, "min_height <= max_height"),
        ((6, 6, 1), {"max_height": float("nan")}, "min_height <= max_height"),
        ((6, 6, 1), {"gap": 1}, "gap < tile"),
        ((6, 6, 1), {"far_colour": "blue"}, "far_colour must look like"),
    ],
)
def test_impossible_maps(arguments, options, message):
    with pytest.raises(ValueError, match=message):
        obstacle_map(*arguments, **options)


def test_the_pinned_maps():
    for case in vectors("arcade")["maps"]:
        assert digest(obstacle_map(**case["arguments"])) == case["sha256"]
