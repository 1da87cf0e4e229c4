"""PostgreSQL. Every wait has a limit, and every connection goes to the server that can write."""

import re
import time
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from typing import Any

import psycopg
import sqlalchemy
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Dialect, NullPool, create_engine, make_url, text
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg
from sqlalchemy.exc import ArgumentError

from paizhuo.server.errors import StartupError
from paizhuo.server.store.connection import Connection, Lock, Role

_STATEMENT_SECONDS = {Role.WRITER: 3, Role.READER: 3, Role.SCANNER: 60}
_SILENCE_SECONDS = 1  # more, for the server to say that it has given up
_DEFAULTS = {
    "connect_timeout": 2,
    "application_name": "paizhuo",
    "target_session_attrs": "read-write",
}
_LOCK = "SELECT pg_advisory_xact_lock(1885432186, {:d})"  # "paiz", to keep clear of others' locks
_SESSION = (
    "SET statement_timeout = '{}s'; "
    # A node that freezes inside a transaction must not keep its locks from the others.
    "SET idle_in_transaction_session_timeout = '2s'; "
    "SET default_transaction_isolation = 'read committed'"
)
_HOLDERS = (
    "FROM pg_locks WHERE locktype = 'advisory' AND classid = {} AND objid = {} AND objsubid = 2"
)
_IS_HELD = text(f"SELECT 1 {_HOLDERS.format(':high', ':low')}")
# A writer holds its identity as a lock, so its last connection has ended before the next is used.
# Otherwise a commit that we gave up on could land after we had looked for it.
_SUCCEED = f"SELECT pg_terminate_backend(pid) {_HOLDERS}; SELECT pg_advisory_lock({{}}, {{}})"
_OUTAGES = (psycopg.OperationalError, psycopg.InterfaceError, psycopg.InternalError)


class _Driver(psycopg.Connection[Any]):
    """A connection that also gives up on a server which has frozen or cannot be reached."""

    patience: float | None = None

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        steps = gen if self.patience is None else self._hurried(gen, self.patience)
        return super().wait(steps, *args, **kwargs)

    def _hurried(self, steps: Generator[Any, Any, Any], seconds: float) -> Generator[Any, Any, Any]:
        deadline, ready = time.monotonic() + seconds, None
        try:
            while ready != 0 or time.monotonic() < deadline:  # 0: the wait brought nothing
                ready = yield steps.send(ready)
        except StopIteration as end:
            return end.value
        self.pgconn.finish()
        raise psycopg.OperationalError("the server did not answer")


class _Connection(Connection):
    dialect = PGDialect_psycopg(paramstyle="pyformat")  # type: ignore[no-untyped-call]
    locks_rows = True

    def __init__(self, driver: _Driver, server: "Postgres") -> None:
        super().__init__(driver)
        self._server = server
        self._failures_before = server.write_failures

    @property
    def usable(self) -> bool:
        """Once a write has failed, another host may be the one that can write."""
        return not self.driver.closed and self._failures_before == self._server.write_failures

    def begin(self) -> None:
        self.driver.execute("BEGIN", prepare=False)

    def lock(self, lock: Lock) -> None:
        self.driver.execute(_LOCK.format(lock))

    def is_writing_for(self, identity: str) -> bool:
        high, low = _lock_of(identity)
        return bool(self.rows(_IS_HELD, high=high, low=low))

    def rollback(self) -> None:
        try:
            self.driver.rollback()
        except psycopg.Error:
            self.driver.close()

    def _execute_many(self, sql: str, rows: list[dict[str, object]]) -> None:
        """Send one message, and not psycopg's pipeline.

        PostgreSQL applies no timeout in the middle of that, so a node that froze there would keep
        its locks for good.
        """
        with psycopg.ClientCursor(self.driver) as binder:
            batch = ";".join(binder.mogrify(sql, row) for row in rows)
        self.driver.execute(batch, prepare=False)


class Postgres:
    driver_error: type[Exception] = psycopg.Error
    one_connection = False

    def __init__(self, url: str, identity: str) -> None:
        if url.partition("?")[0].count("@") > 1:
            raise StartupError("the database URL has a second @: in a password, write it as %40")
        self._settings: dict[str, Any] = _DEFAULTS | _settings_in(url) | {"client_encoding": "utf8"}
        self.name = re.sub(r"(//[^:/@]*:)[^@]*@", r"\1***@", url).partition("?")[0]
        self._succeed = _SUCCEED.format(*_lock_of(identity) * 2)
        self.write_failures = 0

    def keep_other_servers_out(self) -> None:
        """Nodes share the database, so that is left to their leases."""

    @contextmanager
    def upgrading(self) -> Iterator[sqlalchemy.Connection]:
        with closing(self._connect()) as driver:
            if driver.info.parameter_status("server_encoding") != "UTF8":
                raise StartupError("its encoding must be UTF8")
            self._refuse_shared_sessions(driver)
            engine = create_engine(
                "postgresql+psycopg://",
                creator=lambda: driver,
                poolclass=NullPool,
                isolation_level="READ COMMITTED",
                use_native_hstore=False,
            )
            with engine.begin() as connection:
                connection.exec_driver_sql(_LOCK.format(Lock.SCHEMA))
                yield connection

    def dial(self, role: Role) -> Connection:
        driver = self._connect()
        driver.patience = _STATEMENT_SECONDS[role] + _SILENCE_SECONDS
        try:
            driver.execute(_SESSION.format(_STATEMENT_SECONDS[role]), prepare=False)
            if role is Role.WRITER:
                driver.execute(self._succeed, prepare=False)
        except BaseException:
            driver.close()
            raise
        return _Connection(driver, self)

    def outage(self, error: Exception, role: Role) -> str | None:
        if not isinstance(error, _OUTAGES):
            return None
        self.write_failures += role is Role.WRITER
        return type(error).__name__  # only the kind: the message may name hosts and rows

    def close(self) -> None:
        """It holds nothing but its connections."""

    def _connect(self) -> _Driver:
        return _Driver.connect(autocommit=True, **self._settings)

    def _refuse_shared_sessions(self, one: _Driver) -> None:
        """Each connection must keep a process of its own, for its settings and its lock."""
        with closing(self._connect()) as other:
            ours, theirs = (
                {c.execute("SELECT pg_backend_pid()", prepare=False).fetchone() for _ in range(3)}
                for c in (one, other)
            )
        if ours == theirs or len(ours | theirs) > 2:
            raise StartupError("its pooler shares sessions: put PgBouncer in session mode")


def _settings_in(url: str) -> dict[str, Any]:
    try:
        if "," in url.rpartition("@")[2].partition("?")[0]:  # several hosts, as libpq lists them
            return conninfo_to_dict(url)
        dialect: Dialect = _Connection.dialect
        return dict(dialect.create_connect_args(make_url(url))[1])
    except (ArgumentError, ValueError, psycopg.Error):  # their messages may quote the password
        raise StartupError(
            "the database URL is malformed: try postgresql://user@host:5432/database"
        ) from None


def _lock_of(identity: str) -> tuple[int, int]:
    return int(identity[:8], 16) >> 1, int(identity[8:], 16) >> 1
