"""Opening the database, upgrading its schema, and transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, StaticPool, create_engine, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from paizhuo.server.errors import Reason, RefusedError, StartupError

_LOCK_WAIT_SECONDS = 1  # the whole event loop waits too


class Database:
    """One SQLite connection. Nothing may yield to another greenlet inside `read` or `write`."""

    def __init__(self, location: str) -> None:
        url = _url(location)
        self.name = url.database or ":memory:"
        engine = create_engine(
            url,
            poolclass=StaticPool,
            hide_parameters=True,  # errors reach the log, and parameters hold secrets
            # The driver must not begin transactions by itself; `write` does.
            connect_args={"isolation_level": None, "timeout": _LOCK_WAIT_SECONDS},
        )
        try:
            self._connection = engine.connect()
            self._driver: sqlite3.Connection = self._connection.connection.driver_connection  # type: ignore[assignment]
            self._prepare()
        except (DBAPIError, sqlite3.Error, RefusedError, StartupError) as error:
            engine.dispose()
            cause = error.__cause__ if isinstance(error, RefusedError) else error
            raise StartupError(
                f"cannot use the database {self.name}: {getattr(cause, 'orig', cause)}"
            ) from error

    def close(self) -> None:
        self._connection.close()
        self._connection.engine.dispose()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Run queries, each of which sees one consistent state."""
        try:
            yield self._connection
        except OperationalError as error:
            raise _storage_down(error) from error

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """Run a transaction that holds the write lock from its start, so what it reads stays true.

        It commits when the block ends, and rolls back on any exception.
        """
        try:
            self._driver.execute("BEGIN IMMEDIATE")
            try:
                yield self._connection
                self._driver.commit()
            except BaseException:
                self._driver.rollback()
                raise
        except (OperationalError, sqlite3.OperationalError) as error:
            raise _storage_down(error) from error

    def _prepare(self) -> None:
        with self.write() as connection:
            _upgrade(connection)
        # Only now, so that a file that we refuse is left as it was.
        self._driver.execute("PRAGMA journal_mode = WAL")
        self._driver.execute("PRAGMA synchronous = NORMAL")
        self._driver.execute("PRAGMA foreign_keys = ON")


def _storage_down(error: Exception) -> RefusedError:
    cause = getattr(error, "orig", error)
    return RefusedError(Reason.STORAGE_DOWN, f"storage failed ({cause}): try again", retry_after=1)


def _url(location: str) -> URL:
    if "://" not in location:
        if not location:
            raise StartupError("the database needs a path or a URL")
        path = location if location == ":memory:" else str(Path(location).expanduser().absolute())
        url = URL.create("sqlite", database=path)
    else:
        try:
            url = make_url(location)
        except (ArgumentError, ValueError):
            raise StartupError("the database URL is malformed: try sqlite:///paizhuo.db") from None
    if url.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise StartupError(f"the database must be SQLite, not {url.drivername}")
    if url.query:
        raise StartupError(f"a SQLite URL takes no options here, got {', '.join(url.query)}")
    if url.host:
        raise StartupError(f"a SQLite URL has three slashes: sqlite:///{url.host}")
    folder = Path(url.database or "").parent
    if not folder.is_dir():
        raise StartupError(f"cannot use the database {url.database}: there is no folder {folder}")
    return url


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option(
        "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
    )
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = set(MigrationContext.configure(connection).get_current_heads())
    if found - known:
        raise StartupError(
            f"its schema {', '.join(sorted(found))} comes from a newer release; upgrade paizhuo"
        )
    if not found and inspect(connection).get_table_names():
        raise StartupError("it holds another program's tables")
    command.upgrade(config, "head")
