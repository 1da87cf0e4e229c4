import numpy as np
from numpy.typing import ArrayLike, NDArray

from paizhuo._types import Cards
from paizhuo.doudizhu._move import Move

def rank_counts(cards: Move | Cards) -> NDArray[np.uint8]: ...
def legal_ids(
    hands: ArrayLike, last: ArrayLike | None = None
) -> tuple[NDArray[np.uint16], NDArray[np.int64]]: ...
def legal_masks(hands: ArrayLike, last: ArrayLike | None = None) -> NDArray[np.bool_]: ...
