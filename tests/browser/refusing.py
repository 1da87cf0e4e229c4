"""The card games, dealt so that a player who sits first is soon refused."""

from random import Random

from examples.big_two import BigTwo
from paizhuo import RuleError
from paizhuo.doudizhu import DouDizhu
from paizhuo.thirteen import ThirteenWater


class _Stacked:
    dealt = ()

    @classmethod
    def new_setup(cls, options, random):
        return cls.stacked_setup(options, Random(1), cls.dealt)


class Landlord(_Stacked, DouDizhu):
    name, dealt = "landlord", ("3s Ts 2s BJ",)


class Fouler(_Stacked, ThirteenWater):
    name, dealt = "fouler", ("As Ah Ad Ks Kh 9c 9d 8s 7h 6d 4c 3s 2h",)


class Opener(_Stacked, BigTwo):
    name, dealt = "opener", ("3d 2s",)

    def check(self, seat, action):
        if set(action.split()) == {"#3", "$2"}:
            raise RuleError("not <b>those</b> two")
        return super().check(seat, action)
