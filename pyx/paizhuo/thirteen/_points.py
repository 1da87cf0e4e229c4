"""A rule set's read-only table of points."""

from collections.abc import Iterator, Mapping


class Points(Mapping[str, int]):
    """Like a MappingProxyType, but its deep copy is a dict, which `dataclasses.asdict` needs."""

    __slots__ = ("_points",)

    def __init__(self, points: dict[str, int]) -> None:
        self._points = points

    def __getitem__(self, name: str) -> int:
        return self._points[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._points)

    def __reversed__(self) -> Iterator[str]:
        return reversed(self._points)

    def __len__(self) -> int:
        return len(self._points)

    def __eq__(self, other: object) -> bool:
        return self._points == (other._points if isinstance(other, Points) else other)

    def __or__(self, other: Mapping[str, int]) -> dict[str, int]:
        return {**self, **other}

    def __ror__(self, other: Mapping[str, int]) -> dict[str, int]:
        return {**other, **self}

    def __repr__(self) -> str:
        return repr(self._points)

    def __deepcopy__(self, memo: object) -> dict[str, int]:
        return self.copy()

    def copy(self) -> dict[str, int]:
        return self._points.copy()
