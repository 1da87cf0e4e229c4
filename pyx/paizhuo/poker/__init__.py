"""Poker: the value of a hand, ranges, and equity. The functions here are hold'em's."""

from importlib import import_module
from typing import TYPE_CHECKING

from paizhuo.poker._evaluator import best_five, category, describe, evaluate, evaluate_many

if TYPE_CHECKING:
    from paizhuo.poker._equity import TooManyDealsError
    from paizhuo.poker._made_hand import MadeHand, made_hand
    from paizhuo.poker._outcome import Equity
    from paizhuo.poker._range import Range
    from paizhuo.poker._variants import (
        ACE_TO_FIVE,
        DEUCE_TO_SEVEN,
        HOLDEM,
        OMAHA,
        OMAHA_HI_LO,
        SHORT_DECK,
        Variant,
        equity,
        wild,
    )
else:

    def __getattr__(name: str) -> object:
        """Load the rest on first use, so that a program which only evaluates starts no later."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = import_module(f"{__name__}.{_HOMES.get(name, '_variants')}")
        return globals().setdefault(name, getattr(module, name))


def __dir__() -> list[str]:
    return __all__


_HOMES = {
    "Equity": "_outcome",
    "MadeHand": "_made_hand",
    "Range": "_range",
    "TooManyDealsError": "_equity",
    "made_hand": "_made_hand",
}

__all__ = [
    "ACE_TO_FIVE",
    "DEUCE_TO_SEVEN",
    "HOLDEM",
    "OMAHA",
    "OMAHA_HI_LO",
    "SHORT_DECK",
    "Equity",
    "MadeHand",
    "Range",
    "TooManyDealsError",
    "Variant",
    "best_five",
    "category",
    "describe",
    "equity",
    "evaluate",
    "evaluate_many",
    "made_hand",
    "wild",
]
