"""What a room plays, and for what. It is fixed when the room opens."""

from typing import Any, NamedTuple

from paizhuo.game import Game
from paizhuo.server.games import SetPlan, preset_of, set_option_names, set_plan
from paizhuo.server.settings import Settings, Tier


class Pace(NamedTuple):
    turn_seconds: float
    bot_seconds: float
    away_seconds: float
    bot_level: str


class Terms(NamedTuple):
    rules: type[Game]
    options: dict[str, Any]
    tier: Tier
    private: bool

    @property
    def preset(self) -> str:
        return preset_of(self.rules, self.options)

    @property
    def set_plan(self) -> SetPlan | None:
        return set_plan(self.rules, self.options) if self.private else None

    def dealing_options(self) -> dict[str, Any]:
        """Leave out the set's, which are no business of the game's."""
        of_set = set_option_names(self.rules)
        return {name: value for name, value in self.options.items() if name not in of_set}

    def pace(self, settings: Settings) -> Pace:
        level = settings.level_of_bots(self.tier.name)
        turn_seconds = self.options["turn_seconds"]
        return Pace(turn_seconds, settings.bot_seconds, settings.away_seconds, level)

    def base(self, settings: Settings) -> int:
        """Return the coins that a point is worth.

        Even a set of one round moves none: against bots, every bad hand could be dissolved.
        """
        free = self.rules.boards or self.set_plan or (self.private and not settings.private_coins)
        return 0 if free else self.tier.base
