"""Who is in which room, and which rooms have a free seat. Each room's table keeps it up to date."""

from collections import Counter

from paizhuo.server.rooms.neighbours import Neighbours


class Places:
    """A room is known here by its code."""

    def __init__(self, neighbours: Neighbours) -> None:
        self._neighbours = neighbours
        self.seated: dict[int, str] = {}
        self.watching: dict[int, str] = {}
        self.deserted: Counter[int] = Counter()  # running matches that each has walked out of
        self.open: dict[str, None] = {}  # public and not full; oldest first
        self.idle: set[str] = set()  # between matches, with nobody connected

    def set_seat(self, user_id: int, code: str | None) -> None:
        if code:
            self.seated[user_id] = code
        else:
            del self.seated[user_id]
        self._neighbours.post(user_id, code)

    def set_open(self, code: str, is_open: bool) -> None:
        if is_open:
            self.open.setdefault(code)
        else:
            self.open.pop(code, None)

    def set_idle(self, code: str, is_idle: bool) -> None:
        (self.idle.add if is_idle else self.idle.discard)(code)

    def count_desertion(self, user_id: int, change: int) -> None:
        self.deserted[user_id] += change
        if not self.deserted[user_id]:
            del self.deserted[user_id]
