"""``paizhuo db`` and ``paizhuo user``. Both are safe while a server runs."""

import sys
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


@db.command()
@setting("--db", help=DB_HELP)
def coins(db: str) -> None:
    """Show where all coins came from and who has them, and fail unless that adds up."""
    from paizhuo.server.store import ledger
    from paizhuo.server.store.database import Database

    with _explained():
        _existing_file(db)
        with closing(Database(db, upgrade=False)) as database:
            books = database.scan(ledger.books)
    lines = {f"From {reason}": total for reason, total in sorted(books.sources.items())}
    for label, total in (lines | {"Players hold": books.players, "The house": books.house}).items():
        click.echo(f"{label:<14}{total:>16,}")
    if not books.add_up:
        raise click.ClickException("the coins do not add up: a balance was changed by hand")
    click.echo("The coins add up.")


@click.group()
def user() -> None:
    """Look after accounts."""


@user.command()
@click.argument("name")
@setting("--db", help=DB_HELP)
def passwd(name: str, db: str) -> None:
    """Give NAME a new password, and sign them out. It is asked for, or read from a pipe."""
    from paizhuo.server.players.changes import reset_password
    from paizhuo.server.players.passwords import Passwords
    from paizhuo.server.store.database import Database

    with _explained():
        _existing_file(db)
        with closing(Database(db, upgrade=False)) as database:
            reset_password(database, Passwords(), name, _read_password())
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
