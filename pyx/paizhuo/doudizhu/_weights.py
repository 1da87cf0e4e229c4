"""The trained network that ships with the package."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from paizhuo.doudizhu._network import Network

_PATH = Path(__file__).with_name("_weights.npz")


@cache
def trained_network() -> Network:
    with np.load(_PATH) as arrays:
        return Network(arrays["weights"].astype(np.float32))


def save_weights(weights: NDArray[np.float32]) -> None:
    np.savez_compressed(_PATH, weights=weights.astype(np.float16))
