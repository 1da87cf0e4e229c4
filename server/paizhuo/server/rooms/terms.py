"""What a room plays, and for what. It is fixed when the room opens."""

from typing import Any, NamedTuple

from paizhuo.game import Game
from paizhuo.server.games import preset_of
from paizhuo.server.settings import Settings, Tier


class Terms(NamedTuple):
    rules: type[Game]
    options: dict[str, Any]
    tier: Tier
    private: bool

    @property
    def preset(self) -> str:
        return preset_of(self.rules, self.options)

    def base(self, settings: Settings) -> int:
        """Return the coins that a point is worth."""
        free = self.rules.boards or (self.private and not settings.private_coins)
        return 0 if free else self.tier.base
