"""A private room's sets of rounds, one after another.

    not begun --the first deal--> running --the last round--> not begun
                                     |
                                     +--dissolved, or abandoned--> the room closes

It changes nothing that is stored. It names a change, which its room commits, and then it follows
the record that storage gives back.
"""

from math import inf

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.games import SetPlan
from paizhuo.server.loop import Loop
from paizhuo.server.rooms import votes
from paizhuo.server.rooms.interval import Interval
from paizhuo.server.rooms.presence import GRACE_SECONDS, Presence
from paizhuo.server.rooms.table import Seat, Table
from paizhuo.server.rooms.turn_clock import TurnClock
from paizhuo.server.rooms.waiting import PRIVATE_KEPT_SECONDS
from paizhuo.server.store.sets import NOBODY, SetChange, SetRecord, Vote
from paizhuo.server.wire import pushes
from paizhuo.server.wire.peer import CloseCode

_NO_VOTE = Vote()


class RoundSet:
    def __init__(self, plan: SetPlan, table: Table, loop: Loop, presence: Presence) -> None:
        self.plan = plan
        self.interval = Interval(table)
        self.id = 0
        """Of the set that is running. After a restart it is known before its record is."""
        self._record: SetRecord | None = None
        self._table = table
        self._loop = loop
        self._presence = presence
        self._vote = _NO_VOTE
        self._vote_until = -inf  # by the loop's clock
        self._grace_ends = -inf

    @property
    def round(self) -> int:
        """The one that is being played, or is next."""
        return len(self._record.match_ids) + 1 if self._record else 1

    def gone(self) -> list[int]:
        """List the players who had left before this round was dealt."""
        seats = self._record.seats if self._record else ()
        return [seat.user_id for seat in seats if 0 < seat.left_in < self.round]

    def follow(self, record: SetRecord) -> None:
        table, running = self._table, not record.reason
        self.id, self._record = (record.id, record) if running else (0, None)
        self._vote, table.changed = record.vote if running else _NO_VOTE, True
        # Another node's clock may have been ahead of ours.
        seconds = min(self._vote.until - self._loop.wall(), votes.VOTE_SECONDS)
        self._vote_until = self._loop.now() + seconds
        for seat in table.taken():
            if record.seats[seat.position].left_in and not seat.left:
                if seat.player:  # who was told that leaving had failed
                    seat.player.peer.close(CloseCode.GOING_AWAY)
                table.desert(seat)
        if not running:
            table.free_left_seats()

    def excuse(self, now: float) -> None:
        """Nobody could vote for a while, so their silence is not yet a yes."""
        self._grace_ends = now + GRACE_SECONDS

    def leaving(self, seat: Seat, *, playing: bool) -> SetChange:
        return SetChange(self.id, leaver=seat.position, left_in=self.round - (not playing))

    def proposal(self, seat: Seat, meant: int) -> SetChange | None:
        """Return None if the room may close at once."""
        if meant not in (0, self.id):
            raise RefusedError(Code.CANNOT_DISSOLVE, f"set {meant} has ended", reason="set_ended")
        if self.id:
            return SetChange(self.id, votes.proposed(self._vote, seat.position, self._loop.wall()))
        if seat.user_id != self._table.host_id:
            raise RefusedError(
                Code.CANNOT_DISSOLVE,
                "until the first deal, only the host may",
                reason="host_only",
            )
        return None

    def ballot(self, seat: Seat, agrees: bool) -> SetChange:
        now = self._loop.wall()
        return SetChange(self.id, votes.answered(self._vote, seat.position, agrees, now))

    def next_change(self, now: float, *, playing: bool) -> SetChange | float:
        """Return a change that is due without any request, or else when one may be."""
        if not self._record:
            return inf
        table, people = self._table, self._table.humans()
        for seat in table.taken():  # one that was given up while no node held the room
            if seat.left and not self._record.seats[seat.position].left_in:
                return self.leaving(seat, playing=playing)
        passes = abandoned = inf
        if votes.is_running(self._vote):
            unanimous = votes.is_unanimous(self._vote, (seat.position for seat in people))
            passes = now if unanimous else inf if table.paused else self._vote_ends()
        if not (playing or people):
            abandoned = now
        elif not (playing or table.paused) and all(seat.absent for seat in people):
            abandoned = max(seat.away_since for seat in people) + PRIVATE_KEPT_SECONDS
        if now >= min(passes, abandoned):
            return SetChange(self.id, ending="dissolved" if now >= passes else "abandoned")
        return min(passes, abandoned)

    def shown(self) -> pushes.SetState:
        table, vote, running = self._table, self._vote, votes.is_running(self._vote)
        until = self._vote_ends() if running else self._vote_until
        now = self._loop.now()
        seconds = TurnClock(-1, now, max(now, until)).seconds_left(now)
        implied = [seat.position for seat in table.taken() if running and (seat.bot or seat.left)]
        totals = [seat.total for seat in self._record.seats] if self._record else None
        return pushes.SetState(
            code=table.code,
            set=self.id,
            rounds=self.plan.rounds,
            round=self.round,
            totals=totals or [0] * len(table.seats),
            host=table.host_position(otherwise=NOBODY),
            dissolvable=self.plan.dissolvable,
            proposer=vote.proposer,
            agreed=sorted({*vote.agreed, *implied}),
            refuser=vote.refuser if seconds else NOBODY,
            vote_seconds=seconds,
        )

    def _vote_ends(self) -> float:
        self._grace_ends = self._presence.extended(self._grace_ends)
        return max(self._vote_until, self._grace_ends)
