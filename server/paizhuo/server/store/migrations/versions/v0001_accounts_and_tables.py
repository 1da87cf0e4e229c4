"""Accounts, house bots and Fuzhou tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

HOUSE_BOTS = ("bot-plum", "bot-orchid", "bot-bamboo", "bot-lotus", "bot-pine")


def upgrade() -> None:
    users = op.create_table(
        "users",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("password_hash", sa.Text),
        sa.Column("student_number", sa.Text),
        sa.Column("is_bot", sa.Boolean, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
    )
    op.create_index("users_by_name", "users", ["name"], unique=True)
    op.create_index("users_by_student_number", "users", ["student_number"], unique=True)
    op.bulk_insert(users, [{"name": name, "is_bot": True, "score": 0} for name in HOUSE_BOTS])

    op.create_table(
        "tokens",
        sa.Column("digest", sa.LargeBinary, primary_key=True),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id"), nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_index("tokens_by_expiry", "tokens", ["expires_at"])

    op.create_table(
        "fuzhou_tables",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("deck", sa.LargeBinary, nullable=False),
        sa.Column("opened_at", sa.Double, nullable=False),
        sa.Column("seats_taken", sa.SmallInteger, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("settled_at", sa.Double),
    )
    _partial_index("fuzhou_tables_with_room", "fuzhou_tables", "id", "seats_taken < 4")
    _partial_index("fuzhou_tables_due", "fuzhou_tables", "due_at", "due_at IS NOT NULL")

    op.create_table(
        "fuzhou_seats",
        sa.Column("table_id", sa.Integer, sa.ForeignKey("fuzhou_tables.id"), primary_key=True),
        sa.Column("position", sa.SmallInteger, primary_key=True),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id"), nullable=False),
        sa.Column("deadline", sa.Double, nullable=False),
        sa.Column("split", sa.LargeBinary),
        sa.Column("score", sa.Integer),
        sqlite_with_rowid=False,
    )
    op.create_index("fuzhou_seats_by_user", "fuzhou_seats", ["user_id", "table_id"], unique=True)
    _partial_index("fuzhou_seats_unsettled", "fuzhou_seats", "user_id", "score IS NULL")


def _partial_index(name: str, table: str, column: str, where: str) -> None:
    condition = sa.text(where)
    op.create_index(name, table, [column], sqlite_where=condition, postgresql_where=condition)
