"""What a seat's request does to its table and its match, in memory. Its room stores the rest."""

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.players.profiles import Profile
from paizhuo.server.players.tiers import check_admitted
from paizhuo.server.rooms.commits import Commit
from paizhuo.server.rooms.live_match import MOST_STEPS, Answers, LiveMatch, answer_key
from paizhuo.server.rooms.round_set import RoundSet
from paizhuo.server.rooms.table import Seat, Table
from paizhuo.server.settings import Tier
from paizhuo.server.wire import pushes
from paizhuo.server.wire.requests import (
    Act,
    AddBot,
    Dissolve,
    Draft,
    Hint,
    Leave,
    Ready,
    SeatRequest,
    Vote,
)


class Closing(pushes.Ok, tag="ok"):
    """The answer to a host who has closed the room."""


class SeatRequests:
    def __init__(
        self, table: Table, tier: Tier, round_set: RoundSet | None, bots: list[Profile]
    ) -> None:
        self._bots = bots
        self._set = round_set
        self._table = table
        self._tier = tier
        self.last_answers: Answers = {}
        """Of the match before, so that its last action can be sent again."""

    def carry_out(
        self, seat: Seat, request: SeatRequest, match: LiveMatch | None, by_player: bool, now: float
    ) -> pushes.Ok | Commit | None:
        """Return the answer, or what it must wait for: a commit, or with None the match's steps."""
        table = self._table
        played_out = seat.left and (by_player or isinstance(request, Leave))
        if table.seats[seat.position] is not seat or played_out:
            raise RefusedError(Code.NOT_IN_ROOM, "you have no seat")
        if isinstance(request, Act):
            if by_player and request.turn != seat.acted_turn:  # even too late, they are back
                seat.timeouts = 0
                if match and seat.autoplay:
                    table.set_autoplay(seat, False)
            key = answer_key(seat.position, request.turn)
            if request.action in (match and match.answers.get(key), self.last_answers.get(key)):
                return pushes.Ok(request.id)
            match = _running(match)
            match.pass_time(now)
            if match.too_long and by_player:
                raise RefusedError(
                    Code.TOO_LARGE,
                    f"a match may have {MOST_STEPS} steps",
                    reason="match_too_long",
                    most=MOST_STEPS,
                )
            match.take(seat.position, request.turn, request.action)
            if by_player:
                seat.acted_turn = request.turn
            return None
        if isinstance(request, Hint):
            return self._hint(seat, request, _running(match), now)
        header = match.header if match else None
        if isinstance(request, Dissolve | Vote):
            if not (self._set and self._set.plan.dissolvable):
                raise RefusedError(
                    Code.CANNOT_DISSOLVE,
                    "this room was opened with dissolve off",
                    reason="dissolve_off",
                )
            if isinstance(request, Vote):
                return Commit(header, set_change=self._set.ballot(seat, request.agree))
            change = self._set.proposal(seat, request.set)
            return Commit(header, set_change=change) if change else Closing(request.id)
        if isinstance(request, Leave):
            if self._set and self._set.id:
                change = self._set.leaving(seat, playing=match is not None)
                return Commit(header, deserter=seat.position, set_change=change)
            if match:
                return Commit(header, deserter=seat.position)
            table.unseat(seat)
        elif isinstance(request, AddBot):
            self._add_bot(playing=match is not None)
        elif isinstance(request, Ready):
            self._set_ready(seat, request.ready, playing=match is not None)
        elif isinstance(request, Draft):
            _running(match).check_draft(seat.position, request.turn, request.action)
            table.set_draft(seat, request.turn, request.action)
        else:
            table.set_autoplay(seat, request.on)
            if request.on and match and match.game.bars_assisted_scores:
                table.mark_assisted(seat)
        return Commit(header) if match and table.unstored else pushes.Ok(request.id)

    def _hint(self, seat: Seat, request: Hint, match: LiveMatch, now: float) -> pushes.Ok | Commit:
        hints = pushes.Hints(request.id, match.hints(seat.position, now))
        if match.game.bars_assisted_scores:
            self._table.mark_assisted(seat)
        return Commit(match.header, answer=hints) if self._table.unstored else hints

    def _add_bot(self, *, playing: bool) -> None:
        table = self._table
        if not table.private:  # it would take a stranger's seat, and the others' rated match
            raise RefusedError(Code.PUBLIC_ROOM, "bots can be added only in a private room")
        if playing:
            raise RefusedError(Code.ALREADY_PLAYING, "the match has started")
        if table.full:
            raise RefusedError(Code.ROOM_FULL, "no seat is free", reason="no_seat_for_bot")
        table.add_bots(self._bots, 1)

    def _set_ready(self, seat: Seat, ready: bool, *, playing: bool) -> None:
        if playing and not ready:
            raise RefusedError(Code.ALREADY_PLAYING, "the match has started")
        if ready and not playing:
            check_admitted(self._tier, seat.coins)
        self._table.changed |= seat.ready != ready
        seat.ready = ready


def _running(match: LiveMatch | None) -> LiveMatch:
    if match is None:
        raise RefusedError(Code.NOT_PLAYING, "no match is running")
    return match
