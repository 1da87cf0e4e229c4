"""What the server does, apart from any protocol."""

import time
from collections.abc import Callable

from paizhuo.server.services.accounts import Accounts
from paizhuo.server.services.bulletin import Bulletin
from paizhuo.server.services.history import History
from paizhuo.server.services.lease import Lease
from paizhuo.server.services.matches import Matches
from paizhuo.server.services.passwords import Passwords
from paizhuo.server.services.profiles import Profiles
from paizhuo.server.services.tables import Tables
from paizhuo.server.settings import Settings
from paizhuo.server.store.cache import Cache
from paizhuo.server.store.database import Database


class Services:
    def __init__(
        self,
        database: Database,
        settings: Settings,
        clock: Callable[[], float] = time.time,
        passwords: Passwords | None = None,
        cache: Cache | None = None,
    ) -> None:
        cache = cache or Cache(None)
        self.lease = Lease(database, settings.public_url or "")
        self.bulletin = Bulletin(cache, self.lease.node_id)
        self.accounts = Accounts(database, passwords or Passwords(), clock, cache)
        self.tables = Tables(database, settings, clock)
        self.history = History(database)
        self.matches = Matches(database, clock, self.lease.node_id)
        self.profiles = Profiles(database, clock)
        self.clock = clock
