"""Helpers that several test folders share."""

import importlib
import json
import os
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parent.parent


def vectors(name):
    return json.loads((ROOT / "tests" / "data" / f"{name}.json").read_text(encoding="utf-8"))


def random_hands(count, size, seed=0, deck=range(52)):
    """Return uint8[count, size], each row drawn from `deck`."""
    decks = np.tile(np.array(deck, dtype=np.uint8), (count, 1))
    return np.ascontiguousarray(np.random.default_rng(seed).permuted(decks, axis=1)[:, :size])


def outside_module(name):
    """Import an optional package, or skip. CI installs them all, so there it is a failure."""
    if os.environ.get("CI"):
        return importlib.import_module(name)
    return pytest.importorskip(name, reason=f"{name} is missing: `make peers` installs it")
