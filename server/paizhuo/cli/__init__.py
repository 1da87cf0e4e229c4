"""The ``paizhuo`` command."""

import io
import sys
from typing import Any

import click

import paizhuo
from paizhuo.cli.admin import db, user
from paizhuo.cli.arena import arena
from paizhuo.cli.arrange import arrange
from paizhuo.cli.csharp import csharp
from paizhuo.cli.deal import deal
from paizhuo.cli.equity import equity
from paizhuo.cli.evaluate import evaluate
from paizhuo.cli.load import load
from paizhuo.cli.maps import maps
from paizhuo.cli.moves import moves
from paizhuo.cli.new import new
from paizhuo.cli.play import play
from paizhuo.cli.score import score
from paizhuo.cli.serve import serve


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


for _command in (
    *(arena, arrange, deal, equity, evaluate, maps, moves, score),
    *(csharp, db, load, new, play, serve, user),
):
    main.add_command(_command)
