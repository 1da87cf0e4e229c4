"""Saves, grants' keys, mail and the runs of hooks; bans, mutes, blocks, reports and their log."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    _extending()
    _moderating()


def _extending() -> None:
    op.add_column("users", _required("save_floor", sa.BigInteger, server_default="0"))
    op.create_table(
        "saves",
        _user("user_id", primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        _required("version", sa.BigInteger),
        _required("size", sa.Integer),
        _required("value", sa.Text),
    )
    op.create_table(
        "grant_keys",
        _user("user_id", primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "mail",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        _user("user_id"),
        _required("at", sa.Double),
        _required("kind", sa.Text),
        _required("data", sa.Text),
        sqlite_autoincrement=True,
    )
    op.create_index("mail_by_user", "mail", ["user_id", "id"])
    op.create_table(
        "hook_runs",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        _required("hook", sa.Text),
        _required("user_id", sa.Integer),
        _required("event", sa.Text),
        _required("node", sa.Text),
        _required("failures", sa.Integer),
        _required("due_at", sa.Double),
        sqlite_autoincrement=True,
    )
    op.create_index("hook_runs_due", "hook_runs", ["hook", "due_at"])


def _moderating() -> None:
    for until, reason in (("banned_until", "ban_reason"), ("muted_until", "mute_reason")):
        op.add_column("users", _required(until, sa.Double, server_default="0"))
        op.add_column("users", _required(reason, sa.Text, server_default=""))
    op.create_table(
        "blocks",
        _user("user_id", primary_key=True),
        _user("blocked_id", primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "reports",
        sa.Column("id", sa.Integer, primary_key=True),
        _required("at", sa.Double),
        _user("reporter_id"),
        _user("user_id"),
        _required("name", sa.Text),
        _required("reason", sa.Text),
        _required("match_id", sa.Integer),
        _required("chat", sa.Text),
        sa.Column("resolution", sa.Text),
    )
    op.create_index("reports_by_user", "reports", ["user_id", "id"])
    op.create_index("reports_by_reporter", "reports", ["reporter_id"])
    is_open = sa.text("resolution IS NULL")
    op.create_index(
        "reports_open", "reports", ["id"], sqlite_where=is_open, postgresql_where=is_open
    )
    op.create_table(
        "admin_log",
        sa.Column("id", sa.Integer, primary_key=True),
        _required("at", sa.Double),
        _required("address", sa.Text),
        _required("action", sa.Text),
        _required("user_id", sa.Integer),
        _required("detail", sa.Text),
    )
    op.create_index("admin_log_by_user", "admin_log", ["user_id", "id"])


def _required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def _user(name: str, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, sa.Integer, sa.ForeignKey("users.id"), nullable=False, **options)
