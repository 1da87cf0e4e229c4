from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from paizhuo.poker._evaluator import Evaluator

_Sums: TypeAlias = NDArray[np.float64]

class Question:
    listed: int
    def __init__(
        self,
        high: Evaluator,
        low: Evaluator | None,
        hole_size: int,
        board: int,
        dead: int,
        hands: list[dict[int, float] | None],
    ) -> None: ...
    def summarise(
        self, sums: _Sums
    ) -> list[tuple[float, float, float, float, list[tuple[int, float]], _Sums]]: ...

class Job:
    steps: float
    cost: float
    def run(self, start: int, stop: int) -> _Sums: ...

class MatchupJob(Job):
    def __init__(self, question: Question) -> None: ...

class SweepJob(Job):
    def __init__(self, question: Question) -> None: ...

class SamplingJob(Job):
    possible: bool
    def __init__(self, question: Question, samples: int, seed: SupportsIndex) -> None: ...
