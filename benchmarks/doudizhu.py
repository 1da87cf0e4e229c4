"""Dou Dizhu's move lists and random games beside OpenSpiel, DouZero and RLCard, in one run."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import pyspiel
from douzero.env.game import GameEnv
from rlcard.games.base import Card
from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.games.doudizhu.judger import DoudizhuJudger
from rlcard.games.doudizhu.utils import get_gt_cards

from benchmarks.douzero_cards import POSITIONS, numbers
from benchmarks.timing import Trial, nanoseconds_each, print_table
from paizhuo import doudizhu, shuffled

DEALS = 300
GAME = pyspiel.load_game("dou_dizhu")
BID_3 = 3
choice = random.Random(0).choice


def our_play(deck: list[int]) -> doudizhu.Play:
    return doudizhu.Play([deck[:20], deck[20:37], deck[37:]], deck[17:20])


def spiel_state(deck: list[int]) -> Any:
    """Deal the same ranks, and have the first bidder take the kitty."""
    pile = {rank: [13 * suit + n for suit in range(4)] for n, rank in enumerate("3456789TJQKA2")}
    pile |= {"B": [52], "R": [53]}
    cards = [pile[doudizhu.ranks_of([card])].pop() for card in deck]
    state = GAME.new_initial_state()
    state.apply_action(0)  # the first card dealt is the one shown, so seat 0 bids first
    for number in range(51):
        state.apply_action(51 + cards[(0, 20, 37)[number % 3] + number // 3])
    state.apply_action(BID_3)
    return state


def douzero_game(play: doudizhu.Play, player: object = None) -> Any:
    game = GameEnv(dict.fromkeys(POSITIONS, player))
    hands = {position: numbers(play.hand(seat)) for seat, position in enumerate(POSITIONS)}
    game.card_play_init(hands | {"three_landlord_cards": numbers(play.observe(0).kitty)})
    return game


class RandomAgent:
    def act(self, infoset: Any) -> Any:
        return choice(infoset.legal_actions)


class Holder:
    """What RLCard's function for following reads of a player."""

    def __init__(self, hand: str, played: str = "") -> None:
        self.current_hand = [Card(r + "J", "") if r in "BR" else Card("S", r) for r in hand]
        self.played_cards = played


def each(calls: Sequence[Callable[[], object]], repeats: int = 1) -> Trial:
    calls = [*calls] * repeats

    def work() -> None:
        for call in calls:
            call()

    return work, len(calls)


def listing_trials(following: bool) -> dict[str, Trial]:
    """The same deals for all. A follow answers the same lead, drawn from the landlord's own."""
    ours, spiel, douzero, rlcard = [], [], [], []
    for seed in range(DEALS):
        deck = shuffled(range(54), seed)
        play, state = our_play(deck), spiel_state(deck)
        game = douzero_game(play)
        rlcard_call = partial(DoudizhuJudger.playable_cards_from_hand, play.hand(0))
        if following:
            actions = {spelling(state, action): action for action in state.legal_actions()}
            lead = choice([move for move in play.legal_moves() if str(move) in actions])
            play.apply(lead)
            state.apply_action(actions[str(lead)])
            game.card_play_action_seq.append(numbers(lead))
            game.get_acting_player_position()
            rlcard_call = partial(get_gt_cards, Holder(play.hand(1)), Holder("", str(lead)))
        ours.append(play.legal_moves)
        spiel.append(state.legal_actions)
        douzero.append(game.get_legal_card_play_actions)
        rlcard.append(rlcard_call)
    return {
        "paizhuo": each(ours, 20),
        "OpenSpiel": each(spiel, 20),
        "DouZero": each(douzero),
        "RLCard": each(rlcard[:40]),
    }


def spelling(state: Any, action: int) -> str:
    text = state.action_to_string(action).replace("(BWJ)", "B").replace("(CJ)", "R")
    return doudizhu.ranks_of(text.replace("-", "") + " ")


def our_game() -> None:
    play = our_play(shuffled(range(54), choice(range(1 << 30))))
    while not play.over:
        play.apply(choice(play.legal_moves()))


def spiel_game(dealt: Any) -> None:
    """It starts from a copy of a finished deal, which spares OpenSpiel 53 calls."""
    state = dealt.clone()
    while not state.is_terminal():
        state.apply_action(choice(state.legal_actions()))


def douzero_random_game() -> None:
    game = douzero_game(our_play(shuffled(range(54), choice(range(1 << 30)))), RandomAgent())
    while not game.game_over:
        game.step()


def rlcard_game(game: Any) -> None:
    state, _ = game.init_game()
    while not game.is_over():
        state, _ = game.step(choice(list(state["actions"])))


def main() -> None:
    states = [spiel_state(shuffled(range(54), seed)) for seed in range(DEALS)]
    columns = [
        nanoseconds_each(listing_trials(following=False), 7),
        nanoseconds_each(listing_trials(following=True), 7),
        nanoseconds_each(
            {
                "paizhuo": each([our_game], DEALS),
                "OpenSpiel": each([partial(spiel_game, state) for state in states]),
                "DouZero": each([douzero_random_game], 10),
                "RLCard": each([partial(rlcard_game, DoudizhuGame())], 10),
                "playouts": (partial(doudizhu.random_playouts, 20_000), 20_000),
            },
            7,
        ),
    ]
    print_table(
        ["", "Lead, µs", "x OpenSpiel", "Follow, µs", "x OpenSpiel", "Game, µs", "x OpenSpiel"],
        [
            [name, *(cell for times in columns for cell in cells(times, name))]
            for name in columns[0]
        ],
    )
    print(
        "`random_playouts`: {} µs a game, {} x OpenSpiel's from Python.\n".format(
            *cells(columns[2], "playouts")
        )
    )

    hands = np.array([doudizhu.rank_counts(shuffled(range(54), n)[:20]) for n in range(20_000)])
    batch = nanoseconds_each({"": (partial(doudizhu.legal_ids, hands), len(hands))})[""]
    print(f"`legal_ids`: {batch / 1000:.2f} µs a lead.\n")


def cells(times: dict[str, float], name: str) -> list[str]:
    figures = times[name] / 1000, times["OpenSpiel"] / times[name]
    return [f"{x:,.0f}" if x >= 100 else f"{x:.3g}" if x >= 1 else f"{x:.2g}" for x in figures]


if __name__ == "__main__":
    main()
