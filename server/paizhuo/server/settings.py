"""What the operator can choose."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from paizhuo.game import BOT_LEVELS

MOST_COINS = 2**31 - 1


class Tier(NamedTuple):
    """A stake, and the balances that may play for it. Both bounds are inclusive."""

    name: str
    base: int
    """Coins a point."""
    minimum: int = 0
    maximum: int | None = None

    def admits(self, coins: int) -> bool:
        return self.minimum <= coins and (self.maximum is None or coins <= self.maximum)


def check_tiers(given: Iterable[Tier]) -> tuple[Tier, ...]:
    tiers = tuple(given)
    for tier in tiers:
        if not (isinstance(tier, Tier) and re.fullmatch(r"[\w-]{1,32}", tier.name)):
            raise ValueError(f"a tier must look like Tier('silver', 80, 3000), got {tier!r}")
        amounts = tier[1:] if tier.maximum is not None else tier[1:3]
        if not all(type(amount) is int and 0 <= amount < 10**9 for amount in amounts):
            raise ValueError(f"{tier.name} needs whole numbers of coins, of up to 9 digits")
        if not tier.base or (tier.maximum is not None and tier.maximum < max(1, tier.minimum)):
            raise ValueError(f"{tier.name} needs a base above 0, and a maximum from its minimum")
    if len({tier.name for tier in tiers}) < len(tiers):
        raise ValueError("two tiers have one name")
    return tiers


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    db: str = "paizhuo.db"
    fsync: bool = False
    """Whether SQLite waits for the disk at each commit."""
    redis: str | None = None
    """With it, this is one node of many."""
    public_url: str | None = None
    trust_proxy: bool = False
    submit_seconds: float = 60
    bot_fill: float | None = 3
    """Seconds until bots take a table's empty seats; None for never."""
    seed: int | None = None
    room_bot_fill: float | None = 15
    """Seconds until bots take a public room's empty seats; None for never."""
    bot_seconds: float = 1
    """How long a bot or autoplay pauses before it acts."""
    bot_level: tuple[tuple[str, str], ...] = ()
    """Pairs of a tier, or "" for all others, and the level of its rooms' bots."""
    max_rooms: int = 5000
    game: tuple[str, ...] = ()
    allow_origin: tuple[str, ...] = ()
    away_seconds: float = 120
    """Whoever has been away for so long when a match ends has deserted it."""
    tier: tuple[Tier, ...] = (
        Tier("bronze", 20, 500, 20_000),
        Tier("silver", 80, 3000),
        Tier("gold", 300, 8000),
    )
    private_coins: bool = True
    starting_coins: int = 1000
    fine_coins: int = 100
    fine_rating: int = 10
    """These two are what deserting a match costs."""
    relief_below: int = 200
    relief_coins: int = 500
    sign_in: str | Mapping[str, object] | None = field(default=None, repr=False)
    """The path of a TOML file of providers, or its tables."""
    word_list: str | None = None
    public_replays: bool = True
    app: str | None = None
    """The studio's App, as module:name."""
    call_seconds: float = 8
    """For a function or a hook. It is below the 10 s after which our nginx gives up."""
    admin_token: str | None = field(default=None, repr=False)
    dev: bool = False

    def level_of_bots(self, tier: str) -> str:
        levels = dict(self.bot_level)
        return levels.get(tier, levels.get("", BOT_LEVELS[-1]))
