"""What /v1/games says of a game: all that a lobby needs to offer it."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from paizhuo import game as contract
from paizhuo.game import AnyOption, Choice, Game, Switch, declared, option_text
from paizhuo.server.games import boards_of, checked_options, options_of
from paizhuo.server.wire.pushes import OptionValue

_WEB_FILES = ("table.js", "table.css", "deals.js", "refusals.js")


class Label(Struct):
    en: str
    zh: str


class OptionChoice(Struct):
    value: str
    label: Label


class GameOption(Struct):
    """A switch's bounds are 0 and 1. A choice's are 0, which leaves it as it is."""

    name: str
    default: int
    lowest: int
    highest: int
    kind: Literal["number", "switch", "choice"]
    label: Label
    choices: Annotated[list[OptionChoice], Meta(description="A choice's; the first is its default")]
    rule: Annotated[bool, Meta(description="Whether it is the game's own, and not the room's")]


class GamePreset(Struct):
    name: str
    label: Label
    seats: int
    options: Annotated[list[OptionValue], Meta(description="Those that it sets")]


class GameInfo(Struct):
    name: str
    seats: Annotated[int, Meta(description="By default")]
    options: list[GameOption]
    boards: Annotated[list[str], Meta(description="Its leaderboards")]
    title: Label
    about: Label
    presets: list[GamePreset]
    web: Annotated[list[str], Meta(description="Its browser files, under /static/games/NAME/")]
    best_scores: Annotated[
        bool, Meta(description="Whether its boards hold best scores, and not ratings")
    ]


class GameList(Struct):
    games: list[GameInfo]


def describe(game: type[Game]) -> GameInfo:
    web = declared(game, "web")
    return GameInfo(
        game.name,
        game.seat_count(checked_options(game, {})),
        [_option(name, option, name in game.options) for name, option in options_of(game).items()],
        boards_of(game),
        _label(declared(game, "title"), game.name),
        _label(declared(game, "about"), ""),
        [_preset(game, name) for name in declared(game, "presets")],
        [name for name in _WEB_FILES if web and Path(web, name).is_file()],
        bool(game.boards),
    )


def _option(name: str, option: AnyOption, rule: bool) -> GameOption:
    label = _label(option.label, name)
    if isinstance(option, Choice):
        named = {option_text(value): words for value, words in option.choices.items()}
        choices = [OptionChoice(value, _label(words, value)) for value, words in named.items()]
        return GameOption(name, 0, 0, 0, "choice", label, choices, rule)
    if isinstance(option, Switch):
        return GameOption(name, int(option.default), 0, 1, "switch", label, [], rule)
    default, lowest, highest = option
    return GameOption(name, default, lowest, highest, "number", label, [], rule)


def _preset(game: type[Game], name: str) -> GamePreset:
    preset, options = declared(game, "presets")[name], checked_options(game, {}, name)
    values = [OptionValue(each, option_text(options[each])) for each in preset.options]
    return GamePreset(name, _label(preset.label, name), game.seat_count(options), values)


def _label(words: contract.Label | str, name: str) -> Label:
    en, zh = words if isinstance(words, contract.Label) else (str(words), "")
    en = en or name.replace("_", " ")
    return Label(en, zh or en)
