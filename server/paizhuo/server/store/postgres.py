"""PostgreSQL. Calls block the event loop, as SQLite's do, so every wait has a limit."""

import secrets
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from paizhuo.server.errors import StartupError
from paizhuo.server.store.link import Lock

_ANSWER_SECONDS = 4
_LOCK_SPACE = 0x7061697A  # "paiz", to keep clear of other programs' advisory locks
_SESSION = (
    "SET statement_timeout = '3s'; "
    # A node that freezes inside a transaction must not keep its locks from the others.
    "SET idle_in_transaction_session_timeout = '2s'; "
    "SET default_transaction_isolation = 'read committed'"
)
# Each connection holds this lock, so the last has ended before the next is used. Otherwise a
# commit that we gave up on could land after we had looked for it.
_SUCCEED = (
    "SELECT pg_terminate_backend(pid) FROM pg_locks "
    "WHERE locktype = 'advisory' AND classid = {0} AND objid = {1} AND objsubid = 2; "
    "SELECT pg_advisory_lock({0}, {1})"
)
_OUTAGES = (psycopg.OperationalError, psycopg.InterfaceError, psycopg.InternalError)


class _Cursor(psycopg.Cursor[Any]):
    """Sends a batch as one message. SQLAlchemy makes a cursor for each statement.

    psycopg would use a pipeline, in the middle of which PostgreSQL applies no timeout, so a node
    that froze there would keep its locks for good.
    """

    _batch_rows: int | None = None

    @property
    def rowcount(self) -> int:
        return super().rowcount if self._batch_rows is None else self._batch_rows

    def executemany(
        self, query: Any, params_seq: Iterable[Any], *, returning: bool = False
    ) -> None:
        with psycopg.ClientCursor(self.connection) as binder:
            batch = ";".join(binder.mogrify(query, row) for row in params_seq)
        self.execute(batch, prepare=False)
        rows = super().rowcount
        while self.nextset():
            rows += super().rowcount
        self._batch_rows = rows


class _Driver(psycopg.Connection[Any]):
    """A connection that also gives up on a server which has frozen or cannot be reached."""

    patient = True

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        return super().wait(gen if self.patient else self._hurried(gen), *args, **kwargs)

    def _hurried(self, steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        deadline, ready = time.monotonic() + _ANSWER_SECONDS, None
        try:
            while ready != 0 or time.monotonic() < deadline:  # 0: the wait brought nothing
                ready = yield steps.send(ready)
        except StopIteration as end:
            return end.value
        self.pgconn.finish()
        raise psycopg.OperationalError("the server did not answer")


class Postgres:
    driver_error: type[Exception] = psycopg.Error

    def __init__(self, url: URL) -> None:
        if "@" in f"{url.host} {url.database}":
            raise StartupError("the database URL has a second @: in a password, write it as %40")
        url = url.set(drivername="postgresql")
        self.name = url.set(query={}).render_as_string(hide_password=True)
        self._connection: Connection | None = None
        self._prepared = False
        self._succeed = _SUCCEED.format(secrets.randbits(31), secrets.randbits(31))
        self._settings: dict[str, Any] = {"connect_timeout": 2, "application_name": "paizhuo"}
        try:
            self._engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                creator=self._dial,
                poolclass=NullPool,
                isolation_level="AUTOCOMMIT",  # `begin` starts transactions
                hide_parameters=True,
                use_native_hstore=False,
            )
            self._settings |= self._engine.dialect.create_connect_args(url)[1]
        except ArgumentError as error:
            raise StartupError(f"the database URL is malformed: {error}") from None
        self._settings["client_encoding"] = "utf8"

    @property
    def connected(self) -> bool:
        return self._connection is not None and not self._driver.closed

    def connect(self) -> Connection:
        if self._connection is None or self._driver.closed:
            self.close()
            self._connection = self._engine.connect()
        return self._connection

    @contextmanager
    def preparing(self) -> Iterator[None]:
        """An upgrade may take long, so it has a connection with no limits to itself."""
        yield
        self._prepared = True
        self.close()

    def begin(self, lock: Lock | None) -> None:
        locking = f"; SELECT pg_advisory_xact_lock({_LOCK_SPACE}, {lock:d})" if lock else ""
        self._driver.execute(f"BEGIN{locking}", prepare=False)

    def commit(self) -> None:
        self._driver.commit()

    def rollback(self) -> None:
        try:
            self._driver.rollback()
        except psycopg.Error:
            self._driver.close()

    def outage(self, error: Exception) -> str | None:
        # Only the kind: the message may name hosts and rows.
        return type(error).__name__ if isinstance(error, _OUTAGES) else None

    def close(self) -> None:
        if self._connection:
            self._driver.close()
            with suppress(SQLAlchemyError):
                self._connection.invalidate()
                self._connection.close()
        self._connection = None

    def _dial(self) -> _Driver:
        self._driver: _Driver = _Driver.connect(
            autocommit=True, cursor_factory=_Cursor, **self._settings
        )
        try:
            if self._driver.info.parameter_status("server_encoding") != "UTF8":
                raise StartupError("its encoding must be UTF8")
            if self._prepared:
                self._driver.patient = False
                self._driver.execute(_SESSION, prepare=False)
                self._driver.execute(self._succeed, prepare=False)
        except BaseException:
            self._driver.close()
            raise
        return self._driver
