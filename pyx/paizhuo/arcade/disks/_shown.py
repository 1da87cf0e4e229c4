"""What the disk shooter shows."""

from typing import Annotated, Literal, TypedDict

from paizhuo.game import Long


class Disk(TypedDict):
    """A throw. The origin is at the lower left, and speeds are units a second."""

    id: int
    colour: str
    radius: int
    model: str
    thrown_at: Long
    gone_at: Long
    x: int
    y: int
    vx: int
    vy: int
    gravity: int
    drag: float


class DisksView(TypedDict):
    """A view of the game "disks"."""

    width: int
    height: int
    time: Annotated[Long, "milliseconds into the match"]
    round: int
    rounds: int
    colour: str
    to_throw: int
    hits: int
    lost: int
    score: int
    model: Annotated[str, "the flight model of the disks still to come"]
    reload_ms: int
    disks: list[Disk]
    over: bool


EventType = Literal["throw", "hit", "miss", "lost", "round"]


class DisksEvent(TypedDict):
    type: EventType
    disk: int
    x: int
    y: int
    points: int
