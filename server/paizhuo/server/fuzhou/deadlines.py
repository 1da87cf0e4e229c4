"""Time in which the server could not store is nobody's loss.

While a seat is awaited, the database notes several times a second that the clock runs. A gap in
that, whatever its cause, is added to the deadlines. And a submission that is told to try again
keeps its seat open for the next try, since the fault may be brief, or only one node's.
"""

from collections.abc import Callable
from typing import TypeVar

from paizhuo.server.fuzhou import statements
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database

RETRY_SECONDS = 10
EVERY_TABLE = -1
_NOTE_SECONDS = 0.25
_GAP_SECONDS = 1
_MOST_EXCUSED = 10_000
_Result = TypeVar("_Result")


class Deadlines:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock
        self._noted_at = 0.0
        self._excused: dict[int, float] = {}  # tables, and when each was first refused

    @property
    def is_behind(self) -> bool:
        return bool(self._excused) or abs(self._clock() - self._noted_at) >= _NOTE_SECONDS

    def excuse(self, table_id: int, refused_at: float) -> None:
        if len(self._excused) < _MOST_EXCUSED:
            self._excused.setdefault(table_id, refused_at)

    def write(self, job: Callable[..., _Result], *arguments: object) -> _Result:
        """Run `job(db, asked, *arguments)` on deadlines that are up to date.

        It gets the time of this call, so that a wait for the writer makes nobody late.
        """
        asked, excused = self._clock(), dict(self._excused)

        def catch_up_first(db: Connection) -> tuple[float, _Result]:
            now, noted_at = self._clock(), self._noted_at
            if excused or abs(now - noted_at) >= _NOTE_SECONDS:
                _catch_up(db, now, excused)
                noted_at = now
            return noted_at, job(db, asked, *arguments)

        self._noted_at, result = self._database.write(catch_up_first)
        for table_id in excused:
            self._excused.pop(table_id, None)
        return result


def _catch_up(db: Connection, now: float, excused: dict[int, float]) -> None:
    before = statements.wind_clock(db, now)
    if now - before > _GAP_SECONDS:
        statements.postpone(db, before, now - before)
    if EVERY_TABLE in excused:
        statements.all_wait_until(db, excused[EVERY_TABLE], now + RETRY_SECONDS)
    statements.wait_until(db, excused, now + RETRY_SECONDS)
