"""What `paizhuo eval` and `paizhuo equity` share."""

from collections.abc import Callable
from typing import Any

import click
from click.decorators import FC
from rich.text import Text

from paizhuo import CardError, parse_cards
from paizhuo.cli import common

WITH_BOARD = ("holdem", "short-deck", "omaha", "omaha-hi-lo")
QUOTING = 'Put quotes round cards that belong together, as in --board "Qs 7s 2d"'

board_option = click.option(
    "--board", default="", metavar="CARDS", help="The cards that all share."
)


def variant_option(*names: str) -> Callable[[FC], FC]:
    return click.option(
        "--variant",
        type=click.Choice(names, case_sensitive=False),
        default="holdem",
        show_default=True,
        callback=lambda context, option, name: name.replace("-", "_"),
        help="The kind of poker.",
    )


def variant_named(name: str) -> Any:
    from paizhuo import poker  # it builds its tables, which no other command should wait for

    return getattr(poker, name.upper())


def read_cards(text: str, place: str) -> list[int]:
    try:
        return parse_cards(text)
    except CardError as error:
        raise CardError(f"{place}: {error}") from None


def print_known(**places: list[int]) -> None:
    """Show how the board and the like were read, above a table."""
    lines = [Text(f"{name:7}") + common.coloured(cards) for name, cards in places.items() if cards]
    if lines:
        common.console().print(*lines, "", sep="\n")
