"""What a match's scores do to coins and ratings."""

from itertools import combinations
from typing import NamedTuple

from paizhuo.server.store.matches import Change

FIRST_RATING = 1500
COINS_A_POINT = 10
DESERTION_COINS = 100
DESERTION_RATING = 10
_ELO_STEP = 32
_MOST_COINS = 2**31 - 1


class Finisher(NamedTuple):
    score: int
    deserted: bool
    bot: bool
    coins: int
    rating: int


def settle(seats: list[Finisher], rated: bool, for_coins: bool = True) -> list[Change]:
    rating_changes = _elo(seats) if rated else [0] * len(seats)
    changes = []
    for seat, rating in zip(seats, rating_changes, strict=True):
        coins = 0 if seat.bot else seat.score * COINS_A_POINT
        if seat.deserted:
            coins = min(coins, 0) - DESERTION_COINS
            rating = min(rating, 0) - (DESERTION_RATING if rated else 0)
        coins = min(max(coins, -seat.coins), _MOST_COINS - seat.coins) if for_coins else 0
        changes.append(Change(seat.deserted, seat.score, coins, rating))
    return changes


def _elo(seats: list[Finisher]) -> list[int]:
    """Treat every two seats as a game. Equal scores are partners or a tie, and move nothing."""
    changes = [0] * len(seats)
    for one, other in combinations(range(len(seats)), 2):
        if seats[one].score != seats[other].score:
            winner, loser = (one, other) if seats[one].score > seats[other].score else (other, one)
            surprise = 1 / (1 + 10 ** ((seats[winner].rating - seats[loser].rating) / 400))
            points = round(_ELO_STEP * surprise / (len(seats) - 1))
            changes[winner] += points
            changes[loser] -= points
    return changes
