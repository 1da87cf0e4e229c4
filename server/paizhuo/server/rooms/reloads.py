"""Reads rooms' matches and sets back: after a restart, a hand-over, or a commit that failed."""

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
from paizhuo.server.store import matches, nodes, sets
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.matches import Header, SeatRecord, Step
from paizhuo.server.store.sets import SetRecord

_MATCHES_A_BATCH = 100
_STEPS_A_BATCH = 5000  # so that a player who is waiting is soon next


class Reloaded(NamedTuple):
    match: LiveMatch | None
    """None between a set's rounds."""
    settled: list[SeatRecord] | None
    set_record: SetRecord | None


Done = Callable[[Reloaded | Exception], None]


class Source(NamedTuple):
    """What to read. A set with no header may turn out to have a running round."""

    header: Header | None
    set_id: int


class _Wanted(NamedTuple):
    code: str
    rules: type[Game]
    source: Source
    done: Done


class _Stored(NamedTuple):
    header: Header | None
    steps: list[Step]
    settled: list[SeatRecord] | None
    set_record: SetRecord | None


class Reloads:
    def __init__(self, database: Database, loop: Loop) -> None:
        self._database = database
        self._loop = loop
        self._wanted: OrderedDict[str, _Wanted] = OrderedDict()
        self._running = False

    def add(self, code: str, rules: type[Game], source: Source, done: Done) -> None:
        self._wanted[code] = _Wanted(code, rules, source, done)
        if not self._running:
            self._running = True
            self._loop.spawn(self._run)

    def hurry(self, code: str) -> None:
        """Someone is waiting for it."""
        if code in self._wanted:
            self._wanted.move_to_end(code, last=False)

    def cancel(self, code: str) -> None:
        self._wanted.pop(code, None)

    def _run(self) -> None:
        try:
            while self._wanted:
                self._load(list(islice(self._wanted.values(), _MATCHES_A_BATCH)))
        finally:
            self._running = False

    def _load(self, batch: list[_Wanted]) -> None:
        try:
            outcomes = self._fetch([wanted.source for wanted in batch])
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

    def _fetch(self, sources: list[Source]) -> list[_Stored | None]:
        """Read the first few. One that is not ours is None, and may not exist at all."""
        ours = self._database.write(_hold, self._database.identity, sources, urgent=True)
        return self._database.read(_read, ours)

    def _replay(self, wanted: _Wanted, record: _Stored) -> Reloaded | Exception:
        header, steps, settled, set_record = record
        try:
            match = LiveMatch(wanted.rules, header, self._loop.paced(steps)) if header else None
            return Reloaded(match, settled, set_record)
        except Exception as error:
            return error

    def _answer(self, wanted: _Wanted, outcome: Reloaded | Exception) -> None:
        if self._wanted.get(wanted.code) is wanted:
            del self._wanted[wanted.code]
            wanted.done(outcome)


def _hold(db: Connection, node: str, sources: list[Source]) -> list[Source | None]:
    """After this, no earlier commit can still land."""
    alive = nodes.beat(db, node)  # a real write, so that no match goes on while the disk is full

    def held(header: Header | None, set_id: int) -> Source | None:
        header = header or matches.running_round(db, set_id)
        ours = matches.hold(db, node, header.id) if header else alive
        return Source(header, set_id) if ours else None

    return [held(*source) for source in sources]


def _read(db: Connection, sources: list[Source | None]) -> list[_Stored | None]:
    records: list[_Stored | None] = []
    count = 0
    for source in sources:
        records.append(record := _stored(db, *source) if source else None)
        count += len(record.steps) if record else 0
        if count >= _STEPS_A_BATCH:
            break
    return records


def _stored(db: Connection, header: Header | None, set_id: int) -> _Stored:
    steps = matches.steps(db, header.id) if header else []
    settled = stored_ending(db, header) if header else None
    return _Stored(header, steps, settled, sets.record(db, set_id) if set_id else None)
