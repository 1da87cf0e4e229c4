"""Group commit: many rooms' changes go to storage as one transaction, and each room hears once."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gevent.event import Event
from msgspec import Struct

from paizhuo.server import logs
from paizhuo.server.errors import MovingError, StorageDownError
from paizhuo.server.loop import Loop
from paizhuo.server.players.hooks import Hooks
from paizhuo.server.rooms.settlement import Ending, Fine, store_ending
from paizhuo.server.settings import Tier
from paizhuo.server.store import matches, nodes, sets, standings, unheard, waiting_rooms
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.matches import Header, SeatRecord, Step, Wishes
from paizhuo.server.store.sets import SetChange, SetRecord
from paizhuo.server.store.waiting_rooms import Roster
from paizhuo.server.wire.pushes import Ok

GATHER_SECONDS = 0.003  # from one transaction's start to the next's, at least
_RETRY_SECONDS = 0.5


class FencedError(MovingError):
    """The stored match is not as we left it: most likely, another node has it now."""


class Start(NamedTuple):
    user_ids: list[int]
    player_ids: list[int]
    """Without the bots."""
    tier: Tier
    rounds: int
    """Of its set, or 0."""
    left: list[int]
    """The positions whose players have left its set."""


class Commit(Struct, eq=False):
    """One change to one match: its start, a desertion, or some steps and perhaps its end.

    Any of them, or none, may come with seats' wishes, and with a change to its set.
    """

    header: Header | None
    """None between a set's rounds."""
    steps: Sequence[Step] = ()
    ending: Ending | None = None
    roster: Roster | None = None
    """The private room that the ending leaves."""
    start: Start | None = None
    deserter: int | None = None
    wishes: dict[int, Wishes] | None = None
    set_change: SetChange | None = None
    answer: Ok | None = None
    """For the request that waits for it, if a plain one will not do."""
    cancelled: bool = False
    error: Exception | None = None
    settled: list[SeatRecord] | None = None
    set_record: SetRecord | None = None
    """The set as it is afterwards, if this has changed it."""
    unfit: Sequence[int] = ()
    """Players whose coins are outside the tier's bounds, so that the match has not started."""


