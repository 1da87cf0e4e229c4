"""Drop 2048: numbered blocks fall into a well 5 wide and 7 high, and equal ones merge."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import ClassVar

from paizhuo._errors import RuleError, quote
from paizhuo.arcade._solo import STOPS, SoloGame
from paizhuo.arcade.drop2048._shown import DropEvent, DropView, EventType
from paizhuo.arcade.drop2048._well import HEIGHT, OBSTACLE, WIDTH, Block, Columns, land
from paizhuo.game import Json, Label, Option

_MIDDLE = WIDTH // 2
_SIDEWAYS = {"left": -1, "right": 1}
_ACTIONS = (*_SIDEWAYS, "drop", "pause", "resume", "quit")
_MOVE = re.compile(rf"(left|right|drop)(?:(?<=drop) ([0-{WIDTH - 1}]))?(?: @([0-9]{{1,9}}))?")
_OLDEST_VIEW_MS = 2000  # a view may be a beat old before the move sets out
_OBSTACLE_ODDS = 16
_FIRST_FALL_MS = {1: 900, 2: 750, 3: 600}  # by difficulty
_FASTEST_FALL_MS = 150
_SCORE_FOR_DOUBLE_SPEED = 4000


class Drop2048(SoloGame):
    """Actions are "left", "right", "drop", "drop X", "pause", "resume" and "quit".

    A move may end in " @TIME", the `played_ms` of the view in which it was chosen.
    """

    name = "drop2048"
    title = Label("Drop 2048", "掉落 2048")
    about = Label("Steer falling numbers onto their equals.", "移动落下的数字，让相同的合并。")
    listed_at = 30
    web = Path(__file__).with_name("web")
    options: ClassVar[Mapping[str, Option]] = {
        "difficulty": Option(1, 1, 3, Label("Difficulty", "难度"))
    }
    boards = ("drop2048-1", "drop2048-2", "drop2048-3")

    def __init__(self, setup: Json) -> None:
        super().__init__(setup)
        self._difficulty: int = setup["difficulty"]
        self._columns: Columns = [[] for _ in range(WIDTH)]
        self._merges: Counter[int] = Counter()
        self._sank_at = 0  # when a block last landed by itself
        self._next = self._deal(1)
        self._release()

    def apply(self, seat: int, action: str) -> list[DropEvent]:
        if move := _MOVE.fullmatch(action):
            way, column, seen = move.groups()
            return self._move(way, int(column or self._x), int(seen or self._played))
        if action in STOPS:
            self._ending = STOPS[action]
        elif action in ("pause", "resume"):
            self._paused = action == "pause"
        else:
            raise RuleError(
                f"say one of {', '.join(_ACTIONS)}, not {quote(action)}",
                reason="unknown_action",
                action=action,
            )
        return []

    def alarm(self) -> int | None:
        return None if self._paused else self._now + self._falls_at - self._played

    def advance(self, now: int) -> list[DropEvent]:
        self._played += 0 if self._paused else now - self._now
        self._now = now
        if self._played < self._falls_at:
            return []
        if not self._is_free(self._x, self._y - 1):
            self._sank_at = self._played
            return self._land()
        self._y -= 1
        self._falls_at += self._fall_ms()
        return []

    def view(self, seat: int | None) -> DropView:
        placed = [(b, x, y) for x, column in enumerate(self._columns) for y, b in enumerate(column)]
        if not self._over:
            placed.append((self._falling, self._x, self._y))
        merges = sorted(self._merges.items(), reverse=True) if self._over else []
        return {
            "width": WIDTH,
            "height": HEIGHT,
            "blocks": [{"id": b.id, "value": b.value, "x": x, "y": y} for b, x, y in placed],
            "falling": 0 if self._over else self._falling.id,
            "next": self._next.value,
            "score": self._score,
            "difficulty": self._difficulty,
            "played_ms": self._played,
            "paused": self._paused,
            "over": self._over,
            "ending": self._ending,
            "merges": [{"value": value, "count": count} for value, count in merges],
        }

    def hints(self, seat: int) -> list[str]:
        if self._paused:
            return ["resume"]
        reachable = [x for x in range(WIDTH) if self._in_the_way(x) is None]
        ranked = sorted(reachable, key=lambda x: (self._mess_after(x), abs(x - self._x)))
        steps = ("drop" if x == self._x else "left" if x < self._x else "right" for x in ranked)
        return list(dict.fromkeys(steps))

    def stand_in(self, seat: int, left: bool) -> str | None:
        if left:
            return "quit"
        return None if self._paused else "pause"

    def board(self) -> str:
        return self.boards[self._difficulty - 1]

    def _deal(self, number: int) -> Block:
        if self._difficulty > 1 and self._roll(1, _OBSTACLE_ODDS) == 1:
            return Block(number, OBSTACLE)
        return Block(number, 1 << self._roll(1, self._difficulty))

    def _release(self) -> None:
        self._falling, self._next = self._next, self._deal(self._next.id + 1)
        self._x, self._y = _MIDDLE, HEIGHT - 1
        self._falls_at = self._played + self._fall_ms()

    def _move(self, way: str, column: int, seen: int) -> list[DropEvent]:
        self._require_running()
        self._require_recent("move", seen, _OLDEST_VIEW_MS)
        if way in _SIDEWAYS:
            if self._is_free(self._x + _SIDEWAYS[way], self._y):  # a bump is no mistake
                self._x += _SIDEWAYS[way]
            return []
        if seen < self._sank_at:
            raise RuleError("that block has landed already", reason="already_landed")
        if (wall := self._in_the_way(column)) is not None:
            raise RuleError(
                f"the block cannot reach column {column}: column {wall} is too high",
                reason="out_of_reach",
                x=column,
                wall=wall,
            )
        self._x = column
        return self._land()

    def _in_the_way(self, column: int) -> int | None:
        """Return the first column, on the way to this one, that is too high to enter."""
        step = 1 if column > self._x else -1
        way = range(self._x, column + step, step)
        return next((x for x in way if not self._is_free(x, self._y)), None)

    def _land(self) -> list[DropEvent]:
        events = [_event("land", self._falling, self._x, len(self._columns[self._x]))]
        for merged, x, y, absorbed in land(self._columns, self._x, self._falling):
            self._score += merged.value
            self._merges[merged.value] += 1
            events += [_event("vanish", block, x, y) for block in absorbed]
            events.append(_event("merge", merged, x, y))
        if self._is_free(_MIDDLE, HEIGHT - 1):
            self._release()
        else:
            self._ending = "full"
        return events

    def _is_free(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and y >= len(self._columns[x])

    def _fall_ms(self) -> int:
        first, double = _FIRST_FALL_MS[self._difficulty], _SCORE_FOR_DOUBLE_SPEED
        return max(_FASTEST_FALL_MS, first * double // (double + self._score))

    def _mess_after(self, x: int) -> int:
        """Count against a landing its tall columns, and each block that buries a smaller one."""
        columns = [list(column) for column in self._columns]
        land(columns, x, self._falling)
        buried = sum(
            OBSTACLE < lower.value < upper.value or lower.value > OBSTACLE == upper.value
            for column in columns
            for lower, upper in pairwise(column)
        )
        heights = [len(column) for column in columns]
        return 12 * buried + 6 * sum(heights) + sum(h * h for h in heights) + heights[_MIDDLE] ** 2


def _event(kind: EventType, block: Block, x: int, y: int) -> DropEvent:
    return {"type": kind, "block": block.id, "value": block.value, "x": x, "y": y}
