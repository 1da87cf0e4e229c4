"""A set between its rounds. Seats are fixed, so whoever is not ready is in time dealt in anyway."""

from math import inf

from paizhuo.server.rooms.table import Table
from paizhuo.server.rooms.turn_clock import TurnClock

PATIENCE_SECONDS = 120


class Interval:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._waited_since = inf  # by someone who is ready
        self.all_ready = False
        """Or they have been waited for long enough."""
        self.clock: TurnClock | None = None

    def run_clocks(self, now: float) -> float:
        """Return when the next round starts by itself. It never does while nobody is ready."""
        people = self._table.humans()
        late = [seat for seat in people if not seat.ready]
        if len(late) == len(people) or (late and self._table.paused):
            self.all_ready, self.clock, self._waited_since = False, None, inf
            return inf
        since = self._waited_since = min(self._waited_since, now)
        # Whoever was away already is not waited for afresh in every round.
        waits = (min(since, seat.away_since) if seat.absent else since for seat in late)
        starts = max(waits, default=-inf) + PATIENCE_SECONDS
        self.all_ready = now >= starts
        self.clock = None if self.all_ready else TurnClock(-1, since, starts)
        return starts
