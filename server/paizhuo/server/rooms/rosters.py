"""Stores private rooms between their matches, so that a code sent to friends stays good."""

from paizhuo.server.loop import Loop
from paizhuo.server.rooms.table import Table
from paizhuo.server.rooms.terms import Terms
from paizhuo.server.store import nodes, waiting_rooms
from paizhuo.server.store.bulk import to_json
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.later import Later
from paizhuo.server.store.waiting_rooms import Roster

Rosters = Later[str, Roster | None]
"""By code. None is a room that has closed."""


class RoomRoster:
    """What one room carries from match to match, and keeps stored between them if it is private."""

    def __init__(self, rosters: Rosters, table: Table, terms: Terms) -> None:
        self.last_turn = 0  # turns count on through matches, so no late action fits the next one
        self.dealt = 0
        self.stored: Roster | None = None  # as last handed to storage
        self._rosters = rosters
        self._table = table
        self._terms = terms

    def restore(self, roster: Roster) -> None:
        self.stored, self.last_turn, self.dealt = roster, roster.last_turn, roster.dealt
        self._table.host_id = roster.host

    def at(self, last_turn: int, dealt: int, set_id: int) -> Roster | None:
        table, terms = self._table, self._terms
        if not table.private:
            return None
        players = {seat.position: seat.user_id for seat in table.taken() if not seat.left}
        fixed = terms.rules.name, to_json(terms.options), terms.tier.name
        return Roster(*fixed, last_turn, table.host_id, dealt, set_id, players)

    def store(self, set_id: int) -> None:
        if (roster := self.at(self.last_turn, self.dealt, set_id)) != self.stored:
            self.stored = roster
            self._rosters.put(self._table.code, roster)

    def withdraw(self) -> None:
        """A match, or another node, stands for the room from now on."""
        self.stored = None
        self._rosters.pending.pop(self._table.code, None)


def rosters_in(database: Database, loop: Loop) -> Rosters:
    # Urgent, as commits are, so that none lands after the commit that starts its room's match.
    return Later(loop, lambda some: database.write(_store, database.identity, some, urgent=True))


def _store(db: Connection, node: str, rosters: dict[str, Roster | None]) -> None:
    if nodes.beat(db, node):  # or else they have gone on elsewhere
        waiting_rooms.replace(db, node, rosters)
