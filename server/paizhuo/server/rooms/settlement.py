"""What a match's scores do to coins and ratings."""

from itertools import combinations
from typing import NamedTuple

from paizhuo.server.players.profiles import rating_or_first
from paizhuo.server.store import matches, standings
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.matches import Change, Header

COINS_A_POINT = 10
DESERTION_COINS = 100
DESERTION_RATING = 10
_ELO_STEP = 32
_MOST_COINS = 2**31 - 1


class Ending(NamedTuple):
    scores: list[int]
    deserted: list[bool]
    board: str | None
    """Where the scores go, in a game that is played for them alone."""
    player_ids: list[int]
    """Without the bots."""


class Settled(NamedTuple):
    change: Change
    coins: int
    rating: int


class Finisher(NamedTuple):
    score: int
    deserted: bool
    bot: bool
    coins: int
    rating: int


def store_ending(db: Connection, header: Header, ending: Ending, now: float) -> list[Settled]:
    """The players' rows must be held."""
    if not matches.end(db, header.id, now):
        raise RuntimeError(f"match {header.id} has already ended")
    seats = matches.seats(db, header)
    before = [
        Finisher(score, deserted, seat.bot, seat.balance, rating_or_first(seat.standing))
        for seat, score, deserted in zip(seats, ending.scores, ending.deserted, strict=True)
    ]
    changes = settle(before, header.rated, for_coins=ending.board is None)
    settled = [
        Settled(change, was.coins + change.coins, was.rating + change.rating)
        for was, change in zip(before, changes, strict=True)
    ]
    matches.set_changes(db, header.id, changes)
    by_user = {s.user_id: after for s, after in zip(seats, settled, strict=True) if not s.bot}
    standings.set_coins(db, {user_id: after.coins for user_id, after in by_user.items()})
    for user_id, after in by_user.items():
        if header.rated:
            standings.set_rating(db, user_id, header.game, after.rating)
        if ending.board and not after.change.deserted:
            standings.offer_score(db, user_id, ending.board, after.change.score)
    return settled


def stored_ending(db: Connection, header: Header) -> list[Settled] | None:
    seats = matches.seats(db, header)
    if seats[0].score is None:
        return None
    return [
        Settled(
            Change(seat.deserted, seat.score or 0, seat.coins or 0, seat.rating or 0),
            seat.balance,
            rating_or_first(seat.standing),
        )
        for seat in seats
    ]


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
