"""Rule sets: how rows rank, and what each win is worth."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, Literal

from paizhuo._errors import quote
from paizhuo._naming import ROW_CATEGORIES, Category
from paizhuo._ordered import OrderedName
from paizhuo.thirteen._judge import Judge
from paizhuo.thirteen._points import Points

# These keep every score inside 32 bits.
_MOST_POINTS = 1000
_LARGEST_MULTIPLIER = 10


class Special(OrderedName, highest_first=True):
    """The special hands, from high to low. Members compare by strength, and equal their strings."""

    SUITED_DRAGON = "suited_dragon"
    """至尊清龙: 2 to A in one suit."""
    DRAGON = "dragon"
    """一条龙: 2 to A."""
    TWELVE_ROYALS = "twelve_royals"
    """十二皇族: at least 12 of J, Q, K and A."""
    THREE_STRAIGHT_FLUSHES = "three_straight_flushes"
    """三同花顺: one-suit runs of 3, 5 and 5."""
    THREE_QUADS = "three_quads"
    """三分天下: rank counts 4 4 4 1."""
    ALL_HIGH = "all_high"
    """全大: only 8 to A."""
    ALL_LOW = "all_low"
    """全小: only 2 to 8."""
    ONE_COLOUR = "one_colour"
    """凑一色: all red or all black."""
    TWO_FULL_HOUSES = "two_full_houses"
    """双怪冲三: rank counts 3 3 2 2 2 1."""
    FOUR_TRIPS = "four_trips"
    """四套三条: rank counts 3 3 3 3 1."""
    FIVE_PAIRS_AND_TRIPS = "five_pairs_and_trips"
    """五对三条: rank counts 3 2 2 2 2 2."""
    SIX_PAIRS = "six_pairs"
    """六对半: rank counts 2 2 2 2 2 2 1."""
    THREE_STRAIGHTS = "three_straights"
    """三顺子: runs of 3, 5 and 5."""
    THREE_FLUSHES = "three_flushes"
    """三同花: one-suit rows of 3, 5 and 5."""


SPECIAL_BY_LEVEL = (None, *reversed(Special))  # the kernels' numbers: higher wins


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A rule set. Make a house's own with ``dataclasses.replace(FUZHOU, ...)``.

    A row is worth 1 unless its category is listed in the points for its place; a higher
    category may not be worth less than a lower one. Only listed special hands count.
    """

    ranking: Literal["fuzhou", "poker"]
    """The Fuzhou order has consecutive pairs and no A-2-3-4-5; poker is the standard one."""
    front_points: Mapping[str, int] = field(default_factory=dict, hash=False)
    middle_points: Mapping[str, int] = field(default_factory=dict, hash=False)
    back_points: Mapping[str, int] = field(default_factory=dict, hash=False)
    special_points: Mapping[str, int] = field(default_factory=dict, hash=False)
    scoop_bonus: int = 0
    """Added for winning all three rows against one seat, before any multiplier."""
    shot_multiplier: int = 1
    """打枪: for winning a row against one seat and losing none."""
    sweep_multiplier: int = 1
    """通杀: at a table of four, for winning every row, or by a special hand, against all."""

    def __post_init__(self) -> None:
        if self.ranking not in ("fuzhou", "poker"):
            raise ValueError(f"ranking must be 'fuzhou' or 'poker', got {quote(self.ranking)}")
        _check_range("scoop_bonus", self.scoop_bonus, 0, _MOST_POINTS)
        _check_range("shot_multiplier", self.shot_multiplier, 1, _LARGEST_MULTIPLIER)
        _check_range("sweep_multiplier", self.sweep_multiplier, 1, _LARGEST_MULTIPLIER)

        in_front = [Category.HIGH_CARD, Category.PAIR, Category.TRIPS]
        in_five = list(Category)
        if self.ranking == "poker":
            in_five.remove(Category.CONSECUTIVE_PAIRS)
        self._freeze("special_points", list(Special))
        for name, categories in (
            ("front_points", in_front),
            ("middle_points", in_five),
            ("back_points", in_five),
        ):
            self._freeze(name, list(categories))
            # No row is five of a kind, so its points may be left out.
            _check_rising(name, getattr(self, name), [c for c in categories if c in ROW_CATEGORIES])

    def __reduce__(self) -> tuple[Any, ...]:
        return _rules_from, (asdict(self),)  # the cached kernel cannot be pickled

    def _freeze(self, name: str, allowed: list[str]) -> None:
        points = dict(getattr(self, name))
        for key, value in points.items():
            if key not in allowed:
                raise ValueError(f"{name} has {quote(key)}: choose from {', '.join(allowed)}")
            _check_range(f"{name}['{key}']", value, 1, _MOST_POINTS)
        object.__setattr__(self, name, Points({str(k): v for k, v in points.items()}))

    @cached_property
    def _judge(self) -> Judge:
        return Judge(
            fuzhou=self.ranking == "fuzhou",
            # The running maximum carries points over categories that a row cannot have.
            row_points=[
                list(accumulate((points.get(category, 1) for category in ROW_CATEGORIES), max))
                for points in (self.front_points, self.middle_points, self.back_points)
            ],
            special_points=[self.special_points.get(name or "", 0) for name in SPECIAL_BY_LEVEL],
            scoop_bonus=self.scoop_bonus,
            shot_multiplier=self.shot_multiplier,
            sweep_multiplier=self.sweep_multiplier,
        )


def judge_of(rules: Rules) -> Judge:
    """Return the compiled form of a rule set."""
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be FUZHOU, CLASSIC or another Rules, got {quote(rules)}")
    return rules._judge


def _rules_from(values: dict[str, Any]) -> Rules:
    return Rules(**values)


def _check_range(name: str, value: object, lowest: int, highest: int) -> None:
    if type(value) is not int or not lowest <= value <= highest:
        raise ValueError(f"{name} must be an int from {lowest} to {highest}, got {quote(value)}")


def _check_rising(name: str, points: Mapping[str, int], categories: list[Category]) -> None:
    """The search for the best split relies on a higher row never being worth less."""
    for lower, higher in pairwise(categories):
        if points.get(higher, 1) < points.get(lower, 1):
            raise ValueError(f"{name} makes {higher} worth less than {lower}: list both")


FUZHOU = Rules(
    ranking="fuzhou",
    middle_points={Category.FULL_HOUSE: 2, Category.QUADS: 8, Category.STRAIGHT_FLUSH: 10},
    back_points={Category.QUADS: 4, Category.STRAIGHT_FLUSH: 5},
    special_points={
        Special.SUITED_DRAGON: 52,
        Special.DRAGON: 26,
        Special.TWELVE_ROYALS: 24,
        Special.THREE_STRAIGHT_FLUSHES: 22,
        Special.THREE_QUADS: 20,
        Special.ALL_HIGH: 15,
        Special.ALL_LOW: 12,
        Special.ONE_COLOUR: 10,
        Special.TWO_FULL_HOUSES: 8,
        Special.FOUR_TRIPS: 6,
        Special.FIVE_PAIRS_AND_TRIPS: 5,
        Special.SIX_PAIRS: 4,
        Special.THREE_STRAIGHTS: 3,
        Special.THREE_FLUSHES: 3,
    },
    shot_multiplier=2,
    sweep_multiplier=2,
)

CLASSIC = Rules(ranking="poker", scoop_bonus=3)
