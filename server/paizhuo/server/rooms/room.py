"""A room, which alone changes its own state. Whatever happens to it, `update` follows.

    IDLE --a change--> COMMITTING --stored--> IDLE
                           |                   ^
                         failed --> IN_DOUBT --+ read back

Requests wait in the inbox until it is idle, and it shows nothing that is not stored.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from math import inf
from typing import Literal

from msgspec import Struct, json

from paizhuo.server import logs
from paizhuo.server.errors import Code, MovingError, RefusedError, StorageDownError
from paizhuo.server.loop import Alarm
from paizhuo.server.rooms.chat import RecentChat
from paizhuo.server.rooms.commits import Commit, FencedError
from paizhuo.server.rooms.endings import Report
from paizhuo.server.rooms.game_output import GameFaultError
from paizhuo.server.rooms.live_match import LiveMatch
from paizhuo.server.rooms.opening import opening
from paizhuo.server.rooms.playing import Move, Playing
from paizhuo.server.rooms.presence import Player
from paizhuo.server.rooms.publisher import Publisher
from paizhuo.server.rooms.reloads import Reloaded, Source
from paizhuo.server.rooms.rosters import RoomRoster
from paizhuo.server.rooms.round_set import RoundSet
from paizhuo.server.rooms.seat_requests import Closing, SeatRequests
from paizhuo.server.rooms.table import SPECTATOR, Seat, Table
from paizhuo.server.rooms.terms import Terms
from paizhuo.server.rooms.venue import Venue
from paizhuo.server.rooms.waiting import Waiting
from paizhuo.server.store.matches import Header, SeatRecord
from paizhuo.server.store.sets import SetChange, SetRecord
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
        self._set: RoundSet | None = None
        if plan := terms.set_plan:
            self._set = RoundSet(plan, self.table, venue.loop, venue.presence)
            self.publisher.set_state = self._set.shown
        bots = venue.house_bots.profiles
        self._waiting = Waiting(self.table, bots, venue.settings.room_bot_fill)
        self._requests = SeatRequests(self.table, terms.tier, self._set, bots)
        self._venue = venue
        self._roster = RoomRoster(venue.rosters, self.table, terms)
        self._on_close = on_close
        self._closed = False
        self._storage = IDLE
        self._stepped = False  # whether the game has changed since it was last shown
        self._inbox: list[_Asked] = []
        self._in_flight: tuple[Commit, _Asked | None, float] | None = None
        self._retry_at = 0.0  # after storage has failed
        self._alarm = Alarm(venue.loop)

    @property
    def set_id(self) -> int:
        """Of the set that is running, or 0."""
        return self._set.id if self._set else 0

    @property
    def under_way(self) -> bool:
        """Then its seats are fixed."""
        return bool(self.playing or self.set_id)

    def welcome_back(self, player: Player) -> None:
        self.table.seat_of(player.user_id).player, self.table.changed = player, True
        self._venue.reloads.hurry(self.code)

    def drop(self, player: Player) -> None:
        seat = self.table.seat_of(player.user_id)
        seat.player, seat.away_since, self.table.changed = None, self._venue.loop.now(), True
        seat.ready = seat.ready and bool(self.playing)

    def resume(self, header: Header) -> None:
        """Take up a stored match, whose players have been seated."""
        self._play(LiveMatch(self.rules, header))
        self.table.host_id = header.host
        self._take_up(header.set_id)

    def reopen(self, roster: Roster) -> None:
        """Take up a stored room that was waiting, perhaps between a set's rounds."""
        self._roster.restore(roster)
        if roster.set_id:
            self._take_up(roster.set_id)

    def store_roster(self) -> None:
        if not self.playing:
            self._roster.store(self.set_id)

    def make_way(self) -> None:
        if not self.under_way:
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
            if self._storage is IN_DOUBT and not self._closed:
                self._doubt()
        except Exception as error:
            self._crash(error)

    def let_go(self) -> None:
        """Forget a room that goes on elsewhere. Its audience finds it by connecting again."""
        self._roster.withdraw()
        self._refuse_all(MovingError())
        for _, player in self.table.audience():
            player.peer.close(CloseCode.GOING_AWAY)
        self._remove()

    def shut(self) -> None:
        """Close at the operator's word. A match is called off, at no cost to anyone."""
        self._halt("operator")

    def _take_up(self, set_id: int) -> None:
        if self._set:
            self._set.id = set_id
        elif set_id:
            raise ValueError("the stored options no longer describe a set")
        self._storage = IN_DOUBT

    def _wait(self, now: float) -> float:
        """Like `_look_at_match`, do one thing and return `now`, or return when to look again."""
        if (set_wake := self._look_at_set(None, now)) <= now:
            return now
        waiting = self._set.interval if self._set and self._set.id else self._waiting
        wake = waiting.run_clocks(now)
        if not (self.table.humans() or self.set_id):
            self._close("empty")
            return now
        if waiting.all_ready:
            if now >= self._retry_at:
                self._start(now)
                return now
            wake = self._retry_at
        if self.table.changed:
            self.store_roster()
            self._venue.places.set_idle(self.code, not self.table.audience())
            self.publisher.set_waiting(self._roster.last_turn, self.base)
        self.publisher.publish(waiting.clock, now)
        if self._inbox:
            self._take(self._inbox.pop(0), now)
            return now
        return min(wake, set_wake)

    def _look_at_set(self, header: Header | None, now: float) -> float:
        if not self._set or self._inbox:  # a no that came in time must be heard first
            return inf
        due = self._set.next_change(now, playing=header is not None)
        if isinstance(due, SetChange):
            self._commit(Commit(header, set_change=due), None, now)
            return now
        return due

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
        if self._set and (wake := min(wake, self._look_at_set(match.header, now))) <= now:
            return now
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
            if not asked.reply and refusal.kind is Code.ILLEGAL_ACTION:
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
            if isinstance(answer, Closing):
                self._halt("dissolved")
        if self.playing and self.playing.match.unstored:  # perhaps only steps of the game's clock
            self._commit_steps(self.playing, asked if answer is None else None, now)

    def _start(self, now: float) -> None:
        header, start = opening(self._venue, self.terms, self.table, self._roster, self._set)
        match = LiveMatch(self.rules, header)
        if not match.to_act:
            raise GameFaultError(self.rules.to_act, "awaits nobody in a new match")
        self._play(match)
        self._roster.withdraw()
        self.table.unstored = {seat.position for seat in self.table.taken() if seat.autoplay}
        self._commit(Commit(header, start=start), None, now)

    def _play(self, match: LiveMatch, grace_from: float = -inf) -> None:
        pace = self.terms.pace(self._venue.settings)
        threads, presence = self._venue.bot_threads, self._venue.presence
        self.playing = Playing(self.table, match, pace, threads, presence, grace_from)
        self._stepped = True

    def _commit_steps(self, playing: Playing, asked: _Asked | None, now: float) -> None:
        match, header = playing.match, playing.match.header
        commit, match.unstored = Commit(header, match.unstored), []
        self._commit(commit, asked, now)
        try:
            if not match.to_act:
                commit.ending = playing.ending(now, self._set.gone() if self._set else ())
                commit.roster = self._roster.at(match.turn, header.dealt + 1, header.set_id)
                commit.set_change = SetChange(header.set_id) if header.set_id else None
        except Exception as error:
            self._crash(error)

    def _commit(self, commit: Commit, asked: _Asked | None, now: float) -> None:
        if self.table.unstored and commit.header:
            commit.wishes = self.table.take_wishes()
        self._storage, self._in_flight = COMMITTING, (commit, asked, now)
        self.publisher.stop_ticking()
        self._venue.commits.add(commit, self._committed)

    def _committed(self, commit: Commit) -> None:
        if not self._in_flight:  # it has closed meanwhile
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
            asked.answer(commit.answer or pushes.Ok(asked.request.id))
        if now - began > _STALL_SECONDS and self.playing:
            self.playing.stand_still(now - began)
        if commit.deserter is not None:
            self.table.desert(self.table.seat_at(commit.deserter))
        elif commit.settled and self.playing:
            self._roster.stored = commit.roster
            self._finish(self.playing.match, commit.settled)
        elif commit.unfit:
            self._turn_out(commit.unfit)
        if commit.set_record:
            self._follow_set(commit.set_record)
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
            hands = json.decode(match.hands())
            report = Report.of(match.header, settled, hands)
        except Exception as error:
            self._crash(error)
            return
        for position, player in self.table.audience():
            self._venue.endings.tell(player, report, seated=position != SPECTATOR)
        for player in self._curious_leavers():
            self._venue.endings.tell(player, Report.of(match.header, settled, hands, missed=True))
        self.playing, self._requests.last_answers = None, match.answers
        self._roster.last_turn, self._roster.dealt = match.turn, match.header.dealt + 1
        self.table.end_match(settled)
        if not self.set_id:
            self.table.free_left_seats()

    def _curious_leavers(self) -> Iterator[Player]:
        """Those who left this match and asked to hear of it, once their hello is answered."""
        for seat in self.table.taken():
            player = self._venue.presence.players.get(seat.user_id) if seat.left else None
            asked = player and player.left_matches and player.lines_heard is not None
            if player and asked and not (self._set and seat.user_id in self._set.gone()):
                yield player

    def _follow_set(self, record: SetRecord) -> None:
        if self._closed or not self._set:
            return
        self._set.follow(record)
        self._venue.final_tables.announce(record, self.table.watchers)
        if record.reason:
            logs.info("set ended", set=record.id, reason=record.reason, game=self.rules.name)
        if not self.playing:
            self.table.pardon_left_seats()
        if record.reason and record.reason != "complete":
            self._close("empty" if record.reason == "abandoned" else record.reason)

    def _not_stored(
        self, commit: Commit, error: Exception, asked: _Asked | None, now: float
    ) -> None:
        if not isinstance(error, StorageDownError | FencedError):  # trying again would not help
            self._crash(error)
            return
        self._storage, self._in_flight, self._retry_at = IN_DOUBT, None, now + _RETRY_SECONDS
        self.table.unstored.update(commit.wishes or ())
        if commit.start and commit.header and self.set_id:
            commit.header.id = 0  # reading the set back will show whether the round has begun
        elif commit.start and commit.header:
            self._venue.commits.call_off(commit.header)  # in case it was
            self._stop_playing()
        elif isinstance(error, FencedError):  # reading back will show what to answer
            self._inbox[:0], self._retry_at = [asked] if asked else [], now
        elif asked:  # autoplay holds from now, and is stored when it can be
            asked.answer(pushes.Ok(asked.request.id) if type(asked.request) is Autoplay else error)

    def _doubt(self) -> None:
        now, playing = self._venue.loop.now(), self.playing
        header = playing.match.header if playing and playing.match.header.id else None
        if self.table.changed:
            self.publisher.publish(playing.clock if playing and header else None, now)
            self.publisher.stop_ticking()
        if self._retry_at == inf:  # it is being read back
            return
        if now >= self._retry_at or self._inbox:
            self._retry_at = inf
            self._venue.reloads.add(
                self.code, self.rules, Source(header, self.set_id), self._reloaded
            )
        else:
            self._alarm.ring_by(self._retry_at, self.update)

    def _reloaded(self, outcome: Reloaded | Exception) -> None:
        now = self._venue.loop.now()
        if isinstance(outcome, Reloaded):  # the turn starts again, so that nobody loses time
            self._storage, self._retry_at = IDLE, now
            if outcome.match:
                self._play(outcome.match, grace_from=now)
                if outcome.settled:
                    self._finish(outcome.match, outcome.settled)
            elif self.playing:
                self._stop_playing()
            if self._set and outcome.set_record:
                self._set.excuse(now)
                self._follow_set(outcome.set_record)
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
            self._refuse_all(
                RefusedError(
                    Code.INTERNAL, "the game failed, and its room is closed", reason="game_failed"
                )
            )
            self._halt("game_failed")

    def _halt(self, reason: Literal["game_failed", "operator", "dissolved"]) -> None:
        """Close now, and leave it to others to store that."""
        if self.set_id:
            self._venue.final_tables.halt(self.set_id, reason, list(self.table.watchers))
        if self.playing:
            self._venue.commits.call_off(self.playing.match.header)
        self._close(reason)

    def _close(self, reason: Literal["empty", "game_failed", "operator", "dissolved"]) -> None:
        self._refuse_all(RefusedError(Code.NOT_IN_ROOM, "you have no seat"))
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
        self._venue.reloads.cancel(self.code)
        self._closed, self.playing = True, None
        self._alarm.cancel()
        self.table.clear()
        self._on_close(self.code)


def _own_act(turn: int, action: object) -> Act:
    if isinstance(action, str):
        return Act(0, turn, str(action))  # NumPy's is a subclass, which cannot be stored
    raise action if isinstance(action, Exception) else TypeError("an action is a str")
