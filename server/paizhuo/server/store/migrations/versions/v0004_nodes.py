"""Nodes, which of them owns each running match, and indexes that keep ties cheap."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "nodes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("beats", sa.BigInteger, nullable=False),
    )
    op.add_column("matches", sa.Column("node", sa.Text, nullable=False, server_default=""))
    _partial_index("matches_running_by_node", "matches", "node", "ended_at IS NULL")
    _partial_index("matches_running_by_code", "matches", "code", "ended_at IS NULL")
    op.drop_index("matches_running", "matches")
    _partial_index("match_seats_unsettled", "match_seats", "user_id", "score IS NULL")

    op.drop_index("users_by_coins", "users")
    op.create_index("users_by_coins", "users", ["coins", "id"])
    op.drop_index("ratings_by_game", "ratings")
    op.create_index("ratings_by_game", "ratings", ["game", "rating", "user_id"])


def _partial_index(name: str, table: str, column: str, where: str) -> None:
    condition = sa.text(where)
    op.create_index(name, table, [column], sqlite_where=condition, postgresql_where=condition)
