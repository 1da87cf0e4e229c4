"""Helpers that several test folders share."""

import importlib
import json
import os
import shutil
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


def outside_module(name, cure="`make peers` installs it"):
    """Import an optional package, or skip. CI installs them all, so there it is a failure."""
    if os.environ.get("CI"):
        return importlib.import_module(name)
    return pytest.importorskip(name, reason=f"{name} is missing: {cure}")


def outside_program(name, cure):
    """Find a program, or skip. CI installs them all, so there it is a failure."""
    tools = ROOT / ".tools" / "programs"
    folders = [tools / "bin", tools / "lib" / "dotnet", os.environ["PATH"]]
    path = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is missing: {cure}")
    return path


def cluster_programs(*names):
    """Return the module that runs these programs, or skip. In CI that is a failure."""
    outside_module("psycopg", 'pip install ".[cluster]"')
    programs = importlib.import_module("tests.cluster.programs")
    try:
        list(map(programs.find, names))
    except programs.MissingError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
    return programs
