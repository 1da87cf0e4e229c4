"""SQLite, where a transaction holds the one write lock from its start."""

import re
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

import sqlalchemy
from sqlalchemy import URL, StaticPool, create_engine
from sqlalchemy.dialects import sqlite

from paizhuo.server.errors import StartupError
from paizhuo.server.store.connection import Connection, Lock, Role

_LOCK_WAIT_SECONDS = 1
_CHECKPOINT_SECONDS = 0.5
# The log starts again only when all of it has been copied, so a busy writer copies the last part.
_WRITER_SETTINGS = ["wal_autocheckpoint = 10000", "cache_size = -16000"]
_MOST_JOINED = 16
_OLDEST = (3, 35)  # for RETURNING


class _Connection(Connection):
    dialect = sqlite.dialect(paramstyle="named")
    locks_rows = False

    def begin(self) -> None:
        self.driver.execute("BEGIN IMMEDIATE")

    def lock(self, lock: Lock) -> None:
        """The transaction is alone already."""

    def is_writing_for(self, identity: str) -> bool:
        return False  # no other server has got past `keep_other_servers_out`

    def _execute_many(self, sql: str, rows: list[dict[str, object]]) -> None:
        """Insert a few rows in one step, since each step trades the GIL with the loop."""
        if len(rows) <= _MOST_JOINED and (joined := _joined_insert(sql, len(rows))):
            self.driver.execute(joined[0], [row[name] for row in rows for name in joined[1]])
        else:
            self.driver.executemany(sql, rows)


@cache
def _joined_insert(sql: str, count: int) -> tuple[str, list[str]] | None:
    if not (parts := re.fullmatch(r"(INSERT .* VALUES )(\(:[:\w, ]+\))", sql)):
        return None
    marks = re.sub(r":\w+", "?", parts[2])
    return parts[1] + ", ".join([marks] * count), re.findall(r":(\w+)", parts[2])


class Sqlite:
    driver_error: type[Exception] = sqlite3.Error

    def __init__(self, url: URL, fsync: bool) -> None:
        _check_library()
        self.name = path_in(url)
        self.one_connection = self.name == ":memory:"
        self._memory = _open(self.name) if self.one_connection else None
        # On macOS only `fullfsync` reaches the disk itself.
        syncing = ["synchronous = FULL", "fullfsync = ON"] if fsync else ["synchronous = NORMAL"]
        self._settings = ["foreign_keys = ON", *syncing]
        self._lock_path = Path(f"{Path(self.name).resolve()}-lock")
        self._lock: sqlite3.Connection | None = None
        self._checkpointer: threading.Thread | None = None
        self._closing = threading.Event()

    def keep_other_servers_out(self) -> None:
        """Lock a file beside ours. SQLite does that on every system, and death releases it."""
        if self._memory:
            return
        lock = _open(str(self._lock_path), wait=0)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StartupError(
                "another server is using it: stop that, or choose another --db"
            ) from None
        self._lock = lock

    @contextmanager
    def upgrading(self) -> Iterator[sqlalchemy.Connection]:
        driver = self._memory or _open(self.name)
        try:
            engine = create_engine("sqlite://", creator=lambda: driver, poolclass=StaticPool)
            with engine.begin() as connection:
                driver.execute("BEGIN IMMEDIATE")
                yield connection
            # Only now, so that a file that we refuse is left as it was.
            driver.execute("PRAGMA journal_mode = WAL")
        finally:
            if not self._memory:
                driver.close()

    def dial(self, role: Role) -> Connection:
        driver = self._memory or _open(self.name)
        serves = role is Role.WRITER and self._lock is not None
        for setting in self._settings + _WRITER_SETTINGS * serves:
            driver.execute(f"PRAGMA {setting}")
        if serves and not self._checkpointer:
            own = self.dial(Role.SCANNER).driver
            self._checkpointer = threading.Thread(target=self._checkpoint, args=[own], daemon=True)
            self._checkpointer.start()
        return _Connection(driver)

    def outage(self, error: Exception, role: Role) -> str | None:
        return str(error) if isinstance(error, sqlite3.OperationalError) else None

    def close(self) -> None:
        self._closing.set()
        if self._checkpointer:
            self._checkpointer.join()
        if self._lock:
            with suppress(OSError):  # first, or it might be the next server's by then
                self._lock_path.unlink()
            self._lock.close()
        self._lock = None

    def _checkpoint(self, driver: sqlite3.Connection) -> None:
        """Copy the log into the file. That waits for the disk, which commits need not."""
        with closing(driver):
            while not self._closing.wait(_CHECKPOINT_SECONDS):
                with suppress(sqlite3.Error):  # the writer reports a full disk
                    driver.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def _open(path: str, wait: float = _LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    """The driver must not begin transactions by itself."""
    return sqlite3.connect(path, timeout=wait, isolation_level=None, check_same_thread=False)


def _check_library() -> None:
    with closing(_open(":memory:")) as probe, suppress(sqlite3.OperationalError):
        if sqlite3.sqlite_version_info >= _OLDEST and probe.execute("SELECT json_array()"):
            return
    raise StartupError(
        f"SQLite 3.35 or newer is needed, with its JSON functions, and this Python has "
        f"{sqlite3.sqlite_version}: use a newer Python, or PostgreSQL"
    )


def path_in(url: URL) -> str:
    if url.query:
        raise StartupError(f"a SQLite URL takes no options here, got {', '.join(url.query)}")
    if url.host:
        raise StartupError(f"a SQLite URL has three slashes: sqlite:///{url.host}")
    folder = Path(url.database or "").parent
    if not folder.is_dir():
        raise StartupError(f"cannot use the database {url.database}: there is no folder {folder}")
    return url.database or ":memory:"
