"""Reads matches back from their steps: after a restart, a hand-over, or a commit that failed."""

from collections import OrderedDict
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from paizhuo.game import Game
from paizhuo.server.errors import StorageDownError
from paizhuo.server.loop import Loop
from paizhuo.server.rooms.commits import FencedError
from paizhuo.server.rooms.live_match import LiveMatch
from paizhuo.server.rooms.settlement import stored_ending
from paizhuo.server.store import matches, nodes
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.matches import Header, SeatRecord, Step

_MATCHES_A_BATCH = 100
_STEPS_A_BATCH = 5000  # so that a player who is waiting is soon next


class Reloaded(NamedTuple):
    match: LiveMatch
    settled: list[SeatRecord] | None


Done = Callable[[Reloaded | Exception], None]


class _Wanted(NamedTuple):
    rules: type[Game]
    header: Header
    done: Done


_Stored = tuple[list[Step], list[SeatRecord] | None]


class Reloads:
    def __init__(self, database: Database, loop: Loop) -> None:
        self._database = database
        self._loop = loop
        self._wanted: OrderedDict[int, _Wanted] = OrderedDict()
        self._running = False

    def add(self, rules: type[Game], header: Header, done: Done) -> None:
        self._wanted[header.id] = _Wanted(rules, header, done)
        if not self._running:
            self._running = True
            self._loop.spawn(self._run)

    def hurry(self, match_id: int) -> None:
        """Someone is waiting for it."""
        if match_id in self._wanted:
            self._wanted.move_to_end(match_id, last=False)

    def cancel(self, match_id: int) -> None:
        self._wanted.pop(match_id, None)

    def _run(self) -> None:
        try:
            while self._wanted:
                self._load(list(islice(self._wanted.values(), _MATCHES_A_BATCH)))
        finally:
            self._running = False

    def _load(self, batch: list[_Wanted]) -> None:
        try:
            outcomes = self._fetch([wanted.header for wanted in batch])
        except StorageDownError as error:
            for wanted in self._loop.paced(list(self._wanted.values())):
                self._answer(wanted, error)
        except Exception as error:
            if len(batch) == 1:
                self._answer(batch[0], error)
            else:  # one by one, until the one at fault has been found
                self._load(batch[:1])
        else:
            for wanted, record in self._loop.paced(zip(batch, outcomes, strict=False)):
                self._answer(wanted, self._replay(wanted, record) if record else FencedError())

    def _fetch(self, headers: list[Header]) -> list[_Stored | None]:
        """Read the first few. One that is not ours is None, and may not exist at all."""
        ours = self._database.write(_hold, self._database.identity, headers, urgent=True)
        return self._database.read(_read, ours)

    def _replay(self, wanted: _Wanted, record: _Stored) -> Reloaded | Exception:
        steps, settled = record
        try:
            return Reloaded(
                LiveMatch(wanted.rules, wanted.header, self._loop.paced(steps)), settled
            )
        except Exception as error:
            return error

    def _answer(self, wanted: _Wanted, outcome: Reloaded | Exception) -> None:
        if self._wanted.get(wanted.header.id) is wanted:
            del self._wanted[wanted.header.id]
            wanted.done(outcome)


def _hold(db: Connection, node: str, headers: list[Header]) -> list[Header | None]:
    """After this, no earlier commit can still land."""
    nodes.beat(db, node)  # a real write, so that no match goes on while the disk is still full
    return [header if matches.hold(db, node, header.id) else None for header in headers]


def _read(db: Connection, headers: list[Header | None]) -> list[_Stored | None]:
    records: list[_Stored | None] = []
    count = 0
    for header in headers:
        steps = matches.steps(db, header.id) if header else []
        records.append((steps, stored_ending(db, header)) if header else None)
        count += len(steps)
        if count >= _STEPS_A_BATCH:
            break
    return records
