import numpy as np
from numpy.typing import NDArray

WORDS: tuple[int, int]
WORDS_WITH_HIDDEN: tuple[int, int]

class Games:
    def __init__(
        self,
        situations: NDArray[np.uint64],
        moves: NDArray[np.uint64],
        owners: NDArray[np.int32],
        outcomes: NDArray[np.float32],
        first: int,
        seed: int,
        against_rule: bool,
    ) -> None: ...
    def step(self, rows: NDArray[np.int32]) -> None: ...
