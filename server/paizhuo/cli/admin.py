"""``paizhuo db`` and ``paizhuo user``. Both are safe while a server runs."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from paizhuo.cli.serve import DB_HELP, setting
from paizhuo.server.errors import RefusedError, StartupError


@click.group()
def db() -> None:
    """Look after the database."""


@db.command()
@click.argument("copy", type=click.Path(path_type=Path))
@setting("--db", help="A SQLite file, as a path or a URL.")
def backup(copy: Path, db: str) -> None:
    """Copy the SQLite database to a new file, also while it is being served."""
    from paizhuo.server.store.backup import back_up  # slow to import

    with _explained():
        source = _existing_file(db)
        if source is None:
            raise click.ClickException("this copies only SQLite; for PostgreSQL, use pg_dump")
        back_up(source, copy)
    click.echo(f"Saved {copy}. To restore it, serve a copy of it under a new name with --db.")


@click.group()
def user() -> None:
    """Look after accounts."""


@user.command()
@click.argument("name")
@setting("--db", help=DB_HELP)
def passwd(name: str, db: str) -> None:
    """Give NAME a new password, and end their tokens. It is asked for, or read from a pipe."""
    from paizhuo.server.players.accounts import Accounts
    from paizhuo.server.players.passwords import Passwords
    from paizhuo.server.store.database import Database

    with _explained():
        _existing_file(db)
        with closing(Database(db, upgrade=False)) as database:
            Accounts(database, Passwords(), time.time, None).reset_password(name, _read_password())
    click.echo("The password is changed.")


def _read_password() -> str:
    if sys.stdin.isatty():
        return str(click.prompt("New password", hide_input=True, confirmation_prompt=True))
    try:
        return sys.stdin.buffer.readline(4096).decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        raise click.ClickException("the password must be UTF-8") from None


def _existing_file(location: str) -> Path | None:
    """Return None for a database server. A mistyped path must not make a new database."""
    from paizhuo.server.store.database import sqlite_url
    from paizhuo.server.store.sqlite import path_in

    url = sqlite_url(location)
    if url is None:
        return None
    path = Path(path_in(url))
    if not path.is_file():
        raise click.ClickException(f"there is no database {path}: name it with --db")
    return path


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (StartupError, RefusedError) as error:
        raise click.ClickException(str(error)) from error
