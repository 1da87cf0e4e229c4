"""The bots. Each is given one seat's observation, and nothing else."""

import operator
import random
from typing import Protocol, SupportsIndex

from paizhuo.doudizhu import _choices
from paizhuo.doudizhu._match import BidObservation
from paizhuo.doudizhu._moves import Move
from paizhuo.doudizhu._observation import Observation
from paizhuo.doudizhu._weights import trained_network

_PLAN_COST_FOR_BID = {1: 48, 2: 34, 3: 21}  # from 48 down, the rule bot wins most games
_CHANCE_FOR_BID = {1: 0.58, 2: 0.66, 3: 0.74}  # as a best of many, the estimate runs high
_EFFORT = 8000  # evaluations of the network for one move


class Bot(Protocol):
    """A player."""

    def bid(self, observation: BidObservation) -> int:
        """Return a legal bid, or 0 to pass."""

    def choose(self, observation: Observation) -> Move:
        """Return a legal move. It must be the observation's turn."""


class RuleBot:
    def __init__(self, seed: SupportsIndex = 0) -> None:
        self._random = random.Random(operator.index(seed))

    def bid(self, observation: BidObservation) -> int:
        cost = _choices.plan_cost(observation.hand)
        return max(b for b in observation.legal_bids() if not b or cost <= _PLAN_COST_FOR_BID[b])

    def choose(self, observation: Observation) -> Move:
        return _choices.rule_choice(observation)


class RandomBot(RuleBot):
    def choose(self, observation: Observation) -> Move:
        return _choices.random_choice(observation, self._random.getrandbits(64))


class StrongBot(RuleBot):
    def bid(self, observation: BidObservation) -> int:
        seed = self._random.getrandbits(64)
        chance = _choices.landlord_chance(trained_network(), observation.hand, seed)
        return max(b for b in observation.legal_bids() if not b or chance >= _CHANCE_FOR_BID[b])

    def choose(self, observation: Observation) -> Move:
        seed = self._random.getrandbits(64)
        return _choices.strong_choice(trained_network(), observation, seed, _EFFORT)
