from typing import final

import numpy as np
from numpy.typing import NDArray

RECORD: np.dtype[np.void]

def spread_bits(words: NDArray[np.uint64]) -> NDArray[np.int16]: ...

@final
class Games:
    def __new__(cls, count: int, seed: int, against_rule: bool = False) -> Games: ...
    def choices(self) -> tuple[NDArray[np.uint64], NDArray[np.uint64], NDArray[np.int32]]: ...
    def play(self, scores: NDArray[np.float32], noise: float) -> NDArray[np.void]: ...
