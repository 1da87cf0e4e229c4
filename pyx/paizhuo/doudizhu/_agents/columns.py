"""What the arrays of `Tables` hold."""

from itertools import accumulate
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_WIDTHS = {  # in the order that `write_row` fills them
    "hand": 15,
    "unseen": 15,
    "last": 15,
    "kitty_unplayed": 15,
    "played": 45,
    "recent": 30,
    "counts": 3,
    "seat": 1,
    "last_seat": 1,
    "bombs": 1,
}
COLUMNS = MappingProxyType(
    {
        name: slice(end - _WIDTHS[name], end)
        for name, end in zip(_WIDTHS, accumulate(_WIDTHS.values()), strict=True)
    }
)


class DouZeroFeatures(NamedTuple):
    """For the T tables at which one seat is to move, and their M legal moves."""

    tables: NDArray[np.int64]
    """[T]: their numbers."""
    x_no_action: NDArray[np.int8]
    """[T, 319] for the landlord, and [T, 430] for a peasant."""
    z: NDArray[np.int8]
    """[T, 5, 162]: the last 15 moves."""
    ids: NDArray[np.uint16]
    """[M]."""
    offsets: NDArray[np.int64]
    """[T + 1]: where each table's moves start."""
    actions: NDArray[np.int8]
    """[M, 54]: each move's cards."""
