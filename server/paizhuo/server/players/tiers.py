"""The stakes that rooms are played for."""

from collections.abc import Iterable

from paizhuo import quote
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.settings import Tier

OPEN_TIER = Tier("", base=10)


class Tiers:
    def __init__(self, named: Iterable[Tier]) -> None:
        self.by_name = {tier.name: tier for tier in (OPEN_TIER, *named)}

    def get(self, name: str) -> Tier:
        if name not in self.by_name:
            known = ", or ".join(["leave it out", *(f"try {n}" for n in self.by_name if n)])
            raise RefusedError(
                Code.BAD_OPTION, f"there is no tier {quote(name)}: {known}", reason="unknown_tier"
            )
        return self.by_name[name]

    def stored(self, name: str) -> Tier:
        """The operator may have dropped it since."""
        return self.by_name.get(name, OPEN_TIER)


def check_admitted(tier: Tier, coins: int) -> None:
    if coins < tier.minimum:
        message = f"{tier.name} needs at least {tier.minimum} coins, and you have {coins}"
        raise RefusedError(
            Code.TOO_FEW_COINS, message, reason="below_tier", minimum=tier.minimum, coins=coins
        )
    if not tier.admits(coins):
        message = f"{tier.name} allows at most {tier.maximum} coins, and you have {coins}"
        raise RefusedError(
            Code.TOO_MANY_COINS, message, reason="above_tier", maximum=tier.maximum, coins=coins
        )
