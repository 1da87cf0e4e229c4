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
from paizhuo.server.store import matches, nodes, standings, unheard, waiting_rooms
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.matches import Header, SeatRecord, Step, Wishes
from paizhuo.server.store.waiting_rooms import Roster

GATHER_SECONDS = 0.003  # from one transaction's start to the next's, at least
_RETRY_SECONDS = 0.5


class FencedError(MovingError):
    """The stored match is not as we left it: most likely, another node has it now."""


class Start(NamedTuple):
    user_ids: list[int]
    player_ids: list[int]
    """Without the bots."""
    tier: Tier


class Commit(Struct, eq=False):
    """One change to one match: its start, a desertion, or some steps and perhaps its end.

    Any of them, or none, may come with seats' wishes.
    """

    header: Header
    steps: Sequence[Step] = ()
    ending: Ending | None = None
    roster: Roster | None = None
    """The private room that the ending leaves."""
    start: Start | None = None
    deserter: int | None = None
    wishes: dict[int, Wishes] | None = None
    cancelled: bool = False
    error: Exception | None = None
    settled: list[SeatRecord] | None = None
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
            self._database.write(_write, self._node, commits, arrived, self._settle, urgent=True)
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

    def _settle(self, db: Connection, header: Header, ending: Ending) -> list[SeatRecord]:
        now = self._loop.wall()
        seats = store_ending(db, header, ending, self._fine, now)
        self._hooks.after_match(db, header, seats, now)
        return seats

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


def _write(
    db: Connection,
    node: str,
    commits: list[Commit],
    arrived: list[tuple[int, int]],
    settle: Callable[[Connection, Header, Ending], list[SeatRecord]],
) -> None:
    unheard.drop(db, arrived)
    rows = [(c.header.id, c.steps[0].number, step) for c in commits for step in c.steps]
    if rows and not matches.add_steps(db, node, rows):
        raise FencedError
    # Without a lease, our waiting rooms' players may have gone on to play elsewhere.
    if any(commit.start for commit in commits) and not nodes.beat(db, node):
        raise FencedError
    endings = []
    for commit in commits:
        if commit.ending:
            endings.append((commit, commit.ending))
        elif commit.start:
            _start(db, node, commit, commit.start)
        elif not (commit.steps or matches.hold(db, node, commit.header.id)):
            raise FencedError
        elif commit.deserter is not None:
            matches.mark_deserted(db, commit.header.id, commit.deserter)
        if commit.wishes and not commit.unfit:
            matches.set_wishes(db, commit.header.id, commit.wishes)
    standings.hold(db, [user_id for _, ending in endings for user_id in ending.player_ids])
    for commit, ending in endings:
        commit.settled = settle(db, commit.header, ending)
        if commit.roster:
            waiting_rooms.replace(db, node, {commit.header.code: commit.roster})


def _start(db: Connection, node: str, commit: Commit, start: Start) -> None:
    header, stakes = commit.header, matches.balances(db, start.user_ids)
    commit.unfit = [each for each in start.player_ids if not start.tier.admits(stakes[each])]
    if not commit.unfit:
        header.id = matches.add(db, node, header, stakes)
        if header.private:  # the match stands for its room now
            waiting_rooms.replace(db, node, {header.code: None})
