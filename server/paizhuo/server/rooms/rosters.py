"""Stores private rooms between their matches, so that a code sent to friends stays good."""

from paizhuo.server.loop import Loop
from paizhuo.server.store import nodes, waiting_rooms
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.later import Later
from paizhuo.server.store.waiting_rooms import Roster

Rosters = Later[str, Roster | None]
"""By code. None is a room that has closed."""


def rosters_in(database: Database, loop: Loop) -> Rosters:
    # Urgent, as commits are, so that none lands after the commit that starts its room's match.
    return Later(loop, lambda some: database.write(_store, database.identity, some, urgent=True))


def _store(db: Connection, node: str, rosters: dict[str, Roster | None]) -> None:
    if nodes.beat(db, node):  # or else they have gone on elsewhere
        waiting_rooms.replace(db, node, rosters)
