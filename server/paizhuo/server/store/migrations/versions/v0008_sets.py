"""Sets of rounds; each private room's host and its count of deals; an index of the house bots."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "sets",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("vote", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
    )
    op.create_table(
        "set_seats",
        sa.Column("set_id", sa.Integer, sa.ForeignKey("sets.id"), primary_key=True),
        sa.Column("position", sa.SmallInteger, primary_key=True),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id"), nullable=False),
        sa.Column("left_in", sa.Integer, nullable=False),
        sa.Column("unheard", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    for table, columns in (
        ("matches", "host dealt set_id round"),
        ("waiting_rooms", "host dealt set_id"),
    ):
        for name in columns.split():
            op.add_column(table, sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    for name, table, column, where in (
        ("set_seats_unheard", "set_seats", "user_id", sa.text("unheard")),
        ("matches_by_set", "matches", "set_id", sa.text("set_id > 0")),
        ("users_bots", "users", "id", sa.text("is_bot")),
    ):
        op.create_index(name, table, [column], sqlite_where=where, postgresql_where=where)
