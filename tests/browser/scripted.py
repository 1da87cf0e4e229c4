"""The card games, with the deal and the play that the option `script` names."""

from random import Random
from typing import ClassVar

from paizhuo.doudizhu import DouDizhu
from paizhuo.game import Choice, Game, Label
from paizhuo.thirteen import ThirteenWater

DEALT = ("BR2222AAAKKK99977", "3334445566688TTJJ", "345688TTJJQQQK597", "QA7")
# What each seat does first. After that a bot passes if it may.
SAID = {
    "quiet": ["", "", ""],
    "outbid": ["", "bid 2,3,3", ""],
    "redeal": ["", "pass,bid 3,3", ""],
    "passed_out": [",".join(["pass"] * 8), "", ""],
    "grabbed": ["call,grab,double,show,2222,AAAA,BR,KKKQ,999,777", "grab,double", ""],
    "anti_spring": ["pass,BR,2222,AAA77,KKK,999", "bid 2,3", ""],
}
SWEEPER = "As Ah Ad Qs Qh Qd Qc 3s Ks Kh Kd Kc 2s"
HANDS = {
    "sweep": [
        SWEEPER,
        "2h 3h 5d 4s 4h 6s 7s 9s Js Jh 8h Ts 6h",
        "2d 3d 5c 4d 4c 6d 7h 9h Jd Jc 8s Th 6c",
    ],
    "specials": [  # a plain hand, a dragon, three flushes and three straights
        "2s 2d 6d 6h 8c 8h Th Tc Jd Qh Kc Ah Ad",
        "2h 3h 4d 5c 6s 7d 8s 9d Ts Jh Qs Ks Ac",
        "3c 7c Qc 4h 5h 7h 9h Kh 3s 5s 9s Js As",
        "2c 3d 4s 4c 5d 6c 7s 8d 9c Td Jc Qd Kd",
    ],
    "blunders": [SWEEPER],  # the second seat fouls, and the third forfeits
}


def choice(scripts):
    return Choice({name: Label(name, name) for name in scripts}, Label("Script", "剧本"))


class ScriptedDouDizhu(DouDizhu):
    name = "scripted_doudizhu"
    options: ClassVar = {**DouDizhu.options, "script": choice(SAID)}
    presets = DouDizhu.presets

    @classmethod
    def new_setup(cls, options, random):
        setup = cls.stacked_setup(options, Random(1), DEALT)
        setup["deals"][1] = setup["deals"][0] | {"first_bidder": 1}
        return setup | {"script": options["script"]}

    def __init__(self, setup):
        super().__init__(setup)
        self._to_say = [said.split(",") if said else [] for said in SAID[setup["script"]]]

    def apply(self, seat, action):
        events = super().apply(seat, action)
        del self._to_say[seat][:1]
        return events

    def hints(self, seat):
        hints = super().hints(seat)
        return self._to_say[seat][:1] or (["pass"] if seat and "pass" in hints else hints)

    think, stand_in = Game.think, Game.stand_in  # both follow the hints


class ScriptedThirteen(ThirteenWater):
    name = "scripted_thirteen"
    options: ClassVar = {**ThirteenWater.options, "script": choice(HANDS)}
    presets = ThirteenWater.presets

    @classmethod
    def new_setup(cls, options, random):
        setup = cls.stacked_setup(options, Random(1), HANDS[options["script"]])
        return setup | {"blunders": options["script"] == "blunders"}

    def __init__(self, setup):
        super().__init__(setup)
        self._blunders = setup["blunders"]

    def think(self, seat):
        action = self.hints(seat)[0]
        if self._blunders:
            front, middle, back = action.removeprefix("claim").split("|")
            action = {1: f"{front}|{back}|{middle}", 2: "forfeit"}.get(seat, action)
        return lambda: action
