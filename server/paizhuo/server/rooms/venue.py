"""What all of a node's rooms share."""

from dataclasses import dataclass

from paizhuo.server.loop import Loop
from paizhuo.server.metrics import Metrics
from paizhuo.server.players.house_bots import HouseBots
from paizhuo.server.players.tiers import Tiers
from paizhuo.server.rooms.bot_threads import BotThreads
from paizhuo.server.rooms.commits import Commits
from paizhuo.server.rooms.dealer import Dealer
from paizhuo.server.rooms.endings import Endings
from paizhuo.server.rooms.final_tables import FinalTables
from paizhuo.server.rooms.places import Places
from paizhuo.server.rooms.presence import Presence
from paizhuo.server.rooms.reloads import Reloads
from paizhuo.server.rooms.rosters import Rosters
from paizhuo.server.rooms.ticker import Ticker
from paizhuo.server.settings import Settings


@dataclass(frozen=True, slots=True, kw_only=True)
class Venue:
    loop: Loop
    settings: Settings
    places: Places
    presence: Presence
    commits: Commits
    reloads: Reloads
    rosters: Rosters
    endings: Endings
    final_tables: FinalTables
    tiers: Tiers
    bot_threads: BotThreads
    house_bots: HouseBots
    ticker: Ticker
    metrics: Metrics
    dealer: Dealer
