"""What scores are worth in coins. What some seats win is exactly what the others lose."""

from typing import NamedTuple

from paizhuo.server.settings import MOST_COINS


class Purse(NamedTuple):
    most_won: int
    most_lost: int


BOTTOMLESS = Purse(MOST_COINS, MOST_COINS)


def payouts(owed: list[int], purses: list[Purse]) -> list[int]:
    """Hold each amount to its purse, and scale the larger of the two sides down to the smaller."""
    won = [max(0, min(n, purse.most_won)) for n, purse in zip(owed, purses, strict=True)]
    lost = [max(0, min(-n, purse.most_lost)) for n, purse in zip(owed, purses, strict=True)]
    smaller, larger = sorted([won, lost], key=sum)
    if not (pot := sum(smaller)):
        return [0] * len(owed)
    whole = sum(larger)
    larger[:] = [amount * pot // whole for amount in larger]
    for _ in range(pot - sum(larger)):  # what rounding down has left over: under a coin a seat
        smaller[smaller.index(max(smaller))] -= 1
    return [gain - loss for gain, loss in zip(won, lost, strict=True)]
