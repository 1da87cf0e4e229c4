"""The database. Work is handed to one of three threads, and only the greenlet that asked waits."""

import re
import secrets
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from paizhuo.server import logs
from paizhuo.server.errors import StartupError, StorageDownError
from paizhuo.server.store.connection import Backend, Connection, Role
from paizhuo.server.store.sqlite import Sqlite
from paizhuo.server.store.upgrade import check_schema
from paizhuo.server.workers import Workers

_Result = TypeVar("_Result")
Job = Callable[..., _Result]
"""It takes a Connection first. It runs on a thread, so it must leave the loop's data alone."""

_POSTGRES = re.compile(r"postgres(ql(\+psycopg)?)?://")
_SLOW_SECONDS = 0.5


class Database:
    def __init__(
        self, location: str, *, upgrade: bool = True, serving: bool = False, fsync: bool = False
    ) -> None:
        self.identity = secrets.token_hex(8)  # new at each start, so no old process can pass for us
        self._backend = backend = _backend_for(location, self.identity, fsync)
        self.name = backend.name
        try:
            if serving:
                backend.keep_other_servers_out()
            with backend.upgrading() as connection:
                check_schema(connection, upgrade)
        except (DBAPIError, StartupError, backend.driver_error) as error:
            backend.close()
            cause = str(getattr(error, "orig", error)).splitlines()[0]
            raise StartupError(f"cannot use the database {self.name}: {cause}") from error
        self._writer = self._reader = self._scanner = _Lane(backend, Role.WRITER)
        if not backend.one_connection:
            self._reader, self._scanner = _Lane(backend, Role.READER), _Lane(backend, Role.SCANNER)

    def read(self, job: Job[_Result], *arguments: object) -> _Result:
        """Run short queries, each of which sees one consistent state."""
        return self._reader.run(job, arguments)

    def scan(self, job: Job[_Result], *arguments: object) -> _Result:
        """Like `read`, for queries that may take long."""
        return self._scanner.run(job, arguments)

    def write(self, job: Job[_Result], *arguments: object, urgent: bool = False) -> _Result:
        """Run a transaction, which rolls back on any exception. Rooms and leases are `urgent`.

        What it reads stays true only if the query locks its rows, or every writer takes one Lock.
        """
        return self._writer.run(partial(_transaction, job), arguments, urgent)

    def close(self) -> None:
        for lane in (self._scanner, self._reader, self._writer):
            lane.close()
        self._backend.close()


class _Lane:
    """A thread with a connection of its own."""

    def __init__(self, backend: Backend, role: Role) -> None:
        self._backend = backend
        self._role = role
        self._thread = Workers()
        self._connection: Connection | None = None
        self._closed = False
        self._gave_up_at, self._gave_up_for = -1.0, ""

    def run(self, job: Job[_Result], arguments: tuple[Any, ...], urgent: bool = False) -> _Result:
        if self._closed:
            raise StorageDownError("the server is stopping")
        return self._thread.run(partial(self._do, job, arguments, time.monotonic()), urgent=urgent)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._thread.run(self._hang_up)
            self._thread.close()

    def _do(self, job: Job[_Result], arguments: tuple[Any, ...], asked: float) -> _Result:
        # After a time-out, those in the queue would each wait for their own.
        if asked < self._gave_up_at:
            raise StorageDownError(self._gave_up_for)
        began = time.monotonic()
        try:
            if self._connection is None or not self._connection.usable:
                self._hang_up()
                self._connection = self._backend.dial(self._role)
            return job(self._connection, *arguments)
        except self._backend.driver_error as error:
            cause = self._backend.outage(error, self._role)
            if cause is None:
                raise
            logs.trouble("storage failed", cause)
            if time.monotonic() - began > _SLOW_SECONDS:
                self._gave_up_at, self._gave_up_for = time.monotonic(), cause
            raise StorageDownError(cause) from error

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.driver.close()
        self._connection = None


def _transaction(job: Job[_Result], db: Connection, *arguments: object) -> _Result:
    try:
        db.begin()
        result = job(db, *arguments)
        db.commit()
    except BaseException:
        db.rollback()
        raise
    return result


def sqlite_url(location: str) -> URL | None:
    """Return None for PostgreSQL."""
    if not location:
        raise StartupError("the database needs a path or a URL")
    if _POSTGRES.match(location):
        return None
    if "://" not in location:
        if re.search(r"(^|\s)(host|dbname|password)\s*=", location):
            raise StartupError("give PostgreSQL as a URL: postgresql://user@host/database")
        path = location if location == ":memory:" else str(Path(location).expanduser().absolute())
        return URL.create("sqlite", database=path)
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        raise StartupError("the database URL is malformed: try sqlite:///paizhuo.db") from None
    if url.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise StartupError(f"the database must be SQLite or PostgreSQL, not {url.drivername}")
    return url


def _backend_for(location: str, identity: str, fsync: bool) -> Backend:
    if url := sqlite_url(location):
        return Sqlite(url, fsync)
    try:
        from paizhuo.server.store.postgres import Postgres
    except ImportError as error:
        raise StartupError.lacking_extra("PostgreSQL") from error
    return Postgres(_POSTGRES.sub("postgresql://", location, count=1), identity)
