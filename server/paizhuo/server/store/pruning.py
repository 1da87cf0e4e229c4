"""Dropping old replays from a database that is being served.

A pruned match has no steps, and JSON's null for its set-up. All else about it stays.
"""

import time
from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import Text, bindparam, cast, delete, func, or_, select, text, update

from paizhuo.server.store.bulk import among, to_json
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.schema import match_actions, matches

NO_SETUP = "null"
_IDS_A_LOOK = 2000
_ROWS_A_BATCH = 1000  # or so: a match is never split, lest a reader find half of it
# SQLite's waiters poll, ever more slowly, and so need the lock to be free for most of the time.
_REST_FOR_WORK = 3


class Batch(NamedTuple):
    match_ids: list[int]
    steps: int


_step_count = (
    select(func.coalesce(func.max(match_actions.c.number) + 1, 0))
    .where(match_actions.c.match_id == matches.c.id)
    .scalar_subquery()
)
_NEWEST = select(func.max(matches.c.id))
_OLD = (
    select(matches.c.id, _step_count)
    .where(
        matches.c.id.between(bindparam("low"), bindparam("high")),
        matches.c.ended_at < bindparam("cutoff"),
        or_(cast(matches.c.setup, Text) != NO_SETUP, _step_count > 0),  # a game's own may be null
    )
    .order_by(matches.c.id)
)
_DROP_SETUPS = update(matches).where(among(matches.c.id, "ids"))
_DROP_STEPS = delete(match_actions).where(among(match_actions.c.match_id, "ids"))
_SPACE = text(
    "SELECT page_count * page_size, freelist_count * page_size"
    " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)


def old_replays(database: Database, cutoff: float) -> Iterator[Batch]:
    """Yield the matches that ended before `cutoff` and are not pruned. This holds no lock."""
    newest = database.scan(lambda db: db.value(_NEWEST)) or 0
    for low in range(0, newest + 1, _IDS_A_LOOK):
        match_ids, steps = [], 0
        for match_id, count in database.scan(_old, low, cutoff):
            match_ids.append(match_id)
            steps += count
            if len(match_ids) + steps >= _ROWS_A_BATCH:
                yield Batch(match_ids, steps)
                match_ids, steps = [], 0
        if match_ids:
            yield Batch(match_ids, steps)


def prune(database: Database, cutoff: float) -> Iterator[Batch]:
    """Drop the `old_replays`, and yield each batch once it is gone."""
    for batch in old_replays(database, cutoff):
        began = time.monotonic()
        database.write(_drop, to_json(batch.match_ids))
        worked = time.monotonic() - began
        yield batch
        time.sleep(worked * _REST_FOR_WORK)


def sqlite_space(db: Connection) -> tuple[int, int]:
    """Return the bytes of the file, and how many of them are free for new rows."""
    size, free = db.first(_SPACE)
    return size, free


def _old(db: Connection, low: int, cutoff: float) -> list[tuple[int, int]]:
    return db.rows(_OLD, low=low, high=low + _IDS_A_LOOK - 1, cutoff=cutoff)


def _drop(db: Connection, ids: str) -> None:
    db.change(_DROP_SETUPS, ids=ids, setup=NO_SETUP)
    db.change(_DROP_STEPS, ids=ids)
