"""Coins, ratings, and the matches of live rooms."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("users", sa.Column("coins", sa.Integer, nullable=False, server_default="1000"))
    op.create_index("users_by_coins", "users", ["coins"])

    op.create_table(
        "ratings",
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("rating", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ratings_by_game", "ratings", ["game", "rating"])

    op.create_table(
        "matches",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("private", sa.Boolean, nullable=False),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("setup", sa.JSON, nullable=False),
        sa.Column("first_turn", sa.Integer, nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
    )
    running = sa.text("ended_at IS NULL")
    op.create_index(
        "matches_running", "matches", ["id"], sqlite_where=running, postgresql_where=running
    )

    op.create_table(
        "match_seats",
        sa.Column("match_id", sa.Integer, sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("position", sa.SmallInteger, primary_key=True),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id"), nullable=False),
        sa.Column("deserted", sa.Boolean, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("coins", sa.Integer),
        sa.Column("rating", sa.Integer),
        sqlite_with_rowid=False,
    )
    op.create_index("match_seats_by_user", "match_seats", ["user_id", "match_id"], unique=True)

    op.create_table(
        "match_actions",
        sa.Column("match_id", sa.Integer, sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.SmallInteger, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
