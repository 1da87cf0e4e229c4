"""Past games and the rank list. Nobody sees another's cards before a table settles."""

from typing import NamedTuple

from paizhuo import thirteen
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.services.submissions import hand_at, rows_of
from paizhuo.server.store import tables, users
from paizhuo.server.store.database import Database
from paizhuo.server.store.users import Standing

LONGEST_PAGE = 1000


class Entry(NamedTuple):
    """One player's part in one game."""

    game_id: int
    opened_at: float
    user_id: int
    name: str
    score: int
    rows: list[list[int]]
    """Three rows, or all 13 cards in one for a special hand or one not submitted."""


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def standings(self, after_id: int, most: int) -> list[Standing]:
        with self._database.read() as db:
            return users.standings(db, after_id, most)

    def games(self, viewer: int, player: int, limit: int, page: int) -> list[Entry]:
        """Return a page of a player's games, newest first."""
        limit = min(limit, LONGEST_PAGE)
        with self._database.read() as db:
            if player != viewer and not users.exists(db, player):
                raise RefusedError(Reason.NO_PLAYER, f"there is no player {player}")
            records = tables.games_of(
                db, player, limit, limit * page, settled_only=player != viewer
            )
        return [_entry(record) for record in records]

    def result(self, game_id: int) -> list[Entry]:
        """Return every seat of a settled game."""
        with self._database.read() as db:
            records = tables.result(db, game_id)
        if not records:
            raise RefusedError(Reason.NO_RESULT, f"game {game_id} is unknown or not finished")
        return [_entry(record) for record in records]


def _entry(record: tables.Record) -> Entry:
    cards = list(record.split) if record.split else hand_at(record.deck, record.position)
    rows = rows_of(cards) if record.split and not thirteen.special(cards) else [cards]
    return Entry(
        record.table_id, record.opened_at, record.user_id, record.name, record.score or 0, rows
    )
