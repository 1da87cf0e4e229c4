"""Finds a bot by its name."""

from typing import SupportsIndex

from paizhuo._errors import quote
from paizhuo.doudizhu._bots import BOTS, HouseBot


def bot(name: str, seed: SupportsIndex = 0) -> HouseBot:
    """Return "random", "gentle", "rule", "quick", "strong", or DouZero's as "douzero:DIR".

    A seed and the same observations, in the same order, give the same choices.
    """
    if isinstance(name, str) and name.startswith("douzero:"):
        from paizhuo.doudizhu._douzero import DouZero  # seldom wanted

        return DouZero(name.removeprefix("douzero:"))
    if name not in BOTS:
        raise ValueError(f"unknown bot {quote(name)}: choose {', '.join(BOTS)} or douzero:DIR")
    return BOTS[name](seed)
