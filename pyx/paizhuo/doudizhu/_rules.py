"""House rules, as one value."""

import operator
from dataclasses import dataclass
from typing import Any, Literal

from paizhuo._errors import quote
from paizhuo.doudizhu._kinds import RANKS, Kind
from paizhuo.doudizhu._move import Move

MOST_STAKE = 1_000_000_000
"""What a peasant can win or lose with no cap. Twice this fits 32 bits."""
WILD_RANKS = RANKS[:13]
FACTORS = {"off": (1,), "double": (1, 2), "super": (1, 2, 4)}
"""What a seat may choose, by `doubling`."""

_BOMBS = ("soft", "hard", "pure", "rocket")
_TRUTHS = (False, True)
_ALLOWED: dict[str, tuple[Any, ...]] = {
    "bidding": ("points", "grab"),
    "doubling": tuple(FACTORS),
    "open_hand": _TRUTHS,
    "deal": ("shuffled", "clumped"),
    "joker_kickers": _TRUTHS,
    "quad_kickers": _TRUTHS,
    "trio_kickers": _TRUTHS,
    "four_with_two": ("both", "solos", "pairs", "off"),
    "wild": (*_TRUTHS, *WILD_RANKS),
    "wild_factors": ((2, 2, 2, 2), (2, 4, 4, 2)),
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A house's rules. Each field also takes its value as a room's option writes it."""

    bidding: Literal["points", "grab"] = "points"
    """Bids of 1 to 3 (叫分), or a call and then grabs that each double the stake (抢地主)."""
    doubling: Literal["off", "double", "super"] = "off"
    """Each seat chooses in secret ×1, ×2 (加倍) or, under "super", ×4 (超级加倍)."""
    open_hand: bool = False
    """明牌: before leading, the landlord may show the hand, which doubles the stake."""
    max_stake: int | None = None
    """封顶: the most that a peasant wins or loses."""
    deal: Literal["shuffled", "clumped"] = "shuffled"
    """A clumped deal (不洗牌) makes many bombs."""
    joker_kickers: bool = False
    """Both jokers may be two solo kickers."""
    quad_kickers: bool = False
    """Four of a rank may be two pair kickers, or four solo kickers."""
    trio_kickers: bool = False
    """Three solo kickers may be a trio that would lengthen the run."""
    four_with_two: Literal["both", "solos", "pairs", "off"] = "both"
    """四带二: which of its two kinds exist."""
    wild: bool | str = False
    """癞子: the wild rank, such as "7", or True for a Match to draw one."""
    wild_factors: tuple[int, int, int, int] = (2, 2, 2, 2)
    """With wild cards, what a soft, a hard and a pure bomb and the rocket multiply the stake by."""

    def __post_init__(self) -> None:
        for name, allowed in _ALLOWED.items():
            object.__setattr__(self, name, _one_of(name, getattr(self, name), allowed))
        cap = None if self.max_stake is None else operator.index(self.max_stake)
        if isinstance(self.max_stake, bool) or not 0 <= (cap or 0) <= MOST_STAKE:
            raise ValueError(
                f"max_stake must be None or 1 to {MOST_STAKE:,}, got {quote(self.max_stake)}"
            )
        object.__setattr__(self, "max_stake", cap or None)

    def __repr__(self) -> str:
        changed = [f"{k}={v!r}" for k, v in vars(self).items() if v != getattr(Rules, k)]
        return f"Rules({', '.join(changed)})"


def _one_of(name: str, given: object, allowed: tuple[Any, ...]) -> Any:
    """Match by spelling, so that "2,4,4,2" names a tuple, and "t", "10" or 7 a rank."""
    for value in allowed:
        if given is value:
            return value
    for value in allowed:
        if spelt(value).lower() == spelt(given).lower().replace("10", "t"):
            return value
    choices = ", ".join(map(repr, allowed))
    raise ValueError(f"{name} must be one of {choices}, got {quote(given)}")


def spelt(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple | list) else str(value)


def factor_of(move: Move, rules: Rules) -> int:
    """Return what a move multiplies the stake by."""
    name = "rocket" if move.kind is Kind.ROCKET else move.bomb
    if not name:
        return 1
    return rules.wild_factors[_BOMBS.index(name)] if rules.wild else 2


def checked_rules(rules: Rules | None) -> Rules:
    if rules is not None and not isinstance(rules, Rules):
        raise TypeError(f"rules must be a doudizhu.Rules, got {quote(rules)}")
    return rules or CLASSIC


CLASSIC = Rules()
