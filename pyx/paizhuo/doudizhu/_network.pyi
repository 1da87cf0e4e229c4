from typing import final

import numpy as np
from numpy.typing import NDArray

LAYERS: tuple[tuple[int, int], ...]

@final
class Network:
    def __new__(cls, weights: NDArray[np.float32]) -> Network: ...
