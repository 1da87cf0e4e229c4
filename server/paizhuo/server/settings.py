"""What the operator can choose."""

from dataclasses import dataclass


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
