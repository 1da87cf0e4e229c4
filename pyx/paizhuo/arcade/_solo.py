"""What the arcade's games share: one seat, a score, and chance that only the server can foresee."""

from hashlib import sha256
from random import Random
from typing import Literal

from paizhuo._errors import RuleError
from paizhuo.game import Game, Json, Options

Ending = Literal["", "quit", "timeout", "full", "lost", "cleared"]
STOPS: dict[str, Ending] = {"quit": "quit", "timeout": "timeout"}
"""The actions that end a game, with the ending that each gives it."""


class SoloGame(Game):
    turn_seconds = 600  # how long a player may do nothing, as in a pause
    bars_assisted_scores = True

    @classmethod
    def seat_count(cls, options: Options) -> int:
        return 1

    @classmethod
    def new_setup(cls, options: Options, random: Random) -> Json:
        chosen = {name: options[name] for name in cls.options}
        return {"key": f"{random.getrandbits(128):032x}", **chosen}

    def __init__(self, setup: Json) -> None:
        self._key: str = setup["key"]
        self._rolls = 0
        self._now = 0
        self._played = 0  # milliseconds, without pauses
        self._paused = False
        self._score = 0
        self._ending: Ending = ""

    @property
    def _over(self) -> bool:
        return bool(self._ending)

    def to_act(self) -> list[int]:
        return [] if self._over else [0]

    def timeout_action(self, seat: int) -> str:
        return "timeout"

    def scores(self) -> list[int]:
        return [self._score]

    def reveal(self) -> list[str]:
        return [self._key]

    def secrets(self, seat: int | None) -> list[str]:
        return [] if self._over else [self._key]

    def _require_running(self) -> None:
        if self._paused:
            raise RuleError('the game is paused: say "resume"', reason="paused")

    def _require_recent(self, what: str, time: int, most_ms: int) -> None:
        if (age := self._played - time) > most_ms:
            raise RuleError(
                f"too late: the {what} is {age} ms old, over {most_ms}; the connection is too slow",
                reason="slow_connection",
                ms=age,
                most=most_ms,
            )

    def _roll(self, lowest: int, highest: int) -> int:
        """A hash, unlike a generator, is fixed for ever, and its past tells nothing of the next."""
        digest = sha256(f"{self._key}:{self._rolls}".encode()).digest()
        self._rolls += 1
        return lowest + int.from_bytes(digest) % (highest - lowest + 1)
