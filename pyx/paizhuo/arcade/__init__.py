"""Two small games for one player, and obstacle maps. docs/arcade.md has the rules."""

from paizhuo.arcade._disks import Disks
from paizhuo.arcade._drop2048 import Drop2048
from paizhuo.arcade._maps import Obstacle, ObstacleMap, obstacle_map

__all__ = ["Disks", "Drop2048", "Obstacle", "ObstacleMap", "obstacle_map"]
