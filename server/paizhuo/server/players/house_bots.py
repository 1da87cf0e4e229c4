"""The house's players. A database starts with five, and gets more when a table first needs them.

So a server that never seats seven is numbered and ranked as it always was.
"""

from paizhuo.server.players import names
from paizhuo.server.players.accounts import unused_name
from paizhuo.server.players.profiles import Profile, read_profile
from paizhuo.server.store import users
from paizhuo.server.store.connection import Connection, Lock
from paizhuo.server.store.database import Database

_LATER_NAMES = ("bot-maple", "bot-willow")


class HouseBots:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.profiles = database.read(_profiles)
        """It only grows, and in place."""

    def provide_for(self, seats: int) -> None:
        """See to it that one player can fill a table with bots. It may wait."""
        if len(self.profiles) < seats - 1:
            self.profiles[:] = self._database.write(_add_the_rest)


def _profiles(db: Connection) -> list[Profile]:
    return [read_profile(db, user_id) for user_id in users.house_bots(db)]


def _add_the_rest(db: Connection) -> list[Profile]:
    db.lock(Lock.ACCOUNTS)
    for name in _LATER_NAMES[len(users.house_bots(db)) - users.FIRST_BOTS :]:
        taken = users.login(db, name) or users.has_look_alike(db, names.likeness(name))
        users.add_bot(db, **names.columns(unused_name(db, "bot") if taken else name))
    return _profiles(db)
