"""Whether a game's class says what a server needs to offer it."""

import inspect
import re
from pathlib import Path

from paizhuo._errors import RuleError
from paizhuo.game import MOST_SEATS, Game, declared
from paizhuo.testing._matches import ContractError, require


def check_declaration(game: object) -> None:
    """Make those checks of `check_game` that play nothing. A server makes them as it starts."""
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise ContractError("it is not a subclass of paizhuo.game.Game")
    lacking = ", ".join(sorted(game.__abstractmethods__))
    require(not inspect.isabstract(game), f"it lacks {lacking}")
    named = re.fullmatch("(?!coins$)[a-z0-9_]{1,32}", str(getattr(game, "name", "")))
    require(named, "it needs a name of lower-case letters, digits and underscores")
    boards = (re.fullmatch(f"{game.name}(-[a-z0-9_]{{1,32}})?", name) for name in game.boards)
    require(all(boards), f"it must name its boards {game.name} or {game.name}-something")
    web = declared(game, "web")
    require(not web or Path(web).is_dir(), f"it names a web folder that is not there: {web}")
    for preset in ["", *declared(game, "presets")]:
        place = f"with the preset {preset}, it" if preset else "it"
        try:
            options = {"turn_seconds": game.turn_seconds} | game.complete_options({}, preset)
        except RuleError as error:
            raise ContractError(f"{place} has wrong options: {error}") from None
        seats = game.seat_count(options)
        require(1 <= seats <= MOST_SEATS, f"{place} must have 1 to {MOST_SEATS} seats")
