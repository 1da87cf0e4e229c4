"""A room, which alone changes its own state. Whatever happens to it, `update` follows.

    IDLE --a change--> COMMITTING --stored--> IDLE
                           |                   ^
                         failed --> IN_DOUBT --+ read back

Requests wait in the inbox until it is idle, and it shows nothing that is not stored.
"""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from math import inf
from typing import Literal

from msgspec import Struct, json

from paizhuo.server import logs
from paizhuo.server.errors import MovingError, Reason, RefusedError, StorageDownError
from paizhuo.server.loop import Alarm
from paizhuo.server.rooms.chat import RecentChat
from paizhuo.server.rooms.commits import Commit, FencedError, Start
from paizhuo.server.rooms.endings import Report
from paizhuo.server.rooms.game_output import GameFaultError, encoded
from paizhuo.server.rooms.live_match import LiveMatch
from paizhuo.server.rooms.playing import Move, Pace, Playing
from paizhuo.server.rooms.presence import Player
from paizhuo.server.rooms.publisher import Publisher
from paizhuo.server.rooms.reloads import Reloaded
from paizhuo.server.rooms.seat_requests import SeatRequests
from paizhuo.server.rooms.table import SPECTATOR, Seat, Table
from paizhuo.server.rooms.terms import Terms
from paizhuo.server.rooms.venue import Venue
from paizhuo.server.rooms.waiting import Waiting
from paizhuo.server.store.bulk import to_json
from paizhuo.server.store.matches import Header, SeatRecord
from paizhuo.server.store.waiting_rooms import Roster
from paizhuo.server.wire import pushes
from paizhuo.server.wire.peer import CloseCode
from paizhuo.server.wire.requests import Act, Autoplay, Leave, Ready, SeatRequest

_RETRY_SECONDS = 1
_STALL_SECONDS = 0.25  # a commit that takes longer stops the clocks

Reply = Callable[[pushes.Ok | RefusedError], None]


class Storage(Enum):
    IDLE = auto()
    COMMITTING = auto()
    IN_DOUBT = auto()


IDLE, COMMITTING, IN_DOUBT = Storage


class _Asked(Struct, gc=False):
    seat: Seat
    request: SeatRequest
    reply: Reply | None
    """None for the server's own actions."""
    since: float

    def answer(self, outcome: pushes.Ok | RefusedError) -> None:
        if self.reply:
            self.reply(outcome)


