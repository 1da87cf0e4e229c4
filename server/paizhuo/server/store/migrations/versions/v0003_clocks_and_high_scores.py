"""The match's time at each action, and high scores."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column(
        "match_actions", sa.Column("time", sa.BigInteger, nullable=False, server_default="0")
    )
    op.create_table(
        "high_scores",
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("board", sa.Text, primary_key=True),
        sa.Column("score", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("high_scores_by_board", "high_scores", ["board", "score", "user_id"])
