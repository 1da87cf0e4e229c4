"""The card games, with chosen deals."""

from random import Random

from paizhuo.doudizhu import DouDizhu
from paizhuo.thirteen import ThirteenWater

SIX_PAIRS = "BJ 2s 4d 4d 7s 7h 8h 8c Js Jh Kd Kc As"
PLAIN_SIX_PAIRS = "2h 2s 4c 4d 7s 7h 8h 8c Js Jh Kd Kc As"


class RiggedDouDizhu(DouDizhu):
    """The first seat could hardly hold more, and sevens are wild."""

    name = "rigged_doudizhu"
    dealt = ("BR2222AAAKKK99977", "3334445566688TTJJ", "345688TTJJQQQK597", "QA7")

    @classmethod
    def new_setup(cls, options, random):
        setups = (cls.stacked_setup(options, Random(seed), cls.dealt) for seed in range(200))
        return next(setup for setup in setups if not options["wild"] or wild_of(setup) == "7")

    def hints(self, seat):
        hints = super().hints(seat)
        return ["pass"] if seat and "pass" in hints else hints

    def think(self, seat):
        action = self.hints(seat)[0]
        return lambda: action


class LongPlays(RiggedDouDizhu):
    """The second seat opens its hand and leads a solo, then 16 cards, which the third beats."""

    name = "long_plays"
    dealt = ("3456JJQQKKAA222BR", "333444555666789TJ", "777888999TTTJQKA2", "QKA")

    def think(self, seat):
        view = self.view(seat)
        if view["offers"]:
            action = view["offers"][-1]
        elif seat == 1:
            action = "3" if view["counts"][1] == 20 else "33444555666789TJ"
        else:
            action = "pass" if view["counts"][1] == 19 else "777888999TTTJQKA"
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
        hand = SIX_PAIRS if options["extra_suits"] else PLAIN_SIX_PAIRS
        return cls.stacked_setup(options, Random(1), [hand])
