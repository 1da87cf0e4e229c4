"""Brings a database's schema up to date, or refuses it."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from paizhuo.server.errors import StartupError


def check_schema(connection: Connection, upgrade: bool) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option(
        "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
    )
    scripts = ScriptDirectory.from_config(config)
    known = {script.revision for script in scripts.walk_revisions()}
    found = set(MigrationContext.configure(connection).get_current_heads())
    if found - known:
        raise StartupError(
            f"its schema {', '.join(sorted(found))} comes from a newer release; upgrade paizhuo"
        )
    if not found and inspect(connection).get_table_names():
        raise StartupError("it holds another program's tables")
    if upgrade:
        command.upgrade(config, "head")
    elif found != set(scripts.get_heads()):
        raise StartupError("this release has never served it")
