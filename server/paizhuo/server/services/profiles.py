"""Players' coins and ratings, and the leaderboards."""

from typing import NamedTuple

from paizhuo.server.services.settlement import FIRST_RATING
from paizhuo.server.store import standings, users
from paizhuo.server.store.database import Database
from paizhuo.server.store.standings import Board, Place

__all__ = ["Board", "Place", "Profile", "Profiles"]


class Profile(NamedTuple):
    user_id: int
    name: str
    coins: int
    rating: int


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database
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

    def top(self, board: Board, limit: int) -> list[Place]:
        with self._database.read() as db:
            return standings.top(db, board, limit)

    def around(self, board: Board, user_id: int, each_side: int) -> tuple[int, list[Place]]:
        with self._database.read() as db:
            return standings.around(db, board, user_id, each_side)
