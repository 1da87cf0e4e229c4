"""What differs between SQLite and PostgreSQL."""

from contextlib import AbstractContextManager
from enum import IntEnum
from typing import Protocol

from sqlalchemy import Connection


class Lock(IntEnum):
    """Work that only one transaction may do at a time, on any node."""

    SCHEMA = 1
    NAMES = 2
    SEATING = 3


class Link(Protocol):
    name: str
    """For the operator. It holds no password."""
    driver_error: type[Exception]

    @property
    def connected(self) -> bool: ...

    def connect(self) -> Connection:
        """Return the connection, made anew if the last has broken."""

    def preparing(self) -> AbstractContextManager[None]:
        """Surround the upgrade of the schema."""

    def begin(self, lock: Lock | None) -> None: ...

    def commit(self) -> None: ...

    def rollback(self) -> None: ...

    def outage(self, error: Exception) -> str | None:
        """Name the cause for clients if trying again may help, or return None for a bug."""

    def close(self) -> None: ...
