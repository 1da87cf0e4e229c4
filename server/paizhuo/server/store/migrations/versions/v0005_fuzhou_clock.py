"""When the Fuzhou tables' clock last ran."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table("fuzhou_clock", sa.Column("running_at", sa.Double))
    op.execute("INSERT INTO fuzhou_clock VALUES (NULL)")
