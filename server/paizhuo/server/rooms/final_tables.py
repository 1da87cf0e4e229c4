"""Tells each player how their sets ended: at once, or else at their next hello."""

from functools import partial
from typing import NamedTuple

from paizhuo.server.loop import Loop
from paizhuo.server.rooms.presence import Player, Presence
from paizhuo.server.store import matches, nodes, sets, waiting_rooms
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.later import Later
from paizhuo.server.store.sets import Reason, SetChange, SetRecord
from paizhuo.server.wire import pushes


class _Halt(NamedTuple):
    reason: Reason
    watchers: list[Player]


class FinalTables:
    def __init__(self, database: Database, loop: Loop, presence: Presence) -> None:
        self._database = database
        self._loop = loop
        self._presence = presence
        self._halts: Later[int, _Halt] = Later(loop, self._store_halts)
        self._heard: Later[tuple[int, int], None] = Later(
            loop, lambda heard: database.write(sets.mark_heard, list(heard))
        )

    def announce(self, record: SetRecord, watchers: list[Player]) -> None:
        """Tell of an ending that is stored."""
        if not record.has_final_table:
            return
        for seat in record.seats:
            player = self._presence.players.get(seat.user_id)
            if seat.left_in or not (player and player.sets):
                continue
            if player.lines_heard is None:  # its hello has yet to be answered
                player.final_tables = (*player.final_tables, record)
            else:
                self._tell(player, record, missed=False)
        for watcher in watchers:
            if watcher.sets:
                watcher.peer.send(pushes.encode(final_table(record)))

    def catch_up(self, player: Player, unheard: list[SetRecord]) -> None:
        """`unheard` is what storage held during the player's hello."""
        missed, player.final_tables = {r.id: r for r in (*unheard, *player.final_tables)}, ()
        for record in missed.values():
            if (record.id, player.user_id) not in self._heard.pending:
                self._tell(player, record, missed=True)

    def halt(self, set_id: int, reason: Reason, watchers: list[Player]) -> None:
        """End a set whose room could not wait for storage, and announce it once that is stored."""
        self._halts.put(set_id, _Halt(reason, watchers))

    def flush(self) -> None:
        self._halts.flush()
        self._heard.flush()

    def _tell(self, player: Player, record: SetRecord, *, missed: bool) -> None:
        player.peer.send(pushes.encode(final_table(record, missed=missed)))
        player.peer.confirm(partial(self._heard.put, (record.id, player.user_id), None))

    def _store_halts(self, halts: dict[int, _Halt]) -> None:
        changes = [SetChange(set_id, ending=halt.reason) for set_id, halt in halts.items()]
        node, now = self._database.identity, self._loop.wall()
        for record in self._database.write(_halt, node, changes, now, urgent=True):
            self.announce(record, halts[record.id].watchers)


def final_table(record: SetRecord, *, missed: bool = False) -> pushes.SetResult:
    """Equal totals share a place, and the next place is skipped."""
    assert record.reason
    totals = sorted((seat.total for seat in record.seats), reverse=True)
    seats = [
        pushes.Standing(s.user_id, s.name, s.total, totals.index(s.total) + 1, s.left_in > 0)
        for s in record.seats
    ]
    return pushes.SetResult(
        record.id,
        record.game,
        record.code,
        record.rounds,
        record.reason,
        seats,
        record.match_ids,
        missed,
    )


def _halt(db: Connection, node: str, changes: list[SetChange], now: float) -> list[SetRecord]:
    if not nodes.beat(db, node):  # they have gone on elsewhere
        return []
    records = [sets.update_to(db, c, now) for c in changes if _is_ours(db, node, c.set_id)]
    waiting_rooms.replace(db, node, {record.code: None for record in records})
    return records


def _is_ours(db: Connection, node: str, set_id: int) -> bool:
    """Another node may have taken it while we were without a lease."""
    if not (record := sets.find(db, set_id)):
        return False
    code, games = record.code, [record.game]
    held = matches.running_in_room(db, code) or waiting_rooms.with_code(db, code, games)
    return held is None or held.node == node
