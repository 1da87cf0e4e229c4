"""The card games, with chosen deals."""

from random import Random

from paizhuo.doudizhu import DouDizhu
from paizhuo.thirteen import ThirteenWater

SIX_PAIRS = "BJ 2s 4d 4d 7s 7h 8h 8c Js Jh Kd Kc As"


class RiggedDouDizhu(DouDizhu):
    name = "rigged_doudizhu"

    @classmethod
    def new_setup(cls, options, random):
        """The first seat could hardly hold more, and sevens are wild."""
        hands = ["BR2222AAAKKK99977", "3334445566688TTJJ", "345688TTJJQQQK597", "QA7"]
        setups = (cls.stacked_setup(options, Random(seed), hands) for seed in range(200))
        return next(setup for setup in setups if not options["wild"] or wild_of(setup) == "7")

    def hints(self, seat):
        hints = super().hints(seat)
        return ["pass"] if seat and "pass" in hints else hints

    def think(self, seat):
        action = self.hints(seat)[0]
        return lambda: action


def wild_of(setup):
    game = DouDizhu(setup)
    while game.view(None)["landlord"] < 0:
        game.apply(game.to_act()[0], game.view(game.to_act()[0])["offers"][-1])
    return game.view(None)["wild"]


class RiggedThirteen(ThirteenWater):
    name = "rigged_thirteen"

    @classmethod
    def new_setup(cls, options, random):
        return cls.stacked_setup(options, Random(1), [SIX_PAIRS])
