"""The disk shooter: three rounds of ten disks, one thrown each second."""

import re
from bisect import bisect_left
from pathlib import Path
from typing import NamedTuple

from paizhuo._errors import RuleError, quote
from paizhuo.arcade._solo import STOPS, SoloGame
from paizhuo.arcade.disks import _shown
from paizhuo.arcade.disks._flights import FLIGHTS, Launch
from paizhuo.arcade.disks._shown import DisksEvent, DisksView, EventType
from paizhuo.game import Json, Label

WIDTH, HEIGHT = 1600, 900
DISKS_A_ROUND = 10
THROW_MS = 1000
BREAK_MS = 2000  # before each round's first throw, and after a pause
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
    """Actions are "shoot TIME X Y", a flight model, "pause", "resume", "wait" and "quit"."""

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
        self._resumes_in = 0
        self._start_round(1)

    def apply(self, seat: int, action: str) -> list[DisksEvent]:
        if shot := _SHOT.fullmatch(action):
            return self._shoot(*map(int, shot.groups()))
        if action in FLIGHTS:
            self._model = action
        elif action in STOPS:
            self._ending = STOPS[action]
        elif action == "pause":
            self._paused, self._resumes_in = True, 0
        elif action == "resume":
            if self._paused:
                self._paused, self._resumes_in = False, BREAK_MS
        elif action != "wait":
            raise RuleError(
                f"say shoot TIME X Y, {', '.join(FLIGHTS)}, pause, resume, wait or quit, "
                f"not {quote(action)}",
                reason="unknown_action",
                action=action,
            )
        return []

    def alarm(self) -> int | None:
        if self._stands_still:
            return None if self._paused else self._now + self._resumes_in
        throws = [self._throw_at] if self._thrown < DISKS_A_ROUND else []
        due = min(throws + [disk.gone_at + LAG_MS for disk in self._flying])
        return self._now + due - self._played

    def advance(self, now: int) -> list[DisksEvent]:
        passed, self._now = now - self._now, now
        if self._stands_still:
            self._count_down(passed)
            return []
        self._played += passed
        events = []
        if self._thrown < DISKS_A_ROUND and self._played >= self._throw_at:
            disk = self._throw()
            events.append(_event("throw", disk.id, disk.launch.x, disk.launch.y))
        for disk in [disk for disk in self._flying if self._played >= disk.gone_at + LAG_MS]:
            self._lost += 1
            events += [_event("lost", disk.id), *self._retire(disk)]
        return events

    def view(self, seat: int | None) -> DisksView:
        return {
            "width": WIDTH,
            "height": HEIGHT,
            "time": self._played,
            "round": self._round,
            "rounds": len(ROUNDS),
            "colour": ROUNDS[self._round - 1].colour,
            "to_throw": DISKS_A_ROUND - self._thrown,
            "hits": self._hits,
            "lost": self._lost,
            "score": self._score,
            "model": self._model,
            "reload_ms": RELOAD_MS,
            "disks": [] if self._stands_still else [disk.shown() for disk in self._flying],
            "over": self._over,
            "paused": self._paused,
            "resumes_in_ms": self._resumes_in,
            "lag_ms": LAG_MS,
            "ending": self._ending,
        }

    def hints(self, seat: int) -> list[str]:
        if self._stands_still:
            return ["resume" if self._paused else "wait"]
        time = self._played
        loaded = time >= self._loaded_at
        aims = [map(round, disk.position(time)) for disk in self._in_flight(time)]
        shots = [f"shoot {time} {x} {y}" for x, y in aims if loaded and _in_field(x, y)]
        return [*shots, "wait"]

    def stand_in(self, seat: int, left: bool) -> str | None:
        return "quit" if left else None

    @property
    def _stands_still(self) -> bool:
        return self._paused or self._resumes_in > 0

    def _count_down(self, passed: int) -> None:
        if self._paused:
            return
        self._resumes_in = max(0, self._resumes_in - passed)
        if self._resumes_in == 0:
            self._flying = [self._rerouted(disk) for disk in self._flying]
            self._loaded_at = max(self._loaded_at, self._played)  # no shot from before the pause

    def _rerouted(self, disk: Disk) -> Disk:
        """Give it a new course that ends when the old would: a pause gains neither aim nor time."""
        new = self._launch(disk.id, disk.model)
        return new._replace(
            thrown_at=new.thrown_at + disk.gone_at - new.gone_at, gone_at=disk.gone_at
        )

    def _start_round(self, number: int) -> None:
        self._round, self._throw_at = number, self._played + BREAK_MS
        self._thrown = self._hits = self._lost = 0

    def _throw(self) -> Disk:
        self._thrown += 1
        self._throw_at += THROW_MS
        disk = self._launch((self._round - 1) * DISKS_A_ROUND + self._thrown, self._model)
        self._flying.append(disk)
        return disk

    def _launch(self, number: int, model: str) -> Disk:
        colour, radius, speed = ROUNDS[self._round - 1]
        rightwards = self._roll(0, 1)
        launch = Launch(
            x=-radius if rightwards else WIDTH + radius,
            y=self._roll(100, 300),
            vx=(1 if rightwards else -1) * (speed + self._roll(-40, 40)),
            vy=self._roll(*FLIGHTS[model].climb),
        )
        disk = Disk(number, colour, radius, model, launch, self._played)
        # No flight comes back into the field, so halving finds when it leaves.
        times = range(self._played, self._played + _LONGEST_FLIGHT_MS)
        return disk._replace(gone_at=times[bisect_left(times, True, key=disk.is_out)])

    def _check_shot(self, time: int, x: int, y: int) -> None:
        self._require_running()
        if self._resumes_in:
            raise RuleError(
                f"the game goes on in {self._resumes_in} ms", reason="resuming", ms=self._resumes_in
            )
        self._require_recent("shot", time, LAG_MS)
        if (lead := time - self._played) > LEAD_MS:
            raise RuleError(
                f"too early: the shot is {lead} ms ahead, over {LEAD_MS}",
                reason="shot_ahead",
                ms=lead,
                most=LEAD_MS,
            )
        if time < self._loaded_at:
            raise RuleError(
                f"too fast: shots must be {RELOAD_MS} ms apart", reason="reloading", ms=RELOAD_MS
            )
        if not _in_field(x, y):
            raise RuleError(
                f"the point must lie within {WIDTH} by {HEIGHT}",
                reason="outside_field",
                width=WIDTH,
                height=HEIGHT,
            )

    def _shoot(self, time: int, x: int, y: int) -> list[DisksEvent]:
        self._check_shot(time, x, y)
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
            self._ending = "lost" if self._lost else "cleared"
            return []
        self._start_round(self._round + 1)
        return [_event("round", 0)]

    def _in_flight(self, time: int) -> list[Disk]:
        return [disk for disk in self._flying if disk.thrown_at <= time < disk.gone_at]


def _in_field(x: int, y: int) -> bool:
    return 0 <= x <= WIDTH and 0 <= y <= HEIGHT


def _event(kind: EventType, disk: int, x: int = 0, y: int = 0, points: int = 0) -> DisksEvent:
    return {"type": kind, "disk": disk, "x": x, "y": y, "points": points}
