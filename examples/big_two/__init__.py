"""A game in a folder of its own. To play it: paizhuo serve --game examples/big_two"""

from ._game import BigTwo

__all__ = ["BigTwo"]
