"""Queries on blocks, reports, and the log of what operators have done."""

from typing import NamedTuple

from sqlalchemy import Integer, Select, bindparam, delete, func, insert, select, update

from paizhuo.server.store.connection import Connection
from paizhuo.server.store.schema import admin_log, blocks, reports, users


class Report(NamedTuple):
    id: int
    at: float
    reporter_id: int
    user_id: int
    name: str
    reason: str
    match_id: int
    chat: str
    resolution: str | None
    reporter: str


class Deed(NamedTuple):
    id: int
    at: float
    address: str
    action: str
    user_id: int
    detail: str


_user = bindparam("user", type_=Integer)
_own_blocks = blocks.c.user_id == _user
_BLOCKED = (
    select(users.c.id, users.c.name)
    .join_from(blocks, users, users.c.id == blocks.c.blocked_id)
    .where(_own_blocks, ~users.c.deleted)
    .order_by(users.c.id)
)
_BLOCK = insert(blocks)
_UNBLOCK_ALL = delete(blocks).where(_own_blocks)
_UNBLOCK = _UNBLOCK_ALL.where(blocks.c.blocked_id == bindparam("other"))

_reports = select(*(reports.c[name] for name in Report._fields[:-1]), users.c.name).join_from(
    reports, users, users.c.id == reports.c.reporter_id
)
_this_report = reports.c.id == bindparam("report")
_is_open = reports.c.resolution.is_(None)
_about = reports.c.user_id == _user
_ADD_REPORT = insert(reports).returning(reports.c.id)
_REPORT = _reports.where(_this_report)
_MADE_BY = _reports.where(reports.c.reporter_id == _user).order_by(reports.c.id)
_RESOLVE = update(reports).where(_this_report)
_OPEN_COUNT = select(func.count()).where(_is_open)
_OPEN_COUNT_ABOUT = _OPEN_COUNT.where(_about)
_RECORD = insert(admin_log)


def _pages(rows: Select) -> tuple[Select, Select]:  # type: ignore[type-arg]
    """Newest first: of all players, and of one."""
    columns = rows.selected_columns
    page = rows.where(columns.id < bindparam("before")).order_by(columns.id.desc())
    page = page.limit(bindparam("most"))
    return page, page.where(columns.user_id == _user)


_REPORT_PAGES = {
    "open": _pages(_reports.where(_is_open)),
    "resolved": _pages(_reports.where(~_is_open)),
    "all": _pages(_reports),
}
_LOG_PAGES = _pages(select(*(admin_log.c[name] for name in Deed._fields)))


def blocked_by(db: Connection, user_id: int) -> dict[int, str]:
    """Return ids and names."""
    return dict(db.rows(_BLOCKED, user=user_id))


def set_blocked(db: Connection, user_id: int, other_id: int, blocked: bool) -> None:
    db.change(_UNBLOCK, user=user_id, other=other_id)
    if blocked:
        db.change(_BLOCK, user_id=user_id, blocked_id=other_id)


def forget_blocks(db: Connection, user_id: int) -> None:
    db.change(_UNBLOCK_ALL, user=user_id)


def add_report(db: Connection, **columns: object) -> int:
    return int(db.value(_ADD_REPORT, **columns))


def report(db: Connection, report_id: int) -> Report | None:
    row = db.first(_REPORT, report=report_id)
    return Report(*row) if row else None


def reports_by(db: Connection, user_id: int) -> list[Report]:
    return [Report(*row) for row in db.rows(_MADE_BY, user=user_id)]


def report_page(db: Connection, state: str, user_id: int, before: int, most: int) -> list[Report]:
    """Here and below, a `user_id` of 0 is everyone."""
    page = _REPORT_PAGES[state][user_id > 0]
    return [Report(*row) for row in db.rows(page, user=user_id, before=before, most=most)]


def count_open_reports(db: Connection, user_id: int) -> int:
    return int(db.value(_OPEN_COUNT_ABOUT if user_id else _OPEN_COUNT, user=user_id))


def resolve(db: Connection, report_id: int, note: str) -> None:
    db.change(_RESOLVE, report=report_id, resolution=note)


def record(db: Connection, **columns: object) -> None:
    db.change(_RECORD, **columns)


def log_page(db: Connection, user_id: int, before: int, most: int) -> list[Deed]:
    page = _LOG_PAGES[user_id > 0]
    return [Deed(*row) for row in db.rows(page, user=user_id, before=before, most=most)]
