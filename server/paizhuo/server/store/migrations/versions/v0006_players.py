"""Identities, the ledger, stakes and tiers, endings that were missed, and waiting rooms."""

import time
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_A_THOUSAND_YEARS = 1000 * 365 * 24 * 3600


def upgrade() -> None:
    _accounts()
    _coins()
    _rooms()


def _accounts() -> None:
    for column in ("shape", "small_shape"):
        op.add_column("users", sa.Column(column, sa.Text))
        op.create_index(f"users_by_{column}", "users", [column])
    op.add_column("users", _filled("deleted", sa.Boolean, sa.false()))
    op.add_column("users", sa.Column("revision", sa.BigInteger))
    _partial_index("users_by_revision", "users", ["revision"], "revision IS NOT NULL")

    op.add_column("tokens", sa.Column("device", sa.Text))
    op.create_index("tokens_by_user", "tokens", ["user_id"])
    op.execute(
        f"UPDATE tokens SET expires_at = expires_at + {_A_THOUSAND_YEARS} "
        "WHERE user_id IN (SELECT id FROM users WHERE password_hash IS NULL)"
    )

    op.create_table(
        "identities",
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("provider", sa.Text, nullable=False),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id"), nullable=False),
        sa.Column("kept", sa.Text, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False),
    )
    op.create_index("identities_by_user", "identities", ["user_id"])


def _coins() -> None:
    op.create_table(
        "ledger",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id"), nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("amount", sa.Integer, nullable=False),
        sa.Column("balance", sa.Integer),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("match_id", sa.Integer),
    )
    # Earlier matches made and destroyed coins, so the books open with the balances as they are.
    op.execute(
        "INSERT INTO ledger (user_id, at, amount, balance, reason) "
        f"SELECT id, {time.time()}, coins, coins, 'start' FROM users WHERE NOT is_bot ORDER BY id"
    )
    op.create_index("ledger_by_user", "ledger", ["user_id", "id"])
    _partial_index("ledger_reliefs", "ledger", ["user_id", "at"], "reason = 'relief'")

    op.add_column("matches", _filled("tier", sa.Text, ""))
    op.add_column("matches", _filled("base", sa.Integer, "10"))
    op.execute("UPDATE matches SET base = 0 WHERE game IN ('drop2048', 'disks')")
    op.add_column("match_seats", _filled("fine", sa.Integer, "0"))
    op.add_column("match_seats", _filled("reason", sa.Text, ""))
    op.add_column("match_seats", _filled("stake", sa.Integer, "0"))
    op.execute(
        "UPDATE match_seats SET stake = (SELECT coins FROM users WHERE id = match_seats.user_id) "
        "WHERE score IS NULL"
    )

    op.create_table(
        "meetings",
        sa.Column("lower_id", sa.Integer, primary_key=True),
        sa.Column("higher_id", sa.Integer, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("times", sa.Integer, nullable=False),
        sa.Column("last_at", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )


def _rooms() -> None:
    op.add_column("match_seats", _filled("autoplay", sa.Boolean, sa.false()))
    op.add_column("match_seats", _filled("draft", sa.Text, ""))
    op.add_column("match_seats", _filled("draft_turn", sa.Integer, "0"))
    op.create_table(
        "unheard_endings",
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("match_id", sa.Integer, sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("hands", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "waiting_rooms",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("node", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("tier", sa.Text, nullable=False),
        sa.Column("last_turn", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("waiting_rooms_by_node", "waiting_rooms", ["node"])
    room = sa.ForeignKey("waiting_rooms.code", ondelete="CASCADE")
    op.create_table(
        "waiting_seats",
        sa.Column("code", sa.Text, room, primary_key=True),
        sa.Column("position", sa.SmallInteger, primary_key=True),
        sa.Column("user_id", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("waiting_seats_by_user", "waiting_seats", ["user_id"])


def _filled(name: str, kind: Any, default: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


def _partial_index(name: str, table: str, columns: list[str], where: str) -> None:
    condition = sa.text(where)
    op.create_index(name, table, columns, sqlite_where=condition, postgresql_where=condition)
