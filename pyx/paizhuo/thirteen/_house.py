"""The house rules as a room's options, with their labels and presets."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from paizhuo._card_names import NAMES, RANK_NAMES
from paizhuo._errors import RuleError
from paizhuo.cards import parse_cards
from paizhuo.game import MOST_SEATS, AnyOption, Choice, Label, Option, Options, Preset, Switch
from paizhuo.thirteen._rules import Rules

_SUITS_IN_CHINESE = ("梅花", "方块", "红桃", "黑桃")
_HORSES = {
    NAMES["poker"][card]: Label(NAMES["symbol"][card], _SUITS_IN_CHINESE[suit] + RANK_NAMES[rank])
    for suit in (3, 2, 0, 1)
    for rank in reversed(range(13))
    for card in [4 * rank + suit]
}


class _CardChoice(Choice):
    """It takes a card in any spelling."""

    def read(self, text: str) -> int | str | None:
        try:
            (card,) = parse_cards(text)
        except ValueError:
            return super().read(text)
        return super().read(NAMES["poker"][card])

    @property
    def allowed(self) -> str:
        return "none, random, or a card such as 8h"


OPTIONS: Mapping[str, AnyOption] = {
    "seats": Option(4, 2, MOST_SEATS, Label("Players", "人数")),
    "wheel": Choice(
        {
            "none": Label("No straight", "不算顺子"),
            "lowest": Label("Lowest straight", "最小的顺子"),
            "second": Label("Second highest straight", "第二大的顺子"),
        },
        Label("A-2-3-4-5", "A2345"),
    ),
    "jokers": Choice(
        {0: Label("None", "不带王"), 2: Label("Two, wild", "带大小王")}, Label("Jokers", "鬼牌")
    ),
    "jokers_in_specials": Switch(True, Label("Jokers in special hands", "鬼牌可组特殊牌型")),
    "extra_suits": Choice(
        {
            0: Label("None", "不加色"),
            1: Label("One: up to 5 players", "加一色（最多5人）"),
            2: Label("Two: up to 6 players", "加两色（最多6人）"),
            3: Label("Three: up to 7 players", "加三色（最多7人）"),
            4: Label("Four: up to 8 players", "加四色（最多8人）"),
        },
        Label("Extra suits", "加色"),
    ),
    "flush_pairs": Choice(
        {"ranks": Label("By top cards", "比点数"), "groups": Label("Pairs first", "先比对子")},
        Label("Flushes with pairs", "对子同花"),
    ),
    "horse": _CardChoice(
        {"none": Label("None", "无马牌"), "random": Label("Random", "随机"), **_HORSES},
        Label("Horse card", "马牌"),
    ),
    "banker": Choice(
        {
            "off": Label("None", "通比"),
            "host": Label("The host", "房主坐庄"),
            "rotate": Label("In turn", "轮流坐庄"),
        },
        Label("Banker", "坐庄"),
    ),
    "foul": Choice(
        {"refuse": Label("Not allowed", "不许倒水"), "forfeit": Label("Lose to all", "倒水通赔")},
        Label("Rows out of order", "倒水"),
    ),
    "declare": Choice(
        {"auto": Label("Always count", "自动报道"), "optional": Label("If claimed", "自选报道")},
        Label("Special hands", "报道"),
    ),
    "special_order": Choice(
        {"ladder": Label("By kind", "按牌型"), "points": Label("By points", "按分数")},
        Label("Special hands compare", "特殊牌型比较"),
    ),
}
DEFAULTS: Options = {name: option.default for name, option in OPTIONS.items()}

_FUJIAN = {
    "wheel": "second",
    "jokers": 2,
    "flush_pairs": "groups",
    "horse": "8h",
    "declare": "optional",
    "special_order": "points",
}
PRESETS: Mapping[str, Preset] = {
    "fuzhou": Preset({}, Label("Fuzhou", "福州")),
    "fujian": Preset(_FUJIAN, Label("Fujian", "福建")),
    "big_table": Preset(
        {"seats": 8, "extra_suits": 4, **_FUJIAN}, Label("Fujian for eight", "福建八人")
    ),
}


def check_seats(options: Options) -> None:
    seats, suits = options["seats"], options["extra_suits"]
    if seats > 4 + suits:
        raise RuleError(
            f"seats must be 2 to {4 + suits}: for {seats}, set extra_suits to {seats - 4}"
            f"{' or more' if seats < MOST_SEATS else ''}",
            reason="too_few_suits",
            seats=seats,
            extra_suits=seats - 4,
        )


def changed(rules: Rules, options: Options) -> Rules:
    """Return `rules` with checked options in place of its own. Equal tables share one Rules."""
    return _changed(rules, tuple(sorted(each for each in options.items() if each[0] != "seats")))


@lru_cache(maxsize=128)
def _changed(rules: Rules, options: tuple[tuple[str, Any], ...]) -> Rules:
    house = replace(rules, **dict(options))
    return rules if house == rules else house
