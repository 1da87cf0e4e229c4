"""Each player's counts of matches, wins and losses, starting from the matches so far."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "tallies",
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("matches", "wins", "losses")),
        sqlite_with_rowid=False,
    )
    op.execute(
        """INSERT INTO tallies (user_id, game, matches, wins, losses)
        SELECT user_id, game, count(*),
            count(CASE WHEN seats.score > 0 THEN 1 END), count(CASE WHEN seats.score < 0 THEN 1 END)
        FROM match_seats AS seats
            JOIN matches ON matches.id = match_id JOIN users ON users.id = user_id
        WHERE seats.score IS NOT NULL AND NOT is_bot AND NOT deleted
        GROUP BY user_id, game"""
    )
