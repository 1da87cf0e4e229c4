"""Type aliases shared by the games."""

from collections.abc import Collection, Iterable
from typing import Any, SupportsIndex, TypeAlias

Cards: TypeAlias = str | Iterable[SupportsIndex | str]
"""Text such as ``"As Kd"``, a sequence of card ints or card strings, or a NumPy row."""

Values: TypeAlias = Collection[Any]
"""An array, a list or a column of values."""
