"""Tells each player how their matches ended: at once, or else at their next hello.

A socket in a lift looks alive for a while, so an ending counts as missed until it has arrived.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import msgspec

from paizhuo.server.errors import StorageDownError
from paizhuo.server.rooms.commits import Commits
from paizhuo.server.rooms.presence import Player
from paizhuo.server.store import matches, sets, unheard
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.matches import Header, SeatRecord
from paizhuo.server.store.sets import SetRecord
from paizhuo.server.wire import pushes

_MOST_MISSED = 10  # at one hello


class Report(NamedTuple):
    """A match's reveal and its result, encoded."""

    match_id: int
    reveal: bytes
    result: bytes

    @classmethod
    def of(
        cls, header: Header, seats: list[SeatRecord], hands: Sequence[str], *, missed: bool = False
    ) -> "Report":
        results = [
            pushes.SeatResult(*(getattr(seat, n) for n in pushes.SeatResult.__struct_fields__))
            for seat in seats
        ]
        result = pushes.Result(header.id, header.rated, results, header.game, header.code, missed)
        reveal = pushes.Reveal(hands, header.id, missed)
        return cls(header.id, pushes.encode(reveal), pushes.encode(result))


class Missed(NamedTuple):
    reports: list[Report]
    sets: list[SetRecord]


class Endings:
    def __init__(self, database: Database, commits: Commits) -> None:
        self._database = database
        self._commits = commits

    def tell(self, player: Player, report: Report, *, seated: bool = True) -> None:
        player.peer.send(report.reveal)
        player.peer.send(report.result)
        if seated:
            player.peer.confirm(partial(self._commits.note_heard, player.user_id, report.match_id))

    def missed(self, player: Player) -> Missed:
        """A program that leaves a match expects no more of it, unless it has asked."""
        user_id, left_too = player.user_id, player.left_matches
        heard = self._commits.heard.get(user_id, ())
        try:
            reports, ended_sets = self._database.read(_missed, user_id, left_too, player.sets)
        except StorageDownError:  # they can wait for another hello, and a seat cannot
            return Missed([], [])
        heard += self._commits.heard.get(user_id, ())
        return Missed([report for report in reports if report.match_id not in heard], ended_sets)


def _missed(db: Connection, user_id: int, left_too: bool, sets_too: bool) -> Missed:
    reports = []
    for match_id, hands in unheard.newest(db, user_id, left_too, _MOST_MISSED):
        if header := matches.header(db, match_id):
            seats = matches.seats(db, header)
            reports.append(Report.of(header, seats, msgspec.json.decode(hands), missed=True))
    return Missed(reports, sets.unheard(db, user_id, left_too, _MOST_MISSED) if sets_too else [])
