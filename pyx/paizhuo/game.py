"""The contract between a game and the server's rooms.

A game is a deterministic state machine. A match is its set-up, which holds all that chance decides,
and its list of actions, each with its time; replaying the one through the other must give the same
match for ever.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from random import Random
from types import MethodType
from typing import Annotated, Any, ClassVar, TypeAlias

from paizhuo._errors import RuleError, quote
from paizhuo._numbers import plain_number
from paizhuo._options import (
    NO_LABEL,
    AnyOption,
    Choice,
    Label,
    Option,
    Options,
    Preset,
    Switch,
    option_text,
    read_options,
)

__all__ = [
    "BOT_LEVELS",
    "MOST_SEATS",
    "AnyOption",
    "CardText",
    "Choice",
    "Game",
    "Json",
    "Label",
    "Long",
    "Option",
    "Options",
    "Preset",
    "Shown",
    "Switch",
    "declared",
    "option_text",
    "plain_number",
    "read_options",
]

MOST_SEATS = 8
BOT_LEVELS = ("gentle", "normal", "hard", "strongest")
"""The strongest is `Game.think`, and the others are `Game.think_at`."""

Json: TypeAlias = dict[str, Any]
"""A JSON object. For Unity's sake: fixed keys, and no array directly inside another."""
Shown: TypeAlias = Mapping[str, Any]
"""A view or an event. Annotate yours as a TypedDict, and its C# class can be generated."""
CardText: TypeAlias = Annotated[str, {"csharp": "cards"}]
"""Cards in the "wire" spelling, with spaces between. C# reads them as a list of Card."""
Long: TypeAlias = Annotated[int, {"csharp": "long"}]
"""An int that may not fit 32 bits."""


class Game(ABC):
    """One match of a game. Seats count from 0, and an action is a short string."""

    name: ClassVar[str]
    """What clients call the game: lower-case letters, digits and underscores."""
    title: ClassVar[Label] = NO_LABEL
    about: ClassVar[Label] = NO_LABEL
    """One sentence for the lobby."""
    listed_at: ClassVar[int] = 100
    """Lobbies list games by this, from the lowest."""
    web: ClassVar[PathLike[str] | None] = None
    """The folder of its browser table. Anyone may read all that is in it."""
    options: ClassVar[Mapping[str, AnyOption]] = {}
    presets: ClassVar[Mapping[str, Preset]] = {}
    turn_seconds: ClassVar[int] = 30
    boards: ClassVar[Sequence[str]] = ()
    """Leaderboards of best scores. A game that has any moves no coins and no rating."""
    bars_assisted_scores: ClassVar[bool] = False
    """Whether a seat that had hints or autoplay is kept off the boards."""

    @classmethod
    def complete_options(cls, given: Options | None = None, preset: str = "") -> dict[str, Any]:
        """Return every option: as given, or else as the preset has it, or else its default.

        One that is unknown or not allowed raises RuleError.
        """
        presets = declared(cls, "presets")
        if preset and preset not in presets:
            known = f"try {', '.join(presets)}" if presets else "it has none"
            raise RuleError(
                f"{cls.name} has no preset {quote(preset)}: {known}",
                reason="unknown_preset",
                preset=preset,
            )
        options = {name: option.default for name, option in cls.options.items()}
        for layer in (presets[preset].options if preset else {}, given or {}):
            options |= read_options(cls.options, layer, cls.name)
        declared(cls, "check_options")(options)
        return options

    @classmethod
    def check_options(cls, options: Options) -> None:
        """Raise RuleError for options that are each allowed, but do not go together."""
        return

    @classmethod
    @abstractmethod
    def seat_count(cls, options: Options) -> int:
        """Return how many play, from 1 to 8."""

    @classmethod
    @abstractmethod
    def new_setup(cls, options: Options, random: Random) -> Json:
        """Return all that a match depends on: the dealt cards, not a library's seed."""

    @classmethod
    def stacked_setup(cls, options: Options, random: Random, hands: Sequence[str]) -> Json:
        """Like `new_setup`, with chosen cards in `hands`, by seat, for `paizhuo serve --dev`.

        A hand may be partial or empty. An impossible deal raises RuleError or CardError.
        """
        raise RuleError(f"{cls.name} takes no hands: it has no stacked_setup")

    @classmethod
    def for_round(cls, setup: Json, number: int, host: int) -> Json:
        """Fit a new set-up to its room, which has dealt `number` matches before it.

        `host` is the seat of the player who opened the room, or else 0.
        """
        return setup

    @abstractmethod
    def __init__(self, setup: Json) -> None:
        """Start the match that `setup` describes, without changing `setup`."""

    @abstractmethod
    def to_act(self) -> list[int]:
        """List the seats that are awaited. There are none once the match is over."""

    @abstractmethod
    def apply(self, seat: int, action: str) -> Sequence[Shown]:
        """Act for an awaited seat, and return the events, which everyone is shown.

        An illegal action raises paizhuo.RuleError or paizhuo.CardError, and changes nothing.
        """

    @abstractmethod
    def view(self, seat: int | None) -> Shown:
        """Return all that a seat may see, or with None a spectator."""

    @abstractmethod
    def timeout_action(self, seat: int) -> str:
        """Return the action of an awaited seat whose time has run out."""

    @abstractmethod
    def hints(self, seat: int) -> list[str]:
        """Quickly list some legal actions of an awaited seat, best first, from its view alone."""

    def check_draft(self, seat: int, action: str) -> str | None:
        """Raise as `apply` would, and change nothing, to let seats name an action in advance.

        A seat's last draft of a turn is played if its time runs out, or its player is away; or
        in its place the action that this returns.
        """
        raise RuleError(f"{self.name} takes no drafts", reason="no_drafts")

    def think(self, seat: int) -> Callable[[], str]:
        """Return a function that chooses a bot's action from the seat's view as it is now.

        It runs on another thread, so it must not touch this object, and should release the GIL.
        """
        action = self.hints(seat)[0]
        return lambda: action

    def think_at(self, seat: int, level: str) -> Callable[[], str]:
        """Like `think`, for a bot that the operator has made "gentle", "normal" or "hard"."""
        return self.think(seat)

    def stand_in(self, seat: int, left: bool) -> str | None:
        """Return the action of an awaited seat whose player is away, or has `left` for good.

        None waits for the turn to time out.
        """
        return self.hints(seat)[0]

    def alarm(self) -> int | None:
        """Return the time at which the game next changes by itself, which must lie ahead."""
        return None

    def advance(self, now: int) -> Sequence[Shown]:
        """Hear the time, in milliseconds since the start, and return the events.

        `now` never goes back, and never passes `alarm()` without stopping there. Before the alarm,
        nothing may depend on how often this is called, and there are no events.
        """
        return []

    def board(self) -> str:
        """Return which of `boards` this match's scores go on."""
        return self.boards[0]

    @abstractmethod
    def scores(self) -> list[int]:
        """Return each seat's points, once the match is over."""

    @abstractmethod
    def reveal(self) -> list[str]:
        """Return what each seat holds now. It is shown only once the match is over."""

    def secrets(self, seat: int | None) -> list[str]:
        """List the cards that a seat, or with None a spectator, may not know now.

        Only paizhuo.testing asks. Write each as the set-up does. By default they are all that the
        other seats hold.
        """
        hands = [hand.split() for hand in self.reveal()]
        own = [] if seat is None else hands[seat]
        return [card for hand in hands for card in hand if card not in own]


