"""Names that are strings, but compare by strength."""

from enum import StrEnum
from typing import Any, ClassVar


class OrderedName(StrEnum):
    """Members rise in the order of their definition, or fall with `highest_first`.

    A member's plain string compares as the member does. Any other string compares as text.
    """

    _strengths: ClassVar[dict[str, int]]

    def __init_subclass__(cls, highest_first: bool = False, **others: Any) -> None:
        super().__init_subclass__(**others)
        rising = reversed(cls) if highest_first else cls
        cls._strengths = {name: strength for strength, name in enumerate(rising)}

    def __lt__(self, other: str) -> bool:
        lead = self._lead_over(other)
        return NotImplemented if lead is None else lead < 0

    def __le__(self, other: str) -> bool:
        lead = self._lead_over(other)
        return NotImplemented if lead is None else lead <= 0

    def __gt__(self, other: str) -> bool:
        lead = self._lead_over(other)
        return NotImplemented if lead is None else lead > 0

    def __ge__(self, other: str) -> bool:
        lead = self._lead_over(other)
        return NotImplemented if lead is None else lead >= 0

    def _lead_over(self, other: object) -> int | None:
        strengths = self._strengths
        if isinstance(other, str) and other in strengths:
            return strengths[self] - strengths[other]
        return None
