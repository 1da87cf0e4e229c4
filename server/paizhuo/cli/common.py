"""Options and output that several commands share."""

import sys
from collections.abc import Callable, Iterable
from typing import TypeVar

import click
import msgspec
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from paizhuo import format_cards, quote

_Command = TypeVar("_Command", bound=Callable[..., object])

url_option = click.option(
    "--url",
    default="http://127.0.0.1:8000",
    envvar="PAIZHUO_URL",
    show_default=True,
    show_envvar=True,
    help="The server.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def house_options(command: _Command) -> _Command:
    """Give a command `preset` and `options`, as Game.complete_options takes them."""
    preset = click.option(
        "--preset", default="", metavar="NAME", help="A named set of house rules."
    )
    options = click.option(
        "--option",
        "options",
        multiple=True,
        metavar="NAME=VALUE",
        callback=lambda context, option, typed: dict(map(_name_and_value, typed)),
        help="One house rule, over the preset's. It may be repeated.",
    )
    return preset(options(command))


def _name_and_value(typed: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in typed.partition("="))
    if not (name and value):
        raise click.BadParameter(f"write NAME=VALUE, not {quote(typed)}")
    return name, value


def print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))


def console() -> Console:
    """Return a console that prints what it is given as text, never as markup."""
    return Console(markup=False, emoji=False, highlight=False)


def plain_table(*columns: str, numeric: Iterable[str] = ()) -> Table:
    table = Table(box=None, pad_edge=False)
    for column in columns:
        table.add_column(column, justify="right" if column in numeric else "left", overflow="fold")
    return table


def coloured(cards: Iterable[int]) -> Text:
    """Write cards with the red suits in red."""
    return Text(" ").join(
        Text(format_cards([card]), "red" if card % 4 in (1, 2) else "") for card in cards
    )


def spaced(name: str) -> str:
    return name.replace("_", " ")


def progress_bar(*, shown: bool = True) -> Progress:
    """Return a bar on standard error that leaves standard output alone."""
    return Progress(
        BarColumn(),
        TextColumn("{task.description}", markup=False),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not (shown and sys.stderr.isatty()),
    )
