from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from paizhuo._types import Cards

_Seat: TypeAlias = tuple[int, int, int, int]

@final
class Judge:
    def __new__(
        cls,
        fuzhou: bool,
        row_points: Sequence[Sequence[int]],
        special_points: Sequence[int],
        scoop_bonus: int,
        shot_multiplier: int,
        sweep_multiplier: int,
    ) -> Judge: ...
    def row_value(self, cards: Cards) -> int: ...
    def key(self, value: SupportsIndex) -> int: ...
    def points_by_value(self) -> list[list[int]]: ...
    def special_level(self, hand: Cards) -> int: ...
    def seat(self, split: Cards) -> _Seat: ...
    def settle(self, seated: list[_Seat | None]) -> tuple[list[int], list[dict[str, Any]]]: ...
    def settle_many(
        self, splits: NDArray[np.uint8]
    ) -> tuple[NDArray[np.int16], NDArray[np.int32]]: ...
