"""The disk shooter: three rounds of ten disks, one thrown each second."""

import re
from bisect import bisect_left
from pathlib import Path
from typing import NamedTuple

from paizhuo._errors import RuleError, quote
from paizhuo.arcade._solo import SoloGame
from paizhuo.arcade.disks import _shown
from paizhuo.arcade.disks._flights import FLIGHTS, Launch
from paizhuo.arcade.disks._shown import DisksEvent, DisksView, EventType
from paizhuo.game import Json, Label

WIDTH, HEIGHT = 1600, 900
DISKS_A_ROUND = 10
THROW_MS = 1000
BREAK_MS = 2000  # before each round's first throw
LAG_MS = 400  # how old a shot may be when it arrives
LEAD_MS = 100  # how far a client's clock may run ahead
RELOAD_MS = 200
_LONGEST_FLIGHT_MS = 10_000
_SHOT = re.compile(r"shoot ([0-9]{1,9}) ([0-9]{1,4}) ([0-9]{1,4})")


class Round(NamedTuple):
    colour: str
    radius: int
    speed: int


ROUNDS = (Round("#f5b82e", 80, 440), Round("#f2545b", 64, 580), Round("#b388ff", 50, 740))


class Disk(NamedTuple):
    id: int
    colour: str
    radius: int
    model: str
    launch: Launch
    thrown_at: int
    gone_at: int = 0

    def position(self, time: int) -> tuple[float, float]:
        return FLIGHTS[self.model].position(self.launch, time - self.thrown_at)

    def is_out(self, time: int) -> bool:
        (x, y), edge = self.position(time), self.radius
        return not (-edge <= x <= WIDTH + edge and -edge <= y <= HEIGHT + edge)

    def shown(self) -> _shown.Disk:
        flight, (x, y, vx, vy) = FLIGHTS[self.model], self.launch
        return _shown.Disk(
            id=self.id,
            colour=self.colour,
            radius=self.radius,
            model=self.model,
            thrown_at=self.thrown_at,
            gone_at=self.gone_at,
            x=x,
            y=y,
            vx=vx,
            vy=vy,
            gravity=flight.gravity,
            drag=flight.drag,
        )


