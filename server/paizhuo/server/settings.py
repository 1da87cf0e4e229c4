"""What the operator can choose."""

from dataclasses import dataclass
from typing import NamedTuple


class Tier(NamedTuple):
    """A stake, and the balances that may play for it. Both bounds are inclusive."""

    name: str
    base: int
    """Coins a point."""
    minimum: int = 0
    maximum: int | None = None

    def admits(self, coins: int) -> bool:
        return self.minimum <= coins and (self.maximum is None or coins <= self.maximum)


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
    relief_below: int = 200
    relief_coins: int = 500
    sign_in: str | None = None
    """The path of a TOML file of providers."""
