"""``paizhuo db`` and ``paizhuo user``. Both are safe while a server runs."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from paizhuo.cli.serve import DB_HELP, setting
from paizhuo.server.errors import RefusedError, StartupError

_MOST_SOURCES = 30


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
    from rich.cells import cell_len, set_cell_size

    from paizhuo.server.store import ledger
    from paizhuo.server.store.database import Database

    with _explained():
        _existing_file(db)
        with closing(Database(db, upgrade=False)) as database:
            books = database.scan(ledger.books)
    sources = sorted(books.sources.items(), key=lambda source: -abs(source[1]))
    shown, rest = sources[:_MOST_SOURCES], sources[_MOST_SOURCES:]
    lines = [(f"From {_printable(reason)}", total) for reason, total in sorted(shown)]
    if rest:
        lines.append((f"From {len(rest):,} more", sum(total for _, total in rest)))
    lines += [("Players hold", books.players), ("The house", books.house)]
    width = max(14, *(cell_len(label) for label, _ in lines))
    for label, total in lines:
        click.echo(f"{set_cell_size(label, width)}{total:>16,}")
    if not books.add_up:
        raise click.ClickException("the coins do not add up: a balance was changed by hand")
    click.echo("The coins add up.")


@db.command()
@click.option(
    "--days",
    type=click.IntRange(0, 10_000),
    required=True,
    help="Keep the replays of matches that ended within so many days.",
)
@click.option("--dry-run", is_flag=True, help="Only count what would be dropped.")
@setting("--db", help=DB_HELP)
def prune(days: int, dry_run: bool, db: str) -> None:
    """Drop old replays for good. Balances, ledgers and results stay."""
    from paizhuo.server.store import pruning
    from paizhuo.server.store.database import Database

    cutoff = time.time() - days * 24 * 3600
    replays = steps = 0
    with _explained():
        file = _existing_file(db)
        with closing(Database(db, upgrade=False)) as database:
            try:
                for batch in (pruning.old_replays if dry_run else pruning.prune)(database, cutoff):
                    replays += len(batch.match_ids)
                    steps += batch.steps
            finally:  # also after Ctrl-C or a failure, since what is dropped stays dropped
                click.echo(
                    f"{'Would drop' if dry_run else 'Dropped'} {_count(replays, 'replay')}, with"
                    f" {_count(steps, 'step')}, of matches that ended before"
                    f" {time.strftime('%Y-%m-%d %H:%M', time.gmtime(cutoff))} UTC."
                )
            if dry_run or not replays:
                return
            if file:
                size, free = database.scan(pruning.sqlite_space)
                click.echo(
                    f"The file does not shrink: {free / 1e6:,.1f} of its {size / 1e6:,.1f} MB"
                    " are free, and new matches will use them."
                )
            else:
                click.echo("The tables do not shrink: after autovacuum, new matches use the space.")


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


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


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
