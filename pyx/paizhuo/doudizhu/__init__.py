"""Dou Dizhu (斗地主).

Hands and moves are rank strings in any order, such as "33344", or real cards. RANKS lists the ranks
from low to high; B and R are the black and red jokers.
"""

from paizhuo.doudizhu._agents.converters import from_douzero, from_rlcard, to_douzero, to_rlcard
from paizhuo.doudizhu._agents.tables import Tables
from paizhuo.doudizhu._batches import legal_ids, legal_masks, rank_counts
from paizhuo.doudizhu._bidding import BidObservation
from paizhuo.doudizhu._bot_names import bot
from paizhuo.doudizhu._bots import Bot, HouseBot
from paizhuo.doudizhu._dealing import Deal
from paizhuo.doudizhu._endgames.solution import Solution
from paizhuo.doudizhu._endgames.solve import solve
from paizhuo.doudizhu._game import DouDizhu, house_rules
from paizhuo.doudizhu._hints import hints
from paizhuo.doudizhu._kinds import RANKS, IllegalMoveError, Kind
from paizhuo.doudizhu._match import Match
from paizhuo.doudizhu._move import PASS, Move, all_moves, move
from paizhuo.doudizhu._moves import beats, classify, legal_moves, readings
from paizhuo.doudizhu._observation import Observation
from paizhuo.doudizhu._play import Play
from paizhuo.doudizhu._playouts import random_playouts
from paizhuo.doudizhu._ranks import ranks_of
from paizhuo.doudizhu._rules import Rules

__all__ = [
    "PASS",
    "RANKS",
    "BidObservation",
    "Bot",
    "Deal",
    "DouDizhu",
    "HouseBot",
    "IllegalMoveError",
    "Kind",
    "Match",
    "Move",
    "Observation",
    "Play",
    "Rules",
    "Solution",
    "Tables",
    "all_moves",
    "beats",
    "bot",
    "classify",
    "from_douzero",
    "from_rlcard",
    "hints",
    "house_rules",
    "legal_ids",
    "legal_masks",
    "legal_moves",
    "move",
    "random_playouts",
    "rank_counts",
    "ranks_of",
    "readings",
    "solve",
    "to_douzero",
    "to_rlcard",
]
