"""The disk shooter."""

from paizhuo.arcade.disks._game import Disks

__all__ = ["Disks"]
