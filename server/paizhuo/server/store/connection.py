"""A connection, and what SQLite and PostgreSQL each fill in.

Statements are built with SQLAlchemy, compiled once, and run on the driver itself, which takes a
fraction of the time. So no value is converted: a SQLite boolean is an int, and JSON is text.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from enum import Enum, IntEnum, auto
from functools import cache
from typing import Any, ClassVar, Protocol

import sqlalchemy
from sqlalchemy import ClauseElement, Dialect


class Lock(IntEnum):
    """Work that only one transaction may do at a time, on any node."""

    SCHEMA = 1
    ACCOUNTS = 2
    SEATING = 3
    LEASES = 4


class Role(Enum):
    WRITER = auto()
    READER = auto()
    SCANNER = auto()


class Connection(ABC):
    dialect: ClassVar[Dialect]
    locks_rows: ClassVar[bool]
    """Otherwise a transaction has the whole database to itself."""

    def __init__(self, driver: Any) -> None:
        self.driver = driver

    def rows(self, statement: ClauseElement, /, **values: object) -> list[Any]:
        return self._execute(statement, values).fetchall()  # type: ignore[no-any-return]

    def column(self, statement: ClauseElement, /, **values: object) -> list[Any]:
        return [row[0] for row in self._execute(statement, values).fetchall()]

    def first(self, statement: ClauseElement, /, **values: object) -> Any:
        rows = self._execute(statement, values).fetchall()
        return rows[0] if rows else None

    def value(self, statement: ClauseElement, /, **values: object) -> Any:
        rows = self._execute(statement, values).fetchall()
        return rows[0][0] if rows else None

    def change(self, statement: ClauseElement, /, **values: object) -> int:
        """Return the number of rows changed. A value that is named for a column sets it."""
        return self._execute(statement, values).rowcount  # type: ignore[no-any-return]

    def change_each(self, statement: ClauseElement, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            sql, constants = _compiled(self.dialect, statement, *rows[0])
            self._execute_many(sql, [{**constants, **row} for row in rows])

    @property
    def usable(self) -> bool:
        return True

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    def lock(self, lock: Lock) -> None:
        """Hold it until the transaction ends."""

    @abstractmethod
    def is_writing_for(self, identity: str) -> bool:
        """Say whether the writer of another Database is connected."""

    def commit(self) -> None:
        self.driver.commit()

    def rollback(self) -> None:
        self.driver.rollback()

    def _execute(self, statement: ClauseElement, values: dict[str, object]) -> Any:
        sql, constants = _compiled(self.dialect, statement, *values)
        return self.driver.execute(sql, constants | values)

    def _execute_many(self, sql: str, rows: list[dict[str, object]]) -> None:
        self.driver.executemany(sql, rows)


class Backend(Protocol):
    name: str
    """For the operator. It holds no password."""
    driver_error: type[Exception]
    one_connection: bool

    def keep_other_servers_out(self) -> None: ...

    def upgrading(self) -> AbstractContextManager[sqlalchemy.Connection]:
        """Give Alembic a transaction with no time limit, in which it is alone."""

    def dial(self, role: Role) -> Connection: ...

    def outage(self, error: Exception, role: Role) -> str | None:
        """Name the cause for clients if trying again may help, or return None for a bug."""

    def close(self) -> None: ...


@cache
def _compiled(dialect: Dialect, statement: Any, *names: str) -> tuple[str, dict[str, object]]:
    compiled = statement.compile(dialect=dialect, column_keys=list(names))
    binds = compiled.bind_names.items()
    return str(compiled), {name: bind.effective_value for bind, name in binds if not bind.required}
