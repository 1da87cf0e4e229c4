"""The games that rooms can play, and their options."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import entry_points
from typing import Any, NamedTuple

from paizhuo import RuleError, quote
from paizhuo.game import (
    AnyOption,
    Choice,
    Game,
    Label,
    Option,
    Options,
    declared,
    option_text,
    read_options,
)
from paizhuo.server.errors import Code, RefusedError, StartupError
from paizhuo.server.game_loading import built_in, load_games
from paizhuo.server.wire.pushes import OptionValue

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
        """`extra` has more games, as `load_games` takes them."""
        self._games: dict[str, type[Game]] = {}
        plugged = [point.value for point in entry_points(group=ENTRY_POINTS)]
        found = [game for each in [*built_in(), *plugged, *extra] for game in load_games(each)]
        for game in sorted(found, key=lambda game: declared(game, "listed_at")):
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
                Code.UNKNOWN_GAME, f"there is no game {quote(name)}: try {', '.join(self._games)}"
            )
        return self._games[name]

    def owner_of(self, board: str) -> type[Game]:
        for game in self._games.values():
            if board in boards_of(game):
                return game
        known = ", ".join(name for game in self.all() for name in boards_of(game))
        raise RefusedError(
            Code.UNKNOWN_GAME,
            f"there is no board {quote(board)}: try coins, {known}",
            reason="unknown_board",
        )


def boards_of(game: type[Game]) -> list[str]:
    """A game has boards of best scores, or else one of ratings, under its own name."""
    return list(game.boards) or [game.name]


def room_options(game: type[Game]) -> dict[str, AnyOption]:
    """Return the options that the server adds to a game's. A game's own of the same name wins."""
    clock = Option(game.turn_seconds, 1, 600, Label("Seconds a turn", "每回合秒数"))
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
    """Clients may count on the order: the clock, and then the game's."""
    known = {**room_options(game), **game.options}
    return {name: known[name] for name in ["turn_seconds", *game.options, *known]}


def checked_options(game: type[Game], given: Options, preset: str = "") -> dict[str, Any]:
    """Fill in the preset's options, and the defaults."""
    added = room_options(game)
    own = {name: value for name, value in given.items() if name not in added}
    try:
        chosen = read_options(added, {n: given[n] for n in added if n in given}, game.name)
        defaults = {name: option.default for name, option in added.items()}
        return defaults | chosen | game.complete_options(own, preset)
    except RuleError as error:
        raise RefusedError.of(Code.BAD_OPTION, error, game=game.name) from None


def house_options(game: type[Game], given: Options, preset: str) -> Options:
    """Check a room's options, which a client may send whole, and keep those that are the game's."""
    checked_options(game, given, preset)
    return {name: value for name, value in given.items() if name in game.options}


def changed_options(game: type[Game], options: Options) -> list[OptionValue]:
    return [
        OptionValue(name, option_text(options[name]))
        for name, option in options_of(game).items()
        if options.get(name, option.default) != option.default
    ]


def preset_of(game: type[Game], options: Options) -> str:
    """Name the preset that a room with these options plays, perhaps with other seats."""
    for ignored in ("", "seats"):
        for name, own in _presets(game):
            if all(options.get(key) == own[key] for key in own if key != ignored):
                return name
    return ""


@cache
def _presets(game: type[Game]) -> list[tuple[str, Options]]:
    return [(name, game.complete_options({}, name)) for name in declared(game, "presets")]