def levels_of(game: Game) -> tuple[str, ...]:
    """Return the levels that a game's bots have.

    A game may use the name `think_at` for something of its own. And a subclass that changes the
    moves or the bots does not take its base's levels.
    """
    related = {"think_at", "think", "hints", "apply"}
    nearest = next(own for own in map(vars, type(game).__mro__) if related & own.keys())
    return BOT_LEVELS if "think_at" in nearest and _takes(2)(game.think_at) else BOT_LEVELS[-1:]


def thinker(game: Game, seat: int, level: str) -> Callable[[], str]:
    is_eased = level != BOT_LEVELS[-1] and level in levels_of(game)
    return game.think_at(seat, level) if is_eased else game.think(seat)


def _takes(count: int) -> Callable[[object], bool]:
    return lambda method: (
        isinstance(method, MethodType) and method.__func__.__code__.co_argcount == count + 1
    )


_IS_THE_CONTRACTS: Mapping[str, Callable[[Any], bool]] = {
    "title": lambda value: isinstance(value, Label | str),
    "about": lambda value: isinstance(value, Label | str),
    "listed_at": lambda value: isinstance(value, int),
    "web": lambda value: isinstance(value, PathLike),
    "presets": lambda value: (
        isinstance(value, Mapping) and all(isinstance(each, Preset) for each in value.values())
    ),
    "check_options": _takes(1),
    "for_round": _takes(3),
}
_GOES_WITH = {"title": "name", "listed_at": "name", "presets": "options"}


def declared(game: type[Game], member: str) -> Any:
    """Return an optional member of a game, or else its default.

    A game may use the name for something of its own. And a subclass with a new name or new options
    does not take the title or the presets that went with its base's.
    """
    value, partner = getattr(game, member), _GOES_WITH.get(member, member)
    nearest = next(own for own in map(vars, game.__mro__) if member in own or partner in own)
    fits = member in nearest and _IS_THE_CONTRACTS[member](value)
    return value if fits else getattr(Game, member)
