"""Copying a SQLite database."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import mkstemp

from paizhuo.server.errors import StartupError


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