class Room:
    def __init__(
        self, venue: Venue, code: str, terms: Terms, on_close: Callable[[str], None]
    ) -> None:
        self.code = code
        self.terms = terms
        self.rules = rules = terms.rules
        self.preset = terms.preset
        self.base = terms.base(venue.settings)
        self.table = Table(venue.places, code, rules.seat_count(terms.options), terms.private)
        self.publisher = Publisher(self.table, terms, venue.ticker)
        self.chat = RecentChat()
        self.playing: Playing | None = None
        self._waiting = Waiting(self.table, venue.house_bots, venue.settings.room_bot_fill)
        self._requests = SeatRequests(self.table, terms.tier)
        self._venue = venue
        self._roster: Roster | None = None  # as last handed to storage
        self._on_close = on_close
        self._closed = False
        self._storage = IDLE
        self._stepped = False  # whether the game has changed since it was last shown
        self._inbox: list[_Asked] = []
        self._in_flight: tuple[Commit, _Asked | None, float] | None = None
        self._retry_at = 0.0  # after storage has failed
        self._last_turn = 0  # turns count on through matches, so no late action fits the next one
        self._alarm = Alarm(venue.loop)

    def welcome_back(self, player: Player) -> None:
        self.table.seat_of(player.user_id).player, self.table.changed = player, True
        if self.playing:
            self._venue.reloads.hurry(self.playing.match.header.id)

    def drop(self, player: Player) -> None:
        seat = self.table.seat_of(player.user_id)
        seat.player, seat.away_since, self.table.changed = None, self._venue.loop.now(), True
        seat.ready = seat.ready and bool(self.playing)

    def resume(self, header: Header) -> None:
        """Take up a stored match, whose players have been seated."""
        self._play(LiveMatch(self.rules, header))
        self._storage = IN_DOUBT

    def reopen(self, roster: Roster) -> None:
        """Take up a stored room that was waiting."""
        self._roster, self._last_turn = roster, roster.last_turn

    def store_roster(self) -> None:
        if not self.playing and (roster := self._roster_at(self._last_turn)) != self._roster:
            self._roster = roster
            self._venue.rosters.put(self.code, roster)

    def make_way(self) -> None:
        if not self.playing:
            self._waiting.make_way(self._venue.loop.now())

    def forget(self, deleted: Mapping[int, str]) -> None:
        """It has the ids of deleted players, and what to call them."""
        self.chat.forget(deleted)
        for seat in self.table.taken():
            if seat.user_id in deleted:
                seat.name, self.table.changed = deleted[seat.user_id], True
                self.ask(seat, Leave(0), None)

    def ask(self, seat: Seat, request: SeatRequest, reply: Reply | None) -> None:
        """`reply` is called exactly once, before any push that the request causes."""
        asked = _Asked(seat, request, reply, self._venue.loop.now())
        if self._storage is IDLE and not self._inbox:
            self._take(asked, asked.since)
        else:
            self._inbox.append(asked)
        if self._storage is not COMMITTING:
            self.update()

    def update(self) -> None:
        """Show what has changed, take what is waiting or due, and sleep until the next."""
        try:
            while self._storage is IDLE and not self._closed:
                now = self._venue.loop.now()
                wake = self._look_at_match(self.playing, now) if self.playing else self._wait(now)
                if wake > now:
                    self._alarm.ring_by(wake, self.update)
                    return
            if self._storage is IN_DOUBT and self.playing:
                self._doubt(self.playing)
        except Exception as error:
            self._crash(error)

    def let_go(self) -> None:
        """Forget a room that goes on elsewhere. Its audience finds it by connecting again."""
        self._venue.rosters.pending.pop(self.code, None)
        self._refuse_all(MovingError())
        for _, player in self.table.audience():
            player.peer.close(CloseCode.GOING_AWAY)
        self._remove()

    def shut(self) -> None:
        """Close at the operator's word. A match is called off, at no cost to anyone."""
        if self.playing:
            self._venue.commits.call_off(self.playing.match.header)
        self._close("operator")

    def _roster_at(self, last_turn: int) -> Roster | None:
        if not self.table.private:
            return None
        players = {seat.position: seat.user_id for seat in self.table.taken() if not seat.left}
        options, tier = to_json(self.terms.options), self.terms.tier.name
        return Roster(self.rules.name, options, tier, last_turn, players)

    def _wait(self, now: float) -> float:
        """Like `_look_at_match`, do one thing and return `now`, or return when to look again."""
        wake = self._waiting.run_clocks(now)
        if not self.table.humans():
            self._close("empty")
            return now
        if self._waiting.all_ready:
            if now >= self._retry_at:
                self._start(now)
                return now
            wake = self._retry_at
        if self.table.changed:
            self.store_roster()
            self._venue.places.set_idle(self.code, not self.table.audience())
            self.publisher.set_waiting(self._last_turn, self.base)
        self.publisher.publish(self._waiting.clock, now)
        if self._inbox:
            self._take(self._inbox.pop(0), now)
            return now
        return wake

    def _look_at_match(self, playing: Playing, now: float) -> float:
        match, wake = playing.match, playing.run_clocks(now)
        if self.table.unstored:
            self._commit(Commit(match.header), None, now)
            return now
        if self._stepped or self.table.changed:
            self.publisher.set_playing(match)
            self._stepped = False
        self.publisher.publish(playing.clock, now)
        if self.table.paused:
            self.publisher.stop_ticking()
        if self._inbox:
            self._take(self._inbox.pop(0), now)
        elif now >= (alarm := match.alarm() if match.keeps_time else inf):
            match.pass_time(now)
            self._commit_steps(playing, None, now)
        elif isinstance(due := playing.next_move(now, self._thought), Move):
            self._take(_Asked(due.seat, _own_act(match.turn, due.action), None, now), now)
        else:
            return min(wake, alarm, due)
        return now

    def _thought(self, seat: Seat, turn: int, action: str | Exception) -> None:
        try:
            if not self._closed:
                self.ask(seat, _own_act(turn, action), None)
        except Exception as error:
            self._crash(error)

    def _take(self, asked: _Asked, now: float) -> None:
        answer: pushes.Ok | RefusedError | Commit | None
        match, by_player = self.playing.match if self.playing else None, asked.reply is not None
        try:
            answer = self._requests.carry_out(asked.seat, asked.request, match, by_player, now)
        except RefusedError as refusal:
            answer = refusal
            if not asked.reply and refusal.reason is Reason.ILLEGAL_ACTION:
                self._crash(refusal)  # the game refused its own suggestion
        except Exception as error:
            self._inbox.insert(0, asked)
            self._crash(error)
            return
        if isinstance(answer, Commit):
            if self._storage is IDLE:
                self._commit(answer, asked, now)
            else:  # a wish, which the next commit will carry
                asked.answer(pushes.Ok(asked.request.id))
        elif answer is not None:
            asked.answer(answer)
        if self.playing and self.playing.match.unstored:  # perhaps only steps of the game's clock
            self._commit_steps(self.playing, asked if answer is None else None, now)

    def _start(self, now: float) -> None:
        seats, (rules, options, tier, private) = self.table.taken(), self.terms
        chosen = private or any(seat.bot or seat.by_code for seat in seats)
        header = Header(
            game=rules.name,
            code=self.code,
            private=private,
            rated=not (chosen or rules.boards),
            options=to_json(options),
            setup=encoded(self._venue.dealer.new_setup(rules, options), rules.new_setup).decode(),
            first_turn=self._last_turn + 1,
            started_at=self._venue.loop.wall(),
            tier=tier.name,
            base=self.base,
        )
        match = LiveMatch(rules, header)
        if not match.to_act:
            raise GameFaultError(rules.to_act, "awaits nobody in a new match")
        self._play(match)
        self._roster = None
        self._venue.rosters.pending.pop(self.code, None)
        self.table.unstored = {seat.position for seat in seats if seat.autoplay}
        start = Start([s.user_id for s in seats], [s.user_id for s in seats if not s.bot], tier)
        self._commit(Commit(header, start=start), None, now)

    def _play(self, match: LiveMatch, grace_from: float = -inf) -> None:
        settings = self._venue.settings
        pace = Pace(self.terms.options["turn_seconds"], settings.bot_seconds, settings.away_seconds)
        threads, presence = self._venue.bot_threads, self._venue.presence
        self.playing = Playing(self.table, match, pace, threads, presence, grace_from)
        self._stepped = True

    def _commit_steps(self, playing: Playing, asked: _Asked | None, now: float) -> None:
        match = playing.match
        commit, match.unstored = Commit(match.header, match.unstored), []
        self._commit(commit, asked, now)
        try:
            if not match.to_act:
                commit.ending, commit.roster = playing.ending(now), self._roster_at(match.turn)
        except Exception as error:
            self._crash(error)

    def _commit(self, commit: Commit, asked: _Asked | None, now: float) -> None:
        if self.table.unstored:
            commit.wishes = self.table.take_wishes()
        self._storage, self._in_flight = COMMITTING, (commit, asked, now)
        self.publisher.stop_ticking()
        self._venue.commits.add(commit, self._committed)

    def _committed(self, commit: Commit) -> None:
        if not (self._in_flight and self.playing):  # it has closed meanwhile
            return
        (_, asked, began), now = self._in_flight, self._venue.loop.now()
        if commit.error:
            self._not_stored(commit, commit.error, asked, now)
            self.update()
            return
        self._storage, self._in_flight = IDLE, None
        if commit.steps:
            self._stepped = True
        if asked:
            asked.answer(pushes.Ok(asked.request.id))
        if now - began > _STALL_SECONDS:
            self.playing.stand_still(now - began)
        if commit.deserter is not None:
            self.table.desert(self.table.seat_at(commit.deserter))
        elif commit.settled:
            self._roster = commit.roster
            self._finish(self.playing.match, commit.settled)
        elif commit.unfit:
            self._turn_out(commit.unfit)
        self.update()
        if commit.steps:
            self._venue.metrics.count_steps(
                len(commit.steps), now - (asked.since if asked else began)
            )

    def _turn_out(self, unfit: Sequence[int]) -> None:
        self._stop_playing()
        for user_id in unfit:
            self.table.turn_out(self.table.seat_of(user_id), "coins")

    def _stop_playing(self) -> None:
        """For a match that has not started after all."""
        self._storage, self.playing = IDLE, None
        for seat in self.table.humans():
            seat.ready = not seat.absent
        self.store_roster()

    def _finish(self, match: LiveMatch, settled: list[SeatRecord]) -> None:
        self._venue.metrics.matches.labels(self.rules.name).inc()
        logs.info("match settled", match=match.header.id, game=self.rules.name)
        try:
            self.publisher.set_playing(match)
            self.publisher.publish(None, 0)
            report = Report.of(match.header, settled, json.decode(match.hands()))
        except Exception as error:
            self._crash(error)
            return
        for position, player in self.table.audience():
            self._venue.endings.tell(player, report, seated=position != SPECTATOR)
        self.playing, self._last_turn, self._requests.last_answers = None, match.turn, match.answers
        self.table.end_match(settled)

    def _not_stored(
        self, commit: Commit, error: Exception, asked: _Asked | None, now: float
    ) -> None:
        if not isinstance(error, StorageDownError | FencedError):  # trying again would not help
            self._crash(error)
            return
        self._storage, self._in_flight, self._retry_at = IN_DOUBT, None, now + _RETRY_SECONDS
        self.table.unstored.update(commit.wishes or ())
        if commit.start:
            self._venue.commits.call_off(commit.header)  # in case it was
            self._stop_playing()
        elif isinstance(error, FencedError):  # reading back will show what to answer
            self._inbox[:0], self._retry_at = [asked] if asked else [], now
        elif asked:  # autoplay holds from now, and is stored when it can be
            asked.answer(pushes.Ok(asked.request.id) if type(asked.request) is Autoplay else error)

    def _doubt(self, playing: Playing) -> None:
        now = self._venue.loop.now()
        if self.table.changed:
            self.publisher.publish(playing.clock, now)
            self.publisher.stop_ticking()
        if self._retry_at == inf:  # it is being read back
            return
        if now >= self._retry_at or self._inbox:
            self._retry_at = inf
            self._venue.reloads.add(self.rules, playing.match.header, self._reloaded)
        else:
            self._alarm.ring_by(self._retry_at, self.update)

    def _reloaded(self, outcome: Reloaded | Exception) -> None:
        now = self._venue.loop.now()
        if isinstance(outcome, Reloaded):  # the turn starts again, so that nobody loses time
            self._storage, self._retry_at = IDLE, now
            self._play(outcome.match, grace_from=now)
            if outcome.settled:
                self._finish(outcome.match, outcome.settled)
        elif isinstance(outcome, StorageDownError):
            self._retry_at = now + _RETRY_SECONDS
            waiting, self._inbox = self._inbox, []
            for asked in waiting:
                if isinstance(asked.request, Autoplay | Ready):  # they need not wait for it
                    self._take(asked, now)
                else:
                    asked.answer(outcome)
        elif isinstance(outcome, FencedError):
            logs.info("match lost to another node", room=self.code)
            self.let_go()
        else:
            self._crash(outcome)
        self.update()

    def _crash(self, error: Exception) -> None:
        if not self._closed:
            logs.failure("room failed", error, game=self.rules.name)
            if self.playing:
                self._venue.commits.call_off(self.playing.match.header)
            self._refuse_all(
                RefusedError(Reason.INTERNAL, "the game failed, and its room is closed")
            )
            self._close("game_failed")

    def _close(self, reason: Literal["empty", "game_failed", "operator"]) -> None:
        self._refuse_all(RefusedError(Reason.NOT_IN_ROOM, "you have no seat"))
        self.publisher.broadcast(pushes.Closed(self.code, reason))
        if self.table.private:
            self._venue.rosters.put(self.code, None)
        self._remove()

    def _refuse_all(self, refusal: RefusedError) -> None:
        if self._in_flight:
            (commit, asked, _), self._in_flight = self._in_flight, None
            commit.cancelled = True
            self._inbox[:0] = [asked] if asked else []
        while self._inbox:
            self._inbox.pop(0).answer(refusal)

    def _remove(self) -> None:
        if self.playing:
            self._venue.reloads.cancel(self.playing.match.header.id)
        self._closed, self.playing = True, None
        self._alarm.cancel()
        self.table.clear()
        self._on_close(self.code)


def _own_act(turn: int, action: object) -> Act:
    if isinstance(action, str):
        return Act(0, turn, action)
    raise action if isinstance(action, Exception) else TypeError("an action is a str")
