from typing import SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from paizhuo._types import Cards
from paizhuo.thirteen._judge import Judge

_Result: TypeAlias = tuple[tuple[int, ...], float, int]

@final
class Arranger:
    def __new__(
        cls,
        judge: Judge,
        odds: NDArray[np.float64],
        special_worth: list[float],
        may_decline: bool = False,
        base: float = 0,
        shot_gain: float = 0,
        sweep_gain: float = 0,
        scoop_gain: float = 0,
        shot_loss: float = 0,
        scoop_loss: float = 0,
    ) -> Arranger: ...
    def worth(self, front: int, middle: int, back: int) -> float: ...
    def best_kinds(self, cards: Cards, count: int, claim: bool = True) -> list[_Result]: ...
    def best_sampled(
        self,
        cards: Cards,
        samples: int,
        seed: SupportsIndex,
        third: Arranger,
        prior_weight: float,
        claim: bool = True,
    ) -> _Result: ...
    def fill(
        self, hands: NDArray[np.uint8], splits: NDArray[np.uint8], start: int, stop: int
    ) -> None: ...
