"""The App, as a studio writes to it."""

import inspect
import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from paizhuo.game import Game
from paizhuo.server.settings import MOST_COINS, Tier, check_tiers
from paizhuo.server.studio.events import AFTER, BEFORE

_Function = TypeVar("_Function", bound=Callable[..., object])
_BOUNDS = {
    "starting_coins": (0, MOST_COINS),
    "fine_coins": (0, 10**9),
    "fine_rating": (0, 1000),
    "relief_below": (0, 10**9),
    "relief_coins": (1, 10**9),
}


class Handler(NamedTuple):
    kind: Literal["rpc", "before", "after"]
    event: str
    function: Callable[..., Any]

    @property
    def job(self) -> str:
        """What it is run by. An event's before-hooks are one job, and an after-hook's is stored."""
        name = "" if self.kind == "before" else self.function.__name__
        return " ".join(filter(None, (self.kind, self.event, name)))


@dataclass
class Contents:
    """What the server reads of an App."""

    settings: dict[str, Any]
    games: list[type[Game] | str]
    handlers: list[Handler] = field(default_factory=list)

    def of_kind(self, *kinds: str) -> list[Handler]:
        return [handler for handler in self.handlers if handler.kind in kinds]


class App:
    """A studio's settings, games, functions and hooks: paizhuo serve --app module:name.

    A setting that is left out has the server's default, and a flag overrides it.
    """

    def __init__(
        self,
        *,
        games: Iterable[type[Game] | str] = (),
        starting_coins: int | None = None,
        tiers: Iterable[Tier] | None = None,
        private_coins: bool | None = None,
        fine_coins: int | None = None,
        fine_rating: int | None = None,
        relief_below: int | None = None,
        relief_coins: int | None = None,
        sign_in: Mapping[str, Mapping[str, object]] | str | os.PathLike[str] | None = None,
        word_list: str | os.PathLike[str] | None = None,
        public_replays: bool | None = None,
        call_seconds: float | None = None,
    ) -> None:
        chosen = {
            "starting_coins": starting_coins,
            "tier": None if tiers is None else check_tiers(tiers),
            "private_coins": private_coins,
            "fine_coins": fine_coins,
            "fine_rating": fine_rating,
            "relief_below": relief_below,
            "relief_coins": relief_coins,
            "sign_in": os.fspath(sign_in) if isinstance(sign_in, os.PathLike) else sign_in,
            "word_list": None if word_list is None else os.fspath(word_list),
            "public_replays": public_replays,
            "call_seconds": call_seconds,
        }
        if isinstance(games, str | type):
            raise TypeError("games takes a list, such as [MyGame]")
        settings = {name: value for name, value in chosen.items() if value is not None}
        for name, value in settings.items():
            _check_setting(name, value)
        self._contents = Contents(settings, list(games))

    def rpc(self, function: _Function) -> _Function:
        """Serve `function(player)` or `function(player, body)` under its own name."""
        return self._add("rpc", "", function)

    def before(self, event: Literal["sign_in", "join", "chat"]) -> Callable[[_Function], _Function]:
        """Call `hook(player, request)` first. It may raise Refused."""
        _check_event("before", event, BEFORE)
        return lambda hook: self._add("before", event, hook)

    def after(self, event: Literal["sign_up", "match"]) -> Callable[[_Function], _Function]:
        """Call `hook(player, event)` afterwards, until it has once returned."""
        _check_event("after", event, AFTER)
        return lambda hook: self._add("after", event, hook)

    def _add(
        self, kind: Literal["rpc", "before", "after"], event: str, function: _Function
    ) -> _Function:
        name, handler = getattr(function, "__name__", ""), Handler(kind, event, function)
        if not re.fullmatch(r"\w{1,64}", name, re.ASCII):
            raise TypeError(f"@app.{kind} takes a function with a name in ASCII, got {function!r}")
        lazy = inspect.iscoroutinefunction, inspect.isgeneratorfunction, inspect.isasyncgenfunction
        if any(check(function) for check in lazy):
            raise TypeError(f"{name} must be a plain def, with no async or yield")
        if not (can_take(function, 2) or (kind == "rpc" and can_take(function, 1))):
            wanted = "(player) or (player, body)" if kind == "rpc" else "(player, event)"
            raise TypeError(f"{name} must take {wanted}")
        if kind != "before" and any(known.job == handler.job for known in self._contents.handlers):
            raise ValueError(f"@app.{kind} has two functions named {name}")
        self._contents.handlers.append(handler)
        return function


def contents_of(app: App) -> Contents:
    return app._contents


def can_take(function: Callable[..., object], count: int) -> bool:
    """A decorator may supply arguments itself, unless it hands on whatever it gets."""
    outer = inspect.signature(function, follow_wrapped=False)
    hands_on = any(each.kind is each.VAR_POSITIONAL for each in outer.parameters.values())
    try:
        (inspect.signature(function) if hands_on else outer).bind(*range(count))
    except TypeError:
        return False
    return True


def _check_event(kind: str, event: object, known: Iterable[str]) -> None:
    if event not in list(known):
        raise ValueError(f"@app.{kind} takes one of {', '.join(map(repr, known))}, got {event!r}")


def _check_setting(name: str, value: object) -> None:
    if name in _BOUNDS:
        lowest, highest = _BOUNDS[name]
        if type(value) is not int or not lowest <= value <= highest:
            raise ValueError(f"{name} must be an int from {lowest} to {highest}, got {value!r}")
    elif name in ("private_coins", "public_replays") and not isinstance(value, bool):
        raise ValueError(f"{name} must be True or False, got {value!r}")
    elif name == "call_seconds" and not (isinstance(value, int | float) and 0 < value <= 60):
        raise ValueError(f"call_seconds must be above 0 and at most 60, got {value!r}")
    elif name == "sign_in" and not isinstance(value, str | Mapping):
        raise ValueError("sign_in must be a file's path, or a dict of what that file would hold")
