"""The settings of a room, as data: numbers, switches, choices, and presets of them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self, TypeAlias

from paizhuo._errors import RuleError, quote
from paizhuo._numbers import plain_number

Options: TypeAlias = Mapping[str, Any]
"""Each option's value, by its name: an int, a bool or a string."""

_TRUTHS = {"true": True, "on": True, "1": True, "false": False, "off": False, "0": False}


class Label(NamedTuple):
    """Words for people, in English and in Chinese. Without the Chinese, the English is shown."""

    en: str = ""
    zh: str = ""


NO_LABEL = Label()


class _Bounds(NamedTuple):
    default: int
    lowest: int
    highest: int


class Option(_Bounds):
    """A whole number."""

    label = NO_LABEL  # no part of the tuple, which programs unpack as three values

    def __new__(cls, default: int, lowest: int, highest: int, label: Label = NO_LABEL) -> Self:
        option = super().__new__(cls, default, lowest, highest)
        option.label = label
        return option

    @property
    def values(self) -> Sequence[int]:
        return range(self.lowest, self.highest + 1)

    @property
    def allowed(self) -> str:
        return f"{self.lowest} to {self.highest}"

    def read(self, text: str) -> int | None:
        if not re.fullmatch("-?[0-9]{1,18}", text := plain_number(text)):
            return None
        return int(text) if int(text) in self.values or int(text) == self.default else None


class Switch(NamedTuple):
    """True or false."""

    default: bool = False
    label: Label = NO_LABEL

    @property
    def values(self) -> Sequence[bool]:
        return (False, True)

    @property
    def allowed(self) -> str:
        return "true or false"

    def read(self, text: str) -> bool | None:
        return _TRUTHS.get(text.lower())


class Choice(NamedTuple):
    """One of some strings or ints, each with its label. The first is the default."""

    choices: Mapping[Any, Label]
    label: Label = NO_LABEL

    @property
    def default(self) -> int | str:
        return self.values[0]

    @property
    def values(self) -> Sequence[int | str]:
        return list(self.choices)

    @property
    def allowed(self) -> str:
        return f"one of {', '.join(map(str, self.choices))}"

    def read(self, text: str) -> int | str | None:
        by_text = {str(value).lower(): value for value in reversed(self.values)}
        return by_text.get(text.lower(), by_text.get(plain_number(text)))


AnyOption: TypeAlias = Option | Switch | Choice


class Preset(NamedTuple):
    """A usual way to play: the options that differ from their defaults."""

    options: Options
    label: Label = NO_LABEL


def option_text(value: object) -> str:
    """Write an option's value as it is typed, and as every option also takes it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def read_options(known: Mapping[str, AnyOption], given: Options, owner: str) -> dict[str, Any]:
    """Check the options that are given. Unity sends 0, false or "" for every field that it was not
    given, so these count as not given wherever they are no value of the option."""
    read = {}
    for name, value in given.items():
        found = known[name].read(option_text(value).strip()) if name in known else None
        if found is not None:
            read[name] = found
        elif value and name not in known:
            raise RuleError(
                f"{owner} has no option {quote(name)}", reason="unknown_option", option=name
            )
        elif value:
            raise _not_allowed(name, known[name])
    return read


def _not_allowed(name: str, option: AnyOption) -> RuleError:
    message = f"{name} must be {option.allowed}"
    if isinstance(option, Option):
        _, lowest, highest = option
        return RuleError(
            message, reason="option_out_of_range", option=name, lowest=lowest, highest=highest
        )
    return RuleError(message, reason="option_not_offered", option=name, allowed=option.values)


def inherited(
    given: Options, base: Mapping[str, AnyOption], own: Mapping[str, AnyOption]
) -> Options:
    """Keep the options that a game has from its base. It may use their names for its own."""
    return {name: given[name] for name in given if name in base and own.get(name) == base[name]}
