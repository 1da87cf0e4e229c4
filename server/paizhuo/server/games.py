"""Finds the games that rooms can play."""

import inspect
import re
from collections.abc import Iterable
from importlib.metadata import entry_points
from pkgutil import resolve_name
from typing import Any, NamedTuple

from paizhuo import RuleError, quote
from paizhuo.arcade import Disks, Drop2048
from paizhuo.doudizhu import DouDizhu
from paizhuo.game import MOST_SEATS, AnyOption, Choice, Game, Label, Option, Options, read_options
from paizhuo.server.errors import Reason, RefusedError, StartupError
from paizhuo.thirteen import ThirteenWater

ENTRY_POINTS = "paizhuo.games"
MOST_ROUNDS = 100
_SET_OPTIONS: dict[str, AnyOption] = {
    "rounds": Option(1, 1, MOST_ROUNDS, Label("Rounds in a set", "局数")),
    "dissolve": Choice(
        {"off": Label("Never", "不可解散"), "unanimous": Label("If all agree", "全员同意")},
        Label("Dissolve the room", "解散房间"),
    ),
}


class SetPlan(NamedTuple):
    rounds: int
    dissolvable: bool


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


def room_options(game: type[Game]) -> dict[str, AnyOption]:
    """Return the options that the server adds to a game's. A game's own of the same name wins."""
    clock = Option(game.turn_seconds, 1, 600, Label("Seconds a turn", "每轮秒数"))
    added: dict[str, AnyOption] = {"turn_seconds": clock}
    added |= zip(set_option_names(game), _SET_OPTIONS.values(), strict=True)
    return {name: option for name, option in added.items() if name not in game.options}


def set_option_names(game: type[Game]) -> list[str]:
    """They are `rounds` and `dissolve`, with `set_` before one that the game has taken."""
    names = []
    for name in _SET_OPTIONS:
        while name in game.options:
            name = f"set_{name}"
        names.append(name)
    return names


def set_plan(game: type[Game], options: Options) -> SetPlan | None:
    """Return None for single matches, as in a room that was stored without these options."""
    rounds, dissolve = set_option_names(game)
    plan = SetPlan(options.get(rounds, 1), options.get(dissolve) == "unanimous")
    return plan if plan.rounds > 1 or plan.dissolvable else None


def options_of(game: type[Game]) -> dict[str, AnyOption]:
    return {**room_options(game), **game.options}


def checked_options(game: type[Game], given: Options, preset: str = "") -> dict[str, Any]:
    """Fill in the preset's options, and the defaults."""
    added = room_options(game)
    own = {name: value for name, value in given.items() if name not in added}
    try:
        chosen = read_options(added, {n: given[n] for n in added if n in given}, game.name)
        defaults = {name: option.default for name, option in added.items()}
        return defaults | chosen | game.complete_options(own, preset)
    except RuleError as error:
        raise RefusedError(Reason.BAD_OPTION, str(error)) from None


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