class Commits:
    def __init__(self, database: Database, loop: Loop, fine: Fine, hooks: Hooks) -> None:
        self._database = database
        self._node = database.identity
        self._loop = loop
        self._fine = fine
        self._hooks = hooks
        self._waiting: list[tuple[Commit, Callable[[Commit], None]]] = []
        self._next_at = 0.0
        self._closed = False
        self._idle = Event()
        self._idle.set()
        self.unwanted: set[tuple[str, float]] = set()
        """The keys of matches that have yet to be called off."""
        self.heard: dict[int, tuple[int, ...]] = {}
        """By player, the matches whose endings have arrived, until storage knows that."""

    def add(self, commit: Commit, done: Callable[[Commit], None]) -> None:
        """`done` gets it back with its `error`, or else stored, and perhaps `settled`."""
        if self._closed:
            return
        self._waiting.append((commit, done))
        if self._idle.is_set():
            self._idle.clear()
            self._run_when_due()

    def note_heard(self, user_id: int, match_id: int) -> None:
        """It goes with the next group, or if that fails with a later one."""
        self.heard[user_id] = (*self.heard.get(user_id, ()), match_id)
        if self._idle.is_set() and not self._closed:
            self._idle.clear()
            self._run_when_due()

    def close(self) -> None:
        """Store what has been added, and take no more."""
        self._closed = True
        self._idle.wait()

    def call_off(self, header: Header) -> None:
        """End a match at no cost to anyone, as soon as storage allows."""
        if not self.unwanted:
            self._loop.spawn(self._call_off_all)
        self.unwanted.add(header.key)

    def _run_when_due(self) -> None:
        self._loop.spawn_later(self._next_at - self._loop.now(), self._run)

    def _run(self) -> None:
        batch, self._waiting = self._waiting, []
        self._next_at = self._loop.now() + GATHER_SECONDS
        stored = False
        try:
            stored = self._store([commit for commit, _ in batch], dict(self.heard))
            for commit, done in batch:
                done(commit)
        finally:
            if self._waiting or (stored and self.heard):
                self._run_when_due()
            else:
                self._idle.set()

    def _store(self, commits: list[Commit], heard: dict[int, tuple[int, ...]]) -> bool:
        commits = [commit for commit in commits if not commit.cancelled]
        arrived = [(user_id, match_id) for user_id, ids in heard.items() for match_id in ids]
        try:
            self._database.write(self._write, commits, arrived, urgent=True)
        except Exception as error:
            if len(commits) <= 1 or isinstance(error, StorageDownError):
                for commit in commits:
                    commit.error = error
            else:  # find the one at fault, so that it costs the others nothing
                self._store(commits[: len(commits) // 2], {})
                self._store(commits[len(commits) // 2 :], {})
            return False
        for user_id, ids in heard.items():
            if self.heard[user_id] is ids:
                del self.heard[user_id]
        return True

    def _write(self, db: Connection, commits: list[Commit], heard: list[tuple[int, int]]) -> None:
        node, now = self._node, self._loop.wall()
        unheard.drop(db, heard)
        endings = _write_matches(db, node, commits)
        standings.hold(db, [user_id for *_, ending in endings for user_id in ending.player_ids])
        for commit, header, ending in endings:
            commit.settled = store_ending(db, header, ending, self._fine, now)
            self._hooks.after_match(db, header, commit.settled, ending.gone, now)
            if commit.roster:
                waiting_rooms.replace(db, node, {header.code: commit.roster})
        for commit in commits:
            if commit.set_change:
                commit.set_record = record = sets.update_to(db, commit.set_change, now)
                if record.reason not in ("", "complete"):
                    waiting_rooms.replace(db, node, {record.code: None})

    def _call_off_all(self) -> None:
        try:
            while keys := list(self.unwanted):
                self._database.write(
                    matches.call_off, self._node, keys, self._loop.wall(), urgent=True
                )
                self.unwanted.difference_update(keys)
        except Exception as error:
            if not isinstance(error, StorageDownError):
                logs.trouble("matches not called off", type(error).__name__)
            self._loop.spawn_later(_RETRY_SECONDS, self._call_off_all)


def _write_matches(
    db: Connection, node: str, commits: list[Commit]
) -> list[tuple[Commit, Header, Ending]]:
    """Store all but the endings, and return those."""
    rows = [(c.header.id, c.steps[0].number, s) for c in commits if c.header for s in c.steps]
    if rows and not matches.add_steps(db, node, rows):
        raise FencedError
    # Without a lease, our waiting rooms and their players may have gone on elsewhere.
    if any(commit.start or not commit.header for commit in commits) and not nodes.beat(db, node):
        raise FencedError
    endings = []
    for commit in commits:
        if not (header := commit.header):
            continue
        if commit.ending:
            endings.append((commit, header, commit.ending))
        elif commit.start:
            _start(db, node, commit, header, commit.start)
        elif not (commit.steps or matches.hold(db, node, header.id)):
            raise FencedError
        elif commit.deserter is not None:
            matches.mark_deserted(db, header.id, commit.deserter)
        if commit.wishes and not commit.unfit:
            matches.set_wishes(db, header.id, commit.wishes)
    return endings


def _start(db: Connection, node: str, commit: Commit, header: Header, start: Start) -> None:
    stakes = matches.balances(db, start.user_ids)
    commit.unfit = [each for each in start.player_ids if not start.tier.admits(stakes[each])]
    if commit.unfit:
        return
    if header.round == 1:
        header.set_id = sets.add(db, header.game, header.code, start.rounds, start.user_ids)
        commit.set_change = SetChange(header.set_id)
    header.id = matches.add(db, node, header, stakes)
    for position in start.left:
        matches.mark_deserted(db, header.id, position)
    if header.private:  # the match stands for its room now
        waiting_rooms.replace(db, node, {header.code: None})
