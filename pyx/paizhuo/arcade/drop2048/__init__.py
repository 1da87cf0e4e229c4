"""Drop 2048."""

from paizhuo.arcade.drop2048._game import Drop2048

__all__ = ["Drop2048"]
