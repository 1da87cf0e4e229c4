"""Drop 2048's board: landed blocks, and how they merge."""

from collections import deque
from typing import NamedTuple

WIDTH, HEIGHT = 5, 7
OBSTACLE = 0  # as a block's value


class Block(NamedTuple):
    id: int
    value: int


class Merge(NamedTuple):
    block: Block
    """With its new value."""
    x: int
    y: int
    absorbed: list[Block]


Columns = list[list[Block]]
"""Left to right, each from the floor up. A list has no gaps, so removing a block is its fall."""


def land(columns: Columns, x: int, block: Block) -> list[Merge]:
    """Put a block on a column, and merge until all is still.

    Blocks take turns from a queue. After a merge, the merged block joins the queue, and then those
    that fell, left to right and from the floor up. A block that is in it already keeps its place.
    """
    columns[x].append(block)
    merges, queue = [], deque([block.id])
    while queue:
        before = _places(columns)
        place = before.get(queue.popleft())
        merge = _merge(columns, *place) if place else None
        if merge:
            merges.append(merge)
            fallen = [each for each, now in _places(columns).items() if now != before[each]]
            queue += [
                each for each in dict.fromkeys([merge.block.id, *fallen]) if each not in queue
            ]
    return merges


def _merge(columns: Columns, x: int, y: int) -> Merge | None:
    block = columns[x][y]
    equals = [
        (i, j)
        for i, j in ((x - 1, y), (x, y - 1), (x + 1, y))
        if 0 <= i < WIDTH and 0 <= j < len(columns[i]) and columns[i][j].value == block.value
    ]
    if block.value == OBSTACLE or not equals:
        return None
    merged = columns[x][y] = Block(block.id, block.value << len(equals))
    return Merge(merged, x, y, [columns[i].pop(j) for i, j in equals])


def _places(columns: Columns) -> dict[int, tuple[int, int]]:
    return {block.id: (x, y) for x, column in enumerate(columns) for y, block in enumerate(column)}
