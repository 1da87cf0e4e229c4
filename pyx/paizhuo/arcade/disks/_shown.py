"""What the disk shooter shows."""

from typing import Annotated, Literal, TypedDict

from paizhuo.arcade._solo import Ending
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
    time: Annotated[Long, "milliseconds played, without pauses"]
    round: int
    rounds: int
    colour: str
    to_throw: int
    hits: int
    lost: int
    score: int
    model: Annotated[str, "the flight model of the disks still to come"]
    reload_ms: int
    disks: Annotated[list[Disk], "none are shown while the time stands still"]
    over: bool
    paused: bool
    resumes_in_ms: Annotated[int, "after a pause, how long the time still stands"]
    lag_ms: Annotated[int, "how old a shot may be when it arrives"]
    ending: Annotated[Ending, 'once it is over: "cleared", "lost", "quit" or "timeout"']


EventType = Literal["throw", "hit", "miss", "lost", "round"]


class DisksEvent(TypedDict):
    type: EventType
    disk: int
    x: int
    y: int
    points: int
