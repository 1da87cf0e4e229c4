"""A player, as a studio's code sees one. What it changes is only noted, until the call returns."""

import sys
import threading
from collections.abc import Callable, Iterator, MutableMapping
from typing import Any

import msgspec

from paizhuo.server.errors import Code
from paizhuo.server.studio import values
from paizhuo.server.studio.events import Refused
from paizhuo.server.studio.messages import Changes, Grant, Read

MOST_READS = MOST_CHANGES = 200  # in a call, since its commit holds up every room's
_ABSENT: Any = object()


class Call:
    """What the players of one call share."""

    def __init__(self, ask: Callable[[Read], Any]) -> None:
        self._ask = ask
        self._asking = threading.Lock()
        self._seen: dict[Read, Any] = {}
        self._players: dict[int, Player] = {}
        self.over = False

    def player(self, user_id: int) -> "Player":
        return self._players.setdefault(user_id, Player(self, user_id))

    def check_running(self) -> None:
        if self.over:
            raise RuntimeError("a Player can be used only until its call returns")

    def read(self, what: Read) -> Any:
        self.check_running()
        with self._asking:
            if what not in self._seen:
                if len(self._seen) >= MOST_READS:
                    raise RuntimeError(f"a call may read {MOST_READS} things")
                self._seen[what] = self._ask(what)
            return self._seen[what]

    def changes(self) -> dict[int, Changes]:
        made = {user_id: player._changes() for user_id, player in self._players.items()}
        counts = {n: len(c.grants) + len(c.saves) + len(c.letters) for n, c in made.items()}
        if sum(counts.values()) > MOST_CHANGES:
            raise RuntimeError(f"a call may make {MOST_CHANGES} changes")
        return {user_id: changes for user_id, changes in made.items() if counts[user_id]}


class Player:
    """Reads see the call's own changes. If the call raises, there are none."""

    def __init__(self, call: Call, user_id: int) -> None:
        self._call = call
        self._user_id = user_id
        self._saves = _Saves(call, user_id)
        self._grants: list[Grant] = []
        self._letters: list[tuple[str, str]] = []

    def __repr__(self) -> str:
        return f"<Player {self._user_id}>"

    @property
    def user_id(self) -> int:
        return self._user_id

    @property
    def name(self) -> str:
        return str(self._call.read(Read("name", self._user_id)))

    @property
    def coins(self) -> int:
        stored = int(self._call.read(Read("coins", self._user_id)))
        return stored + sum(grant.amount for grant in self._grants)

    @property
    def guest(self) -> bool:
        """Whether only a token or a device leads to this player."""
        return bool(self._call.read(Read("guest", self._user_id)))

    @property
    def in_match(self) -> bool:
        """Whether a running match may yet take or give coins."""
        return bool(self._call.read(Read("in_match", self._user_id)))

    @property
    def saves(self) -> MutableMapping[str, Any]:
        """JSON values by key. As in any dict, one that is changed in place is changed."""
        return self._saves

    def grant(self, amount: int, *, reason: str, key: str | None = None) -> bool:
        """Give coins, or take them with a negative amount. Return False if `key` has been used.

        It refuses with `too_few_coins` what the player cannot pay.
        """
        self._call.check_running()
        values.check_grant(amount, reason, key)
        if key is not None and self._has_had(key):
            return False
        if amount < 0 and self.coins < -amount:
            message = f"that takes {-amount} coins, and there are {self.coins}"
            raise Refused(
                Code.TOO_FEW_COINS, message, reason="cannot_pay", needed=-amount, coins=self.coins
            )
        self._grants.append(Grant(amount, reason, key))
        return True

    def send(self, kind: str, data: object = None) -> None:
        """Push a message, which waits until the player connects. `data` is a dict or dataclass."""
        self._call.check_running()
        values.check_key(kind, "a message's kind")
        self._letters.append((kind, values.object_of(data, "a message", values.LARGEST_MESSAGE)))

    def other(self, user_id: int) -> "Player":
        """Take another player into this call. It refuses a bot or nobody with `no_player`."""
        if type(user_id) is not int:
            raise TypeError(f"a user_id is an int, got {user_id!r:.80}")
        if not 0 < user_id < 2**31 or self._call.read(Read("name", user_id)) is None:
            raise Refused(Code.NO_PLAYER, f"there is no player {user_id}", reason="unknown_player")
        return self._call.player(user_id)

    def _has_had(self, key: str) -> bool:
        in_this_call = any(grant.key == key for grant in self._grants)
        return in_this_call or bool(self._call.read(Read("granted", self._user_id, key)))

    def _changes(self) -> Changes:
        return Changes(self._grants, self._saves.changes(), self._letters)


class _Saves(MutableMapping[str, Any]):
    def __init__(self, call: Call, user_id: int) -> None:
        self._call = call
        self._user_id = user_id
        self._values: dict[str, Any] = {}
        self._as_read: dict[str, str | None] = {}

    def __getitem__(self, key: str) -> Any:
        if key not in self._values:
            if not values.is_key(key):
                raise KeyError(key)
            text = self._call.read(Read("save", self._user_id, key))
            self._values[key] = _ABSENT if text is None else msgspec.json.decode(text)
            self._as_read[key] = _checked(key, self._values[key], largest=sys.maxsize)
        if self._values[key] is _ABSENT:
            raise KeyError(key)
        return self._values[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self._call.check_running()
        values.check_key(key)
        _checked(key, value)  # now, so that the traceback names the line
        self._values[key] = value

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        self._values[key] = _ABSENT

    def __iter__(self) -> Iterator[str]:
        keys = {*self._call.read(Read("save_keys", self._user_id)), *self._values}
        return iter(sorted(key for key in keys if self._values.get(key) is not _ABSENT))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def changes(self) -> dict[str, str | None]:
        changed = {}
        for key, value in self._values.items():
            if _checked(key, value, largest=sys.maxsize) != self._as_read.get(key, ""):
                changed[key] = _checked(key, value)
        return changed


def _checked(key: str, value: object, largest: int = values.LARGEST_SAVE) -> str | None:
    """A client's 1e9 is longer as Python writes it, so only a changed save must still fit."""
    return None if value is _ABSENT else values.json_of(value, f"the save {key}", largest)
