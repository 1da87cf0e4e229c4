"""Finds a bot by its name."""

from typing import SupportsIndex

from paizhuo._errors import quote
from paizhuo.doudizhu._bots import HouseBot, RandomBot, RuleBot, StrongBot


def bot(name: str, seed: SupportsIndex = 0) -> HouseBot:
    """Return the bot "random", "rule" or "strong", or "douzero:DIR" for DouZero's checkpoints.

    A seed and the same observations, in the same order, give the same choices.
    """
    if isinstance(name, str) and name.startswith("douzero:"):
        from paizhuo.doudizhu._douzero import DouZero  # seldom wanted

        return DouZero(name.removeprefix("douzero:"))
    bots = {"random": RandomBot, "rule": RuleBot, "strong": StrongBot}
    if name not in bots:
        raise ValueError(f"unknown bot {quote(name)}: choose {', '.join(bots)} or douzero:DIR")
    return bots[name](seed)
