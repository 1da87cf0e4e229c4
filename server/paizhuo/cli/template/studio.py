"""The backend. In this folder: paizhuo serve --dev --app studio:app"""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any

from twenty_one import TwentyOne

from paizhuo.server import App, Chat, Player, Refused

BONUS_COINS = 100  # for each day of the streak
BEST_STREAK = 7  # a longer one pays no more

app = App(starting_coins=5_000, games=[TwentyOne])


@dataclass
class Bonus:
    granted: bool  # false if today's was claimed already
    coins: int  # the player's balance
    streak: int  # days in a row, with today


@app.rpc
def daily_bonus(player: Player) -> Bonus:
    """Give today's coins, once."""
    today = datetime.now(UTC).date()  # the server's clock: a player can set their own
    streak = streak_on(today, player.saves.get("server.daily"))
    amount = BONUS_COINS * min(streak, BEST_STREAK)
    granted = player.grant(amount, reason="Daily bonus", key=f"daily {today}")
    if granted:
        player.saves["server.daily"] = {"day": str(today), "streak": streak}
    return Bonus(granted, player.coins, streak)


def streak_on(today: date, last_claim: dict[str, Any] | None) -> int:
    if last_claim is None or date.fromisoformat(last_claim["day"]) < today - timedelta(days=1):
        return 1
    return int(last_claim["streak"]) + (0 if last_claim["day"] == str(today) else 1)


@app.before("chat")
def no_links(player: Player, request: Chat) -> None:
    if "://" in request.text:
        raise Refused("no_links", "Please do not post links.")
