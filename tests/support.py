"""Helpers that several test folders share."""

import json
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parent.parent


def vectors(name):
    return json.loads((ROOT / "tests" / "data" / f"{name}.json").read_text(encoding="utf-8"))


def random_hands(count, size, seed=0, deck=range(52)):
    """Return uint8[count, size], each row drawn from `deck`."""
    decks = np.tile(np.array(deck, dtype=np.uint8), (count, 1))
    return np.ascontiguousarray(np.random.default_rng(seed).permuted(decks, axis=1)[:, :size])
