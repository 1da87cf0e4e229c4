"""A room between matches: idlers lose their seats, and bots fill the empty ones."""

from math import inf

from paizhuo.server.players.profiles import Profile
from paizhuo.server.rooms.table import Table
from paizhuo.server.rooms.turn_clock import TurnClock

KEPT_SECONDS = 30  # a dropped player's seat
PRIVATE_KEPT_SECONDS = 600  # sending the invitation takes a phone's socket
READY_SECONDS = 30  # in a full public room, or one idler would hold up strangers for ever


class Waiting:
    def __init__(self, table: Table, bots: list[Profile], fill_seconds: float | None) -> None:
        self._table = table
        self._bots = bots
        self._fill_seconds = inf if fill_seconds is None else fill_seconds
        self._fill_at = inf
        self._kept_seconds = PRIVATE_KEPT_SECONDS if table.private else KEPT_SECONDS
        self.clock: TurnClock | None = None

    @property
    def all_ready(self) -> bool:
        return self._table.full and all(seat.ready for seat in self._table.humans())

    def make_way(self, now: float) -> None:
        """A friend who is here comes before one who has been gone for a while."""
        gone = [s for s in self._table.humans() if s.absent and now >= s.away_since + KEPT_SECONDS]
        if gone and self._table.full:
            self._table.unseat(min(gone, key=lambda seat: seat.away_since))

    def run_clocks(self, now: float) -> float:
        """Do what is due, and return when the next thing will be."""
        table = self._table
        if table.paused:
            self.clock, self._fill_at = None, inf
            return inf
        out_of_time = self.clock is not None and now >= self.clock.deadline
        for seat in table.humans():
            if seat.absent and now >= seat.away_since + self._kept_seconds:
                table.unseat(seat)
            elif out_of_time and not seat.ready:
                table.turn_out(seat, "not_ready")

        self._fill_at = min(self._fill_at, now + self._fill_seconds) if table.is_open else inf
        if now >= self._fill_at:
            table.add_bots(self._bots, table.seats.count(None))
            self._fill_at = inf

        if table.private or not table.full or self.all_ready:
            self.clock = None
        elif self.clock is None:
            self.clock = TurnClock(-1, now, now + READY_SECONDS)
        kept_until = (s.away_since + self._kept_seconds for s in table.humans() if s.absent)
        return min(self._fill_at, self.clock.deadline if self.clock else inf, *kept_until)
