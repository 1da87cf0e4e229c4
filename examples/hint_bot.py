"""A Dou Dizhu bot of your own. In this folder: paizhuo arena hint_bot:HintBot rule"""

from paizhuo import doudizhu


class HintBot:
    def choose(self, seen: doudizhu.Observation) -> doudizhu.Move:
        if seen.seat != 0 and seen.last_seat not in (None, 0):  # the partner's move stands
            return doudizhu.PASS
        return doudizhu.hints(seen.hand, seen.last)[0]
