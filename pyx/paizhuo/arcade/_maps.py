"""Obstacle maps: a grid of tiles, some of which hold a box."""

import operator
import re
import secrets
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from paizhuo._errors import RuleError, quote
from paizhuo.arcade._cells import HEIGHT_STEPS, draw_cells, records

MOST_CELLS = 4_000_000
_LONGEST = 1_000_000  # world units


class Obstacle(NamedTuple):
    x: int
    y: int
    world_x: float
    world_z: float
    """With `world_x`, the middle of its tile. The ground is the x-z plane, as in Unity."""
    height: float
    colour: str


@dataclass(frozen=True, slots=True)
class ObstacleMap:
    width: int
    height: int
    seed: int
    tile: float
    """From the middle of a tile to the middle of the next."""
    gap: float
    """The space between tiles: the side of a tile, or of an obstacle, is `tile - gap`."""
    obstacles: list[Obstacle] = field(repr=False)


def obstacle_map(
    width: int,
    height: int,
    obstacles: int,
    *,
    seed: int | None = None,
    connected: bool = False,
    min_height: float = 1,
    max_height: float = 3,
    near_colour: str = "#f0c86b",
    far_colour: str = "#2f6fb0",
    tile: float = 1,
    gap: float = 0.1,
) -> ObstacleMap:
    """Return a map with exactly `obstacles` of its cells taken, centred on the origin.

    `connected` keeps the cell (width // 2, height // 2) free, and every free cell reachable from it
    by steps along rows and columns. Colours run from `near_colour` at y = 0 to `far_colour`. A seed
    gives the same map on every platform and in every release.
    """
    width, height, obstacles = map(operator.index, (width, height, obstacles))
    _check_counts(width, height, obstacles, connected)
    if not 0 <= min_height <= max_height <= _LONGEST:
        raise RuleError(
            f"heights must keep 0 <= min_height <= max_height <= {_LONGEST:,}",
            reason="map_heights",
            most=_LONGEST,
        )
    if not 0 <= gap < tile <= _LONGEST:
        raise RuleError(
            f"sizes must keep 0 <= gap < tile <= {_LONGEST:,}",
            reason="map_gap",
            tile=f"{tile:g}",
            most=_LONGEST,
        )
    near, far = _channels("near_colour", near_colour), _channels("far_colour", far_colour)
    seed = secrets.randbits(31) if seed is None else operator.index(seed)

    cells, steps = draw_cells(width, height, obstacles, seed, connected)
    ys, xs = np.divmod(cells, width)
    heights = np.round(min_height + (max_height - min_height) * (steps / HEIGHT_STEPS), 9)
    rows = np.arange(height)[:, np.newaxis]
    last_row = max(1, height - 1)
    blends = (near * (last_row - rows) + far * rows + last_row // 2) // last_row
    codes, code_of_row = np.unique(blends @ [1 << 16, 1 << 8, 1], return_inverse=True)
    colours = np.array([f"#{code:06x}" for code in codes], dtype=object)
    columns = (
        xs,
        ys,
        (xs - (width - 1) / 2) * tile,
        (ys - (height - 1) / 2) * tile,
        heights.clip(min_height, max_height),
        colours[code_of_row[ys]],
    )
    listed = records(Obstacle, [column.tolist() for column in columns])
    return ObstacleMap(width, height, seed, float(tile), float(gap), listed)


def _check_counts(width: int, height: int, obstacles: int, connected: bool) -> None:
    if width < 1 or height < 1 or width * height > MOST_CELLS:
        raise RuleError(
            f"a map has 1 to {MOST_CELLS:,} cells, got {quote(width)} by {quote(height)}",
            reason="map_cells",
            most=MOST_CELLS,
        )
    cells = width * height
    most = cells - 1 if connected else cells
    if connected and obstacles > most:
        raise RuleError(
            f"a connected map keeps its centre free, so {width} by {height} holds at most "
            f"{most} obstacles, got {quote(obstacles)}",
            reason="map_centre",
            most=most,
        )
    if not 0 <= obstacles <= most:
        raise RuleError(
            f"a map of {width} by {height} holds 0 to {most} obstacles, got {quote(obstacles)}",
            reason="map_obstacles",
            most=most,
        )


def _channels(name: str, colour: str) -> NDArray[np.int64]:
    if not re.fullmatch("#?[0-9a-fA-F]{6}", colour):
        raise RuleError(
            f"{name} must look like #2f6fb0, got {quote(colour)}", reason="map_colour", field=name
        )
    return np.array(list(bytes.fromhex(colour[-6:])), np.int64)
