"""Queries on the runs of after-hooks that have yet to succeed."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, or_, select, update

from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import hook_runs as runs
from paizhuo.server.store.schema import nodes


class Run(NamedTuple):
    id: int
    user_id: int
    event: str
    node: str
    failures: int


_this = runs.c.id == bindparam("run")
_of_hook = runs.c.hook == bindparam("name")
_for_us = or_(runs.c.node == bindparam("owner"), runs.c.node.not_in(select(nodes.c.id)))
_ADD = insert(runs).values(failures=0)
_DUE = (
    select(*(runs.c[name] for name in Run._fields))
    .where(_of_hook, runs.c.due_at <= bindparam("now"), _for_us)
    .order_by(runs.c.due_at)
    .limit(bindparam("most"))
)
_CLAIM = update(runs).where(_this, _for_us)
_CHANGE = update(runs).where(_this)
_POSTPONED = update(runs).where(_of_hook, runs.c.due_at > bindparam("now"))
_DROP = delete(runs).where(_this)
_COUNT = select(func.count()).select_from(runs)


def add(db: Connection, node: str, due: list[tuple[str, int, str]], now: float) -> None:
    """Each is a hook's name, a player's id and the event."""
    rows = [{"hook": h, "user_id": u, "event": e, "node": node, "due_at": now} for h, u, e in due]
    db.change_each(_ADD, rows)


def due(db: Connection, hook: str, node: str, now: float, most: int) -> list[Run]:
    """List those that are the node's, or nobody's."""
    return [Run(*row) for row in db.rows(_DUE, name=hook, owner=node, now=now, most=most)]


def claim(db: Connection, run_id: int, node: str) -> bool:
    return db.change(_CLAIM, run=run_id, owner=node, node=node) == 1


def postpone(db: Connection, run: Run, until: float) -> None:
    db.change(_CHANGE, run=run.id, failures=run.failures + 1, due_at=until)


def make_all_due(db: Connection, hook: str, now: float) -> None:
    db.change(_POSTPONED, name=hook, now=now, due_at=now)


def drop(db: Connection, run_id: int) -> bool:
    """Say whether it was still there."""
    return db.change(_DROP, run=run_id) == 1


def count(db: Connection) -> int:
    return int(db.value(_COUNT))
