"""Finds the games that rooms can play."""

import inspect
import re
from collections.abc import Iterable, Mapping
from importlib.metadata import entry_points
from pkgutil import resolve_name

from paizhuo import quote
from paizhuo.arcade import Disks, Drop2048
from paizhuo.doudizhu import DouDizhu
from paizhuo.game import Game, Option
from paizhuo.server.errors import Reason, RefusedError, StartupError
from paizhuo.thirteen import ThirteenWater

ENTRY_POINTS = "paizhuo.games"
MOST_SEATS = 6  # one player and the five house bots


class Games:
    def __init__(self, extra: Iterable[str | type[Game]] = ()) -> None:
        """`extra` has more games, or their names as module:Class."""
        self._games: dict[str, type[Game]] = {}
        plugged = [point.value for point in entry_points(group=ENTRY_POINTS)]
        built_in: list[type[Game]] = [DouDizhu, ThirteenWater, Drop2048, Disks]
        for game in [*built_in, *map(_load, [*plugged, *extra])]:
            self.add(game)

    def add(self, game: type[Game]) -> None:
        if self._games.setdefault(game.name, game) is not game:
            raise StartupError(f"two games are named {game.name}")

    def all(self) -> list[type[Game]]:
        return list(self._games.values())

    def names(self) -> list[str]:
        return list(self._games)

    def get(self, name: str) -> type[Game]:
        if name not in self._games:
            raise RefusedError(
                Reason.UNKNOWN_GAME, f"there is no game {quote(name)}: try {', '.join(self._games)}"
            )
        return self._games[name]

    def owner_of(self, board: str) -> type[Game]:
        for game in self._games.values():
            if board in boards_of(game):
                return game
        known = ", ".join(name for game in self.all() for name in boards_of(game))
        raise RefusedError(
            Reason.UNKNOWN_GAME, f"there is no board {quote(board)}: try coins, {known}"
        )


def boards_of(game: type[Game]) -> list[str]:
    """A game has boards of best scores, or else one of ratings, under its own name."""
    return list(game.boards) or [game.name]


def options_of(game: type[Game]) -> dict[str, Option]:
    return {"turn_seconds": Option(game.turn_seconds, 1, 600), **game.options}


def checked_options(game: type[Game], given: Mapping[str, int]) -> dict[str, int]:
    """Fill in the defaults. Unity sends 0 for every field that it was not given."""
    known = options_of(game)
    for name, value in given.items():
        if value and name not in known:
            raise RefusedError(Reason.BAD_OPTION, f"{game.name} has no option {quote(name)}")
        if value and not known[name].lowest <= value <= known[name].highest:
            raise RefusedError(
                Reason.BAD_OPTION, f"{name} must be {known[name].lowest} to {known[name].highest}"
            )
    return {name: given.get(name) or option.default for name, option in known.items()}


def _load(given: str | type[Game]) -> type[Game]:
    path = given if isinstance(given, str) else getattr(given, "__name__", repr(given))
    try:
        game = resolve_name(given) if isinstance(given, str) else given
    except (ImportError, AttributeError, ValueError) as error:
        raise StartupError(f"cannot load the game {path} (module:Class): {error}") from error
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise StartupError(f"{path} is not a subclass of paizhuo.game.Game")
    if inspect.isabstract(game):
        raise StartupError(f"{path} lacks {', '.join(sorted(game.__abstractmethods__))}")
    if not re.fullmatch("(?!coins$)[a-z0-9_]{1,32}", str(getattr(game, "name", ""))):
        raise StartupError(f"{path} needs a name of lower-case letters, digits and underscores")
    if not all(re.fullmatch(f"{game.name}(-[a-z0-9_]{{1,32}})?", name) for name in game.boards):
        raise StartupError(f"{path} must name its boards {game.name} or {game.name}-something")
    if not 1 <= game.seat_count(checked_options(game, {})) <= MOST_SEATS:
        raise StartupError(f"{path} must have 1 to {MOST_SEATS} seats")
    return game
