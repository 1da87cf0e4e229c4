"""Type aliases shared by the games."""

from collections.abc import Iterable
from typing import SupportsIndex, TypeAlias

Cards: TypeAlias = str | Iterable[SupportsIndex | str]
"""Text such as ``"As Kd"``, a sequence of card ints or card strings, or a NumPy row."""
