"""Deals each match: at random, unless a developer has set the next deal."""

from random import Random, SystemRandom

from paizhuo import CardError, RuleError
from paizhuo.game import Game, Json, Options
from paizhuo.server import logs


class Dealer:
    def __init__(self, seed: int | None) -> None:
        self._random = SystemRandom() if seed is None else Random(seed)
        self.next_deals: dict[str, list[str] | Json] = {}
        """By game: some hands, or a whole set-up."""

    def new_setup(self, rules: type[Game], options: Options) -> Json:
        return self.set_deal(rules, options) or rules.new_setup(options, self._random)

    def set_deal(self, rules: type[Game], options: Options) -> Json | None:
        deal = self.next_deals.get(rules.name)
        try:
            if isinstance(deal, list):
                deal = rules.stacked_setup(options, self._random, deal)
        except (CardError, RuleError):  # such as jokers, in a room that plays without
            logs.info("the set deal waits for a room whose rules it fits", game=rules.name)
            return None
        self.next_deals.pop(rules.name, None)
        return deal
