"""Small games for one player, each in a folder, and obstacle maps. docs/arcade.md has the rules."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from paizhuo.arcade._maps import Obstacle, ObstacleMap, obstacle_map

_GAMES = {each.name.title(): each.name for each in iter_modules(__path__) if each.ispkg}

__all__ = ["Obstacle", "ObstacleMap", "obstacle_map", *_GAMES]


def __getattr__(name: str) -> Any:
    """Give each folder's game by its class's name, as in `from paizhuo.arcade import Disks`."""
    if name not in _GAMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_GAMES[name]}"), name)
