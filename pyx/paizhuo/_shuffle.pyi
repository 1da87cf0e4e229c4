from collections.abc import Iterable
from typing import SupportsIndex, TypeVar

_Item = TypeVar("_Item")

def shuffled(items: Iterable[_Item], seed: SupportsIndex | None = None) -> list[_Item]: ...
def shuffled_by(items: Iterable[_Item], number: SupportsIndex) -> list[_Item]: ...
