"""The long lists of a player's export, in chunks."""

from sqlalchemy import Integer, bindparam, cast, func, select

from paizhuo.server.store.bulk import in_chunks
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import ledger, match_seats, matches, seats, tables

_user = bindparam("user", type_=Integer)
_LISTS = {
    "matches": select(
        matches.c.id.label("match"),
        matches.c.game,
        matches.c.ended_at.label("time"),
        *(match_seats.c[name] for name in ("score", "coins", "rating", "fine", "reason")),
        matches.c.set_id.label("set"),
        matches.c.round,
        match_seats.c.assisted,
    )
    .join_from(match_seats, matches)
    .where(match_seats.c.user_id == _user, match_seats.c.score.is_not(None)),
    "fuzhou_games": select(tables.c.id, tables.c.opened_at.label("time"), seats.c.score)
    .join_from(seats, tables)
    .where(seats.c.user_id == _user, seats.c.score.is_not(None)),
    "ledger": select(
        ledger.c.id,
        ledger.c.at.label("time"),
        *(ledger.c[name] for name in ("amount", "balance", "reason")),
        cast(func.coalesce(ledger.c.match_id, 0), Integer).label("match"),
    ).where(ledger.c.user_id == _user),
}
_CHUNKED = {name: in_chunks(rows, rows.selected_columns[0]) for name, rows in _LISTS.items()}
FIELDS = {name: list(rows.selected_columns.keys()) for name, rows in _LISTS.items()}


def chunks(db: Connection, name: str, user_id: int) -> list[str]:
    """Each row has the list's FIELDS, of which the first gives its order."""
    return db.column(_CHUNKED[name], user=user_id)
