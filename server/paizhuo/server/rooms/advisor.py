"""What a game's bot would have done at a step of a finished match."""

from collections import deque

from gevent.event import AsyncResult

from paizhuo.game import Game
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.loop import Loop
from paizhuo.server.rooms.bot_threads import BotThreads
from paizhuo.server.rooms.game_output import GameFaultError
from paizhuo.server.rooms.records import Record
from paizhuo.server.workers import Workers

PATIENCE_SECONDS = 5  # a game's bot may be stuck


class Advisor:
    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._thread = BotThreads(loop, Workers(polite=True))  # no live bot waits for it

    def instead_of(self, number: int, record: Record, rules: type[Game]) -> str:
        """`number` is that of a step that a seat took."""
        step = record.steps[number]
        ((_, _, game),) = deque(self._loop.paced(record.replayed(rules, number + 1)), maxlen=1)
        self._loop.give_way()
        if self._thread.too_busy():
            raise RefusedError(
                Code.SERVER_FULL, "too much advice is waiting: try again", 2, reason="server_busy"
            )
        game.advance(step.time)
        thought: AsyncResult[object] = AsyncResult()
        self._thread.run(game.think(step.seat), thought.set)
        action = thought.wait(PATIENCE_SECONDS)
        if not thought.ready():
            raise RefusedError(Code.TIMED_OUT, "the bot took too long", reason="advice_timed_out")
        if isinstance(action, Exception):
            raise action
        if not isinstance(action, str):
            raise GameFaultError(game.think, f"chose a {type(action).__name__}, and not a str")
        return str(action)  # NumPy's is a subclass, which cannot be encoded

    def close(self) -> None:
        self._thread.close()
