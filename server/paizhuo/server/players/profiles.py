"""Players' coins and ratings, and the leaderboards."""

from array import array
from bisect import bisect_left
from functools import partial
from operator import neg
from typing import NamedTuple

import msgspec

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.loop import Loop
from paizhuo.server.players.tokens import is_guest
from paizhuo.server.store import credentials, matches, standings, users
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.snapshot import Snapshot
from paizhuo.server.store.standings import Board, Place, Tally

__all__ = ["Board", "Place", "Profile", "Profiles"]

FIRST_RATING = 1500


class Profile(NamedTuple):
    user_id: int
    name: str
    coins: int
    rating: int


class Summary(NamedTuple):
    """What players see of themselves."""

    name: str
    coins: int
    ratings: dict[str, int]
    guest: bool
    has_password: bool
    identities: list[str]
    matches: int


class Career(NamedTuple):
    """What anyone may see of a player."""

    name: str
    coins: int
    tallies: dict[str, Tally]
    ratings: dict[str, int]
    """Of the games in which they have played a rated match."""
    high_scores: dict[str, int]


class _Ladder(NamedTuple):
    values: "array[int]"
    ahead: "array[int]"
    """How many players have more than each value, and last how many there are."""


class Profiles:
    def __init__(self, database: Database, loop: Loop) -> None:
        self._database = database
        self._loop = loop
        self._ladders: dict[Board, Snapshot[_Ladder]] = {}

    def get(self, user_id: int, game: str = "") -> Profile:
        return self._database.read(read_profile, user_id, game)

    def summary(self, user_id: int, games: list[str]) -> Summary:
        return self._database.read(_summary, user_id, games)

    def career(self, user_id: int) -> Career:
        return self._database.read(_career, user_id)

    def top(self, board: Board, limit: int) -> list[tuple[int, Place]]:
        """Return ranks and places. Equals share a rank."""
        places = self._database.read(standings.top, board, limit)
        values = [place.value for place in places]
        return [(values.index(place.value) + 1, place) for place in places]

    def around(self, board: Board, user_id: int, each_side: int) -> list[tuple[int, Place]]:
        """Like `top`. On a large board the ranks are a little old, since counting takes time."""
        places = self._database.read(standings.around, board, user_id, each_side)
        if board not in self._ladders:
            self._ladders[board] = Snapshot(partial(self._ladder, board), self._loop.wall)
        values, ahead = self._ladders[board].get()
        return [(ahead[bisect_left(values, -p.value, key=neg)] + 1, p) for p in places]

    def _ladder(self, board: Board) -> tuple[_Ladder, int]:
        values, ahead = ladder = _Ladder(array("q"), array("q", [0]))
        for chunk in self._loop.paced(self._database.scan(standings.counts, board)):
            for value, players in sorted(msgspec.json.decode(chunk), reverse=True):
                values.append(value)
                ahead.append(ahead[-1] + players)
        return ladder, ahead[-1]


def read_profile(db: Connection, user_id: int, game: str = "") -> Profile:
    _, name, coins, rating = standings.standing(db, user_id, game)
    return Profile(user_id, name, coins, rating_or_first(rating))


def _summary(db: Connection, user_id: int, games: list[str]) -> Summary:
    account, links = users.account(db, user_id), credentials.links(db, user_id)
    rated = standings.ratings_of(db, user_id)
    return Summary(
        account.name,
        account.coins,
        {game: rated.get(game, FIRST_RATING) for game in games},
        is_guest(account.password_hash, links),
        account.password_hash is not None,
        sorted({link.provider for link in links}),
        matches.count_settled(db, user_id),
    )


def _career(db: Connection, user_id: int) -> Career:
    account = users.find(db, user_id)
    if not account or account.deleted or account.is_bot:
        raise RefusedError(Code.NO_PLAYER, f"there is no player {user_id}", reason="no_record")
    return Career(
        account.name,
        account.coins,
        standings.tallies_of(db, user_id),
        standings.ratings_of(db, user_id),
        standings.high_scores_of(db, user_id),
    )


def rating_or_first(stored: int | None) -> int:
    return FIRST_RATING if stored is None else stored
