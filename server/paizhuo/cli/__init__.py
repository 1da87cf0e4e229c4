"""The ``paizhuo`` command."""

import io
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import click

import paizhuo

# Each command, with its module and the games that it is for.
_COMMANDS = {
    "arena": ("arena", "doudizhu", "thirteen"),
    "arrange": ("arrange", "thirteen"),
    "csharp": ("csharp",),
    "db": ("admin",),
    "deal": ("deal", "doudizhu", "thirteen"),
    "equity": ("equity",),
    "evaluate": ("evaluate",),
    "load": ("load", "doudizhu"),
    "maps": ("maps",),
    "moves": ("moves", "doudizhu"),
    "new": ("new",),
    "play": ("play", "thirteen"),
    "score": ("score", "thirteen"),
    "serve": ("serve",),
    "solve": ("solve", "doudizhu"),
    "user": ("admin",),
}


class _Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")  # not every console has every suit
        # On Windows click would expand the wire spelling's * and $ as globs and variables.
        return super().main(*args, **kwargs, windows_expand_args=False)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (paizhuo.CardError, paizhuo.RuleError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(paizhuo.__version__, prog_name="paizhuo")
def main() -> None:
    """A card-game engine and server."""


for _name, (_module, *_games) in _COMMANDS.items():
    if all(find_spec(f"paizhuo.{game}") for game in _games):  # a game's folder may be removed
        main.add_command(getattr(import_module(f"paizhuo.cli.{_module}"), _name))
