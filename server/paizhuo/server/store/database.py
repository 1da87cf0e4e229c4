"""Opening the database, upgrading its schema, and transactions."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from paizhuo.server.errors import Reason, RefusedError, StartupError
from paizhuo.server.store.link import Link, Lock
from paizhuo.server.store.sqlite import Sqlite

__all__ = ["Database", "Lock", "url_of"]

_SLOW_SECONDS = 0.5
_RESTING = "it has just timed out"


class Database:
    """One connection. Nothing may yield to another greenlet inside `read` or `write`."""

    def __init__(self, location: str, *, upgrade: bool = True) -> None:
        self._link = link = _link_to(url_of(location))
        self.name = link.name
        self._resting_until = 0.0
        try:
            with link.preparing(), self.write(Lock.SCHEMA) as connection:
                _check_schema(connection, upgrade)
        except (DBAPIError, RefusedError, StartupError, link.driver_error) as error:
            link.close()
            first = error.__cause__ if isinstance(error, RefusedError) else error
            cause = str(getattr(first, "orig", first)).splitlines()[0]
            raise StartupError(f"cannot use the database {self.name}: {cause}") from error

    def close(self) -> None:
        self._link.close()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Run queries, each of which sees one consistent state."""
        began = time.monotonic()
        if began < self._resting_until and not self._link.connected:
            raise _storage_down(_RESTING)
        try:
            yield self._link.connect()
        except (DBAPIError, self._link.driver_error) as error:
            self._refuse_if_outage(error, began)
            raise

    @contextmanager
    def write(self, lock: Lock | None = None) -> Iterator[Connection]:
        """Run a transaction. It commits when the block ends, and rolls back on any exception.

        What it reads stays true only if the query locks its rows, or every writer takes `lock`.
        After STORAGE_DOWN it may have been committed or not.
        """
        link, began = self._link, time.monotonic()
        if began < self._resting_until:
            raise _storage_down(_RESTING)
        try:
            connection = link.connect()
            try:
                link.begin(lock)
                yield connection
                link.commit()
            except BaseException:
                link.rollback()
                raise
        except (DBAPIError, link.driver_error) as error:
            self._refuse_if_outage(error, began)
            raise

    def _refuse_if_outage(self, error: Exception, began: float) -> None:
        """The event loop waits with us, so after a slow failure refuse at once for as long."""
        cause = self._link.outage(getattr(error, "orig", error))
        if cause is not None:
            if (waited := time.monotonic() - began) > _SLOW_SECONDS:
                self._resting_until = time.monotonic() + waited
            raise _storage_down(cause) from error


def url_of(location: str) -> URL:
    if not location:
        raise StartupError("the database needs a path or a URL")
    if "://" not in location:
        if re.search(r"(^|\s)(host|dbname|password)\s*=", location):
            raise StartupError("give PostgreSQL as a URL: postgresql://user@host/database")
        path = location if location == ":memory:" else str(Path(location).expanduser().absolute())
        return URL.create("sqlite", database=path)
    try:
        return make_url(location)
    except (ArgumentError, ValueError):
        raise StartupError("the database URL is malformed: try sqlite:///paizhuo.db") from None


def _link_to(url: URL) -> Link:
    if url.drivername in ("sqlite", "sqlite+pysqlite"):
        return Sqlite(url)
    if url.drivername not in ("postgres", "postgresql", "postgresql+psycopg"):
        raise StartupError(f"the database must be SQLite or PostgreSQL, not {url.drivername}")
    try:
        from paizhuo.server.store.postgres import Postgres
    except ImportError as error:
        raise StartupError.lacking_extra("PostgreSQL") from error
    return Postgres(url)


def _storage_down(cause: str) -> RefusedError:
    return RefusedError(Reason.STORAGE_DOWN, f"storage failed ({cause}): try again", retry_after=1)


def _check_schema(connection: Connection, upgrade: bool) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option(
        "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
    )
    scripts = ScriptDirectory.from_config(config)
    known = {script.revision for script in scripts.walk_revisions()}
    found = set(MigrationContext.configure(connection).get_current_heads())
    if found - known:
        raise StartupError(
            f"its schema {', '.join(sorted(found))} comes from a newer release; upgrade paizhuo"
        )
    if not found and inspect(connection).get_table_names():
        raise StartupError("it holds another program's tables")
    if upgrade:
        command.upgrade(config, "head")
    elif found != set(scripts.get_heads()):
        raise StartupError("this release has never served it")
