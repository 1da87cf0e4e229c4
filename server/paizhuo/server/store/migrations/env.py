"""Alembic runs this, inside the transaction that `upgrade.py` was given."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
