"""An App's answers to what the server asks of a studio's code."""

from collections import Counter
from collections.abc import Collection, Iterable

import msgspec

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.loop import Loop
from paizhuo.server.players.hooks import Hooks
from paizhuo.server.store import hook_runs
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.matches import Header, SeatRecord
from paizhuo.server.store.throttle import Throttle
from paizhuo.server.studio import events
from paizhuo.server.studio.afterwards import AfterHook
from paizhuo.server.studio.app import Contents
from paizhuo.server.studio.calls import Calls
from paizhuo.server.studio.messages import Run

CALLS_PER_PLAYER = "600 per minute"
AT_ONCE_PER_PLAYER = 8


class AppHooks(Hooks):
    def __init__(self, app: Contents, calls: Calls, database: Database, loop: Loop) -> None:
        self._calls = calls
        self._node = database.identity
        self._jobs = {handler.job for handler in app.handlers}
        self._after = app.of_kind("after")
        self._runners = [AfterHook(each.job, calls, database, loop) for each in self._after]
        self._limit = Throttle("calls of functions", CALLS_PER_PLAYER)
        self._running: Counter[int] = Counter()
        self.judges_chat = "before chat" in self._jobs

    def start(self) -> None:
        for runner in self._runners:
            runner.start()

    def before_sign_in(self, user_id: int | None, method: str, address: str, name: str) -> None:
        self._before("sign_in", user_id, events.SignIn(method, address, name))

    def before_join(self, user_id: int, how: str, game: str, tier: str, code: str) -> None:
        self._before("join", user_id, events.Join(how, game, tier, code))

    def before_chat(self, user_id: int, text: str, channel: str) -> None:
        self._before("chat", user_id, events.Chat(text, channel))

    def after_sign_up(self, db: Connection, user_id: int, method: str, now: float) -> None:
        self._note(db, "sign_up", [(user_id, events.SignUp(method))], now)

    def after_match(
        self,
        db: Connection,
        header: Header,
        seats: list[SeatRecord],
        gone: Collection[int],
        now: float,
    ) -> None:
        facts = header.id, header.game, header.tier, bool(header.private), bool(header.rated)
        shown = list(map(_seat, seats))
        people = ((you, seat) for you, seat in enumerate(seats) if not (seat.bot or seat.deleted))
        present = ((you, seat.user_id) for you, seat in people if seat.user_id not in gone)
        told = ((user_id, events.Match(*facts, shown, you)) for you, user_id in present)
        self._note(db, "match", told, now)

    def call(self, user_id: int, name: str, body: bytes) -> bytes:
        if f"rpc {name}" not in self._jobs:
            return super().call(user_id, name, body)
        self._limit.take(str(user_id))
        if self._running[user_id] >= AT_ONCE_PER_PLAYER:
            raise RefusedError(Code.RATE_LIMITED, f"{AT_ONCE_PER_PLAYER} calls are running", 1)
        self._running[user_id] += 1
        try:
            return self._calls.run(Run(f"rpc {name}", user_id, body))
        finally:
            self._running -= Counter([user_id])

    def _before(self, event: str, user_id: int | None, request: object) -> None:
        if f"before {event}" in self._jobs:
            self._calls.run(Run(f"before {event}", user_id, msgspec.json.encode(request)))

    def _note(
        self, db: Connection, event: str, told: Iterable[tuple[int, object]], now: float
    ) -> None:
        if jobs := [handler.job for handler in self._after if handler.event == event]:
            due = [(job, n, msgspec.json.encode(what).decode()) for n, what in told for job in jobs]
            hook_runs.add(db, self._node, due, now)


def _seat(seat: SeatRecord) -> events.Seat:
    changes = seat.score or 0, seat.coins or 0, seat.rating or 0
    return events.Seat(seat.user_id, bool(seat.bot), bool(seat.deserted), *changes, seat.assisted)
