from collections.abc import Iterable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

_Record = TypeVar("_Record", bound=tuple[Any, ...])

HEIGHT_STEPS: int

def records(kind: type[_Record], columns: Iterable[Iterable[Any]]) -> list[_Record]: ...
def draw_cells(
    width: int, height: int, count: int, seed: int, connected: bool
) -> tuple[NDArray[np.int32], NDArray[np.int32]]: ...
