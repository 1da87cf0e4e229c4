"""What rooms ask of the other nodes. These are a lone server's answers; `cluster/` has a node's.

Only `post` and `tell` may be called from the loop itself. The others may wait.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

NewsKind = Literal["arrived", "chat", "unstored", "asked", "answered"]


class Listing(NamedTuple):
    """A public room."""

    code: str
    game: str
    phase: str
    seats: int
    players: list[str]
    rating: float
    free: int
    """Seats that the queue may fill."""
    tier: str
    base: int
    preset: str = ""


class Elsewhere(NamedTuple):
    code: str
    url: str | None
    """None while the room is between nodes."""
    running: bool


class Neighbours:
    def urls(self) -> list[str]:
        return []

    def post(self, entry: str | int, code: str | None) -> None:
        """Give the room of a code or of a player's id, or None once it is gone."""

    def tell(self, kind: NewsKind, text: str) -> None:
        """Send news to every node, this one too."""

    def finish_telling(self) -> None:
        """Wait until any news that a node tells from now on must come after ours."""

    def reserve(self, code: str) -> bool:
        """Post a new room's code, unless another node has it."""
        return True

    def seat_of(self, user_id: int) -> Elsewhere | None:
        """Find a player's running match on any node, or else their waiting seat."""
        return None

    def room_of(self, code: str) -> Elsewhere | None:
        return None

    def public_rooms(self) -> list[tuple[str, Listing]]:
        """List the others' rooms, each with its node's URL."""
        return []

    @contextmanager
    def queue_turn(self, listings: Callable[[], list[Listing]]) -> Iterator[bool]:
        """Say whether this node may seat its queue now, and afterwards list its rooms."""
        yield True

    def keep_place(self, user_id: int, waited: float) -> None:
        """Note how long a player has queued, for the node that they are sent to."""

    def take_place(self, user_id: int) -> float:
        return 0
