"""Past games. Nobody sees another's cards before a table settles."""

from collections.abc import Iterator
from typing import NamedTuple

from paizhuo import thirteen
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.fuzhou import statements
from paizhuo.server.fuzhou.submissions import hand_at, rows_of
from paizhuo.server.store import users
from paizhuo.server.store.database import Database

LONGEST_PAGE = 1000
QUICK_GAMES = 200  # to read or pass over; more is costly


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

    def games(self, viewer: int, player: int, limit: int, page: int) -> Iterator[Entry]:
        """Return a page of a player's games, newest first."""
        limit, stranger = min(limit, LONGEST_PAGE), player != viewer
        if stranger and not self._database.read(users.find, player):
            raise RefusedError(Code.NO_PLAYER, f"there is no player {player}")
        read = self._database.read if limit * (page + 1) <= QUICK_GAMES else self._database.scan
        return map(_entry, read(statements.games_of, player, limit, limit * page, stranger))

    def result(self, game_id: int) -> list[Entry]:
        """Return every seat of a settled game."""
        records = self._database.read(statements.result, game_id)
        if not records:
            raise RefusedError(Code.NO_RESULT, f"game {game_id} is unknown or not finished")
        return [_entry(record) for record in records]


def _entry(record: statements.Record) -> Entry:
    cards = list(record.split) if record.split else hand_at(record.deck, record.position)
    rows = rows_of(cards) if record.split and not thirteen.special(cards) else [cards]
    return Entry(
        record.table_id, record.opened_at, record.user_id, record.name, record.score or 0, rows
    )
