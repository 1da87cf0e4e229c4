"""Whether a seat had hints or autoplay."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    assisted = sa.Column("assisted", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("match_seats", assisted)
