"""SQLite, where a transaction holds the one write lock from its start."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import mkstemp

from sqlalchemy import URL, Connection, StaticPool, create_engine

from paizhuo.server.errors import StartupError
from paizhuo.server.store.link import Lock

_LOCK_WAIT_SECONDS = 1  # the whole event loop waits too


class Sqlite:
    driver_error: type[Exception] = sqlite3.Error
    connected = True

    def __init__(self, url: URL) -> None:
        self.name = path_in(url)
        self._connection: Connection | None = None
        self._engine = create_engine(
            url,
            poolclass=StaticPool,
            hide_parameters=True,  # errors reach the log, and parameters hold secrets
            # The driver must not begin transactions by itself; `begin` does.
            connect_args={"isolation_level": None, "timeout": _LOCK_WAIT_SECONDS},
        )

    def connect(self) -> Connection:
        if self._connection is None:
            self._connection = self._engine.connect()
            self._driver: sqlite3.Connection = self._connection.connection.driver_connection  # type: ignore[assignment]
        return self._connection

    @contextmanager
    def preparing(self) -> Iterator[None]:
        yield
        # Only now, so that a file that we refuse is left as it was.
        for setting in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
            self._driver.execute(f"PRAGMA {setting}")

    def begin(self, lock: Lock | None) -> None:
        self._driver.execute("BEGIN IMMEDIATE")

    def commit(self) -> None:
        self._driver.commit()

    def rollback(self) -> None:
        self._driver.rollback()

    def outage(self, error: Exception) -> str | None:
        return str(error) if isinstance(error, sqlite3.OperationalError) else None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._engine.dispose()


def path_in(url: URL) -> str:
    if url.query:
        raise StartupError(f"a SQLite URL takes no options here, got {', '.join(url.query)}")
    if url.host:
        raise StartupError(f"a SQLite URL has three slashes: sqlite:///{url.host}")
    folder = Path(url.database or "").parent
    if not folder.is_dir():
        raise StartupError(f"cannot use the database {url.database}: there is no folder {folder}")
    return url.database or ":memory:"


def back_up(source: Path, target: Path) -> None:
    """Copy one moment of a database that may be in use. The target appears whole or not at all."""
    if target.exists():
        raise StartupError(f"{target} exists already: choose another name")
    unfinished = None
    try:
        handle, name = mkstemp(prefix=f"{target.name}.", suffix=".part", dir=target.parent)
        os.close(handle)
        unfinished = Path(name)
        with (
            closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=rw", uri=True)) as original,
            closing(sqlite3.connect(unfinished)) as copy,
        ):
            original.backup(copy)  # in one step, which in WAL mode holds up no writer
            copy.execute("PRAGMA journal_mode = DELETE")
            if not copy.execute(
                "SELECT 1 FROM sqlite_master WHERE name = 'fuzhou_tables'"
            ).fetchall():
                raise StartupError(f"{source} is not a paizhuo database")
            (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise StartupError(f"{source} is damaged: {verdict}")
        unfinished.rename(target)
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", error)
        raise StartupError(f"cannot copy {source} to {target}: {cause}") from error
    finally:
        if unfinished:
            unfinished.unlink(missing_ok=True)
