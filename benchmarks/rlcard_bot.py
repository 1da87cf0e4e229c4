"""The common yardstick, the douzero package's RLCardAgent, as a bot for the arena.

paizhuo arena strong benchmarks.rlcard_bot:RLCardBot
"""

import random
from types import SimpleNamespace

from douzero.evaluation.rlcard_agent import RLCardAgent

from benchmarks.douzero_cards import LETTERS, POSITIONS, numbers
from paizhuo import doudizhu


class RLCardBot:
    def __init__(self, seed: int) -> None:
        random.seed(seed)  # the agent draws on the global generator

    def choose(self, seen: doudizhu.Observation) -> str:
        latest_first = (*seen.history[::-1], None, None)
        infoset = SimpleNamespace(
            player_hand_cards=numbers(seen.hand),
            last_move=numbers(seen.last),
            last_two_moves=[numbers(move) for move in latest_first[:2]],
            last_pid=POSITIONS[seen.seat if seen.last_seat is None else seen.last_seat],
            legal_actions=[numbers(move) for move in seen.legal_moves()],
        )
        return "".join(LETTERS[card] for card in RLCardAgent(POSITIONS[seen.seat]).act(infoset))
