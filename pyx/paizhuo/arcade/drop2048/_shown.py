"""What Drop 2048 shows."""

from typing import Annotated, Literal, TypedDict

from paizhuo.arcade._solo import Ending
from paizhuo.game import Long


class Block(TypedDict):
    id: int
    value: Annotated[int, "0 for an obstacle"]
    x: int
    y: Annotated[int, "from the floor up"]


class MergeCount(TypedDict):
    """How often merges made a number. Each scored that number."""

    value: int
    count: int


class DropView(TypedDict):
    """A view of the game "drop2048"."""

    width: int
    height: int
    blocks: Annotated[list[Block], "the landed blocks, and the falling one"]
    falling: Annotated[int, "the id of the falling block, or 0"]
    next: Annotated[int, "the value of the block to come"]
    score: int
    difficulty: int
    played_ms: Long
    paused: bool
    over: bool
    ending: Annotated[Ending, 'once it is over: "full", "quit" or "timeout"']
    merges: Annotated[list[MergeCount], "once it is over, from the largest number down"]


EventType = Literal["land", "merge", "vanish"]


class DropEvent(TypedDict):
    type: Annotated[EventType, '"land", "merge", or "vanish" into the merge at this place']
    block: int
    value: int
    x: int
    y: int
