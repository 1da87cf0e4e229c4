"""The ranks, the kinds of move, and the error for one that is not allowed."""

from enum import StrEnum, auto
from typing import Any, Literal

from paizhuo._errors import RuleError

RANKS = "3456789TJQKA2BR"

Reason = Literal[
    "not_a_move", "not_held", "does_not_beat", "may_not_pass", "wrong_phase", "bad_bid"
]


class Kind(StrEnum):
    """The shapes that a move can have. They have no order of strength: see `beats`."""

    SOLO = auto()
    PAIR = auto()
    TRIO = auto()
    TRIO_WITH_SOLO = auto()
    """三带一."""
    TRIO_WITH_PAIR = auto()
    """三带二."""
    SOLO_RUN = auto()
    """顺子: 5 to 12 ranks."""
    PAIR_RUN = auto()
    """连对: 3 to 10 ranks."""
    TRIO_RUN = auto()
    """飞机: 2 to 6 ranks."""
    TRIO_RUN_WITH_SOLOS = auto()
    TRIO_RUN_WITH_PAIRS = auto()
    FOUR_WITH_SOLOS = auto()
    """四带二."""
    FOUR_WITH_PAIRS = auto()
    BOMB = auto()
    """炸弹."""
    ROCKET = auto()
    """王炸: both jokers."""
    PASS = auto()


class IllegalMoveError(RuleError):
    """A move or a bid that the rules do not allow. `reason` says why, for programs."""

    __module__ = "paizhuo.doudizhu"

    def __init__(self, message: str, reason: Reason, **values: object) -> None:
        super().__init__(message, reason=reason, **values)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.reason), vars(self)
