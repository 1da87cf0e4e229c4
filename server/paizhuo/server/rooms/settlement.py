"""What a match's end does to coins, ratings, tallies and high scores."""

from collections.abc import Collection, Iterable
from itertools import combinations
from typing import NamedTuple

from paizhuo.server.players.profiles import rating_or_first
from paizhuo.server.rooms.payouts import BOTTOMLESS, Purse, payouts
from paizhuo.server.settings import MOST_COINS, Settings
from paizhuo.server.store import ledger, matches, standings, unheard
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.ledger import Posting
from paizhuo.server.store.matches import Change, Header, SeatRecord

RATED_MEETINGS = 5  # of two players; later ones move no rating between them
APART_SECONDS = 7 * 24 * 3600  # after which their meetings count again
_ELO_STEP = 32


class Fine(NamedTuple):
    """For deserting."""

    coins: int = Settings.fine_coins
    rating: int = Settings.fine_rating


_USUAL_FINE = Fine()


class Ending(NamedTuple):
    scores: list[int]
    reasons: list[str]
    """How each seat was deserted, or empty."""
    board: str | None
    """Where the scores go, in a game that is played for them alone."""
    player_ids: list[int]
    """Without the bots."""
    hands: str
    """The reveal, as JSON."""
    gone: Collection[int] = ()
    """Players who had left the set before this round was dealt, and are told nothing of it."""


class Finisher(NamedTuple):
    score: int
    reason: str
    bot: bool
    stake: int
    """The balance at the deal. A match that was left may have changed it since."""
    coins: int
    rating: int


def store_ending(
    db: Connection, header: Header, ending: Ending, fine: Fine, now: float
) -> list[SeatRecord]:
    """Return the seats as they then are. The players' rows must be held."""
    if not matches.end(db, header.id, now):
        raise RuntimeError(f"match {header.id} has already ended")
    seats = matches.seats(db, header)
    finishers = [
        Finisher(score, reason, seat.bot, seat.stake, seat.balance, rating_or_first(seat.standing))
        for seat, score, reason in zip(seats, ending.scores, ending.reasons, strict=True)
    ]
    pairs = _rated_pairs(db, header, seats, now) if header.rated else None
    changes = settle(finishers, 0 if ending.board else header.base, pairs, fine)
    matches.set_changes(db, header.id, changes)
    after = [
        seat._replace(
            **change._asdict(),
            balance=seat.balance + (0 if seat.bot else change.coins),
            standing=was.rating + change.rating,
        )
        for seat, was, change in zip(seats, finishers, changes, strict=True)
    ]
    ledger.post(db, [each for seat in after for each in _postings(seat, header.id)], now)
    players = [s for s in after if not (s.bot or s.deleted or s.user_id in ending.gone)]
    standings.tally(db, header.game, {seat.user_id: seat.score or 0 for seat in players})
    unheard.add(db, header.id, [seat.user_id for seat in players], ending.hands)
    for seat in players:
        if header.rated:
            standings.set_rating(db, seat.user_id, header.game, rating_or_first(seat.standing))
        if ending.board and not (seat.deserted or seat.assisted):
            standings.offer_score(db, seat.user_id, ending.board, seat.score or 0)
    return after


def stored_ending(db: Connection, header: Header) -> list[SeatRecord] | None:
    seats = matches.seats(db, header)
    return None if seats[0].score is None else seats


def settle(
    seats: list[Finisher],
    base: int,
    rated_pairs: Iterable[tuple[int, int]] | None,
    full: Fine = _USUAL_FINE,
) -> list[Change]:
    """`rated_pairs` is None if the match is not rated at all."""
    purses = [BOTTOMLESS if seat.bot else _purse(seat) for seat in seats]
    paid = payouts([seat.score * base for seat in seats], purses)
    changes = []
    for seat, purse, coins, rating in zip(
        seats, purses, paid, _elo(seats, rated_pairs or ()), strict=True
    ):
        fine = min(full.coins, purse.most_lost + coins) if seat.reason and base else 0
        if seat.reason and rated_pairs is not None:
            rating = min(rating, 0) - full.rating
        changes.append(
            Change(bool(seat.reason), seat.score, coins - fine, rating, fine, seat.reason)
        )
    return changes


def _purse(seat: Finisher) -> Purse:
    most_won = 0 if seat.reason else min(seat.stake, MOST_COINS - seat.coins)
    return Purse(most_won, min(seat.stake, seat.coins))


def _postings(seat: SeatRecord, match_id: int) -> list[Posting]:
    played = (seat.coins or 0) + seat.fine
    unfined = None if seat.bot else seat.balance + seat.fine
    postings = [
        Posting(seat.user_id, played, unfined, "match", match_id),
        Posting(seat.user_id, -seat.fine, seat.balance, "fine", match_id),
    ]
    return [posting for posting in postings if posting.amount]


def _rated_pairs(
    db: Connection, header: Header, seats: list[SeatRecord], now: float
) -> list[tuple[int, int]]:
    def meetings(pair: tuple[int, int]) -> int:
        ids = [seats[position].user_id for position in pair]
        return standings.count_meeting(db, header.game, ids, now, now - APART_SECONDS)

    return [pair for pair in combinations(range(len(seats)), 2) if meetings(pair) <= RATED_MEETINGS]


def _elo(seats: list[Finisher], pairs: Iterable[tuple[int, int]]) -> list[int]:
    """Treat each pair of seats as a game. Equal scores are partners or a tie, and move nothing."""
    changes = [0] * len(seats)
    for one, other in pairs:
        if seats[one].score != seats[other].score:
            winner, loser = (one, other) if seats[one].score > seats[other].score else (other, one)
            surprise = 1 / (1 + 10 ** ((seats[winner].rating - seats[loser].rating) / 400))
            points = round(_ELO_STEP * surprise / (len(seats) - 1))
            changes[winner] += points
            changes[loser] -= points
    return changes