class Disks(SoloGame):
    """Actions are "shoot TIME X Y", "kinematic", "physics", "wait" and "quit"."""

    name = "disks"
    title = Label("Disk shooter", "打飞碟")
    about = Label(
        "Three rounds of ten disks. Lose one, and the round is your last.",
        "三轮，每轮十个飞碟，全部击中才能进入下一轮。",
    )
    listed_at = 40
    web = Path(__file__).with_name("web")
    boards = ("disks",)

    def __init__(self, setup: Json) -> None:
        super().__init__(setup)
        self._model = "kinematic"
        self._flying: list[Disk] = []  # until hit, or until no late shot can come
        self._loaded_at = 0
        self._start_round(1)

    def apply(self, seat: int, action: str) -> list[DisksEvent]:
        if shot := _SHOT.fullmatch(action):
            return self._shoot(*map(int, shot.groups()))
        if action in FLIGHTS:
            self._model = action
        elif action == "quit":
            self._over = True
        elif action != "wait":
            raise RuleError(
                f"say shoot TIME X Y, {', '.join(FLIGHTS)}, wait or quit, not {quote(action)}"
            )
        return []

    def alarm(self) -> int:
        throws = [self._throw_at] if self._thrown < DISKS_A_ROUND else []
        return min(throws + [disk.gone_at + LAG_MS for disk in self._flying])

    def advance(self, now: int) -> list[DisksEvent]:
        self._now, events = now, []
        if self._thrown < DISKS_A_ROUND and now >= self._throw_at:
            disk = self._throw()
            events.append(_event("throw", disk.id, disk.launch.x, disk.launch.y))
        for disk in [disk for disk in self._flying if now >= disk.gone_at + LAG_MS]:
            self._lost += 1
            events += [_event("lost", disk.id), *self._retire(disk)]
        return events

    def view(self, seat: int | None) -> DisksView:
        return {
            "width": WIDTH,
            "height": HEIGHT,
            "time": self._now,
            "round": self._round,
            "rounds": len(ROUNDS),
            "colour": ROUNDS[self._round - 1].colour,
            "to_throw": DISKS_A_ROUND - self._thrown,
            "hits": self._hits,
            "lost": self._lost,
            "score": self._score,
            "model": self._model,
            "reload_ms": RELOAD_MS,
            "disks": [disk.shown() for disk in self._flying],
            "over": self._over,
        }

    def hints(self, seat: int) -> list[str]:
        loaded = self._now >= self._loaded_at
        aims = [map(round, disk.position(self._now)) for disk in self._in_flight(self._now)]
        shots = [f"shoot {self._now} {x} {y}" for x, y in aims if loaded and _in_field(x, y)]
        return [*shots, "wait"]

    def stand_in(self, seat: int, left: bool) -> str | None:
        return "quit" if left else None

    def _start_round(self, number: int) -> None:
        self._round, self._throw_at = number, self._now + BREAK_MS
        self._thrown = self._hits = self._lost = 0

    def _throw(self) -> Disk:
        colour, radius, speed = ROUNDS[self._round - 1]
        rightwards = self._roll(0, 1)
        launch = Launch(
            x=-radius if rightwards else WIDTH + radius,
            y=self._roll(100, 300),
            vx=(1 if rightwards else -1) * (speed + self._roll(-40, 40)),
            vy=self._roll(*FLIGHTS[self._model].climb),
        )
        self._thrown += 1
        self._throw_at += THROW_MS
        number = (self._round - 1) * DISKS_A_ROUND + self._thrown
        disk = Disk(number, colour, radius, self._model, launch, self._now)
        # No flight comes back into the field, so halving finds when it leaves.
        times = range(self._now, self._now + _LONGEST_FLIGHT_MS)
        self._flying.append(disk._replace(gone_at=times[bisect_left(times, True, key=disk.is_out)]))
        return disk

    def _shoot(self, time: int, x: int, y: int) -> list[DisksEvent]:
        if time < self._now - LAG_MS:
            raise RuleError(f"too late: the shot is {self._now - time} ms old, over {LAG_MS}")
        if time > self._now + LEAD_MS:
            raise RuleError(f"too early: the shot is {time - self._now} ms ahead, over {LEAD_MS}")
        if time < self._loaded_at:
            raise RuleError(f"too fast: shots must be {RELOAD_MS} ms apart")
        if not _in_field(x, y):
            raise RuleError(f"the point must lie within {WIDTH} by {HEIGHT}")
        self._loaded_at = time + RELOAD_MS

        def gap_squared(disk: Disk) -> float:
            centre_x, centre_y = disk.position(time)
            return (centre_x - x) * (centre_x - x) + (centre_y - y) * (centre_y - y)

        disk = min(self._in_flight(time), key=gap_squared, default=None)
        if disk is None or gap_squared(disk) > disk.radius**2:
            return [_event("miss", 0, x, y)]
        self._score += self._round
        self._hits += 1
        return [_event("hit", disk.id, x, y, self._round), *self._retire(disk)]

    def _retire(self, disk: Disk) -> list[DisksEvent]:
        self._flying.remove(disk)
        if self._hits + self._lost < DISKS_A_ROUND:
            return []
        if self._lost or self._round == len(ROUNDS):
            self._over = True
            return []
        self._start_round(self._round + 1)
        return [_event("round", 0)]

    def _in_flight(self, time: int) -> list[Disk]:
        return [disk for disk in self._flying if disk.thrown_at <= time < disk.gone_at]


def _in_field(x: int, y: int) -> bool:
    return 0 <= x <= WIDTH and 0 <= y <= HEIGHT


def _event(kind: EventType, disk: int, x: int = 0, y: int = 0, points: int = 0) -> DisksEvent:
    return {"type": kind, "disk": disk, "x": x, "y": y, "points": points}
