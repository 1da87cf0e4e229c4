import numpy as np
from numpy.typing import NDArray

from paizhuo._types import Cards
from paizhuo.thirteen._judge import Judge

def ordered_splits(judge: Judge, cards: Cards) -> NDArray[np.uint8]: ...
def list_patterns(judge: Judge, cards: Cards) -> list[tuple[int, tuple[int, ...]]]: ...
