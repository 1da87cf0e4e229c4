"""Players' coins and ratings, and the leaderboards."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from operator import neg
from typing import NamedTuple

from paizhuo.server.services.settlement import FIRST_RATING
from paizhuo.server.services.snapshot import Snapshot
from paizhuo.server.store import standings, users
from paizhuo.server.store.database import Database
from paizhuo.server.store.standings import Board, Place

__all__ = ["Board", "Place", "Profile", "Profiles"]


class Profile(NamedTuple):
    user_id: int
    name: str
    coins: int
    rating: int


class _Ladder(NamedTuple):
    values: list[int]
    ahead: list[int]
    """How many players have more than each value, and last how many there are."""


class Profiles:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock
        self._ladders: dict[Board, Snapshot[_Ladder]] = {}
        with database.read() as db:
            bots = users.house_bots(db)
        self.bots = [self.get(user_id) for user_id in bots]

    def get(self, user_id: int, game: str = "") -> Profile:
        with self._database.read() as db:
            _, name, coins, rating = standings.standing(db, user_id, game)
        return Profile(user_id, name, coins, FIRST_RATING if rating is None else rating)

    def ratings(self, user_id: int, games: list[str]) -> dict[str, int]:
        with self._database.read() as db:
            rated = standings.ratings_of(db, user_id)
        return {game: rated.get(game, FIRST_RATING) for game in games}

    def top(self, board: Board, limit: int) -> list[tuple[int, Place]]:
        """Return ranks and places. Equals share a rank."""
        with self._database.read() as db:
            places = standings.top(db, board, limit)
        values = [place.value for place in places]
        return [(values.index(place.value) + 1, place) for place in places]

    def around(self, board: Board, user_id: int, each_side: int) -> list[tuple[int, Place]]:
        """Like `top`. On a large board the ranks are a little old, since counting takes time."""
        with self._database.read() as db:
            places = standings.around(db, board, user_id, each_side)
        if board not in self._ladders:
            self._ladders[board] = Snapshot(partial(self._ladder, board), self._clock)
        values, ahead = self._ladders[board].get()
        return [(ahead[bisect_left(values, -p.value, key=neg)] + 1, p) for p in places]

    def _ladder(self, board: Board) -> tuple[_Ladder, int]:
        with self._database.read() as db:
            counts = standings.counts(db, board)
        ahead = list(accumulate((players for _, players in counts), initial=0))
        return _Ladder([value for value, _ in counts], ahead), ahead[-1]
