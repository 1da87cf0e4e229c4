"""Queries on ratings, tallies, high scores and the leaderboards."""

from typing import Any, Literal, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Integer,
    and_,
    bindparam,
    delete,
    func,
    insert,
    select,
    text,
    union_all,
    update,
)

from paizhuo.server.store.bulk import in_chunks
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import high_scores, ratings, tallies, users


class Board(NamedTuple):
    kind: Literal["coins", "rating", "score"]
    name: str = ""


class Standing(NamedTuple):
    user_id: int
    name: str
    coins: int
    rating: int | None
    """None before a first rated match."""


class Tally(NamedTuple):
    matches: int
    wins: int
    losses: int


class Place(NamedTuple):
    user_id: int
    name: str
    value: int


class _Queries:
    """One leaderboard's statements. Of equal players, the newer is listed first."""

    def __init__(self, rows: Any, value: ColumnElement[int], user: ColumnElement[int]) -> None:
        mine, me, most = (bindparam(name, type_=Integer) for name in ("value", "user", "most"))
        rows = rows.add_columns(value.label("value"))
        rising = rows.order_by(value, user).limit(most)
        self.own = rows.where(user == me)
        self.top = rows.order_by(value.desc(), user.desc()).limit(most)
        # Equals apart from the rest: each part is then one short walk along the index, however
        # many players are tied.
        parts = [
            rising.where(value == mine, user > me),
            rising.where(value > mine),
            self.top.where(value == mine, user < me),
            self.top.where(value < mine),
        ]
        self.near = union_all(*(select(part.subquery()) for part in parts))
        counted = rows.with_only_columns(value, func.count()).group_by(value)
        self.counts = in_chunks(counted, value.desc())


_this_user = users.c.id == bindparam("user")
_this_game = ratings.c.game == bindparam("name")
_STANDING = (
    select(users.c.id, users.c.name, users.c.coins, ratings.c.rating)
    .outerjoin_from(users, ratings, and_(ratings.c.user_id == users.c.id, _this_game))
    .where(_this_user)
)
_RATINGS = select(ratings.c.game, ratings.c.rating).where(ratings.c.user_id == bindparam("user"))
_HOLD = select(users.c.id).where(_this_user).with_for_update(key_share=True)
_ADD_RATING = insert(ratings)
_SET_RATING = update(ratings).where(ratings.c.user_id == bindparam("user"), _this_game)
_this_board = high_scores.c.board == bindparam("name")
_own_score = (high_scores.c.user_id == bindparam("user"), _this_board)
_HIGH_SCORE = select(high_scores.c.score).where(*_own_score)
_ADD_HIGH_SCORE = insert(high_scores)
_SET_HIGH_SCORE = update(high_scores).where(*_own_score)
_HIGH_SCORES = select(high_scores.c.board, high_scores.c.score).where(_own_score[0])
_FORGET = [
    delete(t).where(t.c.user_id == bindparam("user")) for t in (ratings, high_scores, tallies)
]
_TALLIES = select(*(tallies.c[name] for name in ("game", *Tally._fields))).where(
    tallies.c.user_id == bindparam("user")
)
_TALLY = text(
    """INSERT INTO tallies (user_id, game, matches, wins, losses)
    VALUES (:user, :game, 1, :won, :lost)
    ON CONFLICT (user_id, game) DO UPDATE SET matches = tallies.matches + 1,
        wins = tallies.wins + excluded.wins, losses = tallies.losses + excluded.losses"""
)
_MEET = text(
    """INSERT INTO meetings VALUES (:lower, :higher, :game, 1, :now)
    ON CONFLICT (lower_id, higher_id, game) DO UPDATE SET last_at = :now,
        times = CASE WHEN meetings.last_at < :since THEN 1 ELSE meetings.times + 1 END
    RETURNING times"""
)
_named = select(users.c.id, users.c.name)
_BOARDS = {
    "coins": _Queries(_named.where(~users.c.is_bot, ~users.c.deleted), users.c.coins, users.c.id),
    "rating": _Queries(
        _named.join_from(ratings, users).where(_this_game), ratings.c.rating, ratings.c.user_id
    ),
    "score": _Queries(
        _named.join_from(high_scores, users).where(_this_board),
        high_scores.c.score,
        high_scores.c.user_id,
    ),
}


def standing(db: Connection, user_id: int, game: str) -> Standing:
    return Standing(*db.first(_STANDING, user=user_id, name=game))


def ratings_of(db: Connection, user_id: int) -> dict[str, int]:
    return dict(db.rows(_RATINGS, user=user_id))


def high_scores_of(db: Connection, user_id: int) -> dict[str, int]:
    return dict(db.rows(_HIGH_SCORES, user=user_id))


def tallies_of(db: Connection, user_id: int) -> dict[str, Tally]:
    return {game: Tally(*counts) for game, *counts in db.rows(_TALLIES, user=user_id)}


def tally(db: Connection, game: str, scores: dict[int, int]) -> None:
    """Count one match, from each player's score."""
    rows = [
        {"user": user_id, "game": game, "won": int(score > 0), "lost": int(score < 0)}
        for user_id, score in scores.items()
    ]
    db.change_each(_TALLY, rows)


def hold(db: Connection, user_ids: list[int]) -> None:
    """Lock players' rows. Everyone does so in the order of ids, so nobody deadlocks."""
    if db.locks_rows:
        db.change_each(_HOLD, [{"user": user_id} for user_id in sorted(user_ids)])


def count_meeting(db: Connection, game: str, pair: list[int], now: float, since: float) -> int:
    """Return how often two have now met. A last meeting before `since` starts the count again."""
    lower, higher = sorted(pair)
    return int(db.value(_MEET, lower=lower, higher=higher, game=game, now=now, since=since))


def forget(db: Connection, user_id: int) -> None:
    for statement in _FORGET:
        db.change(statement, user=user_id)


def set_rating(db: Connection, user_id: int, game: str, rating: int) -> None:
    if not db.change(_SET_RATING, user=user_id, name=game, rating=rating):
        db.change(_ADD_RATING, user_id=user_id, game=game, rating=rating)


def offer_score(db: Connection, user_id: int, board: str, score: int) -> None:
    """Keep a score if it is the player's best on that board."""
    best = db.value(_HIGH_SCORE, user=user_id, name=board)
    if best is None:
        db.change(_ADD_HIGH_SCORE, user_id=user_id, board=board, score=score)
    elif score > best:
        db.change(_SET_HIGH_SCORE, user=user_id, name=board, score=score)


def top(db: Connection, board: Board, most: int) -> list[Place]:
    return [Place(*row) for row in db.rows(_BOARDS[board.kind].top, name=board.name, most=most)]


def around(db: Connection, board: Board, user_id: int, each_side: int) -> list[Place]:
    """Return a player and their neighbours, best first; nobody if the player is not on it."""
    queries = _BOARDS[board.kind]
    row = db.first(queries.own, name=board.name, user=user_id)
    if row is None:
        return []
    own = Place(*row)
    near = db.rows(queries.near, name=board.name, user=user_id, value=own.value, most=each_side)
    places = [own, *(Place(*row) for row in near)]
    places.sort(key=lambda place: (place.value, place.user_id), reverse=True)
    middle = places.index(own)
    return places[max(0, middle - each_side) : middle + each_side + 1]


def counts(db: Connection, board: Board) -> list[str]:
    """Return chunks of [value, how many players have it], highest first."""
    return db.column(_BOARDS[board.kind].counts, name=board.name)
